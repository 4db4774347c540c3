"""What the decisions do to a build, its queries and the next sheet."""

import io
import shutil

import pytest
from lxml import etree
from tests.export.reviewed import TYPED, build, lines_of, with_sheet

from ruigo import Run, open_terms
from ruigo.export import export

CONCEPTS = {
    ("カラー", "color"), ("文献検索", "document retrieval"), ("機械翻訳", "machine translation"),
    ("自然言語", "human language"), ("右上端", "top right"), ("サーバー", "server"), ("銀行", "bank"),
    ("川岸", "bank"), ("土手", "levee"), ("鍵", "key"), ("キー", "key"), ("秘密鍵", "secret key"),
    ("辞書", "dictionary"),
}  # fmt: skip
PROBLEMS = {
    "自動翻訳": "機械翻訳 is preferred too, and a concept has one a language",
    "鷲": "it is the only term left, so its concept is not exported; accept another",
    "麒麟": "it matches no concept",
    "獏": "it matches no pair",
}


@pytest.fixture
def copy(reviewed_run, tmp_path):
    """Its links stay where they are, so that a rebuild finds them unchanged."""
    return shutil.copytree(reviewed_run, reviewed_run.with_name(tmp_path.name))


def test_key_terms_have_the_preferred_names_and_lack_what_is_no_term(reviewed_run):
    assert {(term.ja, term.en) for term in open_terms(reviewed_run).key_terms()} == CONCEPTS


def test_the_glossary_is_given_back_as_written(reviewed_run):
    glossary = open_terms(reviewed_run).glossary()
    assert {("カラー", "color"), ("色", "color"), ("キー", "key")} <= set(glossary.accepted)
    assert ("サーバ", "server") in glossary.forbidden_terms and (
        "キー",
        "key",
    ) not in glossary.forbidden_terms
    assert ("左下隅", "bottom left") in glossary.not_terms


@pytest.mark.parametrize(
    ("query", "relation", "others"),
    [
        ("color", "translation", ["カラー", "色"]),
        ("色", "preferred", ["カラー"]),
        ("文書検索", "forbidden", ["文書検索"]),
        ("自然言語", "translation", ["human language", "natural language"]),
        ("自然言語", "forbidden", ["natural language"]),
        ("server", "forbidden", ["サーバ"]),
        ("辞書", "forbidden", ["字引"]),
        ("錠", "synonym", ["鍵"]),
        ("錠", "forbidden", ["キー"]),
        ("キー", "forbidden", []),
    ],
)
def test_lookup_shows_them(reviewed_run, ruigo, query, relation, others):
    rows = [line.split("\t") for line in ruigo("lookup", reviewed_run, query)[1].splitlines()]
    assert [row[3] for row in rows if row[1] == relation] == others


def test_the_sheet_goes_concept_by_concept(reviewed_run, exported):
    lines = lines_of(io.BytesIO(exported(reviewed_run, "review")))
    heads = [(line["ja"], line["en"], line["concept rank"]) for line in lines if line["leads"]]
    ranked = [(term.ja, term.en, rank) for rank, term in enumerate(open_terms(reviewed_run).key_terms(), 1)]
    assert heads[: len(ranked)] == ranked
    assert {ja for ja, *_ in heads[len(ranked) :]} == {"左下隅", "鷲", "麒麟", "獏"}
    start = next(at for at, line in enumerate(lines) if line["ja"] == "文献検索")
    assert [(line["ja"], line["decision"], line["status"]) for line in lines[start : start + 4]] == [
        ("文献検索", "accept", "kept"),
        ("資料検索", None, "kept"),
        ("文書探索", "not a term", "left out: not a term"),
        ("文書検索", "forbidden term", "forbidden: 文書検索"),
    ]
    statuses = {line["ja"]: line["status"] for line in lines if "not honoured" in line["status"]}
    assert statuses == {ja: f"not honoured: {problem}" for ja, problem in PROBLEMS.items()}
    rejected = next(line for line in lines if line["decision"] == "reject")
    assert rejected["concept rank"] in [rank for ja, en, rank in ranked if ja == "土手" or en == "bank"]


@pytest.mark.parametrize("options", [{}, {"top": 1}, {"accepted": True}, {"min_frequency": 1000}])
def test_any_sheet_holds_all_that_was_typed(reviewed_run, exported, options):
    lines = lines_of(io.BytesIO(exported(reviewed_run, "review", **options)))
    cells = [
        [line[name] for name in ("ja", "en", "decision", "note", "same concept", "=担当")] for line in lines
    ]
    assert sorted((row for row in cells if any(row[2:])), key=str) == sorted(
        ([*row, None, None, None][:6] for row in TYPED), key=str
    )


def test_the_next_round_changes_nothing_and_names_the_problems_again(copy, tmp_path, capsys, monkeypatch):
    before = Run(copy).stages
    export(copy, "review", sheet := tmp_path / "next.xlsx", top=2)
    assert Run(build(copy, sheet)).stages == before
    said = [line for line in capsys.readouterr().err.splitlines() if line.startswith("not honoured")]
    assert {line.split()[2]: line.split("): ")[1] for line in said} == PROBLEMS

    monkeypatch.setattr("ruigo.bilingual.cluster.review._NAMED_PROBLEMS", 1)
    after = Run(with_sheet(copy, [[*TYPED[0], "a new note"], *TYPED[1:]])).stages
    assert [name for name in after if after[name] != before[name]] == ["glossary"]
    said = [line for line in capsys.readouterr().err.splitlines() if line.startswith("not honoured")]
    assert len(said) == 2 and "3 more" in said[1]


def test_not_a_term_can_be_undone(copy):
    with_sheet(copy, [row for row in TYPED if row[0] != "左下隅"], quiet=True)
    assert {(term.ja, term.en) for term in open_terms(copy).key_terms()} - CONCEPTS == {
        ("左下隅", "bottom left")
    }


def test_a_delivered_termbase_builds_itself_again(copy, tmp_path, exported):
    def entries():
        return {
            frozenset(tuple(tig.xpath("term/text() | termNote/text()")) for tig in entry.iter("tig")): [
                note for note in entry.xpath(".//note/text()") if not note.startswith("sense")
            ]
            for entry in etree.fromstring(exported(copy, "tbx", accepted=True)).iter("termEntry")
        }

    before = entries()
    export(copy, "tbx", termbase := tmp_path / "all.tbx")
    glossary = open_terms(build(copy, termbase, quiet=True)).glossary()
    assert entries() == before and len(before) == 7
    assert ("銀行", "bank") not in glossary.accepted  # nobody reviewed it
    assert {("自然言語", "natural language"), ("字引", "dictionary")} <= set(glossary.forbidden_terms)
    assert "ask the client" in [row.note for row in glossary.rows]


def test_in_the_papers_profile_an_accepted_pair_may_be_cut(spark, tmp_path, capsys):
    rows = [["銀行", "bank", "accept"], ["川岸", "bank", "accept"], ["銀行", "川岸", "reject"]]
    with_sheet(tmp_path / "run", rows, profile="paper")
    (said,) = (line for line in capsys.readouterr().err.splitlines() if line.startswith("not honoured"))
    assert said == "not honoured: 銀行 / bank (accept): it was cut, as it would join a rejected pair"
