"""Gathers records into batches of bounded size."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import pyarrow as pa

BATCH_CHARACTERS = 500_000  # a batch ends with the record that reaches this
T = TypeVar("T")


def in_batches(rows: Iterable[tuple[Any, ...]], schema: pa.Schema) -> Iterator[pa.RecordBatch]:
    """Rows that start with a Japanese and an English text."""
    for batch in gathered(rows, lambda row: len(row[0]) + len(row[1]) + 1, BATCH_CHARACTERS):
        yield pa.record_batch(list(zip(*batch, strict=True)), schema=schema)


def gathered(items: Iterable[T], size_of: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += size_of(item)
        if size >= limit:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
