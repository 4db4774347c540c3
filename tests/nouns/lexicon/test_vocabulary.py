import pytest
from tests.nouns.forests import thesaurus_of

from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.thesaurus import NO_THESAURUS, NounThesaurus
from ruigo.nouns.lexicon.vocabulary import word_table
from ruigo.readers.thesaurus.tree import assemble
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

LISTED = {
    "問題": "もんだい",
    "社会問題": "しゃかいもんだい",
    "子供": "こども",
    "町": "まち",
    "街": "まち",
    "京都": "きょうと",
    "ちょう": "ちょう",
    "大筋": "おおすじ",
    "壁": "かべ",
    "者": "もの",
    "げ": "げ",
    "作り": "つくり",
    "足下": "あしもと",
    "エネルギー": "えねるぎー",
    "すげ": "すげ",
    "サイド": "さいど",
    "肺": "はい",
    "テン": "てん",
}
CLASSES = {code: (code, []) for code in [*LISTED, "person", "verb"]}
ENTRIES = [(word, reading, word, True, "") for word, reading in LISTED.items()]
ENTRIES += [("者", "しゃ", "person", True, "suffix"), ("読み", "よみ", "verb", False, "")]


def rows(frequencies):
    thesaurus = NounThesaurus(assemble("test", "table", CLASSES, ENTRIES), 6)
    return word_table(frequencies, frequencies, thesaurus, analyser(Dictionary())).to_pylist()


@pytest.mark.parametrize(
    ("noun", "lender"),
    [
        ("環境問題", "問題"),
        ("国際社会問題", "社会問題"),
        ("地域子ども", "子供"),
        ("利用者", "〜者"),
        ("蝶", "ちょう"),
        ("地域づくり", "作り"),
        ("足元", "足下"),
        ("エナジー", "エネルギー"),
        ("菅", None),  # a name, though the plant is すげ
        ("再度", None),
        ("ハイ", None),
        ("約10", None),
        ("土壁", "壁"),
        ("東京都", None),  # 京都 is no word of it
        ("ほげほげ", None),
        ("読み", None),
    ],
)
def test_an_unlisted_noun_borrows_classes(noun, lender):
    table = rows({noun: 5})
    own = table[0]
    assert (own["word"], own["listed"]) == (noun, False)
    assert (own["classes_of"] and table[own["classes_of"]]["word"]) == lender
    assert own["classes"] == (table[own["classes_of"]]["classes"] if lender else [])


def test_spellings_meet_unless_the_thesaurus_lists_them_apart():
    table = rows({"子ども": 6, "子供": 3, "町": 4, "街": 3, "サーバー": 5, "サーバ": 1})
    assert [(row["word"], row["frequency"], row["spellings"]) for row in table[:4]] == [
        ("子供", 9, ["子ども", "子供"]),
        ("サーバー", 6, ["サーバー", "サーバ"]),
        ("町", 4, ["町"]),
        ("街", 3, ["街"]),
    ]


def words_of(frequencies, listed=""):
    """`listed` has a spelling and its reading for each word: 町:まち."""
    entries = [(*each.split(":"), each, True, "") for each in listed.split()]
    whole = (
        assemble("test", "table", {each: (each, []) for each in listed.split()}, entries)
        if listed
        else NO_THESAURUS
    )
    return word_table(frequencies, frequencies, NounThesaurus(whole, 6), analyser(Dictionary())).to_pylist()


@pytest.mark.parametrize(
    "spellings",
    [
        "子供 子ども こども",
        "取り組み 取組 取組み",
        "コンピューター コンピュータ",
        "アイディア アイデア",
        "大学 大學",
        "猫 ネコ ねこ",
        "新聞 シンブン しんぶん",
        "雑誌 ザッシ",
        "町づくり まちづくり 町作り",
        "賃金引き上げ 賃金引上げ",
        "パーセント %",
        "Japan JAPAN",
    ],
)
@pytest.mark.parametrize("is_listed", [True, False])
def test_spellings_of_one_word_meet(spellings, is_listed):
    texts = spellings.split()
    counts = dict(zip(texts, [9, 5, 2], strict=False))
    (alone,) = words_of({texts[0]: 1})
    (word,) = words_of(counts, f"{texts[0]}:{alone['reading']}" if is_listed else "")
    assert (word["word"], word["spellings"]) == (texts[0], texts)
    assert (word["spelling_counts"], word["frequency"]) == (list(counts.values()), sum(counts.values()))


@pytest.mark.parametrize(
    "spellings",
    [
        "テン 10 典 添 填",
        "すげ 菅",
        "種 胤",
        "傘 暈",
        "将軍 勝軍",
        "ライン LINE line ラインズ",
        "WHO who",
        "ビル ヴィル",
        "ストーン ストン",
        "ドラマ ドラマー",
        "これ こん",
        "ほうぼう 方々",
        "米 コメ",
        "保護 反故 ほご",
        "一敗 いっぱい",
        "可不可 カフカ",
        "進め方 進み方",
        "見方 見え方",
        "処方 処し方",
    ],
)
@pytest.mark.parametrize("is_listed", [True, False])
def test_different_words_stay_apart(spellings, is_listed):
    texts = spellings.split()
    (alone,) = words_of({texts[0]: 1})
    table = words_of(dict.fromkeys(texts, 5), f"{texts[0]}:{alone['reading']}" if is_listed else "")
    assert sorted(row["spellings"] for row in table) == [[text] for text in sorted(texts)]


def test_listed_spellings_that_differ_in_okurigana_or_a_long_vowel_are_one_word_with_all_their_classes():
    table = words_of(
        {"受付": 4, "メモリ": 3}, "受付:うけつけ 受け付け:うけつけ メモリ:めもり メモリー:めもりー"
    )
    assert [(row["spellings"], len(row["classes"])) for row in table] == [
        (["受付", "受け付け"], 2),
        (["メモリ", "メモリー"], 2),
    ]


def test_ambiguous_kana_are_a_word_of_their_own_with_the_classes_of_all_that_they_may_be():
    kana, *kanji = words_of({"かぜ": 5}, "風:かぜ 風邪:かぜ")
    assert (kana["spellings"], kana["listed"]) == (["かぜ"], False)
    assert kana["classes"] == sorted(row["classes"][0] for row in kanji)


@pytest.mark.parametrize(("count", "headword"), [(0, "地元"), (2, "地元"), (3, "地もと")])
def test_the_headword_is_a_spelling_that_the_text_uses(count, headword):
    (word,) = words_of({"地元": 9} | ({"地もと": count} if count else {}), "地もと:じもと")
    assert (word["word"], word["listed"], word["classes_of"]) == (headword, True, 0)
    assert (word["spellings"], word["spelling_counts"]) == (["地元", "地もと"], [9, count])


@pytest.mark.parametrize(("level", "codes"), [(6, ["x", "y"]), (5, ["5"]), (3, ["3"])])
def test_the_level_chooses_the_wlsp_classes(level, codes):
    parents = {"1": [], "2": ["1"], "3": ["2"], "4": ["3"], "5": ["4"], "x": ["5"], "y": ["5"], "idle": ["1"]}
    thesaurus = NounThesaurus(thesaurus_of(parents, {"本": ["x", "y"]}, "wlsp").whole, level)
    tree = thesaurus.tree_table()["code"].to_pylist()
    assert [tree[node] for node in thesaurus.classes["本"]] == codes
    assert tree[-1] == codes[-1] and "idle" not in tree


def test_a_thesaurus_without_nouns_is_refused():
    with pytest.raises(RuigoError, match="lists no nouns"):
        NounThesaurus(assemble("test", "table", CLASSES, ENTRIES[-1:]), 6)
