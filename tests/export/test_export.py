"""What holds for every format."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from ruigo import Run
from ruigo.export import export
from ruigo.export.destination import destination
from ruigo.export.formats import FORMATS

TERM_FORMATS = [form for form in FORMATS.values() if form.job == "bilingual"]
each_term_format = pytest.mark.parametrize("form", TERM_FORMATS, ids=lambda form: form.name)


def text_of(path):
    if zipfile.is_zipfile(path):
        return b"".join(map(zipfile.ZipFile(path).read, zipfile.ZipFile(path).namelist())).decode()
    return path.read_text("utf-8")


@each_term_format
def test_no_corpus_sentence_leaves_unasked(term_run, sample, tmp_path, form):
    export(term_run, form.name, path := tmp_path / f"out{form.suffixes[0]}")
    titles = [line.split("\t")[1] for line in (sample / "titles.tsv").read_text("utf-8").splitlines()]
    text = text_of(path)
    assert "machine translation" in text
    assert [title for title in titles if " of " in title and title in text] == []


@each_term_format
def test_filters_reach_every_format(awkward_run, tmp_path, form):
    export(awkward_run, form.name, path := tmp_path / f"out{form.suffixes[0]}", min_frequency=10)
    assert "document retrieval" in text_of(path)
    assert "literature search" not in text_of(path)


@each_term_format
def test_an_empty_export_is_an_error_and_writes_nothing(term_run, ruigo, tmp_path, form):
    out = tmp_path / f"out{form.suffixes[0]}"
    status, _, errors = ruigo("export", term_run, "--to", form.name, "--out", out, "--min-frequency", 10**6)
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "nothing passes the filters" in errors


@each_term_format
def test_an_outdated_run_is_exported_with_one_line_of_notice(outdated_run, ruigo, tmp_path, form):
    out = tmp_path / f"out{form.suffixes[0]}"
    status, _, errors = ruigo("export", outdated_run, "--to", form.name, "--out", out)
    assert status == 0 and "server" in text_of(out)
    assert errors.splitlines().count(f"ruigo: {Run(outdated_run).outdated}") == 1


def test_a_terminal_gets_the_notice_too(outdated_run, ruigo, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    _, output, errors = ruigo("export", outdated_run, "--to", "pairs")
    assert "server" in output and "rebuild" in errors


def test_a_file_is_replaced_only_by_a_whole_one(term_run, tmp_path):
    (out := tmp_path / "synonyms.txt").write_text("old")
    out.chmod(0o640)
    with pytest.raises(KeyboardInterrupt), destination(out, Run(term_run)) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "old")
    export(term_run, "solr", out)
    assert "機械翻訳" in out.read_text("utf-8")
    assert out.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("command", ["export --to review --out", "export --to pairs --out", "report --html"])
def test_a_review_sheet_is_never_overwritten(term_run, ruigo, tmp_path, command):
    (sheet := tmp_path / "review.xlsx").write_text("a day's work")
    name, *options = command.split()
    assert ruigo(name, term_run, *options, sheet)[0] == 1
    assert sheet.read_text() == "a day's work"


def test_the_run_and_its_input_are_never_overwritten(spark, sample, ruigo, tmp_path):
    corpus, tree = (shutil.copy(sample / name, tmp_path) for name in ("corpus.txt", "tree.tsv"))
    assert (
        ruigo("nouns", corpus, "--thesaurus", tree, "--profile", "paper", "--out", tmp_path / "run")[0] == 0
    )
    for path in (corpus, tree, tmp_path / "run" / "manifest.json"):
        status, _, errors = ruigo("export", tmp_path / "run", "--to", "classes", "--out", path)
        assert status == 1 and "a part of the run, or one of its inputs" in errors


@pytest.mark.parametrize(
    ("run", "options", "cause"),
    [
        *(("noun_run", f"--to {to}", "needs a bilingual run") for to in ("pairs", "skos", "tbx")),
        *(
            ("paper_run", f"--to {to}", "default profile")
            for to in ("solr", "sudachi", "review --out a.xlsx")
        ),
        ("noun_run", "--to solr --min-confidence 0.5", "--min-confidence does not apply"),
        ("noun_run", "--to neighbours --min-confidence 0.5", "--min-confidence does not apply"),
        ("noun_run", "--to neighbours --top 0", "--top"),
        ("noun_run", "--to neighbours --max-distance 0", "nothing to export"),
        ("noun_run", "--to solr --accepted", "--accepted does not apply"),
        ("term_run", "--to tbx --accepted", "nothing is approved"),
        ("term_run", "--to tbx --reference .", "only with --top"),
        ("term_run", "--to tbx --top 5 --reference .", "not a Ruigo run"),
        ("term_run", "--to neighbours", "needs a nouns run"),
        ("term_run", "--to word", "gives pairs, clusters"),
        ("term_run", "--to review", "--out FILE.xlsx"),
        ("term_run", "--to pairs --out a.csv", "not written as .csv"),
        ("term_run", "--to solr --json", "--json is for tables"),
        ("term_run", "--to solr --min-confidence 80", "from 0 to 1"),
        ("term_run", "--to solr --min-confidence nan", "from 0 to 1"),
        ("term_run", "--to solr --out .", "is a folder"),
        ("term_run", "--to solr --out s3://bucket/a.txt", "write a local file"),
    ],
)
def test_refusals_name_the_cause(request, ruigo, monkeypatch, tmp_path, run, options, cause):
    monkeypatch.chdir(tmp_path)
    status, output, errors = ruigo("export", request.getfixturevalue(run), *options.split())
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors


def test_no_format_loads_spark(term_run, noun_run, synonym_run, tmp_path):
    program = f"""
import sys
from ruigo.export import export
from ruigo.export.formats import FORMATS
import ruigo.explorer.server
runs = dict(nouns={str(noun_run)!r}, bilingual={str(term_run)!r})
for form in FORMATS.values():
    run = {str(synonym_run)!r} if form.package.endswith("synonyms") else runs[form.job]
    export(run, form.name, form.job + form.name + form.suffixes[0])
assert "pyspark" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    assert len(list(tmp_path.iterdir())) == len(FORMATS)
