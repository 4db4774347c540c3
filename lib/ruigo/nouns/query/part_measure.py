"""Distances within one part: 1 - the cosine of two nouns' vectors there (periods/use_vectors.py)."""

from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.nouns.by_word.distance import CORPUS, NO_SOURCE, SOURCES, cosines
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query.lists import Wanted
from ruigo.nouns.query.parts import Selection
from ruigo.nouns.query.results import Neighbour
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids, Reals
from ruigo.nouns.triples.packing import unpacked

# Set by reading lists. In a part so small that few nouns have as many uses, both fall to what those have.
_USES_FOR_A_VECTOR = 5
_USES_FOR_A_NEIGHBOUR = 10
_FEW_NOUNS = 100
_FARTHEST = 0.5  # of a neighbour. A small part's nearest nouns may be unrelated
_SCHEMA = pa.schema({"part": pa.int32(), "id": pa.int32(), "uses": pa.int32(), "vector": pa.binary()})


class PartMeasure:
    def __init__(self, stored: Stored, part: Selection, columns: tuple[str, ...] = ("vector",)) -> None:
        """`columns` are those of the table `part_words` that will be wanted."""
        self._stored, self.part = stored, part
        if "part_words" in stored.run.stages:
            self._rows = stored.run.rows("part_words", part.ids, ["part", "id", "uses", *columns])
        else:  # a tiny corpus has no uses
            self._rows = _SCHEMA.empty_table()
        ids, uses = (self._rows[name].to_numpy() for name in ("id", "uses"))
        self.uses = np.bincount(ids, uses, stored.size).astype(np.int64)
        followed = self.uses[: stored.run.stages["uses"]["facts"]["words"]]
        self._enough = max(1, np.sort(followed)[-_FEW_NOUNS:][:1].sum())

    @cached_property
    def known(self) -> NDArray[np.bool_]:
        return self.uses >= min(_USES_FOR_A_VECTOR, self._enough)

    def means(self, column: str, words: Ids) -> Reals:
        """Over all the uses of each of these words, which come in rising order."""
        rows = self._rows.filter(np.isin(self._rows["id"].to_numpy(), words))
        rows = rows.sort_by([("id", "ascending"), ("part", "ascending")])
        values, lengths = unpacked(rows[column], np.dtype(np.float16))
        sums = values.reshape(len(lengths), lengths.max(initial=0)) * _as_column(rows["uses"])
        if len(self.part.ids) > 1:
            sums = np.add.reduceat(sums, np.searchsorted(rows["id"].to_numpy(), words))
        return sums / self.uses[words, None].astype(np.float32)

    def neighbours(self, word: int, wanted: Wanted) -> list[Neighbour]:
        """With their frequencies in the part."""
        frequencies = self._stored.parts.frequencies(self.part)[: self._stored.size]
        allowed = (frequencies >= wanted.min_frequency) & (
            self.known if wanted.everything else self.are_common
        )
        found = self._nearest(word, wanted.length, allowed, np.inf if wanted.everything else _FARTHEST)
        return [
            Neighbour(self._stored.spellings[other], distance, SOURCES[CORPUS], int(frequencies[other]))
            for other, distance in zip(*(each.tolist() for each in found), strict=True)
        ]

    def nearest(self, word: int, count: int) -> list[str]:
        """The words alone of a known noun's default list."""
        others, _ = self._nearest(word, count, self.are_common, _FARTHEST)
        return [self._stored.spellings[other] for other in others.tolist()]

    def _nearest(
        self, word: int, count: int, allowed: NDArray[np.bool_], farthest: float
    ) -> tuple[Ids, Reals]:
        ids, vectors = self._ids, self._vectors
        distances = 1 - np.minimum(np.einsum("ij,j->i", vectors, vectors[np.searchsorted(ids, word)]), 1)
        near = np.flatnonzero(
            allowed[ids] & self._stored.is_free[ids] & (ids != word) & (distances <= farthest)
        )
        near = near[np.argsort(distances[near], kind="stable")[:count]]
        return ids[near], distances[near]

    @cached_property
    def are_common(self) -> NDArray[np.bool_]:
        return self.uses >= min(_USES_FOR_A_NEIGHBOUR, self._enough)

    def between_words(self, pairs: Pairs) -> tuple[Reals, Ids]:
        is_known = self.known[pairs.first] & self.known[pairs.second] & ~pairs.indirect
        first, second = (np.searchsorted(self._ids, side[is_known]) for side in (pairs.first, pairs.second))
        distances = np.full(len(is_known), np.nan)
        distances[is_known] = 1 - cosines(self._vectors, first, second)
        return distances, np.where(is_known, CORPUS, NO_SOURCE)

    def sort_keys(self, words: Ids) -> Ids:
        return words

    def source(self, code: int) -> str:
        return SOURCES[code]

    @cached_property
    def _ids(self) -> Ids:
        return np.flatnonzero(self.known)

    @cached_property
    def _vectors(self) -> Reals:
        return unit(self.means("vector", self._ids))


def _as_column(counts: pa.ChunkedArray) -> Reals:
    return counts.to_numpy().astype(np.float32)[:, None]
