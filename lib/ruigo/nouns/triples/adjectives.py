"""Adjectives as whole words: 高い, 静か, 具体的, 不十分, 大きな."""

import numpy as np
import pyarrow as pa

from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Spans

_ADNOMINAL = "大きな 小さな おおきな ちいさな おかしな"  # the dictionary gives these no inflection
_NOUN_LIKE = "名詞 形状詞 接尾辞"
# By surface, words that the dictionary takes for na-adjectives, but that say nothing of a noun.
_EMPTY_STEMS = "そんな こんな あんな どんな よう そう みたい ふう いかが"
_PREFIXES = "不 無 非 未 超 大 好 高 低 最 真っ"  # that belong to the adjective after them


def find_adjectives(phrases: Phrases, grammar: Grammar) -> Spans:
    """In order, without their endings."""
    plain = grammar.find_pos("形容詞 連体詞")
    plain = plain[grammar.pos(plain, "形容詞") | grammar.surface(plain, _ADNOMINAL)]
    plain = plain[~grammar.form(plain, "語幹") & ~_is_helper(grammar, plain)]
    stems = _na_stems(phrases, grammar)
    first, last = np.concatenate([plain, stems.first]), np.concatenate([plain, stems.last])
    text = pa.concat_arrays([phrases.base(plain).text, stems.text])
    return Spans(first, last, text).take(np.argsort(last, kind="stable"))


def _is_helper(grammar: Grammar, at: Indexes) -> Marks:
    """The ない of ではない, しかない and 高くない, and the いい and ほしい that follow a verb."""
    before = at - 1 - grammar.surface(at - 1, "は も")
    negates = grammar.surface(before, "で じゃ しか") | grammar.form(before, "連用形")
    after_verb = grammar.lemma(before, "て ば") & grammar.lemma(at, "無い 良い 欲しい 宜しい")
    return (grammar.lemma(at, "無い") & negates) | after_verb


def _na_stems(phrases: Phrases, grammar: Grammar) -> Spans:
    last = grammar.find_pos("形状詞 形状詞的 形状詞可能 サ変形状詞可能")
    is_copula = grammar.lemma(last + 1, "だ です") | (
        grammar.surface(last + 1, "で") & grammar.pos(last + 2, "非自立可能")
    )
    # Before と or the end of a sentence, a predicate needs no copula: 対策が必要と考える.
    is_bare = grammar.surface(last + 1, "。 か と") & ~grammar.lemma(last + 2, "成る 為る")
    last = last[
        (is_copula | is_bare) & ~grammar.pos(last, "助動詞語幹") & ~grammar.surface(last, _EMPTY_STEMS)
    ]
    # 的 and 可能 make an adjective of the word before them, which may have a suffix of its own.
    is_bound = grammar.pos(last, "形状詞的") | grammar.lemma(last, "可能 不可能")
    is_bound &= grammar.pos(last - 1, "サ変可能") | (
        grammar.pos(last, "形状詞的") & grammar.pos(last - 1, _NOUN_LIKE)
    )
    first = last - is_bound
    first -= is_bound & grammar.pos(first, "接尾辞") & grammar.pos(first - 1, "名詞")
    first -= grammar.pos(first - 1, "接頭辞") & grammar.surface(first - 1, _PREFIXES)
    # The last word of a compound is a noun: 交通安全だ.
    in_compound = grammar.pos(last, "名詞") & grammar.pos(first - 1, "普通名詞 固有名詞 接頭辞")
    in_compound &= ~grammar.pos(first - 1, "副詞可能") & ~grammar.lemma(first - 1, "御")
    whole = ~in_compound & ~grammar.pos(first, "接尾辞")
    return phrases.spans(first[whole], last[whole])
