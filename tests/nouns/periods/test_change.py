"""The test of change, and the samples and moments that it rests on."""

import numpy as np
import pyarrow as pa
import pytest
from scipy import stats

from ruigo.nouns.periods.change import Side, chi_square_tail, compare_uses, false_discovery_rates
from ruigo.nouns.periods.moments import on_own_axes, part_moments
from ruigo.nouns.periods.samples import word_samples
from ruigo.nouns.periods.use_vectors import DIMENSIONS, fitted_space
from ruigo.nouns.triples.names import KEPT_USES
from ruigo.nouns.triples.uses import LOTS, USE, sample

PARTS = pa.table({"labels": [[10], [20, 21]]})


def compared(chance, sizes, moved=0.0, has_case=(0.5, 0.5), words=400):
    """Each word's uses are skewed and on unequal axes. A share of the second part's are `moved`."""
    sides = [[], []]
    for _ in range(words):
        vectors = chance.gamma(2, size=(sum(sizes), DIMENSIONS)) / np.arange(1, DIMENSIONS + 1)
        marked = chance.random(sum(sizes)) < np.repeat(has_case, sizes)
        vectors[:, 3] += 5 * marked
        vectors[sum(sizes) - int(moved * sizes[1]) :, 20] += 3
        for side, places in zip(sides, np.split(on_own_axes(vectors, marked), sizes[:1]), strict=True):
            side.append((len(places), places.mean(axis=0), (places**2).mean(axis=0)))
    return compare_uses(*(Side(*map(np.array, zip(*side, strict=True))) for side in sides))


@pytest.mark.parametrize("sizes", [(20, 20), (25, 300), (200, 200)])
@pytest.mark.parametrize("has_case", [(0.5, 0.5), (0.2, 0.9)])
def test_parts_that_do_not_differ_seldom_seem_to(sizes, has_case):
    scores, chances = compared(np.random.default_rng(0), sizes, has_case=has_case)
    assert (chances < 0.05).mean() <= 0.05
    assert scores.mean() == pytest.approx(0, abs=0.2) if has_case[0] == has_case[1] else scores.mean() < 0


def test_a_new_use_is_found_and_scores_by_its_share():
    chance = np.random.default_rng(1)
    (_, chances), (small, _), (large, _) = (
        compared(chance, (200, 200), share, words=40) for share in (0.25, 0.1, 0.5)
    )
    assert false_discovery_rates(chances).max() < 0.05
    assert small.max() < large.min()


def test_ample_uses_raise_the_certainty_but_not_the_score():
    chance = np.random.default_rng(2)
    (ample, p), (more, surer) = (compared(chance, (size, size), 0.2, words=10) for size in (600, 3000))
    assert more.mean() == pytest.approx(ample.mean(), rel=0.15)
    assert surer.max() < p.min()


@pytest.mark.parametrize("freedom", [3, 10, 24])
def test_the_tail_is_that_of_a_chi_square(freedom):
    chances = np.array([0.9, 0.5, 0.05, 0.001])
    deviations = (stats.chi2.isf(chances, freedom) - freedom) / np.sqrt(2 * freedom)
    assert chi_square_tail(deviations, np.full(4, freedom)) == pytest.approx(chances, rel=0.15)


@pytest.mark.parametrize("seed", range(3))
def test_the_rates_are_benjamini_and_hochbergs(seed):
    chances = (np.random.default_rng(seed).random(50) ** 3).round(2)
    assert false_discovery_rates(chances) == pytest.approx(stats.false_discovery_control(chances))


def drawn(chance, label, windows):
    uses = np.zeros(len(windows), USE)
    uses["label"], uses["lot"], uses["tokens"][:, 0, 0] = (
        label,
        chance.integers(LOTS, size=len(windows)),
        windows,
    )
    return sample(uses, np.zeros(len(uses), np.int64))[0].tobytes()


def test_a_part_that_is_larger_has_no_fewer_set_phrases_in_its_sample():
    chance, rows = np.random.default_rng(0), []
    for word in range(60):
        for label, size in ((10, 200), (20, 4000)):
            is_set = chance.random(size) < 0.3
            windows = np.where(
                is_set, chance.integers(100, size=size), chance.integers(100, 2**16, size=size)
            )
            rows.append({"word": word, "uses": drawn(chance, label, windows)})
    samples = [
        np.frombuffer(each, USE)
        for each in word_samples(PARTS, pa.Table.from_pylist(rows))["uses"].to_pylist()
    ]
    assert all(len(set(each["tokens"][:, 0, 0])) == len(each) for each in samples)
    uses = np.concatenate(samples)
    small, large = ((uses["tokens"][uses["label"] == part, 0, 0] < 100).mean() for part in (0, 1))
    assert small == pytest.approx(large, abs=0.015)


def test_a_part_of_several_labels_has_one_sample_and_other_labels_have_none():
    chance = np.random.default_rng(0)
    values = [drawn(chance, label, np.arange(400) + 400 * label) for label in (20, 21, 30)]
    (row,) = word_samples(PARTS, pa.table({"word": [7] * 3, "uses": values})).to_pylist()
    assert (row["id"], row["count"], set(np.frombuffer(row["uses"], USE)["label"])) == (7, KEPT_USES, {1})


def test_a_words_rows_do_not_depend_on_the_words_beside_it():
    chance, lengths = np.random.default_rng(0), np.array([90, 3, 41, 200, 1, 64])
    uses = np.zeros(lengths.sum(), USE)
    for name, top in (("label", 3), ("tokens", 5), ("topics", 30), ("has_case", 2)):
        uses[name] = chance.integers(top, size=uses[name].shape)
    space = fitted_space(uses, np.arange(6), lengths, chance.normal(size=(6, 10)).astype(np.float32))
    values = [each.tobytes() for each in np.split(uses, lengths.cumsum()[:-1])]
    table = pa.table({"id": np.arange(6, dtype=np.int32), "uses": values})
    together, apart = (pa.Table.from_batches(part_moments(space, table.to_batches(size))) for size in (6, 1))
    assert together == apart
    assert np.bincount(together["id"], together["uses"]).tolist() == lengths.tolist()
