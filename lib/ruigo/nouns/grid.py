"""Tells when pairs fill most of a grid, as those of a matrix do. It is then quicker to do the whole grid."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_LEAST_PAIRS = 1024  # fewer are not worth the test
_MOST_CELLS_PER_PAIR = 3  # a triangle has 2


class Grid(NamedTuple):
    rows: NDArray[np.integer]  # the distinct first ids
    columns: NDArray[np.integer]
    cells: tuple[NDArray[np.integer], NDArray[np.integer]]  # the row and the column of each pair


def grid_of(first: NDArray[np.integer], second: NDArray[np.integer]) -> Grid | None:
    if len(first) < _LEAST_PAIRS:
        return None
    (rows, down), (columns, across) = distinct_ids(first), distinct_ids(second)
    is_full = len(rows) * len(columns) <= _MOST_CELLS_PER_PAIR * len(first)
    return Grid(rows, columns, (down, across)) if is_full else None


def distinct_ids(ids: NDArray[np.integer]) -> tuple[NDArray[np.integer], NDArray[np.integer]]:
    """As `np.unique` with its inverse, but without a sort."""
    is_present = np.zeros(ids.max(initial=0) + 1, np.bool_)
    is_present[ids] = True
    distinct, places = np.flatnonzero(is_present), np.empty(len(is_present), np.intp)
    places[distinct] = np.arange(len(distinct))
    return distinct, places[ids]
