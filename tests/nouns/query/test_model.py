import subprocess
import sys
from functools import partial

import numpy as np
import pyarrow as pa
import pytest

from ruigo import RuigoError, open_nouns
from ruigo.nouns.query import stored
from ruigo.nouns.query.results import SenseExample
from ruigo.nouns.query.verb_senses import ranked_senses, read_sense_examples


def all_words(model):
    return [word for word, _ in model.search("", 10_000)]


def test_distances_are_symmetric_and_the_same_alone_or_in_bulk(any_run, monkeypatch):
    model = open_nouns(any_run)
    words = all_words(model)
    matrix = model.matrix(words)
    assert np.isfinite(matrix).all() and (matrix >= 0).all() and not matrix.diagonal().any()
    monkeypatch.setattr(stored, "_PARTIAL_READS", 100)
    for a, b in np.random.default_rng(0).integers(len(words), size=(12, 2)):
        fresh = open_nouns(any_run)
        assert fresh.distance(words[a], words[b]) == model.distance(words[b], words[a])
        assert fresh.distance(words[a], words[b]).value == matrix[a, b]


@pytest.mark.parametrize("query", [["similar", "新聞"], ["explain", "新聞", "雑誌"]])
def test_a_query_loads_neither_scipy_nor_spark(any_run, query):
    code = "import sys; from ruigo.cli.main import main; main(); print({'scipy', 'pyspark'} & {*sys.modules})"
    command = [sys.executable, "-c", code, query[0], any_run, *query[1:]]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    *answer, loaded = done.stdout.splitlines()
    assert answer and loaded == "set()"


def test_like_nouns_are_nearer_than_unlike(any_run):
    model = open_nouns(any_run)
    for word, like, unlike in [
        ("ビール", "紅茶", "電車"),
        ("新聞", "小説", "犬"),
        ("バス", "飛行機", "雑誌"),
    ]:
        assert model.distance(word, like).value < model.distance(word, unlike).value


def test_neighbours_are_the_nearest_by_distance(any_run):
    model = open_nouns(any_run)
    words = sorted(all_words(model), key=lambda word: model.matches([word])[0].id)
    ids, matrix = np.array([match.id for match in model.matches(words)]), model.matrix(words)
    listed = dict(model.all_neighbours(7, min_frequency=0, everything=True))
    assert list(listed) == words
    for at, word in enumerate(words):
        order = np.argsort(matrix[at], kind="stable")
        order = order[(order != at) & model.stored.may_neighbour(ids[at], ids[order])][:7]
        assert [each[:2] for each in listed[word]] == [(words[other], matrix[at, other]) for other in order]
        assert model.similar(word, 7, everything=True) == listed[word]


def test_neighbours_can_be_limited_to_frequent_nouns(any_run):
    model = open_nouns(any_run)
    similar = partial(model.similar, "新聞", everything=True)
    frequent = [each for each in similar(10_000) if each.frequency >= 30]
    assert similar(5, min_frequency=30) == frequent[:5] != similar(5)
    assert model.similar("新聞", min_frequency=10**6) == []


def test_nothing_is_made_up_for_an_unknown_word(any_run):
    model = open_nouns(any_run)
    for word in ["ほげほげ", "", " ", "xyzzy", "\ud800", "新聞" * 5000]:
        assert model.distance(word, "新聞") == model.distance(word, word) == (None, "unknown")
        with pytest.raises(RuigoError, match="nothing is known"):
            model.similar(word)
    with pytest.raises(RuigoError, match="near spellings: ビール"):
        model.profile("ビーグ")
    assert model.matrix([]).shape == (0, 0)


def test_variants_and_unlisted_compounds_get_distances(any_run):
    model = open_nouns(any_run)
    assert model.distance("ﾊﾞｽ", "バス") == model.distance("ねこ", "猫") == (0, "same word")
    assert model.distance("高級ねこ", "高級猫") == (0, "same word")
    assert model.distance("輸入ワイン", "ビール").value < model.distance("輸入ワイン", "電車").value
    profile = model.profile("輸入ワイン")
    assert (profile.entry, profile.match) == ("ワイン", "ending")


def test_the_default_tells_words_of_one_class_apart(noun_run, paper_run):
    pairs = ["ビール", "輸入ワイン", "輸入ワイン"], ["ワイン", "ワイン", "国産ワイン"]
    assert (open_nouns(noun_run).distances(*pairs)[0] > 0).all()
    assert not open_nouns(paper_run).distances(*pairs)[0].any()


@pytest.mark.parametrize("run", ["noun_run", "treeless_run"])
def test_the_evidence_adds_up_to_the_distance(run, request, sample):
    found = open_nouns(request.getfixturevalue(run)).explain("ビール", "紅茶", 1000)
    assert sum(each.value * each.weight for each in found.evidence) == pytest.approx(found.distance.value)
    contexts = next(each.value for each in found.evidence if each.kind == "contexts")
    assert sum(each.contribution for each in found.shared) == pytest.approx((1 - contexts) ** 2, rel=1e-5)
    drink = next(each for each in found.shared if each.first.phrase == "〜を飲む")
    assert "紅茶を飲" in drink.second.example
    assert drink.second.example in (sample / "corpus.txt").read_text(encoding="utf-8")
    assert not {each.phrase for each in found.only_first} & {each.phrase for each in found.second.contexts}
    assert found.common_path == (["生産物", "飲食物"] if run == "noun_run" else [])


def test_the_shared_verbs_add_up_to_the_papers_sim(paper_run):
    found = open_nouns(paper_run).explain("ビール", "紅茶", 1000)
    assert found.distance == (pytest.approx(1 / sum(each.contribution for each in found.shared)), "measured")


def test_class_distances_hold_each_pair_once(noun_run, paper_run, treeless_run):
    for run in (noun_run, paper_run):
        model = open_nouns(run)
        words = {place.code: place.words[0] for place in model.classes()}
        rows = pa.Table.from_batches(model.class_distances()).to_pylist()
        assert len({frozenset((row["first"], row["second"])) for row in rows}) == len(rows)
        assert len(rows) == len(words) * (len(words) - 1) // 2
        assert all(row["distance"] > 0 for row in rows)
    assert model.distance(words[rows[0]["first"]], words[rows[0]["second"]]).value == rows[0]["distance"]
    with pytest.raises(RuigoError, match="without a thesaurus"):
        open_nouns(treeless_run).classes()


def test_search_goes_by_spelling_or_reading(treeless_run):
    model = open_nouns(treeless_run)
    assert model.search("しんぶ")[0][0] == model.search("新聞")[0][0] == "新聞"
    assert [word for word, _ in model.search("ﾜｲ")] == ["ワイン"]


def test_a_verbs_sense_is_that_of_the_nearest_example(any_run, sample):
    model, examples = open_nouns(any_run), read_sense_examples(sample / "senses.tsv")
    assert model.sense("紅茶", "を", "いれる", examples)[0].sense == "brew"
    assert model.sense("紅茶", "を", "入れる", examples)[0].sense == "brew"
    with pytest.raises(RuigoError, match="no example of を走る; there are some of をいれる"):
        model.sense("紅茶", "を", "走る", examples)


def test_tied_senses_go_by_their_next_examples():
    examples = [SenseExample("v", "を", sense, noun) for sense, noun in zip("aabbc", "pqrst", strict=True)]
    choices = ranked_senses(examples, np.array([1, 5, 2, 1, np.nan]), "VWXYZ")
    assert choices == [("b", "s", 1, "Y"), ("a", "p", 1, "V"), ("c", "t", None, "Z")]
