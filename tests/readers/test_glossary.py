import pytest
from tests.readers.reading import source, workbook

from ruigo.errors import RuigoError
from ruigo.readers.glossary import SYNONYMS, Glossary, combine, read_glossary
from ruigo.readers.source import Tally

REVIEWED = Glossary(accepted=(("犬", "dog"),), rejected=(("猫", "dog"),))


def glossary(*contents, forbidden=False):
    sources = [source(content, f"file{at}") for at, content in enumerate(contents)]
    return read_glossary(sources, Tally(), forbidden=forbidden)


def test_plain_tables_are_normalised_and_sorted():
    first, second = (
        glossary("判定\tdecision\nﾊﾞｽ\tbus\n", "API,API\n"),
        glossary("en,ja\nAPI,ＡＰＩ\nbus,バス\ndecision,判定"),
    )
    assert first.accepted == (("API", "API"), ("バス", "bus"), ("判定", "decision"))
    assert first == second != Glossary(rejected=first.accepted)


@pytest.mark.parametrize("header", ["", "term1,term2\n", "ja,en\n"])
def test_forbidden_pairs_are_in_any_languages(header):
    assert glossary(f"{header}入力,出力\n猫,dog\n", forbidden=True) == Glossary(
        (), (("入力", "出力"), ("猫", "dog"))
    )


@pytest.mark.parametrize("forbidden", [False, True])
@pytest.mark.parametrize(
    ("yes", "no"), [("accept", "REJECT"), ("採用", "却下"), ("○", "×"), (" Yes", "ｎｏ")]
)
def test_a_review_sheet_decides_each_row(yes, no, forbidden):
    rows = [
        ["decision", "ja", "en", "example"],
        [yes, "犬", "dog", "犬だ"],
        [no, "猫", "dog", ""],
        ["", "鳥", "bird", ""],
    ]
    book = workbook({"notes": [["使い方", "how to use"]], "review": rows})
    saved = "\r\n".join(map(",".join, rows)).encode("cp932")
    assert glossary(book, forbidden=forbidden) == glossary(saved, forbidden=forbidden) == REVIEWED


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (["ja,en,decision\n犬,dog,accept\n猫,cat,maybe\n"], "file0, row 3: the decision 'maybe'"),
        (["ja,en,decision\n猫,cat,-\n"], "the decision '-'"),
        (["ja,en,status\n犬,dog,accept\n猫,dog,\n"], "holds decisions"),
        (["犬,dog,○\n猫,dog,×\n"], "holds decisions"),
        (
            ["犬\tDog\n", "ja,en,decision\n犬,dog,no\n"],
            "犬 / dog is accepted in file0, row 1 and rejected in file1",
        ),
    ],
)
def test_doubt_is_an_error(contents, message):
    with pytest.raises(RuigoError, match=message):
        glossary(*contents)


def test_combining_finds_a_contradiction_in_either_order():
    assert combine([("a", glossary("犬\tdog")), ("b", glossary("猫\tdog", forbidden=True))]) == REVIEWED
    with pytest.raises(RuigoError, match="dog / 犬 is accepted in a and rejected in b"):
        combine([("a", glossary("犬\tdog")), ("b", glossary("dog\t犬", forbidden=True))])


def synonyms(content):
    return read_glossary([source(content, "file")], Tally(), forbidden=False, sides=SYNONYMS)


def test_synonyms_are_two_japanese_columns_or_a_sheet_of_their_own():
    assert synonyms("割合\t比率\n") == Glossary((("割合", "比率"),))
    assert synonyms("decision,word2,word1\n○,比率,割合\n×,敗訴,勝訴\n,犬,猫\n") == Glossary(
        (("割合", "比率"),), (("勝訴", "敗訴"),)
    )


@pytest.mark.parametrize("content", ["勝訴,敗訴,reject\n", "ja,en,decision\n猫,dog,reject\n"])
def test_rejections_never_pass_for_synonyms(content):
    with pytest.raises(RuigoError, match="add the header word1, word2, decision"):
        synonyms(content)
