import unicodedata
from collections import Counter
from dataclasses import replace

import pytest
from tests.nouns.triples.batches import batch

from ruigo.nouns.triples.analysis import AnalysedText
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary

PAPER = load_settings("paper").triples
both_paths = pytest.mark.parametrize(
    "settings", [PAPER, replace(PAPER, windows=False)], ids=["windows", "whole"]
)


def triples(records, settings=PAPER):
    table = AnalysedText(batch(records), settings, Dictionary()).rows().triples
    return list(zip(table["noun"].to_pylist(), table["context"].to_pylist(), strict=True))


@both_paths
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("本を読んでいる", [("本", "読む")]),
        ("政府は計画を発表した。", [("計画", "発表する")]),
        ("構想を具体化した", [("構想", "具体化する")]),
        ("結果をご報告いたします", [("結果", "報告する")]),
        ("施設の利用者を増やす", [("利用者", "増やす")]),
        ("深刻な環境問題を考える", [("環境問題", "考える")]),
        ("その考え方を改める", [("考え方", "改める")]),
        ("映画を見た", [("映画", "見る")]),
        ("きのう新聞を読んだ", [("新聞", "読む")]),
        ("今国会を閉じる", [("今国会", "閉じる")]),
        ("私を呼ぶ", [("私", "呼ぶ")]),
        ("バスを待つ", [("バス", "待つ")]),
        ("東京を訪れる", [("東京", "訪れる")]),
        ("ﾊﾞｽを待つ", [("バス", "待つ")]),
        ("ＩＢＭを訪れる。IBMを訪れる", [("IBM", "訪れる")] * 2),
        (unicodedata.normalize("NFD", "めがねを外す"), [("めがね", "外す")]),
        ("本 を 読む", [("本", "読む")]),
        ("五百三十円を払う", [("円", "払う")]),
        ("憲法第9条を守る", [("条", "守る")]),
        ("10年目を迎える", []),
        ("3つを選ぶ", []),
        ("2050年カーボンニュートラルを目指す", [("カーボンニュートラル", "目指す")]),
        ("G7を開く。COVID-19を防ぐ", [("G7", "開く"), ("COVID-19", "防ぐ")]),
        ("整備等を進める", [("整備等", "進める")]),
        ("予算をめぐって争う", []),
        ("年間を通じて暖かい", []),
        ("首相をはじめ、閣僚が来た", []),
        ("針に糸を通した", [("糸", "通す")]),
        ("工事を始めている", [("工事", "始める")]),
        ("本をゆっくり読む", []),
        ("本を。読む", []),
        ("を読む", []),
        ("", []),
    ],
)
def test_triples(text, expected, settings):
    assert triples([text], settings) == expected


def test_a_verb_keeps_its_own_spelling():
    assert triples(["家に帰る"], replace(PAPER, relations=("に",))) == [("家", "帰る")]


@pytest.mark.parametrize(
    ("relation", "text", "expected"),
    [
        ("が", "雨が降る", [("雨", "降る")]),
        ("に", "問題について話す", []),
        ("の", "会社の環境問題", [("会社", "問題")]),
        ("の-head", "会社の環境問題", [("環境問題", "会社")]),
        ("and", "本や雑誌", [("本", "雑誌"), ("雑誌", "本")]),
        ("adjective", "高い山と静かな海。空が青い", [("山", "高い"), ("海", "静か"), ("空", "青い")]),
        ("verb", "昨日読んだ本", [("本", "読む")]),
        ("compound", "環境問題", [("環境", "〜問題"), ("問題", "環境〜")]),
        ("compound", "東日本大震災", []),
        ("compound", "憲法第9条", []),
        ("compound", "約一割", []),
        ("compound", "地域づくり", []),
        ("compound", "経済的支援", [("経済", "〜的"), ("支援", "的〜")]),
        ("compound", "ALPS処理水", [("ALPS", "〜処理水"), ("処理水", "ALPS〜")]),
        ("の", "整備等の費用", [("整備", "費用")]),
        ("の", "社員らの話と子供たちの声", [("社員", "話"), ("子供", "声")]),
        ("に", "事故のため病院に行く", [("病院", "行く")]),
        ("の", "今少子化の対策と今国会の会期", [("少子化", "対策"), ("今国会", "会期")]),
        ("の", "我が国経済の成長", [("経済", "成長")]),
        ("の", "3代目の社長と(当時)らの話", []),
    ],
)
def test_relations(relation, text, expected):
    assert triples([text], replace(PAPER, relations=(relation,))) == expected


@both_paths
def test_no_triple_spans_two_records(settings):
    assert triples(["本を", "読む"], settings) == []


@both_paths
@pytest.mark.parametrize(
    "noise", ["\0", "\t", "＼", " " * 70_000, "\n", "😀"], ids=lambda noise: repr(noise[0])
)
def test_the_rest_of_a_line_counts(noise, settings):
    assert triples([f"あの{noise}日は、本を読む"], settings) == [("本", "読む")]


@both_paths
def test_a_million_characters_without_punctuation(settings):
    found = Counter(triples(["本を読んで手紙を書いて" * 91_000], settings))
    assert found == {("本", "読む"): 91_000, ("手紙", "書く"): 91_000}
