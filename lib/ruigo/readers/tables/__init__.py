"""Tables in any container, as sheets of text cells."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.tables.delimited import delimited_sheet
from ruigo.readers.tables.json_lines import json_sheet
from ruigo.readers.tables.sheet import Sheet, Unsuitable

TABLE_FORMATS = ("tsv", "csv", "xlsx", "jsonl", "parquet")
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
T = TypeVar("T")


def is_json(file: File) -> bool:
    return file.suffix in ("jsonl", "ndjson", "json") or bool(_JSON.match(file.start))


def sheets(file: File, format: str = "auto", sheet: str = "", *, dates: bool = False) -> Iterator[Sheet]:
    """Parquet's typed dates are read only with `dates`."""
    if format == "auto":
        format = file.container or ("jsonl" if is_json(file) else "auto")
    file.tally.format = format
    if format == "xlsx":
        from ruigo.readers.tables.workbook import workbook_sheets

        yield from workbook_sheets(file, sheet)
    elif format == "parquet":
        from ruigo.readers.tables.parquet import parquet_rows

        yield Sheet(file.name, parquet_rows(file, dates), file.tally, keyed=True)
    elif format == "jsonl":
        yield json_sheet(file)
    else:
        yield delimited_sheet(file, format)


def from_each_sheet(
    file: File,
    read: Callable[[Sheet], Iterator[T]],
    format: str = "auto",
    sheet: str = "",
    *,
    dates: bool = False,
) -> Iterator[T]:
    """Reads every sheet that suits. One that does not gets a warning, or is the error if none does."""
    refusals, any_read = [], False
    for each in sheets(file, format, sheet, dates=dates):
        if each.head:
            try:
                yield from read(each)
                any_read = True
            except Unsuitable as refusal:
                refusals.append(str(refusal))
    if refusals and not any_read:
        raise RuigoError(refusals[0])
    file.tally.warnings += [f"not read: {refusal}" for refusal in refusals]
