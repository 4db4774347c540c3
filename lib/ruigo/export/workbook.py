"""A workbook in which to decide on pairs. Its first two columns are the pair, and text stays text."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation

from ruigo.errors import RuigoError
from ruigo.export.markup import legal

MAX_ROWS = 1_048_575  # Excel's, less the header
_EXCEL_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
Row = dict[str, Any]


def write_sheet(rows: Sequence[Row], widths: Mapping[str, int], file: BinaryIO) -> int:
    """`widths` names the columns, of which one is `decision`."""
    if len(rows) > MAX_ROWS:
        raise RuigoError(
            f"{len(rows):,} rows are past a sheet's limit of {MAX_ROWS:,}; raise --min-frequency"
        )
    book = Workbook(write_only=True)
    sheet = book.create_sheet("review")
    _lay_out(sheet, widths, len(rows))
    for row in rows:
        sheet.append([_cell(sheet, row.get(column)) for column in widths])
    book.save(file)
    return len(rows)


def _lay_out(sheet: Any, widths: Mapping[str, int], rows: int) -> None:
    letters = dict(zip(widths, ascii_uppercase, strict=False))
    for column, width in widths.items():
        sheet.column_dimensions[letters[column]].width = width
    for letter in "AB":
        sheet.column_dimensions[letter].number_format = "@"  # for rows that the reviewer adds
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{max(letters.values())}{rows + 1}"
    choices = DataValidation(type="list", formula1='"accept,reject"', allow_blank=True)
    choices.add("{0}2:{0}{1}".format(letters["decision"], MAX_ROWS + 1))
    sheet.data_validations.append(choices)
    header = [WriteOnlyCell(sheet, column) for column in widths]
    for cell in header:
        cell.font = Font(bold=True)
    sheet.append(header)


def _cell(sheet: Any, value: object) -> Cell | object:
    if not isinstance(value, str):
        return round(value, 3) if isinstance(value, float) else value
    cell = WriteOnlyCell(sheet, _EXCEL_ESCAPE.sub("_x005F_", legal(value)))
    cell.data_type = "s"  # else =A1 is a formula, and #N/A an error
    cell.number_format = "@"  # and it stays text when edited
    return cell
