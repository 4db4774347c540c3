"""Runs that a release wrote keep opening. Never rebuild them: add a folder for each new format."""

import zipfile
from pathlib import Path

import pytest

from ruigo import Run

ARCHIVES = sorted((Path(__file__).parent / "released").glob("*.zip"))


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.stem)
def released(request, tmp_path):
    zipfile.ZipFile(request.param).extractall(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ["nouns-default", "nouns-paper", "terms-default", "terms-paper"])
def test_it_opens_whole_and_answers(released, ruigo, name):
    folder = released / name
    run = Run(folder)
    assert {stage: run.table(stage).num_rows for stage in run.stages} == {
        stage: record["rows_out"] for stage, record in run.stages.items()
    }
    assert ruigo("report", folder)[0] == 0
    if run.job == "nouns":
        assert "ワイン" in ruigo("similar", folder, "ビール")[1]
        assert "〜を飲む" in ruigo("explain", folder, "ビール", "紅茶")[1]
    else:
        assert "machine translation" in ruigo("lookup", folder, "機械翻訳", "--examples")[1].lower()
        assert "機械翻訳" in ruigo("export", folder, "--to", "clusters")[1]
