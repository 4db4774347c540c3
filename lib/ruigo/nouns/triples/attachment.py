"""Attaches each case phrase to its predicate: the first one after it that it has no reason to pass."""

from functools import cached_property

import numpy as np

from ruigo.nouns.triples import idioms
from ruigo.nouns.triples.brackets import Brackets
from ruigo.nouns.triples.case_phrases import CasePhrases
from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Spans
from ruigo.nouns.triples.predicates import Kind, Predicates
from ruigo.nouns.triples.voice import Voices

MAX_PAIR_CHARACTERS = 80  # from the start of the first word to the end of the second; an example holds both
_MOST_PASSED = 6  # stops; a phrase that lies further from its predicate is not trusted
_ADJECTIVE_REACH = 8  # tokens from が to its adjective
_SUBJECTS = ("が", "は")
# Lemmas of verbs for which AとBを is likelier "B with A": 隣国と条約を結ぶ.
_RECIPROCAL = "為る 行う 結ぶ 交わす 締結 交換 共有 持つ 取る 図る 進める 重ねる 組む 繰り広げる 争う 見る"


class Attachment:
    def __init__(self, phrases: Phrases, grammar: Grammar, nouns: Spans) -> None:
        self._grammar, self._nouns = grammar, nouns
        self._brackets = Brackets(grammar)
        self._cases = CasePhrases(nouns, grammar, self._brackets, len(phrases.tokens.ids))
        self._predicates = Predicates(phrases, grammar, self._brackets)
        self._voices = Voices(phrases, grammar, self._predicates.verb_stems)
        self._particles = grammar.find_pos("格助詞 係助詞")
        self._attached: dict[str, tuple[Indexes, Indexes, Indexes]] = {}

    def arguments(self, particle: str) -> tuple[Spans, Spans]:
        """新聞を毎日読む"""
        predicates = self._predicates
        _, noun, stop = self._attach(particle)
        verb = predicates.stops.verb[stop]
        kept = (
            (verb >= 0) & ~self._voices.hides_role(particle)[verb]
            if len(predicates.verbs.last)
            else verb >= 0
        )
        noun, verb = noun[kept], verb[kept]
        if particle == "を":
            kept = ~predicates.is_intransitive[verb] | self._voices.is_causative[verb]
            noun, verb = noun[kept], verb[kept]
        stems = predicates.verb_stems
        with_partner = self._grammar.lemma(stems.first[verb], _RECIPROCAL)
        allows_to = (particle in _SUBJECTS) | (~with_partner & (particle != "で"))
        noun, source = self._cases.with_coordinated(noun, allows_to)
        verb = verb[source]
        verbs = Spans(stems.first[verb], predicates.verbs.last[verb], self._voices.texts(verb, particle))
        return self._within_reach(self._nouns.take(noun), verbs)

    def subjects_of_adjectives(self) -> tuple[Spans, Spans]:
        """山がとても高い"""
        stops, grammar = self._predicates.stops, self._grammar
        nouns, adjectives = [], []
        for particle in _SUBJECTS:
            at, noun, stop = self._attach(particle)
            kept = stops.adjective[stop] >= 0
            at, noun, stop = at[kept], noun[kept], stop[kept]
            first = self._predicates.adjectives.first[stops.adjective[stop]]
            kept = (
                self._only_adverbs_between(at, first) if particle == "は" else first - at <= _ADJECTIVE_REACH
            )
            if particle == "は":  # a time is no subject: 今日は寒い
                kept &= (stops.kinds[stop] & Kind.RELATIVE.value == 0) & ~grammar.pos(
                    at - 1, "副詞可能 助数詞可能"
                )
            nouns.append(noun[kept])
            adjectives.append(stops.adjective[stop[kept]])
        noun = np.concatenate(nouns)
        noun, source = self._cases.with_coordinated(noun, np.ones(len(noun), np.bool_))
        found = self._predicates.adjectives.take(np.concatenate(adjectives)[source])
        return self._within_reach(self._nouns.take(noun), found)

    def attributes(self) -> tuple[Spans, Spans]:
        """高い山 and 静かな海"""
        grammar, adjectives, nouns = self._grammar, self._predicates.adjectives, self._nouns
        ends = adjectives.last
        index = np.flatnonzero(grammar.form(ends, "連体形") | grammar.pos(ends, "連体詞"))
        # 高くない山 is no 高い山, and 問題がない場合 says nothing of 場合.
        is_negated = grammar.lemma(ends[index], "無い ない ず") & (ends[index] > adjectives.first[index])
        index = index[~is_negated & ~np.isin(index, self._adjectives_with_subjects)]
        start = ends[index] + 1 + grammar.surface(ends[index] + 1, "「 『")
        noun = np.searchsorted(nouns.first, start)
        found = np.append(nouns.first, -1)[noun] == start
        noun, index = noun[found], index[found]
        is_verb = grammar.lemma(nouns.last[noun] + 1, "為る") & grammar.pos(nouns.last[noun], "サ変可能")
        return self._within_reach(nouns.take(noun[~is_verb]), adjectives.take(index[~is_verb]))

    @cached_property
    def _adjectives_with_subjects(self) -> Indexes:
        adjectives = self._predicates.adjectives
        is_governed = self._grammar.surface(adjectives.first - 1, "が の は も")
        is_governed &= self._grammar.lemma(adjectives.first, "無い")
        return np.union1d(
            np.flatnonzero(is_governed), self._predicates.stops.adjective[self._attach("が")[2]]
        )

    def _attach(self, particle: str) -> tuple[Indexes, Indexes, Indexes]:
        """The particles that find a stop, with their nouns and those stops."""
        if particle not in self._attached:
            at = self._case_particles(particle)
            stop = self._first_stop(at, self._passed_kinds(at, particle))
            noun = self._cases.noun_before(at)
            kept = (noun >= 0) & (stop >= 0)
            if particle in ("を", *_SUBJECTS):  # of two for one predicate, only the nearer is sure
                kept &= ~_has_later_twin(stop)
            at, noun, stop = at[kept], noun[kept], stop[kept]
            nouns = self._nouns.take(noun)
            kept = ~idioms.is_adverb(self._grammar, nouns, particle)
            self._attached[particle] = at[kept], noun[kept], stop[kept]
        return self._attached[particle]

    def _case_particles(self, particle: str) -> Indexes:
        grammar, predicates = self._grammar, self._predicates
        at = self._particles[grammar.surface(self._particles, particle)]
        at = at[~np.isin(at + 1, predicates.verb_stems.last[predicates.is_compound_particle], kind="table")]
        if particle == "は":  # には is a に phrase
            return at[~grammar.pos(at - 1, "格助詞 接続助詞 助動詞")]
        if particle == "で":
            return at[~grammar.lemma(at + 1 + grammar.surface(at + 1, "は も"), "無い 有る 御座る")]
        if particle == "と":  # before a noun it is "and", and in との and とともに it has no verb
            return at[
                grammar.pos(at + 1, "動詞 副詞 読点 係助詞") | grammar.lemma(at + 2, "為る 致す 出来る")
            ]
        return at[~grammar.surface(at + 1, "の")]

    def _passed_kinds(self, at: Indexes, particle: str) -> Indexes:
        grammar = self._grammar
        passed = Kind.MODIFIER | (Kind.NO_OBJECT if particle == "を" else Kind.GAP)
        if particle not in _SUBJECTS:
            passed |= Kind.MAYBE_COPULA
        # A comma or a は sets a phrase apart from the clause that follows.
        is_topic = grammar.surface(at + 1, "は") | (particle == "は")
        has_comma = grammar.pos(at + 1 + grammar.surface(at + 1, "は も"), "読点")
        kinds = np.full(len(at), passed.value)
        kinds[has_comma | is_topic] |= Kind.RELATIVE.value
        kinds[is_topic | (has_comma & (particle == "が"))] |= Kind.NOMINALISED.value
        return kinds

    def _first_stop(self, at: Indexes, passed: Indexes) -> Indexes:
        """For each particle, the index of its stop, or -1."""
        stops, last = self._predicates.stops, len(self._predicates.keys) - 1
        stop = np.searchsorted(self._predicates.keys, self._brackets.keys(at), side="right").clip(max=last)
        moving = np.flatnonzero(stops.at[stop] > at + 1 + self._grammar.surface(at + 1, "は も"))
        moving = np.union1d(moving, np.flatnonzero(stops.verb[stop] < 0))
        for _ in range(_MOST_PASSED):
            moving = moving[stops.kinds[stop[moving]] & passed[moving] != 0]
            stop[moving] = np.minimum(stop[moving] + 1, last)
        stop[moving] = -1
        return np.where(self._brackets.together(at, stops.at[stop]) & (stops.at[stop] > at), stop, -1)

    def _only_adverbs_between(self, at: Indexes, first: Indexes) -> Marks:
        grammar = self._grammar
        between = first - at - 1
        one = (between == 1) & grammar.pos(at + 1, "副詞")
        return (
            (between == 0)
            | one
            | ((between == 2) & grammar.pos(at + 1, "形状詞") & grammar.surface(at + 2, "に"))
        )

    def _within_reach(self, nouns: Spans, contexts: Spans) -> tuple[Spans, Spans]:
        first, last = np.minimum(nouns.first, contexts.first), np.maximum(nouns.last, contexts.last)
        kept = np.flatnonzero(self._grammar.characters(first, last) <= MAX_PAIR_CHARACTERS)
        kept = kept[np.argsort(nouns.first[kept], kind="stable")]
        return nouns.take(kept), contexts.take(kept)


def _has_later_twin(values: Indexes) -> Marks:
    order = np.argsort(values, kind="stable")
    found = np.zeros(len(values), np.bool_)
    found[order[:-1]] = values[order[:-1]] == values[order[1:]]
    return found
