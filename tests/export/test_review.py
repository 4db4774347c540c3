import pytest
from openpyxl import load_workbook
from tests.runs import AWKWARD_LINKS, CUT_LINK, UNSEEN_SENSE

from ruigo import RuigoError, build_clusters, open_terms
from ruigo.export import export
from ruigo.readers.glossary import read_glossary
from ruigo.readers.source import Source, Tally


def decisions_in(path):
    return read_glossary([Source.of_path(path)], Tally(), forbidden=False)


def fill_in(path, decide, added=()):
    book = load_workbook(path)
    for ja, en, decision, *_ in book.active.iter_rows(min_row=2):
        decision.value = decide(ja.value, en.value) or decision.value
    for row in added:
        book.active.append(row)
    book.save(path)


def test_every_term_is_a_text_cell_that_reads_back_unchanged(awkward_run, tmp_path):
    export(awkward_run, "review", sheet := tmp_path / "review.xlsx")
    cells = [cell for row in load_workbook(sheet).active.iter_rows(min_row=2, max_col=2) for cell in row]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert not decisions_in(sheet).accepted
    fill_in(sheet, lambda ja, en: "accept")
    assert set(decisions_in(sheet).accepted) == {link[:2] for link in [*AWKWARD_LINKS, CUT_LINK]}


def test_the_latest_sheet_holds_all_decisions(spark, tmp_path):
    links, run = tmp_path / "links.tsv", tmp_path / "run"
    links.write_text(
        "文書\tdocument\t9\n文献\tdocument\t8\n書類\tdocument\t7\nサーバー\tserver\t2\n", "utf-8"
    )
    build_clusters(links, run, quiet=True)
    export(run, "review", first := tmp_path / "1.xlsx")
    added = [("猫", "cat", "accept"), ("文書", "書類", "reject"), ("サーバ", "servers", "採用")]
    fill_in(first, lambda ja, en: {"文書": "accept", "文献": "reject"}.get(ja), added)

    build_clusters(links, run, glossary=first, quiet=True)
    kept = {(pair["ja"], pair["en"]) for pair in open_terms(run).pairs().to_pylist()}
    assert {ja for ja, en in kept if en in ("document", "cat")} == {"文書", "書類", "猫"}
    assert open_terms(run).lookup("文書")[0].synonyms == []  # 書類 has another sense of "document"
    export(run, "review", second := tmp_path / "2.xlsx")
    export(run, "review", filtered := tmp_path / "filtered.xlsx", min_frequency=100)
    assert decisions_in(second) == decisions_in(filtered) == decisions_in(first)
    rows = load_workbook(second).active.iter_rows(min_row=2, values_only=True)
    assert [row[:2] for row in rows if not row[2]] == [("書類", "document")]

    fill_in(second, lambda ja, en: {"文献": "accept"}.get(ja))
    build_clusters(links, run, glossary=second, quiet=True)
    model = open_terms(run)
    assert [term.text for term in model.lookup("文書")[0].synonyms] == ["文献"]
    assert [link.en for link in model.lookup("猫")[0].translations] == ["cat"]


def test_examples_stand_beside_their_links(term_run, tmp_path):
    export(term_run, "review", sheet := tmp_path / "review.xlsx", examples=True)
    rows = list(load_workbook(sheet).active.iter_rows(min_row=2, values_only=True))
    row = next(row for row in rows if row[:2] == ("機械翻訳", "machine translation"))
    assert "機械翻訳" in row[7] and "machine translation" in row[8].lower()


@pytest.mark.parametrize("examples", [[], ["example (ja)", "example (en)"]], ids=["plain", "examples"])
def test_columns_keep_their_places_and_the_sheet_reads_back(sense_run, cluster_of, tmp_path, examples):
    export(sense_run, "review", sheet := tmp_path / "review.xlsx", examples=bool(examples))
    header, *rows = load_workbook(sheet).active.iter_rows(values_only=True)
    first = ["ja", "en", "decision", "frequency", "confidence", "cluster", "status"]
    assert list(header) == [
        *first,
        *examples,
        "share (ja)",
        "share (en)",
        "concept rank",
        "note",
        "same concept",
    ]
    assert {(row[0], row[5], *row[-5:-3]) for row in rows if row[1] == "bank"} == {
        ("銀行", cluster_of["銀行"], 1, 0.75),
        ("川岸", cluster_of["川岸"], 1, 0.25),
    }
    fill_in(sheet, lambda ja, en: {"銀行": "accept", "川岸": "reject"}.get(ja))
    assert set(decisions_in(sheet).accepted) == {("銀行", "bank"), UNSEEN_SENSE}
    assert decisions_in(sheet).rejected == (("川岸", "bank"),)


def test_a_cut_link_has_no_cluster_and_no_shares(awkward_run, tmp_path):
    export(awkward_run, "review", sheet := tmp_path / "review.xlsx")
    (row,) = (
        row for row in load_workbook(sheet).active.iter_rows(values_only=True) if row[:2] == CUT_LINK[:2]
    )
    assert row[5:9] == (None, "cut: weak cut", None, None)


def test_more_rows_than_a_sheet_holds_are_refused(term_run, tmp_path, monkeypatch):
    monkeypatch.setattr("ruigo.export.workbook.MAX_ROWS", 5)
    with pytest.raises(RuigoError, match="limit of 5"):
        export(term_run, "review", tmp_path / "review.xlsx")
