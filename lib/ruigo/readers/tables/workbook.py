"""Workbooks: xlsx, and also xls and ods."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import BinaryIO

import python_calamine as calamine

from ruigo.errors import RuigoError
from ruigo.readers.file import MAX_WHOLE_BYTES, File
from ruigo.readers.tables.sheet import Row, Sheet, cell_text

MAX_CELLS = 100_000_000
_Merged = list[tuple[tuple[int, int], tuple[int, int]]]
_EXTENT = re.compile(rb'<dimension ref="\w+:([A-Z]+)(\d+)"')


def workbook_sheets(file: File, wanted: str) -> Iterator[Sheet]:
    try:
        with file.seekable() as stored:
            _check_size(file, stored)
            workbook = calamine.CalamineWorkbook.from_filelike(stored)
        for name in _chosen(file, workbook, wanted):
            place, rows = f"{file.name}, sheet {name!r}", _rows(*_loaded(workbook, name))
            yield Sheet(place, rows, file.tally, name=name if len(workbook.sheet_names) > 1 else None)
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error) as error:
        raise RuigoError(
            f"{file.name} is not a workbook, or is damaged or locked by a password ({error})"
        ) from None


def _check_size(file: File, stored: BinaryIO) -> None:
    """A sheet is loaded whole, as a rectangle that reaches its farthest cell."""
    if zipfile.is_zipfile(stored):
        archive = zipfile.ZipFile(stored)
        if sum(part.file_size for part in archive.infolist()) > MAX_WHOLE_BYTES:
            raise file.past_limit(f"unpacks to over {MAX_WHOLE_BYTES:,} bytes")
        for part in archive.namelist():
            if part.startswith("xl/worksheets/") and (far := _EXTENT.search(archive.open(part).read(4096))):
                columns = sum((letter - 64) * 26**place for place, letter in enumerate(far[1][::-1]))  # A: 1
                if columns * int(far[2]) > MAX_CELLS:
                    raise RuigoError(
                        f"{file.name} has a sheet that reaches cell {(far[1] + far[2]).decode()}, past "
                        f"the limit of {MAX_CELLS:,} cells; copy the table to a new workbook"
                    )
    stored.seek(0)


def _chosen(file: File, workbook: calamine.CalamineWorkbook, wanted: str) -> list[str]:
    grids = [each for each in workbook.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
    names = [each.name for each in grids]
    if not wanted:
        hidden = [each.name for each in grids if each.visible != calamine.SheetVisibleEnum.Visible]
        file.tally.warnings += [f"not read: {file.name}, sheet {name!r} is hidden" for name in hidden]
        return [name for name in names if name not in hidden]
    if wanted in names:
        return [wanted]
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return [names[int(wanted) - 1]]
    raise RuigoError(f"{file.name} has no sheet {wanted!r}; it has {', '.join(map(repr, names))}")


def _loaded(workbook: calamine.CalamineWorkbook, name: str) -> tuple[calamine.CalamineSheet, _Merged]:
    try:
        grid = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except calamine.MergedCellsNotSupported:  # in ods
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []
    return grid, grid.merged_cell_ranges or []


def _rows(grid: calamine.CalamineSheet, merged: _Merged) -> Iterator[Row]:
    """A merged cell counts for each row that it spans, in its first column."""
    if grid.start is None:
        return
    rows = grid.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(cell != "" for cell in row):
                row[left] = rows[top][left]
    for number, row in enumerate(rows, 1):
        yield number, [cell_text(value) for value in row]
