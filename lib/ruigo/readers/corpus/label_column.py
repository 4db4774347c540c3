"""The column of a table that labels its rows: the one that --by names, or that of the dates."""

import re

from ruigo.errors import RuigoError
from ruigo.readers.corpus.dates import year_of
from ruigo.readers.corpus.labels import (
    MAX_LABEL_CHARACTERS,
    MAX_PARTS,
    column_label,
    is_column,
    no_such_column,
    too_many_parts,
)
from ruigo.readers.tables.headers import column_of_option, find_header_with, named
from ruigo.readers.tables.sheet import Sheet, Unsuitable
from ruigo.settings.input import PERIOD_YEARS, InputSettings

_CODE_CHARACTERS = 4  # a cell so short, such as M1 or S12, is not plainly a date
_MAX_NON_DATES = 100  # different ones, past which a wrong column is refused without reading on


class NamedColumn:
    def __init__(self, sheet: Sheet, at: int) -> None:
        self.at, self._sheet = at, sheet
        self._labels: dict[str, str] = {}  # by cell
        self._parts: set[str] = set()
        sheet.note(part=at)

    def label(self, number: int, cell: str) -> str:
        if cell and cell not in self._labels:
            self._labels[cell] = label = column_label(cell)
            self._parts.add(label)
            what = f"column {self._sheet.label(self.at)}"
            if len(label) > MAX_LABEL_CHARACTERS:
                problem = f"{what} has over {MAX_LABEL_CHARACTERS} characters, too many for a part's name"
                raise self._sheet.error(number, problem)
            if len(self._parts) > MAX_PARTS:
                advice = "; for dates, use --by year" if _holds_dates(self._sheet, self.at) else ""
                raise RuigoError(f"{self._sheet.place}: {too_many_parts(what)}{advice}")
        return self._labels.get(cell, "")

    def check(self) -> None:
        """Any cell names a part."""


class DateColumn:
    def __init__(self, sheet: Sheet, at: int) -> None:
        self.at, self._sheet = at, sheet
        self._filled = self._undated = 0
        self._non_dates: dict[str, int] = {}  # the first row of each
        sheet.note(date=at)

    def label(self, number: int, cell: str) -> str:
        try:
            year = year_of(cell)
        except RuigoError as refusal:
            raise self._sheet.error(number, str(refusal)) from None
        self._filled += bool(cell)
        if cell and not year:
            self._undated += 1
            if len(self._non_dates) < _MAX_NON_DATES:
                self._non_dates.setdefault(cell, number)
            else:
                self.check()
        return str(year or "")

    def check(self) -> None:
        if 2 * self._undated > self._filled:
            cell, number = next(iter(self._non_dates.items()))
            raise RuigoError(
                f"{self._sheet.place}: most cells of column {self._sheet.label(self.at)} are no dates, such "
                f"as {cell[:40]!r} in row {number:,}; write them like 2016-01-05, or name a --date-column"
            )


def label_column(sheet: Sheet, settings: InputSettings, text: int) -> NamedColumn | DateColumn | None:
    if is_column(settings.by):
        try:
            return NamedColumn(sheet, _column_of_option(sheet, settings.by))
        except Unsuitable as refusal:  # passing over a sheet of text would lose its records
            raise no_such_column(str(refusal)) from None
    if settings.date_column:
        try:
            return DateColumn(sheet, _column_of_option(sheet, settings.date_column))
        except Unsuitable as refusal:
            raise RuigoError(str(refusal)) from None
    if settings.by in PERIOD_YEARS and (at := _date_column(sheet, text)) is not None:
        return DateColumn(sheet, at)
    return None


def _column_of_option(sheet: Sheet, option: str) -> int:
    find_header_with(sheet, [option])
    return column_of_option(sheet, option)


def _date_column(sheet: Sheet, text: int) -> int | None:
    names = [at for at, name in enumerate(sheet.header) if named([name.rpartition(".")[2]], "date")]
    columns = [at for at in names if any(map(_could_be_date, sheet.column(at)))]
    columns = columns or [at for at in range(sheet.width) if at != text and _holds_dates(sheet, at)]
    for _, cells in sheet.head if len(columns) > 1 else ():
        if len({_sure_year(cells[at]) for at in columns if at < len(cells)} - {None}) > 1:
            raise RuigoError(
                f"{sheet.place} has several columns of dates, whose years differ ({sheet.listing(columns)}); "
                "name one with --date-column"
            )
    return max(
        columns or names, key=lambda at: sum(map(bool, map(_sure_year, sheet.column(at)))), default=None
    )


def _holds_dates(sheet: Sheet, column: int) -> bool:
    """Plainly so: a number may be a price or an id, unless it is like 20160105."""
    cells = sheet.column(column)
    long = (cell for cell in cells if len(cell) > _CODE_CHARACTERS)
    plain = (cell for cell in long if not re.fullmatch(r"(?!\d{8}$)\d+(\.\d+)?", cell))
    return 2 * sum(map(_could_be_date, plain)) > len(cells)


def _could_be_date(cell: str) -> bool:
    try:
        return year_of(cell) is not None
    except RuigoError:
        return True


def _sure_year(cell: str) -> int | None:
    try:
        return year_of(cell)
    except RuigoError:
        return None
