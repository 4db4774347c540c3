"""Rows of text cells, with the first of them held back to find the columns by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ruigo.errors import RuigoError
from ruigo.readers.source import Tally

Row = tuple[int, list[str]]  # its number, as an editor shows it, and its cells
# The head, from which the columns are told, ends at whichever of these comes first.
HEAD_ROWS = 1000
HEAD_CHARACTERS = 2_000_000
MAX_COLUMNS = 16_384  # as in Excel
_LISTED_COLUMNS = 20  # in a message


class Unsuitable(RuigoError):
    """A sheet without the wanted columns. Raised before any of its rows is read."""


class Sheet:
    def __init__(
        self,
        place: str,
        rows: Iterable[Row],
        tally: Tally,
        *,
        keyed: bool = False,
        csv: str = "",
        name: str | None = None,
    ) -> None:
        """A `keyed` sheet starts with its header. `csv` is the separator, if rows must be equally long."""
        self.place, self.tally, self.keyed, self._csv = place, tally, keyed, csv
        self.name = name  # in a workbook of several sheets
        self._rest = (row for row in rows if "".join(row[1]).strip())
        self.header: list[str] = []
        self.head: list[Row] = []
        size = 0
        for number, cells in self._rest:
            self.head.append((number, [cell.strip() for cell in cells]))
            size += sum(map(len, cells))
            if len(self.head) >= HEAD_ROWS or (size > HEAD_CHARACTERS and len(self.head) > 1):
                break
        self.width = max((len(cells) for _, cells in self.head), default=0)
        if self.width > MAX_COLUMNS:
            raise RuigoError(f"{place} has {self.width:,} columns, past the limit of {MAX_COLUMNS:,}")
        if keyed and self.head:
            self.take_header(0)

    def take_header(self, index: int, *, is_guess: bool = False) -> None:
        self.skip_titles(index)
        self.header = self.head.pop(0)[1]
        if is_guess:
            self.tally.drop("taken for a header", joined(self.header))

    def heads_numbers(self) -> bool:
        """Whether the first row has a word above a column of numbers."""
        words = (at for at, cell in enumerate(self.head[0][1]) if cell and not cell.isdecimal())
        return any("".join(self.column(at)[1:]).isdecimal() for at in words)

    def skip_titles(self, count: int) -> None:
        for _, cells in self.head[:count]:
            self.tally.drop("above the table", joined(cells))
        del self.head[:count]

    def titles(self) -> int:
        """How many leading rows have one cell, where later ones have more."""
        filled = (sum(map(bool, cells)) for _, cells in self.head)
        return next((index for index, count in enumerate(filled) if count > 1), 0)

    def column(self, index: int) -> list[str]:
        """The filled cells of a column, in the head."""
        return [cells[index] for _, cells in self.head if index < len(cells) and cells[index]]

    def all_cells(self) -> Iterator[Row]:
        return chain(self.head, self._rest)

    def rows(self, columns: Sequence[int | None], *, exact: bool = False) -> Iterator[Row]:
        """The stripped cells of the given columns; empty for None. If `exact`, a bad row is an error."""
        widths = Counter(len(cells) for _, cells in self.head)
        usual = len(self.header) or min(widths, key=lambda width: (-widths[width], width), default=0)
        usual = max([usual, *(at + 1 for at in columns if at is not None)])
        repeated = [] if self.keyed else _picked(self.header, columns)
        for number, cells in self.all_cells():
            if self._csv and usual == 1:  # with one column, there is nothing to separate
                cells = [self._csv.join(cells)]
            picked = _picked(cells, columns)
            if self._csv and len(cells) > usual and "".join(cells[usual:]).strip():
                # An unquoted separator has shifted the cells, or cut one short.
                if exact:
                    raise self.error(number, "more cells than the other rows; quote any that holds a comma")
                self.tally.drop("more cells than the other rows", joined(cells), unreadable=True)
            elif self.header and picked == repeated:
                self.tally.drop("repeated header", joined(cells))
            else:
                yield number, picked

    def label(self, index: int) -> str:
        """A column as messages show it: its number, and its name or first cell."""
        names = self.header[index : index + 1]
        shown = next((cell for cell in [*names, *self.column(index)[:1]] if cell), "")
        return f"{index + 1} {shown[:30]!r}"

    def listing(self, columns: Sequence[int] = ()) -> str:
        columns = columns or range(self.width)
        listed = ", ".join(map(self.label, columns[:_LISTED_COLUMNS]))
        return f"{listed}, …" if len(columns) > _LISTED_COLUMNS else listed

    def note(self, **columns: int | None) -> None:
        read = ", ".join(f"{role} = {self.label(at)}" for role, at in columns.items() if at is not None)
        self.tally.columns.append(read)

    def row_place(self, number: int) -> str:
        return f"{self.place}, row {number:,}"

    def error(self, number: int, problem: str) -> RuigoError:
        return RuigoError(f"{self.row_place(number)}: {problem}")


def joined(cells: Iterable[str]) -> str:
    return " | ".join(filter(None, cells))


def cell_text(value: object) -> str:
    """A typed cell as a spreadsheet shows it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list):
        return "\n".join(item for item in value if isinstance(item, str))
    return "" if value is None else str(value)


def _picked(cells: Sequence[str], columns: Sequence[int | None]) -> list[str]:
    return [cells[at].strip() if at is not None and at < len(cells) else "" for at in columns]
