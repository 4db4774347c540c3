"""Sparse rows for queries, and for the tree that they share with the stages, which otherwise use SciPy.

Importing scipy.sparse adds 60 to 85 ms of CPU time to a command that takes 225 to 290 ms without it.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import ranges, reduce_runs
from ruigo.nouns.grid import grid_of

Ids = NDArray[np.integer]
Reals = NDArray[np.floating]

_SCRATCH_CELLS = 2**21  # the size of the dense block in pair_products
_LOOKUPS = 2**17  # cells that look their columns up in it at once


@dataclass(frozen=True)
class Sparse:
    """Compressed rows, each with its columns in rising order."""

    starts: Ids
    columns: Ids
    values: NDArray
    width: int

    @classmethod
    def of_cells(
        cls, rows: Ids, columns: Ids, values: NDArray, shape: tuple[int, int], operation: np.ufunc = np.add
    ) -> "Sparse":
        """Values of the same cell add up, or give their maximum."""
        keys = rows.astype(np.int64) * shape[1] + columns
        order = np.argsort(keys, kind="stable")
        keys = keys[order]
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        rows, columns = np.divmod(keys[firsts], max(1, shape[1]))
        starts = np.searchsorted(rows, np.arange(shape[0] + 1))
        return cls(starts, columns.astype(np.int32), operation.reduceat(values[order], firsts), shape[1])

    @classmethod
    def of_lists(cls, lists: pa.ChunkedArray, width: int) -> "Sparse":
        """Row n holds 1 in each column that list n names."""
        lengths, columns = _flattened(lists)
        return cls(np.concatenate([[0], np.cumsum(lengths)]), columns, np.ones(len(columns), np.int8), width)

    @classmethod
    def of_table(cls, table: pa.Table, columns: str, values: str, shape: tuple[int, int]) -> "Sparse":
        """From a table with an `id` and two parallel lists for some of the rows, in any order."""
        ids = table["id"].to_numpy()
        lengths, flat = _flattened(table[columns])
        cells = [flat, _flattened(table[values])[1]]
        if (np.diff(ids) < 0).any():
            order = np.argsort(ids)
            moved = ranges((np.cumsum(lengths) - lengths)[order], lengths[order])
            cells = [each[moved] for each in cells]
        ends = np.zeros(shape[0] + 1, np.int64)
        ends[ids + 1] = lengths
        return cls(np.cumsum(ends), cells[0], cells[1], shape[1])

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.starts) - 1, self.width

    @cached_property
    def lengths(self) -> Ids:
        return np.diff(self.starts)

    @cached_property
    def rows(self) -> Ids:
        """The row of each cell."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    @cached_property
    def transposed(self) -> "Sparse":
        return Sparse.of_cells(self.columns, self.rows, self.values, self.shape[::-1])

    def row(self, row: int) -> Ids:
        return self.columns[self.starts[row] : self.starts[row + 1]]

    def _cells(self, rows: Ids) -> Ids:
        """Where the cells of these rows lie, row after row."""
        return ranges(self.starts[rows], self.lengths[rows])

    def take(self, rows: Ids) -> "Sparse":
        cells, starts = self._cells(rows), np.concatenate([[0], np.cumsum(self.lengths[rows])])
        return Sparse(starts, self.columns[cells], self.values[cells], self.width)

    def where(self, kept: NDArray[np.bool_]) -> "Sparse":
        starts = np.concatenate([[0], np.cumsum(kept)])[self.starts]
        return Sparse(starts, self.columns[kept], self.values[kept], self.width)

    def with_values(self, values: NDArray) -> "Sparse":
        return Sparse(self.starts, self.columns, values, self.width)

    def has(self, rows: Ids, columns: Ids) -> NDArray[np.bool_]:
        return self._locate(rows, columns + 1) > self._locate(rows, columns)

    def range_sums(self, rows: Ids, starts: Ids, stops: Ids) -> tuple[Ids, Ids]:
        """For each row, the sum and the number of its integer cells in a range of columns."""
        low, high = self._locate(rows, starts), self._locate(rows, stops)
        return self._running[high] - self._running[low], high - low

    def pair_products(self, first: Ids, second: Ids, operation: np.ufunc = np.add) -> Reals:
        """For pairs of rows, the sum (or maximum) of the products of their shared columns.

        The first rows are spread into a dense block, in which the second rows look their columns up.
        """
        if grid := grid_of(first, second):
            return self._grid_products(grid.rows, grid.columns, operation)[grid.cells]
        order = np.argsort(first, kind="stable")
        distinct, starts, slots = np.unique(first[order], return_index=True, return_inverse=True)
        starts, results = np.append(starts, len(order)), np.zeros(len(order), np.float32)
        block = max(1, min(len(distinct), _SCRATCH_CELLS // max(1, self.width)))
        dense = np.zeros(block * self.width, np.float32)
        step = max(1, _LOOKUPS // self.lengths[second].max(initial=1))
        for low in range(0, len(distinct), block):
            rows = distinct[low : low + block]
            cells = self._cells(rows)
            filled = np.repeat(np.arange(len(rows)) * self.width, self.lengths[rows]) + self.columns[cells]
            dense[filled] = self.values[cells]
            stop = starts[low + len(rows)]
            for start in range(starts[low], stop, step):
                pairs = slice(start, min(start + step, stop))
                others = second[order[pairs]]
                cells, lengths = self._cells(others), self.lengths[others]
                facing = dense[np.repeat((slots[pairs] - low) * self.width, lengths) + self.columns[cells]]
                results[order[pairs]] = reduce_runs(operation, facing * self.values[cells], lengths)
            dense[filled] = 0
        return results

    def _grid_products(self, rows: Ids, others: Ids, operation: np.ufunc) -> Reals:
        """Of each row with each other. A matrix product would add in another order, and round otherwise."""
        taken, dense = self.take(others), np.zeros(self.width, np.float32)
        columns, results = taken.columns.astype(np.intp), np.empty((len(rows), len(others)), np.float32)
        for at, row in enumerate(rows.tolist()):
            cells = slice(self.starts[row], self.starts[row + 1])
            dense[self.columns[cells]] = self.values[cells]
            results[at] = reduce_runs(operation, dense.take(columns) * taken.values, taken.lengths)
            dense[self.columns[cells]] = 0
        return results

    def _locate(self, rows: Ids, columns: Ids) -> Ids:
        """Where each cell lies, or would lie."""
        return np.searchsorted(self._keys, rows.astype(np.int64) * self.width + columns)

    @cached_property
    def _keys(self) -> Ids:
        return np.repeat(np.arange(len(self.lengths)) * self.width, self.lengths) + self.columns

    @cached_property
    def _running(self) -> Ids:
        running = np.zeros(len(self.values) + 1, np.int64)
        np.cumsum(self.values, out=running[1:])
        return running


def _flattened(lists: pa.ChunkedArray) -> tuple[Ids, NDArray]:
    """The length of each list, and their items end to end."""
    chunks = lists.chunks or [lists.combine_chunks()]
    offsets = [chunk.offsets.to_numpy() for chunk in chunks]
    values = [chunk.values.to_numpy()[at[0] : at[-1]] for chunk, at in zip(chunks, offsets, strict=True)]
    return np.concatenate([np.diff(at) for at in offsets]), np.concatenate(values)
