"""Writes xlsx workbooks in which text stays text. Each sheet has a bold frozen header and a filter."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Border, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from ruigo.errors import RuigoError
from ruigo.export.markup import legal

MAX_ROWS = 1_048_575  # Excel's, less the header
_EXCEL_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_TEXT = "@"  # the number format under which a cell stays text when it is edited
_DECIMALS = 3
_BOLD = Font(name=DEFAULT_FONT.name, size=DEFAULT_FONT.size, bold=True)
# How each kind of row looks.
_HEADER, _LEADING, _PLAIN = "header", "leading", "plain"
_LOOKS: dict[str, dict[str, Any]] = {
    _HEADER: {"font": _BOLD},
    _LEADING: {
        "font": _BOLD,
        "fill": PatternFill("solid", fgColor="EEF2F7"),
        "border": Border(top=Side("thin", color="8896A8")),
    },
    _PLAIN: {"font": DEFAULT_FONT},
}
Row = dict[str, Any]


@dataclass(frozen=True)
class Worksheet:
    name: str
    widths: Mapping[str, int]  # by header, in the columns' order
    rows: Sequence[Row]  # by header; a cell that a row lacks is empty
    leading: Collection[int] = frozenset()  # the rows, from 0, that begin a group and stand out
    typed_in: Collection[str] = ()  # the columns whose empty cells take what is typed as text
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the drop-down of a column
    frozen_columns: int = 0
    if_too_long: str = "export fewer"  # what to do about more rows than a sheet holds


def write_workbook(sheets: Sequence[Worksheet], file: BinaryIO) -> None:
    for sheet in sheets:
        if len(sheet.rows) > MAX_ROWS:
            raise RuigoError(
                f"{len(sheet.rows):,} rows are past a sheet's limit of {MAX_ROWS:,}; {sheet.if_too_long}"
            )
    book = Workbook(write_only=True)
    for look, parts in _LOOKS.items():
        book.add_named_style(NamedStyle(f"{look} number", **parts))
        book.add_named_style(NamedStyle(f"{look} text", number_format=_TEXT, **parts))
    for sheet in sheets:
        grid = book.create_sheet(sheet.name)
        _lay_out(grid, sheet)
        grid.append([_cell(grid, header, _HEADER) for header in sheet.widths])
        for at, row in enumerate(sheet.rows):
            look = _LEADING if at in sheet.leading else _PLAIN
            grid.append([_cell(grid, row.get(header), look) for header in sheet.widths])
    book.save(file)


def _lay_out(grid: Any, sheet: Worksheet) -> None:
    letters = {header: get_column_letter(number) for number, header in enumerate(sheet.widths, 1)}
    for header, width in sheet.widths.items():
        grid.column_dimensions[letters[header]].width = width
    for header in sheet.typed_in:
        grid.column_dimensions[letters[header]].number_format = _TEXT
    grid.freeze_panes = f"{get_column_letter(sheet.frozen_columns + 1)}2"
    grid.auto_filter.ref = f"A1:{get_column_letter(len(letters))}{len(sheet.rows) + 1}"
    for header, words in sheet.choices.items():
        choices = DataValidation(type="list", formula1=f'"{",".join(words)}"', allow_blank=True)
        choices.add(f"{letters[header]}2:{letters[header]}{MAX_ROWS + 1}")
        grid.data_validations.append(choices)


def _cell(grid: Any, value: Any, look: str) -> object:
    if isinstance(value, str) and value:
        cell = WriteOnlyCell(grid, _EXCEL_ESCAPE.sub("_x005F_", legal(value)))
        cell.data_type = "s"  # else =A1 is a formula, and #N/A an error
        cell.style = f"{look} text"
        return cell
    value = None if value == "" else round(value, _DECIMALS) if isinstance(value, float) else value
    if look == _PLAIN:
        return value
    cell = WriteOnlyCell(grid, value)
    cell.style = f"{look} text" if value is None else f"{look} number"
    return cell
