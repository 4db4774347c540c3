import pytest
from openpyxl.comments import Comment
from tests.readers.reading import source, workbook

from ruigo.errors import RuigoError
from ruigo.readers.decisions import Decision
from ruigo.readers.glossary import SYNONYMS, Glossary, read_glossary
from ruigo.readers.source import Tally

FIRST_RELEASE = ["ja", "en", "decision", "frequency", "confidence", "cluster", "status"]


def read(*contents, tally=None, **options):
    return read_glossary(list(map(source, contents)), tally or Tally(), forbidden=False, **options)


@pytest.mark.parametrize(
    "words", [("Preferred", "forbidden term", "Not a term"), ("推奨", "使用禁止", "対象外")]
)
def test_the_decisions_of_a_termbase(words):
    sheet = "ja,en,decision\n画像,image,{}\n絵,image,{}\n下,bottom,{}\n".format(*words)
    best = (("画像", "image"),)
    assert read(sheet) == Glossary(best, (), (("絵", "image"),), (("下", "bottom"),), best)
    with pytest.raises(
        RuigoError, match="row 2: .* is for a bilingual sheet; here it must be accept, reject"
    ):
        read(sheet.replace("ja,en", "word1,word2"), sides=SYNONYMS)


@pytest.mark.parametrize("later", [[], ["example (ja)", "example (en)"], ["share (ja)", "share (en)"]])
def test_an_older_sheets_own_columns_are_not_the_reviewers(later):
    computed = [9, 0.5, 1, "kept", *("x" for _ in later)]
    rows = [
        [*FIRST_RELEASE, *later, "Note", "rank", "status", None, "empty", None],
        ["犬", "dog", None, *computed, "ＯＫ？", 1, "done", "stray"],
        ["猫", "cat", None, *computed],
        ["鳥", "bird"],
    ]
    glossary = read(workbook({"review": rows}))
    nameless = f"column {11 + len(later)}"
    assert glossary.columns == ("rank", "status (2)", nameless, "empty")
    assert glossary.rows == (
        Decision(
            "犬", "dog", note="ＯＫ？", added=((nameless, "stray"), ("rank", "1"), ("status (2)", "done"))
        ),
        Decision("鳥", "bird"),
    )


def test_remarks_on_one_pair_are_joined_once_and_outlive_half_a_pair():
    header = "ja,en,decision,note\n"
    glossary = read(
        header + '犬,dog,accept,"a\nb"\n猫,,accept,which?\n', header + "犬,dog,preferred,b\n犬,dog,,c\n"
    )
    assert glossary.rows == (
        Decision("犬", "dog", "preferred", note="a\nb\nc"),
        Decision("猫", "", note="which?"),
    )


@pytest.mark.parametrize("other", ["forbidden term", "not a term"])
def test_a_pair_has_one_decision(other):
    with pytest.raises(
        RuigoError, match=f"is accepted in input.txt, row 2 and (a )?{other} in input.txt, row 3"
    ):
        read(f"ja,en,decision\n犬,dog,preferred\n犬,dog,{other}\n")


def test_a_glossary_may_call_its_terms_preferred_but_not_forbidden():
    assert read("ja,en,status\n犬,dog,preferred\n").accepted == (("犬", "dog"),)
    with pytest.raises(RuigoError, match="holds decisions"):
        read("ja,en,status\n犬,dog,preferred\n狗,dog,forbidden\n")


def test_comments_and_formulas_are_not_lost_in_silence():
    def comment(book):
        book.active["A2"].comment = Comment("really?", "me")

    rows = [["ja", "en", "decision", "note"], ["犬", "dog", "accept", "=1+1"]]
    read(workbook({"review": rows}, comment), tally=(tally := Tally()))
    comments, formulas = tally.warnings
    assert "comments on cells" in comments and "formulas" in formulas
