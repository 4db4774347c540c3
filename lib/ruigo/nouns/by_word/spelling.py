"""What two nouns' spellings say of their meanings.

A spelling is a bag of pieces: each kanji, and each two katakana or letters in a row. A compound ends in its
kind, so nouns that end alike are mostly siblings (千葉県, 静岡県), and nouns that begin alike are more often
synonyms (原発, 原子力発電所). So each piece weighs less than the one before it. Likeness is the bags'
cosine.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.sparse import Ids, Reals
from ruigo.text.characters import among, character_set

_DECAY = 0.6  # a piece's weight against the one before it. Set by hand
# A loanword cannot share a piece with its word in kanji, so such a pair gets the benefit of the doubt.
ACROSS_SCRIPTS = 0.3
_PIECES = 6  # later ones would weigh too little to matter
_KANJI = character_set("\u3400\u9fff\uf900\ufaff")
_LETTERS = character_set("ァヺーーAZaz")
_CODE_POINTS = 0x110000
_LEAST_ABBREVIATION = 2  # characters
_LEAST_MODIFIED = 2  # characters after a word, to make a compound of it: 税金 is none of 税

Marks = NDArray[np.bool_]


class Spellings:
    """Methods take two arrays of indexes into the words, and answer for each pair."""

    def __init__(self, words: Sequence[str]) -> None:
        longest = max(_PIECES + 1, max(map(len, words), default=0) + 1)
        self._words = np.array(words, f"U{longest}")
        self._codes = self._words.view(np.uint32).reshape(-1, longest)
        self._lengths = np.strings.str_len(self._words)
        this, following = self._codes[:, :_PIECES], self._codes[:, 1 : _PIECES + 1]
        is_kanji, is_pair = among(_KANJI, this), among(_LETTERS, this) & among(_LETTERS, following)
        self.pieces = np.where(is_pair, this + following.astype(np.int64) * _CODE_POINTS, this)
        self.weights = np.where(is_kanji | is_pair, _DECAY ** np.arange(_PIECES), 0)
        self.has_kanji = np.count_nonzero(among(_KANJI, self._codes), axis=1) > 0
        every = np.arange(len(words))
        self.weights /= np.sqrt(np.maximum(self._products(every, every), 1e-9))[:, None]

    def likeness(self, first: Ids, second: Ids) -> Reals:
        """A noun is not like the compounds that it ends: 朝日新聞 is just a kind of 新聞."""
        shorter, longer = self._by_length(first, second)
        ends = np.strings.endswith(self._words[longer], self._words[shorter]) & (shorter != longer)
        return np.where(ends, 0, np.minimum(self._products(first, second), 1))

    def differ_in_script(self, first: Ids, second: Ids) -> Marks:
        return self.has_kanji[first] != self.has_kanji[second]

    def abbreviates(self, first: Ids, second: Ids) -> Marks:
        """Whether either is the other's first character and some of the rest, with gaps: 原発."""
        shorter, longer = self._by_length(first, second)
        possible = self._codes[shorter, 0] == self._codes[longer, 0]
        possible &= self._lengths[shorter] >= _LEAST_ABBREVIATION
        shorter, longer = shorter[possible], longer[possible]
        matched = np.zeros(len(shorter), np.int64)
        for column in self._codes[longer].T:
            matched += (column == self._codes[shorter, matched]) & (column != 0)
        has_gaps = np.strings.find(self._words[longer], self._words[shorter]) < 0
        possible[possible] = (matched == self._lengths[shorter]) & has_gaps
        return possible

    def is_compound_of(self, compounds: Ids, words: Ids) -> Marks:
        """朝日新聞 and 新聞報道 are compounds of 新聞."""
        added = self._lengths[compounds] - self._lengths[words]
        whole, part = self._words[compounds], self._words[words]
        ends = np.strings.endswith(whole, part) & (added > 0)
        return ends | (np.strings.startswith(whole, part) & (added >= _LEAST_MODIFIED))

    def _by_length(self, first: Ids, second: Ids) -> tuple[Ids, Ids]:
        in_order = self._lengths[first] <= self._lengths[second]
        return np.where(in_order, first, second), np.where(in_order, second, first)

    def _products(self, first: Ids, second: Ids) -> Reals:
        pieces, weights, others, other_weights = (
            each[side] for side in (first, second) for each in (self.pieces, self.weights)
        )
        products = np.zeros(len(first))
        for at in range(_PIECES):
            products += weights[:, at] * np.einsum("ij,ij->i", others == pieces[:, at, None], other_weights)
        return products
