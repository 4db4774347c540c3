"""Finding senses and dividing contexts, on made-up nouns whose kinds share nothing."""

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.query.sense_contexts import Usage, divide, sense_fits
from ruigo.nouns.query.sense_groups import average_linkage, choose_witnesses, sense_centres

CONTEXTS = 10  # of each kind


def kinds(*sizes, weights=None):
    """So many nouns of each kind. A kind has its own contexts, and its own axis."""
    vectors = np.repeat(np.eye(len(sizes)), sizes, axis=0)
    own = unit(np.repeat([weights or [1.0] * len(sizes)], CONTEXTS, axis=1))[0]
    shared = unit(np.repeat(vectors, CONTEXTS, axis=1))
    return Usage(own, np.arange(len(own)) % 2 == 0, shared, vectors, np.ones(len(vectors)))


def centres_of(usage):
    return sense_centres(usage.weights, usage.shared, usage.vectors)


@pytest.mark.parametrize("seed", range(5))
def test_average_linkage_agrees_with_scipy(seed):
    vectors = unit(np.random.default_rng(seed).normal(size=(40, 6)))
    likeness = vectors @ vectors.T
    labels = fcluster(linkage(squareform(1 - likeness, checks=False), "average"), 1 - 0.3, "distance")
    expected = sorted(np.flatnonzero(labels == label).tolist() for label in set(labels))
    assert 1 < len(expected) < 40
    assert sorted(each.tolist() for each in average_linkage(likeness, 0.3)) == expected


def test_a_lesser_sense_has_witnesses_behind_a_thousand_nearer_nouns():
    usage = kinds(1000, 5, weights=[1, 0.2])
    chosen = choose_witnesses(usage.weights, usage.shared, usage.trust)
    assert len(chosen) <= 200 and set(range(1000, 1005)) <= set(chosen.tolist())


def test_a_noun_that_is_not_trusted_is_no_witness():
    usage = kinds(3)
    assert choose_witnesses(usage.weights, usage.shared, np.array([1, 0, 1])).tolist() == [0, 2]


def test_unrelated_kinds_are_senses_and_the_strongest_comes_first():
    assert centres_of(kinds(6, 6, 6, weights=[0.8, 1, 0.6])) == pytest.approx(np.eye(3)[[1, 0, 2]])


@pytest.mark.parametrize(
    "usage", [kinds(6), kinds(6, 3), kinds(6, 6, weights=[1, 0.2])], ids=["one kind", "few nouns", "light"]
)
def test_a_slight_kind_is_no_sense(usage):
    assert len(centres_of(usage)) == 1


def test_kinds_whose_vectors_are_near_are_one_sense():
    usage = kinds(6, 6)
    assert len(centres_of(usage._replace(vectors=unit(usage.vectors + 0.2)))) == 1


def test_a_set_phrase_is_no_sense():
    usage = kinds(6, 6)
    usage.weights[CONTEXTS], usage.shared[6:, CONTEXTS + 1 :] = 0.6, 0
    assert len(centres_of(usage)) == 1


@pytest.mark.parametrize("size", [0, 1, 3])
def test_too_few_witnesses_find_no_sense(size):
    usage = kinds(size)
    assert divide(usage, centres_of(usage)) is None


def test_a_noun_between_two_senses_or_far_from_both_belongs_to_neither():
    vectors = unit(np.array([[1, 0, 0], [0.1, 1, 0], [1, 0.9, 0], [0.2, 0, 1]]))
    assert (sense_fits(np.eye(3)[:2], vectors) > 0).tolist() == [[1, 0, 0, 0], [0, 1, 0, 0]]


def test_each_context_goes_to_its_kind_but_a_common_one_or_a_third_kinds_to_none():
    usage = kinds(6, 6, 20)
    usage.shared[:12, 0] = usage.shared[0, 0]
    usage.shared[0, -1] = 0.3
    owns = divide(usage, np.eye(3)[:2]).overlaps > 0
    assert [np.flatnonzero(row).tolist() for row in owns] == [[*range(1, 10)], [*range(10, 20)]]


def test_senses_are_one_if_other_nouns_have_the_contexts_of_both():
    usage = kinds(6, 6, 3, weights=[1, 1, 0])
    assert divide(usage, np.eye(3)[:2]) is not None
    usage.shared[12:, : 2 * CONTEXTS] = 0.2
    assert divide(usage, np.eye(3)[:2]) is None


def test_what_precedes_a_word_and_what_follows_it_are_not_two_senses():
    usage = kinds(6, 6)
    assert divide(usage._replace(precedes=np.arange(2 * CONTEXTS) < CONTEXTS), np.eye(2)) is None


def test_a_sense_with_no_context_goes_and_the_others_stay():
    assert divide(kinds(6, 0, 6), np.eye(3)).centres.tolist() == [[1, 0, 0], [0, 0, 1]]
