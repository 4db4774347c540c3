"""Attaches each case phrase to its predicate: the first one after it that it has no reason to pass."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ruigo.nouns.triples import idioms
from ruigo.nouns.triples.brackets import Brackets
from ruigo.nouns.triples.case_phrases import CasePhrases
from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Spans
from ruigo.nouns.triples.predicates import Kind, Predicates

SUBJECTS = ("が", "は")
_MOST_PASSED = 6  # stops; a phrase that lies further from its predicate is not trusted
_COMMA_DE_REACH = 4  # tokens from で、 to a verb that is near enough to make it a particle


class Attached(NamedTuple):
    particles: Indexes  # positions
    nouns: Indexes  # indexes into the nouns
    stops: Indexes  # indexes into the predicates' stops


class Attachment:
    def __init__(self, phrases: Phrases, grammar: Grammar, nouns: Spans) -> None:
        self._grammar, self._nouns = grammar, nouns
        self._brackets = Brackets(grammar)
        self.cases = CasePhrases(nouns, grammar, self._brackets, len(phrases.tokens.ids))
        self.predicates = Predicates(phrases, grammar, self._brackets)
        self._particles = grammar.find_pos("格助詞 係助詞")
        self._is_in_compound = np.zeros(len(phrases.tokens.ids), np.bool_)  # the に of に対して
        self._is_in_compound[self.predicates.verb_stems.last[self.predicates.is_compound_particle] - 1] = True

    def attach(self, particle: str) -> Attached:
        """The phrases with this particle that find a stop."""
        at = self._case_particles(particle)
        stop, noun = self._stop_of(at, particle), self.cases.noun_before(at)
        kept = (noun >= 0) & (stop >= 0)
        if particle in ("を", *SUBJECTS):  # of two for one predicate, only the nearer is sure
            kept &= ~_has_later_twin(stop)
        first, last = self._nouns.first[noun[kept]], self._nouns.last[noun[kept]]
        kept[kept] = ~idioms.is_adverb(self._grammar, first, last, particle)
        return Attached(at[kept], noun[kept], stop[kept])

    def _case_particles(self, particle: str) -> Indexes:
        grammar = self._grammar
        at = self._particles[grammar.surface(self._particles, particle)]
        at = at[~self._is_in_compound[at] & ~grammar.surface(at + 1, "の")]  # 東京での会議
        if particle == "は":  # には is a に phrase
            return at[~grammar.pos(at - 1, "格助詞 接続助詞 助動詞")]
        if particle == "で":
            return at[~grammar.lemma(at + 1 + grammar.surface(at + 1, "は も"), "無い 有る 御座る")]
        if particle == "と":  # before a noun it is "and", and in とともに it has no verb
            return at[
                grammar.pos(at + 1, "動詞 副詞 読点 係助詞") | grammar.lemma(at + 2, "為る 致す 出来る")
            ]
        return at

    def _passed_kinds(self, at: Indexes, particle: str, first_stop: Indexes) -> Indexes:
        grammar = self._grammar
        passed = Kind.MODIFIER | Kind.PARTICLE_LIKE | (Kind.NO_OBJECT if particle == "を" else Kind.GAP)
        passed |= Kind.NO_SUBJECT if particle in SUBJECTS else Kind.MAYBE_COPULA
        kinds = np.full(len(at), passed.value)
        # A phrase before a comma or a topic is no part of a relative clause after it.
        is_topic = grammar.surface(at + 1, "は") | (particle == "は")
        is_apart = np.searchsorted(self._breaks, at) < np.searchsorted(self._breaks, first_stop)
        kinds[is_apart | is_topic] |= Kind.RELATIVE.value
        kinds[is_topic | (grammar.pos(at + 1, "読点") & (particle == "が"))] |= Kind.NOMINALISED.value
        return kinds

    def _stop_of(self, at: Indexes, particle: str) -> Indexes:
        """For each particle, the index of its stop, or -1."""
        stops, last = self.predicates.stops, len(self.predicates.keys) - 1
        stop = np.searchsorted(self.predicates.keys, self._brackets.keys(at), side="right").clip(max=last)
        # A verb right after the particle is never passed.
        is_near = stops.at[stop] <= at + 1 + self._grammar.surface(at + 1, "は も")
        moving = np.flatnonzero(~is_near | (stops.verb[stop] < 0))
        passed = self._passed_kinds(at, particle, stops.at[stop])
        for _ in range(_MOST_PASSED):
            moving = moving[stops.kinds[stop[moving]] & passed[moving] != 0]
            stop[moving] = np.minimum(stop[moving] + 1, last)
        stop[moving] = -1
        found = self._brackets.together(at, stops.at[stop]) & (stops.at[stop] > at)
        if particle == "で":  # before a comma it is as often the copula: 彼は学生で、本を読む
            found &= ~self._grammar.pos(at + 1, "読点") | (stops.at[stop] <= at + _COMMA_DE_REACH)
        return np.where(found, stop, -1)

    @cached_property
    def _breaks(self) -> Indexes:
        """The topics, and the commas that do not just separate nouns."""
        grammar = self._grammar
        commas = grammar.find_pos("読点")
        topics = self._particles[grammar.surface(self._particles, "は")]
        commas = commas[grammar.pos(commas - 1, "助詞 副詞 副詞可能 助数詞可能")]
        return np.sort(np.concatenate([commas, topics[~grammar.pos(topics - 1, "助詞 助動詞")]]))


def _has_later_twin(values: Indexes) -> Marks:
    order = np.argsort(values, kind="stable")
    found = np.zeros(len(values), np.bool_)
    found[order[:-1]] = values[order[:-1]] == values[order[1:]]
    return found
