"""What the model needs of a method of measuring."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query.results import Evidence
from ruigo.nouns.sparse import Ids, Reals, Sparse


@dataclass(frozen=True)
class Grounds:
    """What one distance rests on."""

    evidence: list[Evidence]
    classes: tuple[int, int] | None
    stage: str  # the table of the contexts that were compared
    ids: tuple[int, int]  # the two rows of that table


class PairMeasure(Protocol):
    @property
    def known(self) -> NDArray[np.bool_]:
        """For each word, whether anything is known of it."""

    def between_words(self, pairs: Pairs) -> tuple[Reals, Ids]:
        """Distances, NaN where there is none, and the codes of their sources."""

    def sort_keys(self, words: Ids) -> Ids:
        """In the order of these, the tiles of a matrix are the quickest to measure."""

    def source(self, code: int) -> str: ...


class Measure(PairMeasure, Protocol):
    """That of a whole run."""

    @property
    def classes(self) -> Ids:
        """The nodes that `between_classes` takes."""

    def between_classes(self, first: Ids, second: Ids) -> tuple[Reals, Ids]: ...

    def candidates(self, words: Ids, count: int, allowed: NDArray[np.bool_]) -> list[Ids]:
        """For each word, a shortlist for its `count` nearest, from the `allowed` words."""

    def grounds(self, first: int, second: int, *, indirect: bool) -> Grounds: ...

    def contributions(self, first: Reals, second: Reals) -> Reals:
        """What contexts with these two weights add to a similarity."""


def sense_pairs(classes: Sparse, first: Ids, second: Ids) -> tuple[Ids, Ids, Ids]:
    """Each class of one word with each of the other, and how many such pairs each pair of words has."""
    own = classes.take(first)
    others = classes.take(second[own.rows])
    return own.columns[others.rows], others.columns, own.lengths * classes.lengths[second]
