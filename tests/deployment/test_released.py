"""Runs that a release wrote keep opening. Never rebuild them: add a folder for each new format."""

import zipfile
from pathlib import Path

import pytest

from ruigo import Run, open_nouns, open_terms
from ruigo.bilingual.query.format_1_keys import format_1_key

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


def test_old_noun_distances_and_lists_stay_as_they_were(released, ruigo):
    folder = released / "nouns-default"
    model = open_nouns(folder)
    assert {each.word: each.distance for each in model.similar("ビール", 4)} == pytest.approx(
        {"焼酎": 0.137753, "ウイスキー": 0.138748, "日本酒": 0.144227, "ワイン": 0.170501}, abs=1e-6
    )
    assert model.distance("輸入ワイン", "紅茶").value == pytest.approx(0.536403, abs=1e-6)
    assert len(list(model.all_neighbours(min_frequency=0))) == 178
    notice = ruigo("similar", folder, "ビール")[2]
    assert notice.count("\n") == 1 and "rebuild" in notice
    assert ruigo("export", folder, "--to", "vectors")[0] == 0


@pytest.mark.parametrize("name", ["nouns-default", "nouns-paper"])
def test_an_old_noun_run_keeps_its_examples_and_says_that_it_has_no_sketches(released, ruigo, name):
    model = open_nouns(released / name)
    profile = model.profile("ビール")
    assert profile.contexts
    assert all("ビール" in each.example for each in profile.contexts if each.relation == "を")
    assert not model.counts_in_text
    for command, *words in (("sketch", "ビール"), ("examples", "ビール"), ("sense", "紅茶", "を", "飲む")):
        status, output, notice = ruigo(command, released / name, *words)
        assert (status, output, notice.count("\n")) == (1, "", 1) and "rebuild" in notice


def test_an_old_thesaurus_says_what_it_lacks_and_a_rebuild_keeps_its_ids(released, ruigo, spark, sample):
    folder = released / "terms-default"
    before = {
        (pair["ja"], pair["en"].lower()): pair["cluster"] for pair in open_terms(folder).pairs().to_pylist()
    }
    status, output, notice = ruigo("lookup", folder, "機械翻訳")
    assert (status, output.splitlines()[0].split("\t")[7:]) == (0, ["1", "1"])
    assert notice.count("\n") == 1 and "rebuild" in notice

    assert ruigo("bilingual", sample / "titles.tsv", "--out", folder)[0] == 0
    after = {
        (pair["ja"], pair["en"].lower()): pair["cluster"] for pair in open_terms(folder).pairs().to_pylist()
    }
    compounds = [pair for pair in before.keys() & after.keys() if " " in pair[1]]
    assert len(compounds) > 30
    assert [pair for pair in compounds if before[pair] != after[pair]] == []
    assert ruigo("lookup", folder, "機械翻訳")[2] == ""


@pytest.mark.parametrize("name", ["terms-default", "terms-paper"])
def test_every_spelling_of_an_old_thesaurus_still_finds_its_link(released, name):
    model = open_terms(released / name)
    for link in model.run.table("links").to_pylist():
        for spelling in link["ja_spellings"] + link["en_spellings"]:
            found = [each for entry in model.lookup(spelling) for each in entry.translations + entry.cut]
            assert (link["ja"], link["en"]) in [(each.ja, each.en) for each in found]


@pytest.mark.parametrize("name", ["terms-default", "terms-paper"])
def test_an_old_thesaurus_has_key_terms_and_says_that_it_lacks_places(released, ruigo, name):
    assert "文書検索\tdocument retrieval" in ruigo("terms", released / name, "-n", 20)[1].lower()
    status, output, notice = ruigo("examples", released / name, "機械翻訳")
    assert status == 0 and "機械翻訳" in output and notice.count("\n") == 1 and "rebuild" in notice
    assert ruigo("check", released / name) == (1, "", notice)


def test_an_old_thesaurus_is_searched_by_the_keys_that_it_stored(released):
    model = open_terms(released / "terms-default")
    for term in model.run.table("terms").to_pylist():
        assert format_1_key(term["language"], term["text"]) == term["key"]
    # Today's keys take only a term's head for a plural.
    assert model.search("machines translation")[0].text.lower() == "machine translation"


def test_an_old_thesaurus_gives_its_best_concepts_for_review(released, ruigo):
    folder, sheet = released / "terms-default", released / "top.xlsx"
    assert ruigo("export", folder, "--to", "review", "--top", 3, "--out", sheet)[0] == 0
    assert ruigo("export", folder, "--to", "tbx", "--top", 3)[1].count("<termEntry") == 3
