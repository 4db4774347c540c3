"""Which nouns a particle marks, across brackets, readings and coordinators."""

import numpy as np

from ruigo.nouns.triples.brackets import Brackets
from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.idioms import FORMAL_NOUNS
from ruigo.nouns.triples.phrases import Indexes, Marks, Spans

_LIMITERS = "など だけ のみ ばかり まで 等 なんか"  # may stand between a noun and its particle
_COORDINATORS = "や とか 及び および 並びに ならびに 又は または 若しくは もしくは あるいは"
_LONGEST_GAP = 3  # brackets and limiters between a noun and its particle: 「本」(ほん)などを
_LONGEST_SERIES = 8  # nouns coordinated with the one that has the particle


class CasePhrases:
    def __init__(self, nouns: Spans, grammar: Grammar, brackets: Brackets, size: int) -> None:
        self._nouns, self._grammar, self._brackets = nouns, grammar, brackets
        self._ending = np.full(size, -1, np.int32)
        self._ending[nouns.last] = np.arange(len(nouns.last))

    def noun_before(self, at: Indexes) -> Indexes:
        """For each particle or coordinator, the index of its noun, or -1."""
        grammar = self._grammar
        at = at - 1
        seeking = np.flatnonzero(self._ending[at] < 0)
        for _ in range(_LONGEST_GAP):
            here = at[seeking]
            moved = self._brackets.before_aside(here)
            moved -= (moved == here) & (grammar.surface(here, f"{_LIMITERS} 」 』 】 》 〉 ” "))
            at[seeking] = moved
            seeking = seeking[(moved != here) & (self._ending[moved] < 0)]
        return self._ending[at].astype(np.int64)

    def with_coordinated(self, noun: Indexes, allows_to: Marks) -> tuple[Indexes, Indexes]:
        """The nouns and those coordinated with them, each with the index into `noun` that it came from.

        `allows_to` says where と may mean "and", not "with".
        """
        grammar, nouns = self._grammar, self._nouns
        source = np.arange(len(noun))
        found, sources = [noun], [source]
        is_series = grammar.surface(nouns.last[noun] + 1, "など") | grammar.surface(nouns.last[noun], "等")
        for _ in range(_LONGEST_SERIES):
            joiner = nouns.first[noun] - 1
            joiner -= grammar.pos(joiner, "括弧開") & ~grammar.surface(joiner, "(")
            joiner -= grammar.pos(joiner, "読点") & grammar.surface(joiner - 1, _COORDINATORS)
            near = np.flatnonzero(grammar.surface(joiner, f"{_COORDINATORS} と 、"))
            noun, source, joiner, is_series = noun[near], source[near], joiner[near], is_series[near]
            is_plain = grammar.surface(joiner, _COORDINATORS)
            other = self.noun_before(joiner - (is_plain & grammar.pos(joiner - 1, "読点")))
            alike = self._are_alike(other, noun)
            by_to = grammar.surface(joiner, "と") & alike & allows_to[source]
            # A lone comma more often ends an adverb or a clause than it joins two nouns.
            by_comma = grammar.surface(joiner, "、") & alike & is_series
            by_comma &= ~grammar.surface(nouns.first[other] - 1, "を に が")
            joined = (other >= 0) & (is_plain | by_to | by_comma)
            noun, source, is_series = other[joined], source[joined], (is_series | is_plain)[joined]
            if not len(noun):
                break
            found.append(noun)
            sources.append(source)
        return np.concatenate(found), np.concatenate(sources)

    def _are_alike(self, left: Indexes, right: Indexes) -> Marks:
        """Both names or both common nouns, and neither a time, an amount or a pronoun."""
        grammar = self._grammar
        one, other = self._nouns.last[left], self._nouns.last[right]
        alike = grammar.pos(one, "固有名詞") == grammar.pos(other, "固有名詞")
        for at in (one, other):
            alike &= ~grammar.pos(at, "副詞可能 助数詞可能 助数詞 代名詞") & ~grammar.lemma(at, FORMAL_NOUNS)
        return alike | grammar.same(one, other)
