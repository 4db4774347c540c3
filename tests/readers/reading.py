"""Runs the readers on bytes made in the test."""

from dataclasses import replace
from io import BytesIO

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from ruigo.readers.corpus import CORPUS
from ruigo.readers.links import LINKS
from ruigo.readers.parallel import PAIRS
from ruigo.readers.source import Source, Tally
from ruigo.settings.profiles import load_settings

DEFAULTS = load_settings().input


def source(content, name="input.txt"):
    return Source.of_bytes(name, content.encode() if isinstance(content, str) else content)


def read(kind, sources, tally=None, columns=None, **settings):
    columns = columns or [name for name in kind.schema.names if name not in kind.provenance]
    batches = list(kind.read(sources, replace(DEFAULTS, **settings), tally or Tally()))
    assert all(batch.schema == kind.schema for batch in batches)
    return [tuple(row.values()) for batch in batches for row in batch.select(columns).to_pylist()]


def texts(content, name="input.txt", tally=None, **settings):
    return [text for text, *_ in read(CORPUS, [source(content, name)], tally, **settings)]


def pairs(content, name="input.txt", tally=None, **settings):
    return read(PAIRS, [source(content, name)], tally, **settings)


def links(content, name="input.txt", tally=None, **settings):
    return read(LINKS, [source(content, name)], tally, **settings)


def workbook(sheets, change=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(saved := BytesIO())
    return saved.getvalue()


def parquet(records):
    pq.write_table(pa.Table.from_pylist(records), saved := BytesIO())
    return saved.getvalue()
