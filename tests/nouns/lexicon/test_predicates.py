import pytest

from ruigo.nouns.lexicon.predicates import dictionary_form, predicate_keys
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser


def keys(spellings):
    return {key.lemma for key in predicate_keys(spellings.split(), analyser(Dictionary())).values()}


@pytest.mark.parametrize(
    "spellings",
    [
        "かける 掛ける",
        "行う 行なう おこなう",
        "取り組む 取組む 取りくむ",
        "わかる 分かる 分る",
        "よい 良い いい",
        "生じる 生ずる",
        "様々 さまざま",
    ],
)
def test_spellings_of_one_word(spellings):
    assert len(keys(spellings)) == 1


@pytest.mark.parametrize(
    "spellings", ["帰る 返る 変える", "取る 撮る", "掛ける 欠ける 賭ける", "保証する 保障する"]
)
def test_different_words(spellings):
    assert len(keys(spellings)) == len(spellings.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("飲みました", "飲む"),
        ("発表している", "発表する"),
        ("高かった", "高い"),
        ("静かな", "静か"),
        ("本を読む", None),
        ("飲む人", None),
        ("新聞", None),
    ],
)
def test_dictionary_form(text, expected):
    assert dictionary_form(text, analyser(Dictionary())) == expected
