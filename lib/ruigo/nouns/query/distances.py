"""Measures many pairs of words a block at a time, so that little memory is needed beyond the result."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ruigo.display.results import texts
from ruigo.nouns.lexicon.finding import Match
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query.measure import PairMeasure
from ruigo.nouns.query.results import SAME_WORD, UNKNOWN
from ruigo.nouns.sparse import Ids

_TILE = 256  # words along each side of a block of a matrix
_BLOCK_PAIRS = _TILE**2
_NO_WORD = -1
_UNKNOWN_CODE, _SAME_CODE = -2, -3  # below the codes of any measure


class WordDistances:
    """Among some words, which the methods take by their positions."""

    def __init__(self, measure: PairMeasure, matches: Sequence[Match | None]) -> None:
        self._measure = measure
        self._ids = np.array([match.id if match else _NO_WORD for match in matches], np.int64)
        # A word that only borrows a stored one gets a number of its own, which its spellings share.
        self._identities = self._ids.copy()
        lemmas: dict[str, int] = {}
        for at, match in enumerate(matches):
            if match and match.lemma:
                self._identities[at] = lemmas.setdefault(match.lemma, len(measure.known) + len(lemmas))

    def of_pairs(self, first: Ids, second: Ids) -> tuple[NDArray[np.float64], list[str]]:
        """The distance of each pair, NaN if unknown, and its source."""
        values, sources = np.empty(len(first)), texts([], "source")
        for start in range(0, len(first), _BLOCK_PAIRS):
            block = slice(start, start + _BLOCK_PAIRS)
            values[block], codes = self._between(first[block], second[block])
            names = {code: self._source(code) for code in np.unique(codes).tolist()}
            sources += [names[code] for code in codes.tolist()]
        return values, sources

    def matrix(self) -> NDArray[np.float64]:
        matrix = np.empty((len(self._ids), len(self._ids)))
        order = np.argsort(self._measure.sort_keys(np.maximum(self._ids, 0)), kind="stable")
        for top in range(0, len(order), _TILE):
            for left in range(top, len(order), _TILE):
                rows, columns = order[top : top + _TILE], order[left : left + _TILE]
                is_wanted = np.ones((len(rows), len(columns)), np.bool_)
                down, across = np.nonzero(np.triu(is_wanted, top - left))
                first, second = rows[down], columns[across]
                matrix[first, second] = matrix[second, first] = self._between(first, second)[0]
        return matrix

    def _between(self, first: Ids, second: Ids) -> tuple[NDArray[np.float64], Ids]:
        one, other = self._ids[first], self._ids[second]
        own, others = self._identities[first], self._identities[second]
        known = (one != _NO_WORD) & (other != _NO_WORD)
        same = known & (own == others)
        values, codes = np.where(same, 0, np.nan), np.where(same, _SAME_CODE, _UNKNOWN_CODE)
        if (rest := known & ~same).any():
            indirect = (own != one) | (others != other)
            pairs = Pairs(one[rest], other[rest], indirect[rest])
            values[rest], codes[rest] = self._measure.between_words(pairs)
        return values, codes

    def _source(self, code: int) -> str:
        return {_UNKNOWN_CODE: UNKNOWN, _SAME_CODE: SAME_WORD}.get(code) or self._measure.source(code)
