"""Writes a table batch by batch, as TSV, Parquet or JSON."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

_DECIMALS = 6
_CONTROLS = r"[\x00-\x1f\x7f-\x9f\x{2028}\x{2029}]"


def write_table(batches: Iterator[pa.RecordBatch], file: BinaryIO, suffix: str) -> int:
    """Returns the number of rows. There must be a batch, and none may be empty."""
    return sum({".tsv": _tsv, ".parquet": _parquet, ".json": _json}[suffix](batches, file))


def _tsv(batches: Iterator[pa.RecordBatch], file: BinaryIO) -> Iterator[int]:
    for batch in batches:
        lines = pc.binary_join_element_wise(*map(_cells, batch.columns), "\t", null_handling="replace")
        text = pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), "\n")
        file.writelines([text[0].as_buffer(), b"\n"])
        yield len(batch)


def _cells(column: pa.Array) -> pa.Array:
    if pa.types.is_dictionary(column.type):
        return _cells(column.dictionary).take(column.indices)
    if pa.types.is_floating(column.type):
        return pc.round(column.cast(pa.float64()), _DECIMALS).cast(pa.string())
    if pa.types.is_integer(column.type):
        return column.cast(pa.string())
    return pc.replace_substring_regex(column.cast(pa.string()), _CONTROLS, " ")


def _parquet(batches: Iterator[pa.RecordBatch], file: BinaryIO) -> Iterator[int]:
    first = next(batches)
    with pq.ParquetWriter(file, first.schema, compression="zstd") as writer:
        for batch in chain([first], batches):
            writer.write_batch(batch)
            yield len(batch)


def _json(batches: Iterator[pa.RecordBatch], file: BinaryIO) -> Iterator[int]:
    opening = "["
    for batch in batches:
        file.write((opening + json.dumps(batch.to_pylist(), ensure_ascii=False)[1:-1]).encode())
        opening = ", "
        yield len(batch)
    file.write(b"]\n")
