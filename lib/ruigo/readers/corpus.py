"""Corpora: records of Japanese text."""

import gzip
import io
from collections.abc import Iterator, Sequence

import pyarrow as pa

from ruigo.readers.kinds import Kind
from ruigo.readers.settings import InputSettings
from ruigo.readers.source import Source, Tally

SCHEMA = pa.schema([("text", pa.string())])


def plain_lines(source: Source) -> Iterator[list[str]]:
    with source.open() as stored:
        text = io.TextIOWrapper(
            gzip.GzipFile(fileobj=stored) if source.name.endswith(".gz") else stored, "utf-8"
        )
        while lines := text.readlines(1_000_000):
            yield [line.rstrip("\n") for line in lines]


def read_corpus(sources: Sequence[Source], settings: InputSettings, tally: Tally) -> Iterator[pa.RecordBatch]:
    for lines in plain_lines(sources[0]):
        yield pa.record_batch([lines], schema=SCHEMA)


CORPUS = Kind("records of text", SCHEMA, read_corpus)
