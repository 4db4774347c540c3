"""Parallel text: Japanese and English side by side."""

from collections.abc import Iterator, Sequence

import pyarrow as pa

from ruigo.readers.corpus import plain_lines
from ruigo.readers.kinds import Kind
from ruigo.readers.settings import InputSettings
from ruigo.readers.source import Source, Tally

SCHEMA = pa.schema([("ja", pa.string()), ("en", pa.string())])


def read_pairs(sources: Sequence[Source], settings: InputSettings, tally: Tally) -> Iterator[pa.RecordBatch]:
    for lines in plain_lines(sources[0]):
        rows = [line.split("\t") for line in lines]
        yield pa.record_batch([[row[0] for row in rows], [row[1] for row in rows]], schema=SCHEMA)


PAIRS = Kind("Japanese-English pairs", SCHEMA, read_pairs)
