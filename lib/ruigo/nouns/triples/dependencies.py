"""The pairs of a noun and its verb or adjective, whatever stands between them."""

from functools import cached_property

import numpy as np

from ruigo.nouns.triples.attachment import SUBJECTS, Attached, Attachment
from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Spans
from ruigo.nouns.triples.predicates import Kind
from ruigo.nouns.triples.voice import Voices

# Lemmas of verbs for which AとBを is likelier "B with A": 隣国と条約を結ぶ.
_RECIPROCAL = "為る 行う 結ぶ 交わす 締結 交換 共有 持つ 取る 図る 進める 重ねる 組む 繰り広げる 争う 見る"
# Lemmas of nouns that no adjective describes: 可能な限り, はずがない, しようがない.
_UNDESCRIBED = "為 訳 筈 限り 風 様 仕様 場合 程 故 儘 内 上"
_AFTER_SUBJECT_NO = (
    "多い 少ない 高い 低い 深い 良い 悪い"  # before these, の mostly stands for が: 質の高い教育
)
_SPEAKERS = "私 我々 僕 俺"  # 私は重要だと思う does not call the speaker important
_LONGEST_ADVERBS = 4  # tokens between a subject and its adjective: 被害が今も非常に大きい


class Dependencies:
    def __init__(self, phrases: Phrases, grammar: Grammar) -> None:
        nouns = phrases.all_nouns
        self._grammar, self._nouns = grammar, nouns
        self._attachment = Attachment(phrases, grammar, nouns)
        self._predicates = self._attachment.predicates
        self._voices = Voices(phrases, grammar, self._predicates.verb_stems)

    def full_verbs(self) -> Spans:
        """Those that are no mere grammar, whether or not they have a phrase."""
        return self._predicates.verb_stems.take(np.flatnonzero(self._predicates.is_full_verb))

    def arguments(self, particle: str) -> tuple[Spans, Spans]:
        """新聞を毎日読む"""
        predicates, stems = self._predicates, self._predicates.verb_stems
        at, noun, stop = self._ga if particle == "が" else self._attachment.attach(particle)
        verb = predicates.stops.verb[stop]
        at, noun, verb = at[verb >= 0], noun[verb >= 0], verb[verb >= 0]
        kept = ~self._voices.hides_role(verb, particle)
        if particle == "を":  # 実態を明らかにする is no 実態をする
            kept &= ~predicates.is_light[verb] | (stems.first[verb] == at + 1)
            kept &= ~predicates.is_intransitive[verb] | self._voices.is_causative[verb]
            # After other words MeCab's 行く is mostly a misread 行う, or a helping verb.
            is_doubtful = self._grammar.lemma(stems.first[verb], "行く") & ~self._voices.is_causative[verb]
            kept &= ~is_doubtful | (stems.first[verb] == at + 1)
        if particle == "で":  # it would read as the copula: 問題である
            kept &= ~self._grammar.lemma(stems.first[verb], "有る 御座る 為る")
        noun, verb = noun[kept], verb[kept]
        with_partner = self._grammar.lemma(stems.first[verb], _RECIPROCAL) | (particle == "で")
        noun, source = self._attachment.cases.with_coordinated(noun, ~with_partner | (particle in SUBJECTS))
        verb = verb[source]
        verbs = Spans(stems.first[verb], predicates.verbs.last[verb], self._voices.texts(verb, particle))
        return self._nouns.take(noun), verbs

    def subjects_of_adjectives(self) -> tuple[Spans, Spans]:
        """山がとても高い"""
        stops, adjectives, grammar = self._predicates.stops, self._predicates.adjectives, self._grammar
        at, noun, stop = map(np.concatenate, zip(self._ga, self._attachment.attach("は"), strict=True))
        kept = stops.adjective[stop] >= 0
        at, noun, stop = at[kept], noun[kept], stop[kept]
        adjective, last = stops.adjective[stop], self._nouns.last[noun]
        # A topic may be a time or the speaker, and belongs to no relative clause.
        is_doubtful = grammar.pos(last, "副詞可能 助数詞可能") | grammar.lemma(last, _SPEAKERS)
        is_doubtful |= stops.kinds[stop] & Kind.RELATIVE.value > 0
        is_doubtful |= grammar.lemma(last, "事") & grammar.lemma(adjectives.first[adjective], "無い")
        kept = ~(is_doubtful & grammar.surface(at, "は")) & ~grammar.lemma(last, _UNDESCRIBED)
        kept &= self._only_adverbs_between(at, adjectives.first[adjective])
        noun, source = self._attachment.cases.with_coordinated(noun[kept], kept[kept])
        return self._nouns.take(noun), adjectives.take(adjective[kept][source])

    def attributes(self) -> tuple[Spans, Spans]:
        """高い山 and 静かな海"""
        grammar, adjectives, nouns = self._grammar, self._predicates.adjectives, self._nouns
        first, last = adjectives.first, adjectives.last
        describes = grammar.form(last, "連体形") | grammar.pos(last, "連体詞")
        # 高くない山 is no 高い山, and 人口が多い町 and 背の高い人 describe 人口 and 背.
        describes &= ~(grammar.lemma(last, "無い ない ず") & (last > first))
        describes &= ~(grammar.lemma(first, "無い") & grammar.pos(first - 1, "助詞 名詞"))
        describes &= ~(grammar.surface(first - 1, "の") & grammar.lemma(first, _AFTER_SUBJECT_NO))
        with_subject = self._predicates.stops.adjective[self._ga.stops]
        describes[with_subject[with_subject >= 0]] = False
        adjective = np.flatnonzero(describes)
        start = last[adjective] + 1 + grammar.surface(last[adjective] + 1, "「 『")
        noun = np.searchsorted(nouns.first, start)
        found = np.append(nouns.first, -1)[noun] == start
        noun, adjective = noun[found], adjective[found]
        end = nouns.last[noun]
        kept = ~grammar.lemma(end + 1, "為る") & ~grammar.lemma(nouns.first[noun], _UNDESCRIBED)
        return nouns.take(noun[kept]), adjectives.take(adjective[kept])

    @cached_property
    def _ga(self) -> Attached:
        return self._attachment.attach("が")

    def _only_adverbs_between(self, at: Indexes, first: Indexes) -> Marks:
        grammar = self._grammar
        holds = first - at - 1 <= _LONGEST_ADVERBS
        for step in range(1, _LONGEST_ADVERBS + 1):
            between = at + step
            is_adverbial = grammar.pos(between, "副詞 副詞可能 形状詞 形状詞的 読点") | grammar.surface(
                between, "に も 本当"
            )
            is_adverbial |= grammar.form(between, "連用形") | grammar.pos(between + 1, "形状詞的")
            # With が, the adjective may have a phrase of its own: 駅が家に近い.
            is_adverbial |= grammar.surface(at, "が") & grammar.surface(between + 1, "に")
            holds &= is_adverbial | (between >= first)
        return holds
