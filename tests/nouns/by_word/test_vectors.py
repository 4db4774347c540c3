from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import csr_array
from tests.nouns.forests import numbered_tree

from ruigo.nouns.by_word import crowding as module
from ruigo.nouns.by_word.associations import unit_rows
from ruigo.nouns.by_word.crowding import crowding
from ruigo.nouns.by_word.evidence import WordEvidence
from ruigo.nouns.by_word.landmarks import cosine, landmark_contexts
from ruigo.nouns.by_word.sense_shares import weigh_senses
from ruigo.nouns.by_word.shrinkage import word_vectors
from ruigo.nouns.by_word.vectors import quantised, unit
from ruigo.settings.profiles import load_settings

SETTINGS = load_settings().vectors
DRINK, VEHICLE, ODD = np.eye(3, dtype=np.float32)
# Each word's classes, frequency and own vector.
WORDS = {
    "ビール": (["drink"], 500, DRINK),
    "清酒": (["drink"], 500, DRINK),
    "バス": (["vehicle"], 500, VEHICLE),
    "ワイン": (["drink"], 2000, ODD),
    "ラム": (["drink"], 2, ODD),
    "ジン": (["drink"], 0, 0 * ODD),
    "サイドカー": (["drink", "vehicle"], 500, VEHICLE),
    "酒場": ([], 500, ODD),
    "広場": ([], 500, ODD),
    "酒豪": ([], 0, 0 * ODD),
}


@pytest.fixture(scope="module")
def world():
    codes = {word: classes for word, (classes, *_) in WORDS.items()}
    tree, node = numbered_tree({"drink": [], "vehicle": []}, codes)
    classes = np.array([[code in own for code in node] for own in codes.values()], np.int8)
    own, frequencies = (np.array([row[at] for row in WORDS.values()]) for at in (2, 1))
    return (
        WordEvidence(list(WORDS), frequencies, classes.any(1), csr_array(classes), unit_rows(csr_array(own))),
        tree,
        own,
    )


def vectors(world, **changes):
    words, tree, own = world
    found = word_vectors(words, tree, own, own, replace(SETTINGS, **changes))
    return dict(zip(WORDS, found.contexts, strict=True))


def test_the_rarer_a_word_the_more_its_class_speaks_for_it(world):
    found = vectors(world)
    assert found["ワイン"] @ DRINK < found["ラム"] @ DRINK < found["ジン"] @ DRINK
    assert vectors(world, class_weight=0)["ラム"] == pytest.approx(ODD)


def test_kanji_pull_a_word_but_never_make_one_up(world):
    found, plain = vectors(world), vectors(world, kanji_weight=0)
    assert found["酒場"] @ DRINK > found["広場"] @ DRINK == plain["酒場"] @ DRINK == 0
    assert not found["酒豪"].any()


def test_the_corpus_chooses_among_a_words_classes(world):
    words, tree, own = world
    senses = words.classes.tocoo().row == list(WORDS).index("サイドカー")
    drink, vehicle = weigh_senses(words, tree, own, np.arange(tree.size), SETTINGS).shares[senses]
    assert vehicle > 0.95 and drink + vehicle == pytest.approx(1)
    even = weigh_senses(words, tree, own, np.arange(tree.size), replace(SETTINGS, sense_focus=0))
    assert even.shares[senses].tolist() == [0.5, 0.5]


def test_a_class_that_the_corpus_does_not_bear_out_lets_go_of_a_frequent_word(world):
    words, tree, own = world
    senses = weigh_senses(words, tree, own, np.arange(tree.size), SETTINGS)
    support = dict(zip(np.array(list(WORDS))[words.classes.tocoo().row], senses.supports, strict=True))
    assert support["ワイン"] == pytest.approx(1 - 2000 / (2000 + SETTINGS.sense_evidence))
    assert support["ビール"] == support["ジン"] == 1 and support["ラム"] > 0.99
    assert (
        vectors(world)["ワイン"] @ DRINK < 0.15 < 0.5 < vectors(world, sense_evidence=1e9)["ワイン"] @ DRINK
    )


def test_common_words_make_up_for_missing_landmark_classes(world):
    words, tree, own = world
    ids, contexts = landmark_contexts(words, tree, 3, 50)
    assert ids.tolist() == [0, tree.size, tree.size + 1]
    assert contexts.toarray()[0] == pytest.approx(unit((words.evidence(50) * words.listed @ own)[None])[0])
    assert cosine(contexts, contexts.T).diagonal() == pytest.approx(1)


def test_crowding_is_the_mean_cosine_with_the_nearest_others(monkeypatch):
    for name, value in {"CROWD_SAMPLE": 40, "CROWD_NEAREST": 3, "_BLOCK_ROWS": 16}.items():
        monkeypatch.setattr(module, name, value)
    stored = quantised(np.random.default_rng(0).normal(size=(60, 5)))
    cosines = unit(stored.astype(float)) @ unit(stored.astype(float)).T
    np.fill_diagonal(cosines, 0)
    expected = np.sort(cosines[:, :40])[:, -3:].mean(1)
    assert crowding(stored, np.arange(60) < 40) == pytest.approx(expected, abs=1e-5)
