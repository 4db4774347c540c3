"""Matrices, and many pairs at once."""

import tracemalloc

import numpy as np
import pytest
from tests.nouns.forests import sparse

from ruigo import open_nouns
from ruigo.nouns import grid
from ruigo.nouns import sparse as sparse_module
from ruigo.nouns.query import distances


def words_of(model):
    return [word for word, _ in model.search("", 10_000)]


def peak_of(measure):
    tracemalloc.start()
    try:
        return measure(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_matrix_equals_its_pairs_to_the_last_bit(any_run, monkeypatch):
    model = open_nouns(any_run)
    words = [*words_of(model)[::-1], "ほげほげ", "輸入ワイン", "高級ねこ", "高級猫", None, "ビール"]
    monkeypatch.setattr(distances, "_TILE", 70)
    matrix = model.matrix(words)
    monkeypatch.setattr(grid, "_LEAST_PAIRS", 10**9)
    monkeypatch.setattr(distances, "_BLOCK_PAIRS", 9999)
    values, sources = model.distances([word for word in words for _ in words], words * len(words))
    np.testing.assert_array_equal(matrix.ravel(), values)
    assert [source == "unknown" for source in sources] == np.isnan(values).tolist()


@pytest.mark.parametrize("operation", [np.add, np.maximum])
def test_products_do_not_depend_on_how_the_pairs_are_cut(operation, monkeypatch):
    random = np.random.default_rng(0)
    cells = random.random((50, 600), np.float32) * (random.random((50, 600)) < random.random((50, 1)))
    cells[7] = 0
    rows, (first, second) = sparse(cells), random.integers(50, size=(2, 2000))
    assert grid.grid_of(first, second)
    whole = rows.pair_products(first, second, operation)
    monkeypatch.setattr(grid, "_LEAST_PAIRS", 10**9)
    monkeypatch.setattr(sparse_module, "_LOOKUPS", 4000)
    assert rows.pair_products(first, second, operation).tolist() == whole.tolist()


@pytest.mark.parametrize("run", ["noun_run", "paper_run"])
def test_a_matrix_takes_at_most_twice_its_size(run, request):
    model = open_nouns(request.getfixturevalue(run))
    words = np.resize(words_of(model), 2000).tolist()
    model.matrix(words[:200])
    matrix, peak = peak_of(lambda: model.matrix(words))
    assert matrix.nbytes <= peak < 2 * matrix.nbytes


@pytest.mark.parametrize("run", ["noun_run", "paper_run"])
def test_many_pairs_take_at_most_twice_their_result(run, request, monkeypatch):
    monkeypatch.setattr(distances, "_BLOCK_PAIRS", 2**12)  # so that fewer pairs are many blocks
    model = open_nouns(request.getfixturevalue(run))
    firsts, seconds = np.random.default_rng(0).choice(words_of(model), (2, 1_000_000)).tolist()
    model.distances(firsts[:2000], seconds[:2000])
    (values, _), peak = peak_of(lambda: model.distances(firsts, seconds))
    assert peak < 2 * (2 * values.nbytes)  # the list of sources is as large as the values
