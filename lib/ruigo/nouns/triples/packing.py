"""Lists of fixed-size records as binary values, which Spark moves far faster than arrays of structs."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.nouns.sparse import Ids


def packed(cells: NDArray, starts: Ids) -> pa.Array:
    """A value for each range of `cells` between two `starts`."""
    offsets = starts.astype(np.int32) * cells.dtype.itemsize
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(cells.view(np.uint8))]
    return pa.BinaryArray.from_buffers(pa.binary(), len(starts) - 1, buffers)


def packed_by(cells: NDArray, owners: Ids, size: int) -> pa.Array:
    """A value for each of `size` owners. The cells come by rising owner."""
    return packed(cells, np.append(0, np.cumsum(np.bincount(owners, minlength=size))))


def unpacked(values: pa.ChunkedArray, cell: np.dtype) -> tuple[NDArray, Ids]:
    """The cells of all the values end to end, and how many each value has."""
    wide = values.cast(pa.large_binary())
    whole = wide.chunk(0) if wide.num_chunks == 1 else wide.combine_chunks()  # which would copy even one
    offsets = np.frombuffer(whole.buffers()[1], np.int64)[whole.offset :][: len(whole) + 1]
    cells = np.frombuffer(whole.buffers()[2] or b"", np.uint8)[offsets[0] : offsets[-1]].view(cell)
    return cells, np.diff(offsets) // cell.itemsize
