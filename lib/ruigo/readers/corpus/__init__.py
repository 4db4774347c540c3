"""Corpora: records of Japanese text. Each layout gives blocks of lines, and each line is a record."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from operator import not_

import numpy as np
import pyarrow as pa

from ruigo.errors import RuigoError
from ruigo.readers.corpus.aozora import aozora_text, is_aozora
from ruigo.readers.corpus.block import Block, file_blocks
from ruigo.readers.corpus.labels import is_column, no_such_column, path_label
from ruigo.readers.corpus.newspaper import is_newspaper, newspaper_text
from ruigo.readers.corpus.text_column import is_table, table_text
from ruigo.readers.corpus.wikiextractor import is_wikiextractor, wikiextractor_text
from ruigo.readers.corpus.wrapped import looks_wrapped, unwrapped
from ruigo.readers.file import File
from ruigo.readers.languages import has_japanese
from ruigo.readers.source import Kind, Source, Tally, check_format
from ruigo.readers.tables import TABLE_FORMATS
from ruigo.settings.input import PERIOD_YEARS, InputSettings

SCHEMA = pa.schema(
    [
        ("text", pa.string()),
        ("line", pa.int64()),  # the file's line or the table's row, from 1; records may share one
        ("position", pa.int64()),  # the characters of the file's earlier records, and one more for each
        ("label", pa.string()),  # the year, folder or cell that `by` asks for; empty if there is none
    ]
)
_LAYOUTS: dict[str, tuple[Callable[[File], bool], Callable[[File], Iterator[Block]]]] = {
    "wikiextractor": (is_wikiextractor, wikiextractor_text),
    "newspaper": (is_newspaper, newspaper_text),
    "aozora": (is_aozora, aozora_text),
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|tmx|xliff|mediawiki)\b", re.IGNORECASE)


def read_corpus(sources: Sequence[Source], settings: InputSettings, tally: Tally) -> Iterator[pa.RecordBatch]:
    check_format(settings, ["text", *_LAYOUTS, *TABLE_FORMATS], "a corpus")
    file, kept, position = File(sources[0], settings.encoding, tally), 0, 0
    label: str | None = None  # of the whole file, if its layout has no labels
    for block in _blocks(file, settings):
        texts, numbers, labels = _records(block, tally)
        if texts:
            if not labels and label is None:
                label = path_label(file, settings.by)
            sizes = np.fromiter(map(len, texts), np.int64, len(texts)) + 1
            starts = position + sizes.cumsum() - sizes
            yield pa.record_batch(
                [texts, numbers, starts, labels or pa.repeat(label, len(texts))], schema=SCHEMA
            )
            kept += len(texts)
            position += int(sizes.sum())
    tally.require_mostly_readable(file.name, kept)
    if not kept:
        tally.warnings.append(f"{file.name} holds no Japanese text")


def _blocks(file: File, settings: InputSettings) -> Iterable[Block]:
    format = settings.format if settings.format != "auto" else _format_of(file, settings)
    file.tally.format = format
    if format != "text" and format not in _LAYOUTS:
        return table_text(file, settings)
    if is_column(settings.by):
        problem = f"{file.name} is read as {format}, not as a table, so it has no column {settings.by!r}"
        raise no_such_column(problem)
    if format == "newspaper":
        return newspaper_text(file, dated=settings.by in PERIOD_YEARS)
    if format in _LAYOUTS:
        return _LAYOUTS[format][1](file)
    if settings.wrapped:
        return unwrapped(file_blocks(file))
    if looks_wrapped(file.start):
        file.tally.warnings.append(f"{file.name} looks hard-wrapped; --wrapped joins each paragraph's lines")
    return file_blocks(file)


def _format_of(file: File, settings: InputSettings) -> str:
    if file.container:
        return file.container
    if _MARKUP.match(file.start):
        raise RuigoError(f"{file.name} is XML or HTML; extract its text, or read it with --format text")
    for name, (matches, _) in _LAYOUTS.items():
        if matches(file):
            return name
    return "table" if is_table(file, settings.text_column) else "text"


def _records(block: Block, tally: Tally) -> tuple[list[str], list[int], list[str]]:
    is_kept = list(map(bool, map(has_japanese, block.lines)))
    for line in filter(None, compress(block.lines, map(not_, is_kept))):
        if line.strip(" \t\f\x1a\u3000\ufeff"):
            tally.drop("no Japanese", line)
    texts, labels = list(compress(block.lines, is_kept)), list(compress(block.labels, is_kept))
    return texts, list(compress(block.numbers, is_kept)), labels


CORPUS = Kind("records of text", SCHEMA, read_corpus, optional=("label",))
