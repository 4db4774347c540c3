"""The first stage over files that come, change and go."""

import gzip
import random

import numpy as np
import pytest

from ruigo import RuigoError
from ruigo.engine.build import Build
from ruigo.engine.ingest import scheduling
from ruigo.nouns.job import JOB
from ruigo.nouns.triples.examples import EXAMPLE
from ruigo.nouns.triples.stage import count_triples
from ruigo.settings.profiles import load_settings
from ruigo.store.run import Run
from ruigo.text.japanese import analyser


def count(spark, inputs, out):
    with Build(JOB, out, load_settings("paper"), spark=spark) as build:
        count_triples(build, inputs)
    return Run(out)


def totals(run):
    table = run.table("triples").group_by(["noun", "context"]).aggregate([("count", "sum")])
    return {row["noun"] + row["context"]: row["count_sum"] for row in table.to_pylist()}


def rows(run):
    """With the text of each example in place of its key, which tells where it stands."""
    texts = dict(zip(*run.table("excerpts", ["excerpt", "text"]).to_pydict().values(), strict=True))
    found = run.table("triples").to_pylist()
    for row in found:
        examples = np.frombuffer(row["examples"], EXAMPLE).tolist()
        row["examples"] = [(rank, texts[key], marks) for rank, key, marks in examples]
    return sorted(map(str, found))


@pytest.fixture
def corpus(tmp_path):
    folder = tmp_path / "corpus"
    (folder / "_古い 年").mkdir(parents=True)
    (folder / "1990.txt").write_text("本を読む\n本を読む\n", encoding="utf-8")
    (folder / "_古い 年" / "_1991.txt.gz").write_bytes(gzip.compress("本を読む\n手紙を書く\n".encode()))
    (folder / "1992.txt").write_text("酒を飲む\n", encoding="utf-8")
    (folder / ".DS_Store").write_bytes(b"\0\1")
    return folder


def test_adding_editing_and_removing_equals_a_run_from_scratch(spark, corpus, tmp_path, capsys):
    assert totals(count(spark, [corpus], tmp_path / "run")) == {"本読む": 3, "手紙書く": 1, "酒飲む": 1}
    (corpus / "1993.txt").write_text("歌を歌う\n", encoding="utf-8")
    (corpus / "1990.txt").write_text("本を書く\n", encoding="utf-8")
    (corpus / "1992.txt").unlink()
    run = count(spark, [corpus], tmp_path / "run")
    summary = capsys.readouterr().err
    assert run.stages["triples"]["facts"]["files_analysed"] == 2
    assert totals(run) == {"本読む": 1, "手紙書く": 1, "本書く": 1, "歌歌う": 1}
    assert rows(run) == rows(count(spark, [corpus], tmp_path / "scratch"))
    for change, name in [("added", "1993"), ("changed", "1990"), ("gone", "1992")]:
        assert f"files {change}: {corpus / name}.txt\n" in summary


def test_a_file_named_twice_counts_once(spark, corpus, tmp_path):
    (tmp_path / "link").symlink_to(corpus / "1990.txt")
    names = [
        corpus / "1990.txt",
        corpus / "199[01].txt",
        f"file://{corpus}/../corpus/1990.txt",
        tmp_path / "link",
    ]
    assert totals(count(spark, names, tmp_path / "run")) == {"本読む": 2}


def test_a_run_inside_its_corpus_folder_is_not_read_as_text(spark, corpus):
    count(spark, [corpus], corpus / "first")
    assert count(spark, [corpus], corpus / "second").stages["triples"]["facts"]["files"] == 3


def test_a_truncated_archive_is_named_and_the_other_files_are_kept(spark, corpus, tmp_path):
    whole = gzip.compress("歌を歌う\n".encode() * 200_000)
    (corpus / "1993.txt.gz").write_bytes(whole[:-30])
    with pytest.raises(RuigoError, match=r"1993\.txt\.gz"):
        count(spark, [corpus], tmp_path / "run")
    (corpus / "1993.txt.gz").write_bytes(gzip.compress("歌を歌う\n".encode()))
    run = count(spark, [corpus], tmp_path / "run")
    assert run.stages["triples"]["facts"]["files_analysed"] == 1
    assert totals(run)["歌歌う"] == 1


def test_a_large_file_spread_over_tasks_gives_the_same_table(spark, sample, tmp_path, monkeypatch):
    lines = (sample / "corpus.txt").read_text(encoding="utf-8").splitlines(keepends=True) * 6
    path = tmp_path / "large.txt"
    path.write_text("".join(lines), encoding="utf-8")
    spread = count(spark, [path], tmp_path / "spread")
    random.Random(0).shuffle(lines)
    path.write_text("".join(lines), encoding="utf-8")
    monkeypatch.setattr(scheduling, "_SPREAD_FROM_BYTES", 2**30)
    assert rows(spread) == rows(count(spark, [path], tmp_path / "whole"))


def test_a_dataframe_gives_what_its_file_gives(spark, tmp_path):
    frame = spark.createDataFrame(
        [(1, "本を読む"), (2, None), (3, "本を読む。酒を飲む")], "id int, text string"
    )
    run = count(spark, frame, tmp_path)
    assert totals(run) == {"本読む": 2, "酒飲む": 1}
    assert (run.stages["triples"]["rows_in"], run.stages["triples"]["dropped"]) == (2, {"empty": 1})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no such file or folder"),
        (b"", "holds no records"),
        ("静かだ。\n".encode(), "holds no triples"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "input.txt"),
    ],
    ids=["missing", "empty", "no triples", "binary"],
)
def test_bad_input_gets_one_line(spark, ruigo, tmp_path, content, message):
    if content is not None:
        (tmp_path / "input.txt").write_bytes(content)
    status, _, errors = ruigo("nouns", tmp_path / "input.txt", "--out", tmp_path / "run", "--quiet")
    assert (status, errors.count("\n")) == (1, 1)
    assert message in errors


@pytest.mark.parametrize("examples", [True, False])
def test_dropped_records_are_quoted_unless_the_run_keeps_no_text(spark, tmp_path, capsys, examples):
    (tmp_path / "news.txt").write_text("本を読む\nLicensed text\n", encoding="utf-8")
    settings = load_settings("paper", {"triples.examples": examples})
    with Build(JOB, tmp_path / "run", settings, spark=spark) as build:
        assert sum(count_triples(build, [tmp_path / "news.txt"]).record["dropped"].values()) == 1
    assert ("news.txt: 'Licensed text'" in capsys.readouterr().err) == examples
    assert any(b"Licensed" in path.read_bytes() for path in tmp_path.rglob("*.json")) == examples


def test_a_user_dictionary_is_recorded_and_travels_with_the_run(spark, tmp_path):
    (tmp_path / "terms.txt").write_text("坂の上の雲\n", encoding="utf-8")
    (tmp_path / "news.txt").write_text("坂の上の雲を読む\n", encoding="utf-8")
    settings = load_settings("paper", {"text.user_dictionary": str(tmp_path / "terms.txt")})
    with Build(JOB, tmp_path / "run", settings, spark=spark) as build:
        count_triples(build, [tmp_path / "news.txt"])
    (tmp_path / "terms.txt").unlink()
    run = Run(tmp_path / "run")
    assert totals(run) == {"坂の上の雲読む": 1}
    assert run.manifest["dictionary"] == run.dictionary.fingerprint
    assert [word.surface for word in analyser(run.dictionary).words("坂の上の雲")] == ["坂の上の雲"]
