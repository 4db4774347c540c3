"""Grouping a verb's objects, on made-up distances that are shaped like a run's."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist, squareform

from ruigo.nouns.query.object_groups import (
    NO_SENSE,
    best_members,
    choose_background,
    choose_objects,
    group_objects,
    merge_near,
    ward_clusters,
)

SEEDS = range(8)
BACKGROUND = squareform(np.linspace(4, 5.2, 190))


def planted(sizes, seed=0):
    """Each object's kind, and distances near 3 within a kind and 5 between, with a handicap for each word."""
    random = np.random.default_rng(seed)
    kinds = np.repeat(np.arange(len(sizes)), sizes)
    noise = random.uniform(0, 0.1, (len(kinds), len(kinds))) + random.uniform(0, 0.2, len(kinds))
    distances = np.where(kinds[:, None] == kinds, 3, 4.7) + noise + noise.T
    np.fill_diagonal(distances, 0)
    return kinds, distances


def grouped(distances, counts=None, groups=None, background=BACKGROUND):
    counts = np.ones(len(distances), np.int64) if counts is None else np.array(counts)
    return group_objects(distances, counts, np.log2(counts), groups, background=background)


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label).tolist()) for label in labels}


@pytest.mark.parametrize("seed", SEEDS)
def test_ward_with_masses_agrees_with_scipy_on_repeated_points(seed):
    random = np.random.default_rng(seed)
    points, masses = random.normal(size=(25, 4)), random.integers(1, 5, 25)
    tree = linkage(np.repeat(points, masses, axis=0), "ward")
    for clusters in (1, 2, 7, 25):
        found = ward_clusters(squareform(pdist(points)) ** 2, masses.astype(float), clusters)
        assert partition(np.repeat(found, masses)) == partition(fcluster(tree, clusters, "maxclust"))


@pytest.mark.parametrize("seed", SEEDS)
def test_merging_with_masses_agrees_with_scipy_on_repeated_points(seed):
    random = np.random.default_rng(seed)
    points, masses = random.normal(size=(25, 4)), random.integers(1, 5, 25)
    found = merge_near(squareform(pdist(points)), masses.astype(float), masses / 100, np.arange(25), 2, 2)
    tree = linkage(np.repeat(points, masses, axis=0), "average")
    assert partition(np.repeat(found, masses)) == partition(fcluster(tree, 2, "distance"))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("sizes", [(60,), (30, 20, 6), (12, 9, 9, 8, 7, 5, 4, 3)])
def test_planted_groups_are_found_and_numbered_by_share(sizes, seed):
    kinds, distances = planted(sizes, seed)
    counts = np.random.default_rng(seed).integers(5, 15, len(kinds))
    for groups in (None, len(sizes)):
        labels = grouped(distances, counts, groups)
        assert partition(labels) == partition(kinds)
        assert (np.diff(np.bincount(labels, counts)) <= 0).all()


def test_a_frequent_idiom_is_a_sense_and_a_rare_stray_is_in_none():
    _, distances = planted((30, 1, 1))
    assert grouped(distances, [10] * 30 + [400, 1]).tolist() == [1] * 30 + [0, NO_SENSE]


def test_a_kindred_use_stays_apart_only_if_it_is_a_main_one():
    distances = squareform([np.quantile(squareform(BACKGROUND), 0.02)])
    assert grouped(distances, [60, 40]).tolist() == [0, 1]
    assert grouped(distances, [98, 2]).tolist() == [0, 0]


def test_only_the_sixteen_largest_groups_are_senses():
    _, distances = planted([1] * 19)
    assert grouped(distances, range(30, 11, -1)).tolist() == [*range(16), *[NO_SENSE] * 3]


@pytest.mark.parametrize("seed", SEEDS)
def test_so_many_groups_are_given_as_asked_even_with_unknown_distances(seed):
    _, distances = planted((9, 6, 5), seed)
    unknown = np.random.default_rng(seed).random(distances.shape) < 0.1
    distances[unknown | unknown.T] = distances[3] = distances[:, 3] = np.nan
    for groups in (1, 2, 13, 20, 25):
        assert set(grouped(distances, groups=groups).tolist()) == set(range(min(groups, 20)))


def test_an_unknown_object_joins_nothing():
    _, distances = planted((5,))
    distances[4] = distances[:, 4] = np.nan
    assert grouped(distances).tolist() == [0, 0, 0, 0, 1]
    assert len(set(grouped(np.full((3, 3), np.nan)).tolist())) == 3


def test_zeros_and_a_heavy_tail_as_in_the_papers_distance():
    kinds, _ = planted((4, 3, 2))
    distances = np.where(kinds[:, None] == kinds, 0, 5.0)
    distances[0, 1] = distances[1, 0] = 1e6
    assert grouped(distances, groups=3).tolist() == grouped(distances).tolist() == kinds.tolist()


@pytest.mark.parametrize("background", [np.zeros((0, 0)), np.zeros((2, 2)), np.full((2, 2), np.nan)])
def test_with_no_background_only_objects_at_no_distance_are_together(background):
    assert grouped(squareform([0, 0.1, 0.1]), background=background).tolist() == [0, 0, 1]


def test_no_object_one_and_two():
    for groups in (None, 1, 2):
        assert grouped(np.zeros((0, 0)), groups=groups).tolist() == []
        assert grouped(np.full((1, 1), np.nan), groups=groups).tolist() == [0]
    assert grouped(squareform([3.0]), [1, 2]).tolist() == [0, 0]
    assert grouped(squareform([5.0]), [1, 2]).tolist() == [1, 0]
    assert grouped(squareform([3.0]), [1, 2], 2).tolist() == [1, 0]
    with pytest.raises(ValueError, match="0 groups"):
        grouped(squareform([3.0]), groups=0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("groups", [None, 5])
def test_neither_order_nor_scale_matters_despite_ties(seed, groups):
    random = np.random.default_rng(seed)
    distances, counts = squareform(random.integers(12, 21, 780) / 4), random.integers(1, 3, 40)
    labels, order = grouped(distances, counts, groups), random.permutation(40)
    assert (grouped(distances[np.ix_(order, order)], counts[order], groups) == labels[order]).all()
    assert (grouped(distances / 64, counts, groups, BACKGROUND / 64) == labels).all()


def test_objects_are_chosen_by_count_then_log_dice_without_empty_nouns():
    nouns = ["こと", "水", "茶", "酒", "薬"]
    chosen = choose_objects(nouns, np.array([90, 2, 2, 9, 2]), np.array([9.0, 3, 5, 1, 3]))
    assert [nouns[at] for at in chosen] == ["酒", "茶", "水", "薬"]
    assert choose_objects([], np.zeros(0, np.int64), np.zeros(0)).tolist() == []


@pytest.mark.parametrize(("repeated", "chosen"), [(10, 50), (70, 70), (150, 100)])
def test_objects_seen_once_only_make_up_the_number(repeated, chosen):
    counts = 1 + (np.arange(200) < repeated)
    assert len(choose_objects(list(map(str, range(200))), counts, np.zeros(200))) == chosen


def test_the_background_is_spread_over_the_common_nouns():
    assert choose_background(np.arange(9000)).tolist() == list(range(0, 2000, 25))
    assert choose_background(np.arange(3)).tolist() == [0, 1, 2]


def test_typical_and_frequent_members_come_first():
    distances, labels = squareform(pdist([[0], [1], [2], [9], [50]])), np.array([0, 0, 0, 0, 1])
    distances[4] = distances[:, 4] = np.nan

    def shown(counts, group=0):
        return best_members(distances, np.array(counts), np.zeros(5), labels, group).tolist()

    assert shown([5, 6, 5, 6, 1]) == [1, 2, 0, 3]
    assert shown([5, 6, 5, 70, 1]) == [3, 1, 2, 0]
    assert shown([1] * 5, group=1) == [4]


def test_scipy_is_not_imported():
    code = "import sys, ruigo.nouns.query.object_groups; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
