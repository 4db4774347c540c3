"""The rules on given counts and measures, with real MeCab."""

import pytest

from ruigo.nouns.synonyms.acronyms import acronym_pairs
from ruigo.nouns.synonyms.evidence import Evidence
from ruigo.nouns.synonyms.glosses import gloss_pairs
from ruigo.nouns.synonyms.lookalikes import neighbour_pairs
from ruigo.nouns.synonyms.mentions import Mentions
from ruigo.nouns.synonyms.near import Near
from ruigo.nouns.synonyms.pairs import unordered
from ruigo.nouns.triples.side_by_side import CUT
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

CLOSE = Near(rank=1, contexts=0.5, topics=0.9, share_class=True)


def sure(rule, mentions=(), near=(), frequency=500):
    mentions = {unordered(*pair): counts for pair, counts in dict(mentions).items()}
    near = {unordered(*pair): CLOSE for pair in near}
    frequencies = {word: frequency for pair in [*mentions, *near] for word in pair}
    evidence = Evidence(mentions, near, frequencies, analyser(Dictionary()))
    return {(each.first, each.second) for each in rule(evidence) if each.sure}


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        (("原子力発電所", "原発"), True),
        (("インフルエンザ", "インフル"), True),
        (("割合", "比率"), True),
        (("祖父母", "祖母"), False),
        (("国際人道法", "国際法"), False),
        (("福島第二原発", "福島原発"), False),
        (("朝日新聞", "新聞"), False),
        (("積極", "消極"), False),
        (("東京", "大阪"), False),
    ],
)
def test_close_neighbours_are_judged_by_their_forms(pair, expected):
    assert bool(sure(neighbour_pairs, near=[pair])) == expected


@pytest.mark.parametrize(
    "against",
    [
        {("年上", "年下"): Mentions(series=1)},
        {("年上", "年下"): Mentions(commas=1)},
        {("上段", "下段"): Mentions(series=1)},
        {("上下", "左右"): Mentions(series=1)},
        {("年上", CUT): Mentions(backward=100)},
    ],
    ids=["series", "commas", "a like series", "a word of both", "a cut compound"],
)
def test_evidence_against(against):
    assert sure(neighbour_pairs, near=[("年上", "年下")])
    assert not sure(neighbour_pairs, against, near=[("年上", "年下")])


def test_the_first_word_of_a_compound_is_no_clipping():
    assert not sure(neighbour_pairs, near=[("ハンドボール", "ハンド"), ("ボール", "日本")])


def test_rare_words_have_had_no_chance_to_be_contrasted():
    assert not sure(neighbour_pairs, near=[("割合", "比率")], frequency=20)


@pytest.mark.parametrize(
    ("pair", "counts", "expected"),
    [
        (("国際通貨基金", "IMF"), Mentions(backward=1), True),
        (("国際通貨基金", "IMF"), Mentions(commas=1), False),
        (("アジア開発銀行", "IMF"), Mentions(commas=9, series=1), False),
        (("欧州連合", "EU"), Mentions(backward=3), True),
        (("登録建築家", "RA"), Mentions(backward=1), False),
        (("開発目標", "SDGs"), Mentions(backward=9), False),
        (("条約", "CSC"), Mentions(backward=1), False),
        (("ため血液脳関門", "BBB"), Mentions(backward=1), False),
        (("中央競馬重賞競走", "GIII"), Mentions(backward=5), False),
    ],
)
def test_acronyms(pair, counts, expected):
    assert sure(acronym_pairs, {pair: counts}, frequency=50) == ({pair} if expected else set())


def test_a_narrower_full_form_is_not_sure():
    glosses = {
        ("経済連携協定", "EPA"): Mentions(backward=5),
        ("日韓経済連携協定", "EPA"): Mentions(backward=2),
    }
    assert sure(acronym_pairs, glosses) == {("経済連携協定", "EPA")}


def test_a_common_word_needs_more_than_one_gloss_to_be_an_abbreviation():
    gloss = {("中華民国", "中国"): Mentions(backward=1)}
    assert sure(gloss_pairs, gloss, frequency=10) == {("中華民国", "中国")}
    assert not sure(gloss_pairs, gloss, frequency=5000)
