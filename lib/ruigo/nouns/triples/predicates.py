"""The places where a case phrase may come to rest: verbs, adjectives, and predicates that are neither."""

from enum import IntFlag, auto
from typing import NamedTuple

import numpy as np

from ruigo.arrays import ranges
from ruigo.nouns.triples import idioms
from ruigo.nouns.triples.adjectives import find_adjectives
from ruigo.nouns.triples.brackets import Brackets
from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Spans

# Lemmas of common verbs that take no を.
_INTRANSITIVE = (
    "有る 成る 居る 御座る 基づく 関わる 係る 掛かる 異なる 分かる 入る 起こる 起きる 伴う 属する "
    "応ずる 沿う 生まれる 済む"
)
# Adjectives that keep a phrase even before a noun: 人口が多い町, 駅に近い店.
_TAKING_PHRASES = (
    "無い 多い 少ない 高い 低い 近い 遠い 強い 弱い 良い 悪い 深い 難しい 乏しい 等しい 詳しい 相応しい "
    "必要 可能 困難 不要 有名 好き 得意 有利 不利 有効 不可欠"
)
# Nouns whose content a whole clause gives: 企業が人を雇う可能性.
_CONTENT_NOUNS = (
    "可能 必要 恐れ 例 事例 ケース 方針 状況 状態 事態 事件 事故 事実 理由 形 仕組み 制度 環境 社会 "
    "機会 傾向 姿 様子 場面 旨"
)
# What follows a verbal noun that is a predicate without する: 計画を発表、 and 東京に到着後.
_AFTER_BARE_VERBAL = "、 , 後 中 時 予定 済み 直後 以来 以降"
_BOUND_TO_NOUN = "為る 致す 成る 付ける 有る 頂く 下さる 願う 賜る 申し上げる"


class Kind(IntFlag):
    """What lets some phrases pass a stop."""

    RELATIVE = auto()  # stands before a noun
    NOMINALISED = auto()  # stands before こと, の or the like
    MODIFIER = auto()  # an adjective that only describes the noun after it
    NO_OBJECT = auto()  # cannot take を, and its clause is a part of a larger one
    NO_SUBJECT = auto()  # its subject is the noun after it: 本を読む人
    PARTICLE_LIKE = auto()  # に基づき
    GAP = auto()  # the に、 of AをBに、CをDにする
    MAYBE_COPULA = auto()  # the で of AがBで、 and the と of AがBと思う


class Stops(NamedTuple):
    """In the order of their `Brackets.keys`."""

    at: Indexes
    kinds: Indexes
    verb: Indexes  # an index into the verbs, or -1
    adjective: Indexes


class Predicates:
    def __init__(self, phrases: Phrases, grammar: Grammar, brackets: Brackets) -> None:
        self._grammar = grammar
        self.verb_stems = phrases.mended_verbs
        self.verbs = grammar.inflected(self.verb_stems)
        self._adjective_stems = find_adjectives(phrases, grammar)
        self.adjectives = grammar.inflected(self._adjective_stems)
        self.is_compound_particle = idioms.is_compound_particle(grammar, self.verb_stems, self.verbs.last)
        self.is_intransitive = grammar.lemma(self.verb_stems.last, _INTRANSITIVE)
        # The verb of 明らかにする or 問題となる, which says little without its complement.
        before = self.verb_stems.first - 1
        self.is_light = grammar.lemma(before + 1, "為る 致す 成る") & (
            grammar.surface(before, "に と を は も") | grammar.form(before, "連用形")
        )
        self._is_ending = np.zeros(len(phrases.tokens.ids), np.bool_)
        for stems, whole in ((self.verb_stems, self.verbs), (self._adjective_stems, self.adjectives)):
            self._is_ending[ranges(stems.last + 1, whole.last - stems.last)] = True
        # Not the いく of 増えていく, nor the つく of について.
        self.is_full_verb = ~self._is_ending[self.verb_stems.last] & ~self.is_compound_particle
        parts = [
            self._verb_stops(),
            self._adjective_stops(),
            *self._noun_stops(),
            _barriers(brackets.closers),
        ]
        stops = Stops(*map(np.concatenate, zip(*parts, strict=True)))
        keys = brackets.keys(stops.at)
        order = np.argsort(keys, kind="stable")
        self.keys, self.stops = keys[order], Stops(*(column[order] for column in stops))

    def _verb_stops(self) -> Stops:
        grammar, stems, ends = self._grammar, self.verb_stems, self.verbs.last
        # In AがBということ, the noun B is the predicate.
        is_clause = grammar.surface(stems.last - 1, "と") & grammar.lemma(stems.last, "言う")
        is_clause &= grammar.lemma(ends + 1, "事 の 風 訳 物 様")
        is_adverb = idioms.is_adverbial_verb(grammar, stems.first)
        is_predicate = ~self._is_ending[stems.last] & ~is_adverb & (~self.is_compound_particle | is_clause)
        index = np.flatnonzero(is_predicate)
        first, at, ends = stems.first[index], stems.last[index], ends[index]
        kinds = self._clause_kinds(ends)
        kinds |= _kind(Kind.NO_OBJECT, self.is_intransitive[index] & (kinds == Kind.RELATIVE))
        is_filled = grammar.surface(first - 1, "を") | (
            self.is_intransitive[index] & grammar.surface(first - 1, "に と")
        )
        has_content = grammar.pos(ends + 1, "サ変可能 副詞可能") | grammar.lemma(ends + 1, _CONTENT_NOUNS)
        kinds |= _kind(Kind.NO_SUBJECT, is_filled & ~has_content & (kinds & Kind.RELATIVE.value > 0))
        kinds |= _kind(Kind.PARTICLE_LIKE, idioms.is_particle_like(grammar, at, ends))
        # These verbs mean little without the noun before them: お答えする, 御判断いただく, 責任ある.
        is_unknown = (first == at) & grammar.lemma(at, _BOUND_TO_NOUN) & grammar.pos(at - 1, "普通名詞")
        is_unknown &= ~grammar.pos(at - 1, "副詞可能 助数詞可能")
        is_unknown |= grammar.lemma(at, "行く 見る") & grammar.lemma(ends + 1, "渡る 取る")  # cut in two
        is_unknown |= idioms.is_honorific_noun(grammar, at - 2)
        takes = ~is_unknown & ~self.is_compound_particle[index] & ~idioms.is_helper(grammar, at)
        return Stops(at, kinds, np.where(takes, index, -1), np.full(len(at), -1))

    def _adjective_stops(self) -> Stops:
        grammar, stems, ends = self._grammar, self._adjective_stems.last, self.adjectives.last
        is_adverb = (ends == stems) & grammar.form(ends, "連用形") & ~grammar.pos(ends + 1, "読点 係助詞")
        is_adverb &= (
            ~grammar.lemma(ends, "無い")
            | grammar.pos(ends + 1, "動詞")
            | ~grammar.surface(ends - 1, "が は も")
        )
        is_adverb |= grammar.surface(ends, "に")
        index = np.flatnonzero(~is_adverb & ~self._is_ending[stems])
        at, ends = stems[index], ends[index]
        kinds = self._clause_kinds(ends)
        describes = (kinds == Kind.RELATIVE) | (
            (kinds == Kind.NOMINALISED) & grammar.lemma(ends + 1, "所 点 方")
        )
        keeps_phrases = grammar.lemma(at, _TAKING_PHRASES) | grammar.surface(at - 1, "最も 一番")
        kinds |= _kind(Kind.MODIFIER, (describes & ~keeps_phrases) | grammar.pos(at, "連体詞"))
        kinds |= _kind(Kind.NO_OBJECT, describes | grammar.surface(ends + 1, "と"))
        is_idiom = (
            grammar.lemma(at, "無い") & grammar.pos(at - 1, "名詞") & ~grammar.pos(at - 1, "副詞可能")
        )  # 問題ない
        return Stops(at, kinds, np.full(len(at), -1), np.where(is_idiom, -1, index))

    def _noun_stops(self) -> list[Stops]:
        grammar = self._grammar
        copulas = grammar.find_pos("助動詞")
        copulas = copulas[~self._is_ending[copulas]]
        copulas = copulas[grammar.lemma(copulas, "だ です らしい") & ~grammar.surface(copulas, "に な")]
        marks = grammar.find_pos("格助詞 係助詞")
        de = marks[grammar.surface(marks, "で")]
        negated = grammar.lemma(de + 1 + grammar.surface(de + 1, "は も"), "無い 有る 御座る")
        copulas = np.concatenate([copulas, de[negated]])
        ends = grammar.inflected(Spans(copulas, copulas, self.verbs.text)).last
        kinds = self._clause_kinds(ends)
        kinds |= _kind(Kind.NO_OBJECT, (kinds == Kind.RELATIVE) | grammar.surface(ends + 1, "と"))
        maybe = de[grammar.pos(de + 1, "読点") | grammar.lemma(de - 1, "原因 理由 元 切っ掛け 中心 目的 縁")]
        to = marks[grammar.lemma(marks + 1, "思う 考える 見る 言う")]
        to = to[
            grammar.surface(to, "と") & grammar.pos(to - 1, "名詞") & ~grammar.lemma(to + 2, "れる られる")
        ]
        maybe = np.concatenate([maybe, to])
        gaps = grammar.find_pos("読点") - 1
        gaps = gaps[grammar.surface(gaps, "に と へ") & ~self._is_ending[gaps]]
        objects = marks[grammar.surface(marks, "を")]
        absolute = objects[idioms.is_absolute(grammar, objects + 1)] + 1
        return [
            _barriers(copulas, kinds),
            _barriers(maybe, Kind.MAYBE_COPULA),
            _barriers(np.concatenate([gaps, absolute]), Kind.GAP),
            _barriers(grammar.find_pos("句点 終助詞")),
            _barriers(self._bare_verbal_nouns()),
        ]

    def _bare_verbal_nouns(self) -> Indexes:
        grammar = self._grammar
        at = grammar.find_pos("サ変可能")
        is_bare = grammar.surface(at + 1, _AFTER_BARE_VERBAL)
        is_bare |= grammar.surface(at + 1, "の") & (
            grammar.lemma(at + 2, "際 為 上 後 予定 通り") | grammar.lemma(at - 1, "御")
        )
        at = at[is_bare]
        before = at - 1 - grammar.pos(at - 1, "名詞 接頭辞")
        return at[~grammar.surface(before, "の や 、 ・") & ~grammar.form(before, "連体形")]

    def _clause_kinds(self, ends: Indexes) -> Indexes:
        grammar = self._grammar
        attributive = grammar.form(ends, "連体形") | grammar.pos(ends, "連体詞")
        nominalised = attributive & grammar.lemma(ends + 1, f"{idioms.FORMAL_NOUNS} の 様")
        relative = attributive & grammar.pos(
            ends + 1, "名詞 代名詞 接頭辞 形状詞 形容詞 連体詞 括弧開 記号 読点"
        )
        return _kind(Kind.NOMINALISED, nominalised) | _kind(Kind.RELATIVE, relative & ~nominalised)


def _kind(kind: Kind, holds: Marks) -> Indexes:
    return holds * np.int64(kind)


def _barriers(at: Indexes, kinds: Indexes | int = 0) -> Stops:
    """Stops that give no triple."""
    none = np.full(len(at), -1)
    return Stops(at, np.zeros(len(at), np.int64) | np.int64(kinds), none, none)
