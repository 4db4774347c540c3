"""Each noun's nearest nouns, the noun in the most triples first."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

import pyarrow as pa

from ruigo.export.selection import Selection

_SCHEMA = pa.schema(
    {"word": pa.string(), "neighbour": pa.string(), "distance": pa.float64(), "source": pa.string()}
)
_NEIGHBOURS = 10  # of each noun, without --top
_BATCH_ROWS = 100_000
_COUNTED_WORDS = 5000  # between two showings of the count
_List = TypeVar("_List")


def batches(selection: Selection) -> Iterator[pa.RecordBatch]:
    least = selection.min_frequency
    lists = selection.nouns.all_neighbours(
        selection.top or _NEIGHBOURS, min_frequency=least, everything=selection.everything
    )
    rows = (
        (word, near.word, near.distance, near.source)
        for word, neighbours in (_counted(lists) if sys.stderr.isatty() else lists)
        for near in neighbours
        if near.frequency >= least and near.distance <= selection.max_distance
    )
    while batch := list(islice(rows, _BATCH_ROWS)):
        yield pa.record_batch(list(zip(*batch, strict=True)), schema=_SCHEMA)


def _counted(lists: Iterator[_List]) -> Iterator[_List]:
    """Lists that the run does not store take minutes to measure."""
    try:
        for done, each in enumerate(lists, 1):
            if done % _COUNTED_WORDS == 0:
                print(f"{done:,} nouns\r", end="", file=sys.stderr, flush=True)
            yield each
    finally:
        print("\x1b[K", end="", file=sys.stderr, flush=True)
