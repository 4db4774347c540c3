"""What an export holds: a run's results, less what the filters take out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import inf
from typing import TYPE_CHECKING, TypeVar

import pyarrow as pa

from ruigo.errors import RuigoError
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
    top: int = 10
    everything: bool = False
    examples: bool = False
    base_uri: str = "urn:ruigo:"
    left_out: Counter[str] = field(default_factory=Counter, init=False)

    def __post_init__(self) -> None:
        for holds, rule in (
            (0 <= self.min_confidence <= 1, "--min-confidence must be from 0 to 1"),
            (0 <= self.min_frequency < 2**63, "--min-frequency must be a count, 0 or more"),
            (self.max_distance >= 0, "--max-distance must be 0 or more"),
            (self.top >= 1, "--top must be 1 or more"),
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

    def pairs(self) -> pa.Table:
        """The kept links."""
        return self.terms.pairs(min_confidence=self.min_confidence, min_frequency=self.min_frequency)

    def links(self) -> pa.Table:
        """The kept and the cut links."""
        return self.terms.links(min_confidence=self.min_confidence, min_frequency=self.min_frequency)

    def clusters(self) -> "list[Cluster]":
        clusters = self.terms.clusters(min_confidence=self.min_confidence, min_frequency=self.min_frequency)
        return self.some(list(clusters))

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
        if self.min_confidence or self.min_frequency or self.max_distance < inf:
            raise RuigoError("nothing to export, as nothing passes the filters; loosen them")
        raise RuigoError(f"nothing to export, as the run in {self.run.folder} found nothing of this kind")

    def filled(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """The batches that hold rows; it is an error, at once, if none does."""
        filled = filter(len, batches)
        return chain([self.some(next(filled, ()))], filled)
