"""The consistency check, on catalogues whose inconsistencies are known."""

import json
import random
import re

import pytest
from openpyxl import load_workbook

from ruigo import RuigoError, build_bilingual, open_terms
from ruigo.bilingual.query.check.spellings import spelling_groups
from ruigo.bilingual.query.check.term_search import SourceTerms, rendering_pattern
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser


def summary(findings):
    return {
        (each.term, each.kind): [(one.rendering, one.count, one.status) for one in each.renderings]
        for each in findings
    }


def checked(run, tmp_path, *lines):
    (glossary := tmp_path / "glossary.tsv").write_text("\n".join(["ja\ten\tdecision", *lines]), "utf-8")
    return summary(open_terms(run).check(glossary=glossary))


def test_it_finds_what_was_planted_and_not_two_senses(catalogue_run):
    assert summary(open_terms(catalogue_run).check()) == {
        ("フィルター", "spelling"): [("フィルター", 14, "usual"), ("フィルタ", 2, "other")],
        ("color space", "translation"): [("色空間", 7, "usual"), ("カラースペース", 3, "other")],
        ("default", "translation"): [("デフォルト", 15, "usual"), ("既定", 5, "other")],
    }


def test_every_row_of_a_spelling_is_listed(catalogue_run, sample):
    (finding,) = (each for each in open_terms(catalogue_run).check() if each.kind == "spelling")
    for each in finding.renderings:
        expected = [
            (str(path), number - 1)  # the line of its msgid
            for path in sorted((sample / "catalogues").iterdir())
            for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
            if re.search(f"{each.rendering}(?!ー)", line)
        ]
        assert [(row.file, row.line) for row in each.rows] == expected


def test_rows_that_depart_from_a_glossary(catalogue_run, tmp_path):
    accepted = ("レイヤー\tlayers", "お絵かき\tbrush", "グリフ\tglyph", "線\tline", "色相\thue")
    found = checked(catalogue_run, tmp_path, *(f"{pair}\taccept" for pair in accepted))
    assert {term: rows for (term, kind), rows in found.items() if kind == "glossary"} == {
        "brush": [("お絵かき", 0, "approved"), ("ブラシ", 7, "other")],
        "layers": [("レイヤー", 15, "approved"), ("階層", 1, "other")],
        "line": [("線", 8, "approved"), ("行", 4, "other")],
    }
    assert list(found)[0] == ("brush", "glossary")


def test_the_glossary_outweighs_what_is_usual(catalogue_run, tmp_path):
    decided = ("フィルタ\tfilter\taccept", "既定\tdefault\taccept", "デフォルト\tdefault\taccept")
    assert checked(catalogue_run, tmp_path, *decided, "色空間\tcolor space\tforbidden term") == {
        ("filter", "glossary"): [("フィルタ", 2, "approved"), ("フィルター", 14, "other")],
        ("color space", "glossary"): [("色空間", 7, "forbidden")],
    }


def test_a_forbidden_source_term_is_no_fault_of_the_translation(catalogue_run, tmp_path):
    found = checked(catalogue_run, tmp_path, "写真\tphotograph\taccept", "写真\tpicture\tforbidden term")
    assert "glossary" not in {kind for _, kind in found}


def test_a_forbidden_rendering_is_found_beside_a_longer_approved_one(catalogue_run, tmp_path):
    found = checked(
        catalogue_run, tmp_path, "グラデーション\tgradient\taccept", "既定\tgradient\tforbidden term"
    )
    assert found["gradient", "glossary"][1] == ("既定", 1, "forbidden")


def test_no_finding_asks_for_a_forbidden_spelling(catalogue_run, tmp_path):
    found = checked(catalogue_run, tmp_path, "フィルター\tsieve\tforbidden term")
    assert found["フィルタ", "spelling"] == [("フィルタ", 2, "usual"), ("フィルター", 14, "forbidden")]


def test_no_finding_undoes_an_approved_compound(catalogue_run, tmp_path):
    found = checked(
        catalogue_run, tmp_path, "フィルタ効果\tfilter effect\taccept", "既定のグリフ\tdefault glyph\taccept"
    )
    assert found["フィルタ", "spelling"] == [("フィルタ", 2, "approved"), ("フィルター", 14, "other")]
    assert found["default", "translation"] == [("デフォルト", 15, "usual"), ("既定", 4, "other")]


@pytest.mark.parametrize("profile", ["default", "paper"])
def test_a_consistent_text_has_no_findings(spark, ruigo, tmp_path, profile):
    things = [("画像", "image"), ("文書", "document"), ("辞書", "dictionary"), ("図形", "figure")]
    acts = [("保存", "storage"), ("検索", "retrieval"), ("変換", "conversion"), ("削除", "deletion")]
    rows = [(f"{ja}の{act}", f"{deed} of {en}") for ja, en in things for act, deed in acts]
    frame = spark.createDataFrame(rows, "ja string, en string")
    build_bilingual(frame, tmp_path, profile=profile, quiet=True)
    for source in ("en", "ja"):
        assert ruigo("check", tmp_path, "--source", source) == (
            0,
            "",
            "ruigo: no inconsistencies were found\n",
        )
    assert {row.where for row in open_terms(tmp_path).occurrences("画像")} == {""}


def test_what_is_not_a_term_is_not_checked(catalogue_run, tmp_path):
    assert ("default", "translation") not in checked(
        catalogue_run, tmp_path, "デフォルト\tdefault\tnot a term"
    )


@pytest.fixture(scope="module")
def japanese_source_run(spark, sample, tmp_path_factory):
    """The sample's titles as a memory from Japanese, where some rows write "e-mail" as "email"."""
    rows = [line.split("\t") for line in (sample / "titles.tsv").read_text("utf-8").splitlines()[1:]]
    rows += [
        (f"電子メールの{ja}", f"{en} of email") for ja, en in (("暗号化", "Encryption"), ("転送", "Transfer"))
    ]
    rows += [("ラスター画像", "Raster images"), ("文書のラスタライズ", "Rasterizing documents")]
    units = (
        f'<tu tuid="u{at}"><tuv xml:lang="ja"><seg>{ja}</seg></tuv>'
        f'<tuv xml:lang="en"><seg>{en}</seg></tuv></tu>'
        for at, (ja, en) in enumerate(rows)
    )
    folder = tmp_path_factory.mktemp("memory")
    (folder / "titles.tmx").write_text(
        f'<tmx><header srclang="ja"/><body>{"".join(units)}</body></tmx>', "utf-8"
    )
    build_bilingual(folder / "titles.tmx", folder / "run", quiet=True)
    return folder / "run"


def test_the_files_say_which_way_they_were_translated(japanese_source_run):
    model = open_terms(japanese_source_run)
    found = {(each.term, each.kind): each for each in model.check()}
    english = {each.rendering.lower() for each in found["文書分類", "translation"].renderings}
    assert english == {"document categorization", "document classification"}
    joined = found["e-mail", "spelling"].renderings[1]
    assert [(row.en, row.unit[0]) for row in joined.rows] == [
        ("Encryption of email", "u"),
        ("Transfer of email", "u"),
    ]
    assert ("machine translation", "translation") not in found
    assert not {("ラスター", "spelling"), ("ラスタ", "spelling")} & found.keys()
    assert ("machine translation", "translation") in summary(model.check(source="en"))
    with pytest.raises(RuigoError, match="ja or en"):
        model.check(source="fr")


@pytest.mark.parametrize(
    ("spellings", "same"),
    [
        ("サーバ サーバー", True),
        ("読み込み 読込み", True),
        ("らせん 螺旋", True),
        ("シャドウ シャドー", True),
        ("ガラス グラス", False),
        ("ビル ビール", False),
        ("保証 保障", False),
    ],
)
def test_which_spellings_are_one_word(spellings, same):
    words = [word for text in spellings.split() for word in analyser(Dictionary()).words(text)]
    groups = spelling_groups({(word.surface, word.lemma, word.reading) for word in words})
    assert groups == ([sorted(spellings.split())] if same else [])


@pytest.mark.parametrize(
    ("language", "terms", "text", "found"),
    [
        ("en", ["layer", "layer mask"], "Add Layer Masks to a layer", ["layer mask", "layer"]),
        ("en", ["layer", "layer mask"], "a layer, mask or player", ["layer"]),
        ("en", ["name", "drop shadow"], "Drop-shadow of file_name and %(name)s", ["drop shadow"]),
        ("ja", ["線", "曲線の端"], "直線と曲線の端と線", ["曲線の端", "線"]),
    ],
)
def test_terms_are_found_as_words(language, terms, text, found):
    assert list(SourceTerms(language, terms).in_text(text)) == found


@pytest.mark.parametrize("seed", range(20))
def test_the_search_agrees_with_a_regular_expression(seed):
    chance, words = random.Random(seed), ["ink", "pen", "nib"]
    terms = {" ".join(chance.choices(words, k=chance.randint(1, 3))) for _ in range(5)}
    text = " ".join(chance.choices([*words, ","], k=60))
    assert list(SourceTerms("en", terms).in_text(text)) == re.findall(
        "|".join(sorted(terms, key=len, reverse=True)), text
    )


@pytest.mark.parametrize(
    ("rendering", "text", "held"),
    [
        ("フィルタ", "フィルターを開く", False),
        ("フィルター", "フィルタを開く", False),
        ("塗りつぶし", "領域を塗りつぶす", True),
        ("SVG 画像", "SVG画像を開く", True),
        ("rotate", "Rotating a page", True),
        ("entry", "two entries", True),
        ("line", "an outline", False),
    ],
)
def test_a_rendering_may_inflect_but_not_be_spelled_otherwise(rendering, text, held):
    assert bool(rendering_pattern(rendering).search(text)) == held


def test_the_tables(catalogue_run, ruigo):
    table = [line.split("\t") for line in ruigo("check", catalogue_run)[1].splitlines()]
    (line,) = (row for row in table if row[2] == "フィルタ")
    assert line[:5] + line[6:] == [
        "フィルター",
        "spelling",
        "フィルタ",
        "2",
        "other",
        "draw.po:6; draw.po:69",
    ]
    assert all(len(row[6].split("; ")) == int(row[3]) for row in table)
    rows = ruigo("check", catalogue_run, "--rows")[1].splitlines()
    assert len(rows) == sum(int(row[3]) for row in table)
    assert len(json.loads(ruigo("check", catalogue_run, "-n", 2, "--json")[1])) == 2


def test_the_workbook_holds_every_row_as_text_and_replaces_nothing(catalogue_run, ruigo, tmp_path):
    (glossary := tmp_path / "glossary.tsv").write_text("ja\ten\n=筆(A1)\tbrush\n\tpen\n", "utf-8")
    command = ("check", catalogue_run, "--glossary", glossary, "--out", tmp_path / "fix.xlsx")
    status, _, errors = ruigo(*command)
    assert status == 0 and "one side is empty" in errors and "wrote 4 findings" in errors
    findings, rows = load_workbook(tmp_path / "fix.xlsx").worksheets
    assert [(cell.value, cell.data_type) for cell in findings[2][2:4]] == [("=筆(A1)", "s"), (0, "n")]
    assert rows.max_row - 1 == sum(cell.value for cell in findings["D"][1:])
    assert "never overwritten" in ruigo(*command)[2]
    assert "FILE.xlsx" in ruigo("check", catalogue_run, "--out", tmp_path / "fix.csv")[2]
