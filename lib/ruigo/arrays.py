"""Operations on flat arrays that stand for many lists, which both jobs are written in."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import TypeAlias

import numpy as np
import pyarrow as pa
from numpy.typing import DTypeLike, NDArray

Batches: TypeAlias = Iterable[pa.RecordBatch]


def ranges(starts: NDArray, lengths: NDArray, dtype: DTypeLike = np.int64) -> NDArray:
    """The ranges [start, start + length), end to end."""
    offsets = np.repeat((starts - np.cumsum(lengths) + lengths).astype(dtype), lengths)
    return offsets + np.arange(len(offsets), dtype=dtype)


def reduce_runs(operation: np.ufunc, values: NDArray, lengths: NDArray, empty: float = 0) -> NDArray:
    """One result for each run of consecutive values."""
    results = np.full(len(lengths), empty, values.dtype)
    filled = lengths > 0
    results[filled] = operation.reduceat(values, (np.cumsum(lengths) - lengths)[filled])
    return results


def numbered(values: NDArray | Sequence[str]) -> tuple[pa.Array, NDArray[np.int32]]:
    """The distinct values in order of appearance, and the index of each value among them."""
    encoded = pa.array(values, None if isinstance(values, np.ndarray) else pa.string()).dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy()


def paired(high: NDArray, low: NDArray) -> NDArray[np.int64]:
    """Two numbers as one, which sorts by `high` and then by `low`. `low` must be from 0 to 2³² - 1."""
    return high.astype(np.int64, copy=False) << 32 | low


def mixed(values: NDArray[np.int64]) -> NDArray[np.int64]:
    """A hash of each number, by the finaliser of SplitMix64 (Steele, Lea and Flood 2014)."""
    bits = values.astype(np.uint64)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        bits ^= bits >> np.uint64(shift)
        bits *= np.uint64(factor)
    return bits.view(np.int64)


def grouped(rows: pa.Table, outer: Sequence[str], inner: Sequence[str]) -> tuple[pa.Table, NDArray[np.int64]]:
    """The distinct rows of some columns, and the index of each row among them.

    Those that agree in the `outer` columns lie together, which makes a table of them compress well.
    """

    def numbers(names: Sequence[str]) -> NDArray:
        each = (rows[name].combine_chunks().dictionary_encode().indices.to_numpy() for name in names)
        return reduce(lambda high, low: numbered(paired(high, low))[1], each)

    keys, groups = np.unique(paired(numbers(outer), numbers(inner)), return_inverse=True)
    members = np.empty(len(keys), np.int64)
    members[groups] = np.arange(len(groups))
    return rows.select([*outer, *inner]).take(members), groups


def least_in_group(groups: NDArray, values: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each value, the least of its group."""
    least = np.full(groups.max(initial=0) + 1, np.iinfo(np.int64).max)
    np.minimum.at(least, groups, values)
    return least[groups]
