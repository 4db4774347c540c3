"""Lists of nearest nouns: read from the run where it stores them, and measured otherwise."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.by_word.lists import LISTS, are_sure, few_compounds, ranks_in_lists
from ruigo.nouns.by_word.spelling import Spellings
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.results import Neighbour
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids, Reals

_MEASURED_BLOCK = 512  # words whose neighbours are measured at once
_STORED_BLOCK = 16_384  # words whose neighbours are read at once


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
    sureness: Reals

    def plus(self, more: "_Items") -> "_Items":
        """With the lists of other owners."""
        columns: list[NDArray] = [np.concatenate(pair) for pair in zip(self, more, strict=True)]
        return _Items(*columns).take(np.argsort(columns[0], kind="stable"))

    def take(self, chosen: NDArray) -> "_Items":
        return _Items(*(column[chosen] for column in self))

    def first(self, count: int) -> "_Items":
        return self.take(ranks_in_lists(self.owners) < count)


class NeighbourLists:
    def __init__(self, stored: Stored, measure: Measure) -> None:
        self._stored, self._measure = stored, measure
        # The paper's method has no floor, and nor had release 0.1.0: their lists always hold everything.
        self.has_floor = "neighbours" in stored.run.stages

    def of(self, words: Ids, wanted: Wanted, *, indirect: bool = False) -> list[list[Neighbour]]:
        """The words come in rising order. If `indirect`, each only stands in for the word that was asked."""
        allowed = self._stored.frequencies >= wanted.min_frequency
        items = self._read(words)
        items = items.take(allowed[items.others])
        if wanted.everything or not self.has_floor:
            items = self._measured(words, items, wanted.length, allowed, indirect=indirect)
            return self._as_neighbours(words, items.first(wanted.length))
        lengths = np.bincount(np.searchsorted(words, items.owners), minlength=len(words))
        if len(lacking := words if indirect else words[lengths < wanted.length]):
            is_redone = np.isin(items.owners, lacking)
            allowed[self._stored.attested :] = False
            more = self._measured(lacking, items.take(is_redone), wanted.length, allowed, indirect=indirect)
            items = items.take(~is_redone).plus(self._as_if_stored(more, wanted.length, indirect=indirect))
        items = items.first(wanted.length)
        kept = are_sure(items.owners, self._stored.triples[items.owners], items.sureness)
        kept |= ~self.is_thin(items.owners)
        return self._as_neighbours(words, items.take(kept))

    def of_each(self, words: Ids, wanted: Wanted) -> Iterator[tuple[int, list[Neighbour]]]:
        is_plain = self.has_floor and not wanted.everything
        is_stored = is_plain and wanted.length <= self._stored.run.settings["neighbours"]["stored"]
        step = _STORED_BLOCK if is_stored else _MEASURED_BLOCK
        for start in range(0, len(words), step):
            block = words[start : start + step]
            yield from zip(block.tolist(), self.of(block, wanted), strict=True)

    def is_thin(self, words: Ids) -> NDArray[np.bool_]:
        enough = self._stored.run.settings["neighbours"]["thin"] if self.has_floor else 0
        return self._stored.triples[words] < enough

    def _read(self, words: Ids) -> _Items:
        words = words[words < self._stored.attested]
        if not len(words):
            return _Items(words, words, np.empty(0), words, np.empty(0))
        table = self._stored.run.rows("neighbours", words.tolist()).sort_by("id")
        lists = [table[name].combine_chunks() for name in LISTS]
        owners = np.repeat(words, np.diff(lists[0].offsets.to_numpy()))
        return _Items(owners, *(each.flatten().to_numpy() for each in lists))

    def _measured(
        self, words: Ids, known: _Items, length: int, allowed: NDArray[np.bool_], *, indirect: bool
    ) -> _Items:
        """Among the `allowed` words. The `known` neighbours are candidates too."""
        candidates, size = self._measure.candidates(words, max(length, 1), allowed), self._stored.size
        owners = np.concatenate([np.repeat(words, [len(each) for each in candidates]), known.owners])
        first, second = np.divmod(
            np.unique(owners * size + np.concatenate([*candidates, known.others])), size
        )
        distances, sources = self._measure.between_words(Pairs(first, second, np.full(len(first), indirect)))
        kept = ~np.isnan(distances) & self._stored.may_neighbour(first, second)
        if not indirect:  # 問題 is a neighbour of the 環境問題 that it stands in for, but not of itself
            kept &= first != second
        order = np.lexsort((second, distances, first))
        return _Items(first, second, distances, sources, np.ones(len(first))).take(order[kept[order]])

    def _as_if_stored(self, items: _Items, length: int, *, indirect: bool) -> _Items:
        """With few of each word's own compounds, and with the neighbours' sureness."""
        assert isinstance(self._measure, WordMeasure)
        words, inverse = np.unique(np.concatenate([items.others, items.owners]), return_inverse=True)
        spellings = Spellings([self._stored.spellings[word] for word in words.tolist()])
        is_compound = spellings.is_compound_of(*inverse.reshape(2, -1))
        items = items.take(few_compounds(items.owners, is_compound)).first(length)
        pairs = Pairs(items.owners, items.others, np.full(len(items.owners), indirect))
        return items._replace(sureness=self._measure.sureness(pairs))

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
