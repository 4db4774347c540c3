"""Sentences and the brackets in them."""

import numpy as np

from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks

_ASIDE_OPENERS, _ASIDE_CLOSERS = "( [ 〔", ") ] 〕"  # around a reading or a remark, not a quotation
_DEPTH_SHIFT = 32  # bits of a key that hold the position


class Brackets:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        marks = grammar.find_pos("括弧開 括弧閉 END")
        opens, is_end = grammar.pos(marks, "括弧開"), grammar.pos(marks, "END")
        self.closers = marks[~opens]  # of brackets and of sentences
        levels = np.cumsum(np.where(opens, 1, np.where(is_end, 0, -1)))
        lengths = np.diff(marks + 1, prepend=0)
        self._depth = np.repeat(np.concatenate([[0], levels])[:-1].astype(np.int32), lengths)
        self._sentence: Indexes = np.repeat((np.cumsum(is_end) - is_end).astype(np.int32), lengths)
        self._openers: Indexes = marks[opens]

    def keys(self, at: Indexes) -> Indexes:
        """Numbers that sort by depth and then by position. A bracket is as deep as what precedes it."""
        return (self._depth[at].astype(np.int64) << _DEPTH_SHIFT) + at

    def together(self, at: Indexes, others: Indexes) -> Marks:
        return (self._sentence[at] == self._sentence[others]) & (self._depth[at] == self._depth[others])

    def before_aside(self, at: Indexes) -> Indexes:
        """The same positions, but for the ends of asides: 新聞 for the bracket that ends 新聞(しんぶん)."""
        closing = np.flatnonzero(self._grammar.surface(at, _ASIDE_CLOSERS))
        if not len(closing) or not len(self._openers):
            return at
        keys = np.sort(self.keys(self._openers))
        outside = self.keys(at[closing]) - (1 << _DEPTH_SHIFT)
        opener = keys[np.searchsorted(keys, outside) - 1] & ((1 << _DEPTH_SHIFT) - 1)
        found = self.together(opener, at[closing] + 1) & (opener < at[closing])
        found &= self._grammar.surface(opener, _ASIDE_OPENERS)
        moved = at.copy()
        moved[closing[found]] = opener[found] - 1
        return moved
