import random

import numpy as np
import pytest

import ruigo
from ruigo import open_nouns
from ruigo.nouns.by_word import lists, neighbours
from ruigo.nouns.by_word.lists import triple_floor

PAPERS = ["朝日新聞", "毎日新聞", "学校新聞", "英字新聞", "地方新聞"]
# Model-written: each group's nouns share its phrases. The thesaurus knows only the corona of the sun.
GROUPS = {
    "{}を読む。|{}に載った記事。|{}を購読する。|{}の記者が取材した。": ["新聞", "雑誌", "週刊誌", *PAPERS],
    "{}に感染した患者。|{}が流行する。|{}の予防にワクチン。|{}を治療する病院。": ["コロナ", "肺炎", "結核"],
    "{}が輝く空。|{}を浴びる。|{}が差す窓。|{}の反射で眩しい。": ["日光", "月光"],
    "{}を稼働する。|{}の事故で避難した。|{}を建設する電力会社。|{}が停止する。": [
        "原発",
        "原子力発電所",
        "工場",
    ],
}
TREE = {"光": ["コロナ", "日光", "月光", "御来光"], "病気": ["肺炎", "結核", "麻疹"], "本": ["新聞", "雑誌"]}


@pytest.fixture(scope="module")
def folder(spark, tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("lists"), random.Random(0)
    lines = [
        rng.choice(phrases.split("|")).format(noun)
        for phrases, nouns in GROUPS.items()
        for noun in nouns
        for _ in range(4000 if noun == "コロナ" else 400)
    ]
    lines += ["瓦版を読む。", *["砂利を運ぶ。", "砂利が崩れる。"] * 10, "工場(プラント)。"]
    (folder / "corpus.txt").write_text("\n".join(lines), "utf-8")
    rows = [f"{word}\t{name}" for name, words in TREE.items() for word in words]
    (folder / "tree.tsv").write_text("\n".join(["word\tclass", *rows]), "utf-8")
    ruigo.build_nouns(folder / "corpus.txt", folder / "run", thesaurus=folder / "tree.tsv", quiet=True)
    return folder / "run"


def similar(folder, word, n=10, **options):
    return [each.word for each in open_nouns(folder).similar(word, n, **options)]


def test_the_corpus_overrules_a_class_that_it_does_not_bear_out(folder):
    assert set(similar(folder, "コロナ", 2)) == {"肺炎", "結核"}
    assert "御来光" not in similar(folder, "コロナ", 3, everything=True)
    assert "御来光" in similar(folder, "日光", 3, everything=True)


def test_lists_hold_attested_words_unless_everything_is_wanted(folder):
    floor = open_nouns(folder).run.stages["neighbours"]["facts"]["floor"]
    assert min(each.frequency for each in open_nouns(folder).similar("雑誌", 1000)) >= floor > 1
    assert {"瓦版", "麻疹"} <= set(similar(folder, "雑誌", 1000, everything=True))
    assert open_nouns(folder).distance("麻疹", "御来光").value > 0


def test_a_thin_word_gets_only_its_sure_neighbours(folder, ruigo):
    assert similar(folder, "砂利") == [] and len(similar(folder, "砂利", everything=True)) == 10
    assert {"肺炎", "結核"} <= set(similar(folder, "麻疹")) <= {"肺炎", "結核", "コロナ"}
    status, output, notice = ruigo("similar", folder, "砂利")
    assert (status, output) == (0, "") and "says little of 砂利" in notice
    assert ruigo("similar", folder, "砂利", "--all")[2] == ruigo("similar", folder, "雑誌")[2] == ""


def test_a_words_own_compounds_do_not_crowd_out_the_rest(folder):
    for length in (10, 1000):  # stored, and measured
        assert len(set(similar(folder, "新聞", length)) & set(PAPERS)) == lists.OWN_COMPOUNDS
    assert set(PAPERS) <= set(similar(folder, "新聞", 20, everything=True))


def test_an_abbreviation_is_nearer_than_a_word_that_is_used_alike(folder):
    assert similar(folder, "原発", 2) == ["原子力発電所", "工場"]


def test_a_loanword_is_spelled_a_little_like_any_word_in_kanji_that_the_corpus_has(folder):
    def spelling(*words):
        return next(
            each.value for each in open_nouns(folder).explain(*words).evidence if each.kind == "spelling"
        )

    assert spelling("コロナ", "肺炎") < spelling("結核", "肺炎") == spelling("コロナ", "麻疹") == 1


@pytest.mark.parametrize("run", ["noun_run", "treeless_run"])
def test_the_join_finds_what_measuring_every_pair_does(run, request, monkeypatch):
    model = open_nouns(request.getfixturevalue(run))
    size = model.stored.attested
    words = model.stored.spellings[:size]
    matrix = model.matrix(words)
    monkeypatch.setattr(neighbours, "_SPARE", 10)
    monkeypatch.setattr(neighbours, "_STRIDE", 2)
    found = neighbours.NeighbourSearch(model.measure.space, np.full(size, -1), 3)(np.arange(size)).to_pylist()
    stored = model.run.table("neighbours").sort_by("id").to_pylist()
    assert size > 50 and len(stored) == size
    for at, row in enumerate(matrix):
        nearest = [other for other in np.argsort(row, kind="stable") if other != at and row[other] > 0][:3]
        assert found[at]["others"] == stored[at]["others"][:3] == nearest
        assert stored[at]["distances"] == row[stored[at]["others"]].tolist()


def test_stored_and_measured_lists_agree(noun_run):
    model = open_nouns(noun_run)
    stored = dict(model.all_neighbours(5))
    assert any(stored.values())
    for word, found in stored.items():
        assert model.similar(word, 5) == found == model.similar(word, 1000)[: len(found)]


def test_the_floor_follows_the_corpus_and_bounds_the_join(monkeypatch):
    assert [triple_floor(np.array([triples])) for triples in (10, 600_000, 15_000_000)] == [2, 11, 19]
    monkeypatch.setattr(lists, "MOST_ATTESTED", 2)
    assert triple_floor(np.array([9, 8, 7, 7])) == 8


def test_a_run_only_triples_has_no_topics(spark, sample, tmp_path):
    settings = {"triples.surroundings": False, "neighbours.floor": 20}
    ruigo.build_nouns(sample / "corpus.txt", tmp_path, settings=settings, quiet=True)
    model = open_nouns(tmp_path)
    assert "topics" not in [each.kind for each in model.explain("ビール", "ワイン").evidence]
    assert min(each.frequency for each in model.similar("ビール")) >= 20
