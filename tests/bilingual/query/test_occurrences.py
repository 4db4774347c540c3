"""The rows behind a pair."""

import json
from pathlib import Path

import pytest

from ruigo import RuigoError, open_terms


@pytest.mark.parametrize("run", ["term_run", "catalogue_run"])
def test_every_link_has_as_many_rows_as_its_frequency_and_each_shows_it(request, run):
    model = open_terms(request.getfixturevalue(run))
    for link in model.links().to_pylist():
        rows = model.occurrences(link["ja"], link["en"])
        assert len({(row.ja, row.en) for row in rows}) == link["frequency"]
        assert all(row.ja_term in row.ja and row.en_term.lower() in row.en.lower() for row in rows)


def test_a_row_is_given_at_each_of_its_places(catalogue_run):
    rows = open_terms(catalogue_run).occurrences("file")
    for row in rows:
        written = Path(row.file).read_text("utf-8").splitlines()[row.line - 1]
        assert written.replace("_", "") == f'msgid "{row.en}"'
    assert [Path(row.file).name for row in rows if row.en == "File"] == ["draw.po", "paint.po"]


def test_a_pair_is_found_in_either_order_and_any_spelling(catalogue_run):
    model = open_terms(catalogue_run)
    rows = model.occurrences("フィルター", "filter")
    assert {row.ja_term for row in rows} == {"フィルター", "フィルタ"}
    assert model.occurrences("Filters", "フィルタ") == rows
    assert model.occurrences("filter", n=4) == rows[:4]
    assert {row.ja_term for row in model.occurrences("line")} == {"線", "行"}
    assert model.occurrences("フィルター", "layer") == []
    assert model.occurrences("\udcff") == []  # an argument that was no UTF-8


def test_a_pair_too_rare_to_be_a_link_has_its_row(catalogue_run):
    model = open_terms(catalogue_run)
    assert "階層" not in model.links()["ja"].to_pylist()
    assert [row.en for row in model.occurrences("階層", "layer")] == ["Lock the layer"]


def test_the_command(catalogue_run, ruigo, sample):
    status, output, errors = ruigo("examples", catalogue_run, "default", "既定")
    assert (status, errors, len(output.splitlines())) == (0, "", 5)
    assert output.split("\t")[:3] == ["既定", "Default", str(sample / "catalogues/draw.po")]
    assert len(json.loads(ruigo("examples", catalogue_run, "既定", "-n", 2, "--json")[1])) == 2
    assert ruigo("examples", catalogue_run, "既定", "layer") == (
        1,
        "",
        "ruigo: no row has 既定 aligned with layer\n",
    )
    assert "for a noun run" in ruigo("examples", catalogue_run, "既定", "--kind", "verb")[2]


def test_ready_links_have_no_rows(sense_run):
    for question in (lambda model: model.occurrences("bank"), lambda model: model.check()):
        with pytest.raises(RuigoError, match="ready links"):
            question(open_terms(sense_run))
