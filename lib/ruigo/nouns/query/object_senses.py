"""A verb's senses as the corpus shows them: its objects, in the groups of object_groups.py."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from ruigo.errors import RuigoError
from ruigo.nouns.query.object_groups import best_members, choose_background, choose_objects, group_objects
from ruigo.nouns.query.results import SenseExample
from ruigo.nouns.query.sketches import Head, Sketches
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids, Reals

_OBJECT = "を"
_OBJECT_SHARE = 0.1  # a verb with less of its triples in を is intransitive, and its main particle serves
_NAMING_OBJECTS = 3  # that give a sense its name


class Group(NamedTuple):
    share: float
    rows: list[dict]  # of `Sketches.collocates`, the most typical first


class ObjectSenses:
    def __init__(
        self, stored: Stored, sketches: Sketches, known: Ids, matrix: Callable[[Sequence[str]], Reals]
    ) -> None:
        """`known` are the nouns that have distances, the commonest first."""
        self._sketches, self._known, self._matrix = sketches, known, matrix
        self._background = matrix([stored.spellings[word] for word in choose_background(known).tolist()])

    def of(self, verb: Head, particle: str | None) -> list[Group]:
        """The largest share first."""
        rows = self._sketches.collocates(verb)
        rows = rows.filter(np.isin(rows["noun"].to_numpy(), self._known))
        totals = dict(
            zip(*rows.group_by("list").aggregate([("count", "sum")]).to_pydict().values(), strict=True)
        )
        if particle is None:
            is_transitive = totals.get(_OBJECT, 0) >= _OBJECT_SHARE * sum(totals.values())
            particle = _OBJECT if is_transitive else max(sorted(totals), key=totals.__getitem__)
        rows = rows.filter(pc.equal(rows["list"], particle))
        rows = rows.take(
            choose_objects(rows["word"].to_pylist(), rows["count"].to_numpy(), rows["weight"].to_numpy())
        )
        if not rows.num_rows:
            raise RuigoError(f"the corpus has no nouns with {particle}{verb.word} to tell its senses by")
        counts, weights = rows["count"].to_numpy(), rows["weight"].to_numpy()
        distances = self._matrix(rows["word"].to_pylist())
        labels = group_objects(distances, counts, weights, background=self._background)
        members = (
            best_members(distances, counts, weights, labels, group) for group in range(labels.max() + 1)
        )
        whole = counts[labels >= 0].sum()
        return [Group(float(counts[each].sum() / whole), rows.take(each).to_pylist()) for each in members]


def group_examples(verb: str, particle: str, groups: Sequence[Group]) -> list[SenseExample]:
    """Each object as an example of its group, which is named by its first objects."""
    nouns = [[row["word"] for row in group.rows] for group in groups]
    return [
        SenseExample(verb, particle, "・".join(each[:_NAMING_OBJECTS]), noun)
        for each in nouns
        for noun in each
    ]
