"""Words that stand high in each other's lists, with measures that do not depend on the blend's weights."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.engine.tables import Table
from ruigo.nouns.by_word.distance import as_vectors, cosines
from ruigo.nouns.by_word.lists import ranks_in_lists
from ruigo.nouns.sparse import Ids, Reals, Sparse
from ruigo.nouns.synonyms.pairs import Pair, unordered

_DEPTH = 3  # of each list
# The smallest classes of these thesauri hold synonyms, where a user's own tree holds kinds of a thing.
_THESAURI_OF_SYNONYMS = ("wlsp", "wordnet")
_MOST_IN_A_CLASS = 30  # listed words; a larger class is a topic


class Near(NamedTuple):
    rank: int  # the worse of their places in each other's lists, from 1
    contexts: float  # the cosine of their own contexts
    topics: float  # the cosine of their vectors from topics
    share_class: bool

    def describe(self) -> list[str]:
        place = "each other's nearest" if self.rank == 1 else f"in each other's nearest {self.rank}"
        measures = f"cosines {self.contexts:.2f} by contexts, {self.topics:.2f} by topics"
        return [place, measures, *["one thesaurus class"] * self.share_class]


def near_pairs(
    heads: Sequence[str],
    *,
    words: Table,
    word_contexts: Table,
    vectors: Table,
    tree: Table,
    neighbours: Table,
) -> dict[Pair, Near]:
    """`heads` has the spelling of each word that the corpus attests."""
    first, second, ranks = _mutual(neighbours)
    if not len(first):
        return {}
    weights = word_contexts.arrow(["id", "contexts", "weights"]).filter(pc.field("id") < neighbours.rows)
    width = pc.max(pc.list_flatten(weights["contexts"])).as_py() + 1
    contexts = Sparse.of_table(weights, "contexts", "weights", (neighbours.rows, width))
    columns = (
        first,
        second,
        ranks,
        contexts.pair_products(first, second),
        _topic_cosines(vectors, first, second),
        _share_class(words, tree, first, second),
    )
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return {unordered(heads[one], heads[other]): Near(*measures) for one, other, *measures in rows}


def _mutual(neighbours: Table) -> tuple[Ids, Ids, Ids]:
    lists = neighbours.arrow(["id", "others"]).sort_by("id").combine_chunks()
    owners = pc.list_parent_indices(lists["others"]).to_numpy()
    others, ranks = pc.list_flatten(lists["others"]).to_numpy(), ranks_in_lists(owners)
    owners, others, ranks = (each[ranks < _DEPTH].astype(np.int64) for each in (owners, others, ranks))
    keys = owners * lists.num_rows + others, others * lists.num_rows + owners
    _, there, back = np.intersect1d(*keys, assume_unique=True, return_indices=True)
    once = owners[there] < others[there]
    there, back = there[once], back[once]
    return owners[there], others[there], np.maximum(ranks[there], ranks[back]) + 1


def _topic_cosines(vectors: Table, first: Ids, second: Ids) -> Reals:
    topics = vectors.arrow(["topics"]).combine_chunks()["topics"]
    if not topics[0].as_py():  # no surroundings were counted
        return np.zeros(len(first), np.float32)
    return cosines(as_vectors(topics), first, second)


def _share_class(words: Table, tree: Table, first: Ids, second: Ids) -> NDArray[np.bool_]:
    table = words.arrow(["listed", "classes"])
    classes = Sparse.of_lists(table["classes"], tree.rows)
    classes = classes.where(table["listed"].to_numpy()[classes.rows])
    telling = np.bincount(classes.columns, minlength=tree.rows) <= _MOST_IN_A_CLASS
    telling &= tree.facts["format"] in _THESAURI_OF_SYNONYMS
    return classes.where(telling[classes.columns]).pair_products(first, second) > 0
