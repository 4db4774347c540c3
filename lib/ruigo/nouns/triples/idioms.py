"""Verbs and nouns that serve as grammar, and so make no collocation: に対して, かもしれない, 本当に."""

import numpy as np

from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Spans

# Nouns that only carry a clause. Here and below, words are given by lemma unless a comment says otherwise.
FORMAL_NOUNS = "事 為 訳 筈 所 時 場合 際 上 中 以上 限り 故 方 程 儘 余り 点"
# Verbs that make a compound particle with the particle before them: some in any form...
_ALWAYS_GRAMMATICAL = {"に": "対する 関する 因る 於く 際する", "で": "有る 御座る"}
# ...and some, by surface, only in the linking form: を通じて against 針を通した.
_GRAMMATICAL_WHEN_LINKING = {
    "を": "通じ 通し 巡っ 巡り めぐっ めぐり めぐつ はじめ 初め もっ もつ もち 以っ 以 介し",
    "に": "つい つき 就い おい おき 於い 於 とっ とつ とり あたっ あたり 当たっ 当たり 当り 当つ "
    "向け むけ つれ かけ 伴っ 伴い ともない したがっ したがい わたっ わたり わたつ 渡っ",
    "と": "し いたし 致し",
}
# ...and some, by surface, before a noun: をめぐる, に向けた, という.
_GRAMMATICAL_WHEN_ATTRIBUTIVE = {"を": "巡る めぐる", "に": "わたる 渡る 向け", "と": "いう いっ いつ"}
# Verbs that keep the phrase before them, but in the linking form let others pass: 国が法に基づき定める.
_PARTICLE_LIKE = {
    "に": "基づく 応ずる 比べる 従う 沿う 先立つ 限る 代わる 続く 次ぐ",
    "を": "含める 踏まえる 除く 経る",
}
# By surface, nouns that make an adverb or a conjunction with a particle.
_ADVERBS = {
    "に": (
        "ため 為 とも 共 本当 ほんとう 実際 同時 一緒 絶対 最初 最後 次 現 一般 基本 非常 特 常 主 後 "
        "のち 先 さき 更 さら 既 すで 仮 逆 別 他 ほか 大 互い 一斉 一気 一挙 一度 一概 事前 順 次々 "
        "徐々 個別 早急 早期 故 ゆえ 割 わり たび 度 うち まま 余り あまり 誠 まこと 真 単 直ち 当然 "
        "自然 十分 大幅 直接 永久 随時 ふう 具合 通り とおり どおり 代わり かわり 以上 ごと 毎 おき "
        "いずれ 際 ちなみ よう とき 場合 並び 初め ぐあい なり 実 なし 不断 現実 次第"
    ),
    "で": (
        "わけ 訳 はず もの 次第 つもり 上 うえ 一方 他方 反面 ところ それ そこ まま あと 後 なん 何 "
        "誰 だれ いつ とおり 通り ふう せい おかげ 限り 自由 いくら"
    ),
}
# By surface, nouns that make a conjunction of the particle when a clause leads to them: 急ぐ中で.
_CONJUNCTIONS = {"に": "時", "で": "こと 事 中 なか 意味"}
# By surface, the nouns of XをYに and XをYとして that need no verb: 東京を中心に広がる.
_ABSOLUTE = (
    "中心 対象 目的 きっかけ 契機 機 もと 基 元 前提 背景 理由 舞台 拠点 皮切り 最後 条件 テーマ モデル 題材 "
    "念頭 めど 目途 目処 初め はじめ 始め 根拠 基準 基本 基礎 境 参考 目標 軸 柱 相手 筆頭 頂点 起点 "
    "手 口実 原則"
)
_ABSOLUTE_VERBS = "為る 致す 成る 置く 据える 入れる 取る 掲げる"  # with which they are true arguments


def is_compound_particle(grammar: Grammar, verbs: Spans, ends: Indexes) -> Marks:
    """`ends` are the verbs' last tokens with their endings."""
    found = np.zeros(len(ends), np.bool_)
    is_bare, before = verbs.first == verbs.last, verbs.last - 1
    for particle in ("を", "に", "で", "と"):
        near = np.flatnonzero(is_bare & grammar.surface(before, particle))
        found[near] = _joins_particle(grammar, particle, verbs.last[near], ends[near])
    near = np.flatnonzero(is_bare & grammar.surface(before, "そう こう どう ああ"))  # そういう, こうした
    at, ends = verbs.last[near], ends[near]
    found[near] = grammar.lemma(at, "言う") | (grammar.surface(ends, "た て") & (ends == at + 1))
    return found


def _joins_particle(grammar: Grammar, particle: str, at: Indexes, ends: Indexes) -> Marks:
    is_te = grammar.lemma(ends, "て") & (ends == at + 1 + grammar.lemma(at + 1, "ます"))
    is_stem = (ends == at) & grammar.form(at, "連用形")
    links = is_te if particle == "と" else is_te | is_stem
    is_attributive = grammar.form(ends, "連体形") & ((ends == at) | grammar.surface(at + 1, "た"))
    found = grammar.lemma(at, _ALWAYS_GRAMMATICAL.get(particle, ""))
    found |= links & grammar.surface(at, _GRAMMATICAL_WHEN_LINKING.get(particle, ""))
    found |= is_attributive & grammar.surface(at, _GRAMMATICAL_WHEN_ATTRIBUTIVE.get(particle, ""))
    if particle == "を":  # を始め、 but を始めて is the verb
        found |= is_stem & grammar.surface(at, "始め")
    return found | (grammar.surface(at, "おか") & grammar.lemma(at + 2, "ます"))  # におかれましては


def is_particle_like(grammar: Grammar, at: Indexes, ends: Indexes) -> Marks:
    linking = (grammar.lemma(ends, "て") | (ends == at)) & grammar.form(at, "連用形")
    found = np.zeros(len(at), np.bool_)
    for particle, verbs in _PARTICLE_LIKE.items():
        found |= grammar.surface(at - 1, particle) & grammar.lemma(at, verbs)
    is_viewpoint = grammar.surface(at - 1, "から") & grammar.lemma(at, "見る 為る 言う")  # 国民から見れば
    return (found & linking) | is_viewpoint


def is_adverbial_verb(grammar: Grammar, at: Indexes) -> Marks:
    """できるだけ, できる限り and 引き続き"""
    as_able = grammar.lemma(at, "出来る") & grammar.lemma(at + 1, "だけ 限り")
    return as_able | (grammar.surface(at, "引き続き") & ~grammar.pos(at + 1, "助動詞"))


def is_helper(grammar: Grammar, at: Indexes) -> Marks:
    """Whether verbs only add a mood to a predicate: ことができる, てはならない, ざるを得ない."""
    found = np.zeros(len(at), np.bool_)
    near = np.flatnonzero(grammar.lemma(at, "成る 為る 致す 出来る 有る 御座る 行く 知れる 得る 居る"))
    at = at[near]
    particle = at - 1 - grammar.surface(at - 1, "は も")
    after_clause = grammar.lemma(particle - 1, "事 様 訳") & grammar.form(particle - 2, "連体形")
    after_clause |= grammar.lemma(particle, "事") & grammar.form(particle - 1, "連体形")
    after_ending = grammar.lemma(particle, "て ば たり") | grammar.surface(particle - 1, "ざる")
    is_guess = grammar.surface(particle, "か") & grammar.lemma(at, "知れる")
    found[near] = after_clause | after_ending | is_guess | grammar.surface(particle, "で")
    return found


def is_honorific_noun(grammar: Grammar, at: Indexes) -> Marks:
    """The 読み of お読みになる and the ご覧 of ご覧になる, which stand for verbs."""
    polite = grammar.lemma(at - 1, "御") & ~grammar.lemma(at, "世話 金 馳走")
    polite |= grammar.lemma(at, "御覧 御存じ 御出で")
    return polite & grammar.surface(at + 1, "に") & grammar.lemma(at + 2, "成る")


def is_absolute(grammar: Grammar, at: Indexes) -> Marks:
    """The 中心 of 東京を中心に広がる and of 東京を中心として広がる."""
    with_ni = grammar.surface(at + 1, "に") & ~grammar.lemma(at + 2, _ABSOLUTE_VERBS)
    with_to = grammar.surface(at + 1, "と") & grammar.lemma(at + 2, "為る 致す")
    with_to &= grammar.lemma(at + 3, "て") & ~grammar.pos(at + 4, "非自立可能")
    return grammar.surface(at - 1, "を") & grammar.surface(at, _ABSOLUTE) & (with_ni | with_to)


def is_adverb(grammar: Grammar, first: Indexes, at: Indexes, particle: str) -> Marks:
    """Whether the nouns from `first` to `at` make an adverb with the particle that follows them."""
    alone = (first == at) | grammar.surface(at, "ため ごと 以上 どおり 次第")
    found = alone & grammar.surface(at, _ADVERBS.get(particle, ""))
    after_clause = grammar.form(at - 1, "連体形") | grammar.pos(at - 1, "連体詞")
    found |= after_clause & grammar.surface(at, _CONJUNCTIONS.get(particle, ""))
    if particle == "が":
        found |= grammar.surface(at, "ところ") & (grammar.pos(at + 2, "読点") | grammar.pos(at - 1, "END"))
    if particle == "に":
        is_goal = grammar.surface(at, "先 次 一緒") & grammar.lemma(at + 2, "進む 移る 成る")  # 次に移る
        found &= ~is_goal
        found |= is_absolute(grammar, at) | is_honorific_noun(grammar, at)
    return found
