"""What an export holds: a run's results, less what the filters take out."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import inf
from typing import TYPE_CHECKING, TypeVar

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.bilingual.query.review import usable_concepts
from ruigo.bilingual.stored_values import APPROVED, LANGUAGES
from ruigo.errors import RuigoError
from ruigo.readers.decisions import NOT_A_TERM
from ruigo.store.run import Run

if TYPE_CHECKING:
    from ruigo.bilingual.query.model import TermModel
    from ruigo.bilingual.query.results import Cluster, Example
    from ruigo.nouns.query.model import NounModel
    from ruigo.nouns.synonyms.pairs import Synonym

_Items = TypeVar("_Items", bound=Sized)


@dataclass
class Selection:
    run: Run
    min_confidence: float = 0.0
    min_frequency: int = 0
    max_distance: float = inf
    top: int | None = None
    reference: Run | str | os.PathLike[str] | None = None
    accepted: bool = False
    everything: bool = False
    examples: bool = False
    base_uri: str = "urn:ruigo:"
    left_out: Counter[str] = field(default_factory=Counter, init=False)

    def __post_init__(self) -> None:
        for holds, rule in (
            (0 <= self.min_confidence <= 1, "--min-confidence must be from 0 to 1"),
            (0 <= self.min_frequency < 2**63, "--min-frequency must be a count, 0 or more"),
            (self.max_distance >= 0, "--max-distance must be 0 or more"),
            (self.top is None or self.top >= 1, "--top must be 1 or more"),
        ):
            if not holds:
                raise RuigoError(rule)

    @cached_property
    def terms(self) -> "TermModel":
        from ruigo.bilingual.query.model import TermModel

        return TermModel(self.run)

    @cached_property
    def nouns(self) -> "NounModel":
        from ruigo.nouns.query.model import NounModel

        return NounModel(self.run)

    @cached_property
    def sentences(self) -> "dict[tuple[str, str], Example]":
        """A row of the corpus for each link, but only if examples were asked for."""
        return self.terms.first_examples() if self.examples else {}

    @cached_property
    def key_order(self) -> list[int]:
        """The run's concepts, the best key term first."""
        return [term.cluster for term in self.terms.key_terms(reference=self.reference)]

    @cached_property
    def ranked(self) -> list[int]:
        """The concepts to export, in that order: the `top` ones of those that pass the filters."""
        passing = set(self._usable.to_pylist())
        return [id for id in self.key_order if id in passing][: self.top]

    @property
    def top_concepts(self) -> int | None:
        """How many concepts `top` chose from."""
        return len(self._usable) if self.top and self.run.job == "bilingual" else None

    def pairs(self) -> pa.Table:
        """The kept links."""
        concepts = pa.array(self.ranked, pa.int64()) if self.top else self._usable
        return self._passing.filter(pc.is_in(self._passing["cluster"], concepts))

    def links(self) -> pa.Table:
        """The kept links, and the cut ones that would bring back no concept that was left out."""
        links, concepts = self._passing, self.pairs()["cluster"].unique()
        if self.top or self.accepted:
            ends = concepts
        else:  # the other filters are of links, and a term may be in no concept
            ends = pa.concat_arrays([usable_concepts(self.terms.links()), pa.nulls(1, pa.int64())])
        between = pc.and_(*(pc.is_in(links[f"{side}_cluster"], ends) for side in LANGUAGES))
        return links.filter(
            pc.if_else(pc.is_null(links["cut"]), pc.is_in(links["cluster"], concepts), between)
        )

    def clusters(self) -> "list[Cluster]":
        """By id; with `top`, in key-term order."""
        clusters = {cluster.id: cluster for cluster in self.terms.clusters_of(self.pairs())}
        return self.some([clusters[id] for id in (self.ranked if self.top else clusters)])

    @cached_property
    def _usable(self) -> pa.Array:
        return usable_concepts(self._passing)

    @cached_property
    def _passing(self) -> pa.Table:
        links = self.terms.links(min_confidence=self.min_confidence, min_frequency=self.min_frequency)
        verdicts = links["verdict"].fill_null("")
        return links.filter(
            pc.equal(verdicts, APPROVED) if self.accepted else pc.not_equal(verdicts, NOT_A_TERM)
        )

    def synonyms(self) -> "list[Synonym]":
        """A noun run's sure and doubtful pairs, and its decisions whatever the filters."""
        from ruigo.nouns.query.synonyms import read_synonyms

        pairs = read_synonyms(self.run, doubtful=True)
        return [each for each in pairs if each.decision or each.frequency >= self.min_frequency]

    def some(self, items: _Items) -> _Items:
        """An empty file that replaced a full one would silently turn off someone's synonyms."""
        if len(items):
            return items
        if self.left_out:
            reasons = "; ".join(f"{count:,} {reason}" for reason, count in self.left_out.items())
            raise RuigoError(f"nothing to export, as every term is left out ({reasons})")
        if self.accepted and not self.terms.glossary().accepted:
            raise RuigoError(
                "nothing to export, as nothing is approved; build with a review sheet as --glossary"
            )
        if self.min_confidence or self.min_frequency or self.max_distance < inf:
            raise RuigoError("nothing to export, as nothing passes the filters; loosen them")
        raise RuigoError(f"nothing to export, as the run in {self.run.folder} found nothing of this kind")

    def filled(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """The batches that hold rows; it is an error, at once, if none does."""
        filled = filter(len, batches)
        return chain([self.some(next(filled, ()))], filled)
