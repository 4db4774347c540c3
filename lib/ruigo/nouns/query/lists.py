"""Lists of nearest nouns: read from the run where it stores them, and measured otherwise."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.nouns.by_word.distance import handicaps
from ruigo.nouns.by_word.lists import few_compounds, ranks_in_lists
from ruigo.nouns.by_word.spelling import Spellings
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.results import Neighbour
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids, Reals

_MEASURED_BLOCK = 256  # words whose neighbours are measured at once
_STORED_BLOCK = 16_384  # words whose neighbours are read at once
_FEWEST = 3  # neighbours that an attested word is shown, however thin its evidence


class Wanted(NamedTuple):
    length: int
    min_frequency: int
    everything: bool  # words under the floor too, and no list cut short


class _Items(NamedTuple):
    """Lists end to end, by rising owner, and each from its nearest."""

    owners: Ids
    others: Ids
    distances: Reals
    sources: Ids

    def plus(self, more: "_Items") -> "_Items":
        """With the lists of other owners."""
        columns: list[NDArray] = [np.concatenate(pair) for pair in zip(self, more, strict=True)]
        return _Items(*columns).take(np.argsort(columns[0], kind="stable"))

    def take(self, chosen: NDArray) -> "_Items":
        return _Items(*(column[chosen] for column in self))


class NeighbourLists:
    def __init__(self, stored: Stored, measure: Measure) -> None:
        self._stored, self._measure = stored, measure
        # Without stored neighbours, as in the paper's method, there is no floor, and lists hold everything.
        self._facts = stored.run.stages.get("neighbours", {}).get("facts", {})
        self.has_floor = bool(self._facts)

    def of(self, words: Ids, wanted: Wanted, *, indirect: bool = False) -> list[list[Neighbour]]:
        """The words come in rising order. If `indirect`, each only stands in for the word that was asked."""
        is_plain = self.has_floor and not wanted.everything
        limit = int(np.count_nonzero(self._stored.frequencies >= wanted.min_frequency))
        limit = min(limit, self._stored.attested) if is_plain else limit
        items = self._read(words)
        items = items.take(items.others < limit)
        lengths = np.bincount(np.searchsorted(words, items.owners), minlength=len(words))
        lacking = words if indirect or not is_plain else words[lengths < wanted.length]
        if len(lacking):
            is_redone = np.isin(items.owners, lacking)
            more = self._measured(lacking, items.take(is_redone), wanted.length, limit, indirect=indirect)
            more = more.take(self._without_spare_compounds(more)) if is_plain else more
            items = items.take(~is_redone).plus(more)
        items = items.take(ranks_in_lists(items.owners) < wanted.length)
        return self._as_neighbours(words, items.take(self._within_reach(items)) if is_plain else items)

    def of_each(self, words: Ids, wanted: Wanted) -> Iterator[tuple[int, list[Neighbour]]]:
        is_plain = self.has_floor and not wanted.everything
        is_stored = is_plain and wanted.length <= self._stored.run.settings["neighbours"]["stored"]
        step = _STORED_BLOCK if is_stored else _MEASURED_BLOCK
        for start in range(0, len(words), step):
            block = words[start : start + step]
            yield from zip(block.tolist(), self.of(block, wanted), strict=True)

    def is_thin(self, words: Ids) -> NDArray[np.bool_]:
        """A corpus with no well-attested word has nothing to hold the others to."""
        has_reach = self._facts.get("reach") is not None
        return self._stored.frequencies[words] < (
            self._stored.run.settings["neighbours"]["thin"] if has_reach else 0
        )

    def _read(self, words: Ids) -> _Items:
        words = words[words < self._stored.attested]
        if not len(words):
            return _Items(words, words, np.empty(0), words)
        table = self._stored.run.rows("neighbours", words.tolist()).sort_by("id")
        lists: list[pa.ListArray] = [
            table[name].combine_chunks() for name in ("others", "distances", "sources")
        ]
        owners = np.repeat(words, np.diff(lists[0].offsets.to_numpy()))
        return _Items(owners, *(each.flatten().to_numpy() for each in lists))

    def _measured(self, words: Ids, known: _Items, length: int, limit: int, *, indirect: bool) -> _Items:
        candidates = self._measure.candidates(words, max(length, 1), limit)
        owners = np.repeat(words, [len(each) for each in candidates])
        pairs = np.concatenate([owners, known.owners]) * self._stored.size + np.concatenate(
            [*candidates, known.others]
        )
        first, second = np.divmod(np.unique(pairs), self._stored.size)
        distances, sources = self._measure.between_words(Pairs(first, second, np.full(len(first), indirect)))
        kept = ~np.isnan(distances) & self._stored.may_neighbour(first, second)
        if not indirect:  # 問題 is a neighbour of the 環境問題 that it stands in for, but not of itself
            kept &= first != second
        order = np.lexsort((second, distances, first))
        return _Items(first, second, distances, sources).take(order[kept[order]])

    def _without_spare_compounds(self, items: _Items) -> NDArray[np.bool_]:
        words, inverse = np.unique(np.concatenate([items.others, items.owners]), return_inverse=True)
        spellings = Spellings([self._stored.spellings[word] for word in words.tolist()])
        return few_compounds(items.owners, spellings.is_compound_of(*inverse.reshape(2, -1)))

    def _within_reach(self, items: _Items) -> NDArray[np.bool_]:
        """A thin word's neighbour must be as near as the last in most well-attested words' lists."""
        is_thin = self.is_thin(items.owners)
        if not is_thin.any():
            return ~is_thin
        # The word's own handicap moves all of its list alike, and says nothing of any neighbour.
        is_near = items.distances - self._handicaps[items.owners] <= self._facts["reach"]
        is_first = (ranks_in_lists(items.owners) < _FEWEST) & (items.owners < self._stored.attested)
        return ~is_thin | is_near | is_first

    @cached_property
    def _handicaps(self) -> Reals:
        crowding = self._stored.run.table("vectors", ["crowding"])["crowding"].to_numpy()
        return handicaps(crowding, self._stored.run.settings["blend"])

    def _as_neighbours(self, words: Ids, items: _Items) -> list[list[Neighbour]]:
        names = {code: self._measure.source(code) for code in set(items.sources.tolist())}
        columns = (
            map(self._stored.spellings.__getitem__, items.others.tolist()),
            items.distances.tolist(),
            map(names.__getitem__, items.sources.tolist()),
            self._stored.frequencies[items.others].tolist(),
        )
        neighbours = list(map(Neighbour, *columns))
        ends = np.searchsorted(items.owners, words, side="right").tolist()
        return [neighbours[start:end] for start, end in zip([0, *ends], ends, strict=False)]
