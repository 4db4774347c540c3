"""A row's counts for each label of the records, such as a year, packed into one value.

A row for each label would multiply the rows that every later stage reads.
"""

from collections.abc import Callable
from hashlib import blake2b

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import numbered, paired
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.examples import EXAMPLE
from ruigo.nouns.triples.names import SUMS
from ruigo.nouns.triples.packing import packed, packed_by, unpacked

NO_LABEL = 0  # the number of the empty label
COUNT_CELL = np.dtype([("label", "<i8"), ("count", "<u4")])  # of a word
TRIPLE_CELL = np.dtype([*COUNT_CELL.descr, ("trust", "<u4"), *EXAMPLE.descr])  # with its best example


def label_number(label: str) -> int:
    """The same in every task and every build."""
    return int.from_bytes(blake2b(label.encode(), digest_size=8).digest(), signed=True) if label else NO_LABEL


def label_numbers(labels: pa.Array, name: Callable[[str], str] = str) -> Ids:
    """Of each label's `name`."""
    encoded = labels.dictionary_encode()
    return np.array([label_number(name(each)) for each in encoded.dictionary.to_pylist()])[encoded.indices]


def one_cell_each(cells: NDArray) -> pa.Array:
    """A value for each cell, which is empty if the cell has no label."""
    has_label = cells["label"] != NO_LABEL
    return packed(cells if has_label.all() else cells[has_label], np.append(0, np.cumsum(has_label)))


def label_ranks(labels: Ids) -> Ids:
    """The place of each among the distinct labels, in rising order."""
    distinct, indexes = numbered(np.ascontiguousarray(labels))
    return np.argsort(np.argsort(distinct.to_numpy()))[indexes]


def summed_cells(values: pa.ChunkedArray, groups: Ids, size: int, cell: np.dtype) -> pa.Array:
    """For each of `size` groups, one cell for each label of its values."""
    cells, lengths = unpacked(values, cell)
    return packed_by(*added_up(cells, np.repeat(groups, lengths)), size)


def added_up(cells: NDArray, owners: Ids) -> tuple[NDArray, Ids]:
    """A cell for each owner and label, in that order, and its owner."""
    keys = paired(owners, label_ranks(cells["label"]))
    order = np.argsort(keys)
    keys, cells = keys[order], cells.take(order)
    is_first = np.diff(keys, prepend=-1) != 0
    firsts, runs = np.flatnonzero(is_first), np.cumsum(is_first) - 1
    sums, is_best = cells.take(firsts), np.ones(len(cells), np.bool_)
    for name in (cells.dtype.names or ())[1:]:
        if name in SUMS:
            sums[name] = np.add.reduceat(cells[name], firsts)
        else:  # the example with the least rank, then the least excerpt, then the least marks
            worst = np.iinfo(cells[name].dtype).max
            sums[name] = least = np.minimum.reduceat(np.where(is_best, cells[name], worst), firsts)
            is_best &= cells[name] == least[runs]
    return sums, keys[firsts] >> 32
