"""Each noun's nearest nouns, the most frequent noun first."""

from collections.abc import Iterator
from itertools import islice

import pyarrow as pa

from ruigo.export.selection import Selection

_SCHEMA = pa.schema(
    {"word": pa.string(), "neighbour": pa.string(), "distance": pa.float64(), "source": pa.string()}
)
_BATCH_ROWS = 100_000


def batches(selection: Selection) -> Iterator[pa.RecordBatch]:
    least = selection.min_frequency
    lists = selection.nouns.all_neighbours(
        selection.top, min_frequency=least, everything=selection.everything
    )
    rows = (
        (word, near.word, near.distance, near.source)
        for word, neighbours in lists
        for near in neighbours
        if near.frequency >= least and near.distance <= selection.max_distance
    )
    while batch := list(islice(rows, _BATCH_ROWS)):
        yield pa.record_batch(list(zip(*batch, strict=True)), schema=_SCHEMA)
