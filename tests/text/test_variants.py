import pytest

from ruigo.text.variants import english_keys, japanese_keys, term_keys


@pytest.mark.parametrize(
    "spellings",
    [
        "サーバ サーバー",
        "ユーザインタフェース ユーザーインターフェイス ユーザー・インターフェース",
        "ヴァイオリン バイオリン",
        "ウィンドウ ウインドウ",
        "読み込み 読込み 読込",
        "XML文書 xml文書",
    ],
)
def test_japanese_variants_meet(spellings):
    assert len(set(japanese_keys(spellings.split()))) == 1


@pytest.mark.parametrize(
    "words",
    ["ビル ビール", "パス パース", "ファイルパス ファイルパース", "生物 生き物", "C C++ C#", "カラ カラー"],
)
def test_other_japanese_words_stay_apart(words):
    assert len(set(japanese_keys(words.split()))) == len(words.split())


@pytest.mark.parametrize(
    "spellings",
    ["file name,File Names,filename,file-name", "query,queries", "class,classes", "index,indices,indexes"],
)
def test_english_variants_meet(spellings):
    assert len(set(english_keys(spellings.split(",")))) == 1


@pytest.mark.parametrize(
    "words", ["new news", "HTTP HTTPS", "C C++ C#", "NET .NET", "DN DNS", "learn learning"]
)
def test_other_english_words_stay_apart(words):
    assert len(set(english_keys(words.split()))) == len(words.split())


def test_without_variants_only_case_is_ignored():
    assert term_keys("en", ["File Names", "file-name"], variants=False) == ["file names", "file-name"]
