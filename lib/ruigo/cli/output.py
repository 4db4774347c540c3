"""Prints rows: TSV to a pipe, a table to a terminal, JSON on request."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from ruigo.report.sections import Section

# Control characters would split a TSV cell or steer a terminal.
_BLANKED = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029], " ")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, allow_nan=False))


def print_rows(
    columns: Sequence[str], rows: Iterable[Iterable[Any]], *, as_json: bool = False, title: str = ""
) -> None:
    """The title and the header are for a terminal only."""
    if as_json:
        print_json([dict(zip(columns, row, strict=True)) for row in rows])
    elif sys.stdout.isatty():
        _print_table(columns, list(map(tuple, rows)), title)
    else:
        sys.stdout.writelines("\t".join([printable(cell) for cell in row]) + "\n" for row in rows)


def print_note(note: str, *, as_json: bool = False) -> None:
    """Under a terminal's table."""
    if sys.stdout.isatty() and not as_json:
        print("#", note)


def print_section(section: Section) -> None:
    """A report holds tables of many shapes, so even in a pipe each has its title and header."""
    if sys.stdout.isatty():
        _print_table(section.columns, section.rows, section.title)
    else:
        print_rows((), [[f"# {section.title}"], section.columns])
        print_rows((), ([printable(cell, digits=4) for cell in row] for row in section.rows))
    print(f"# {printable(section.note)}\n" if section.note else "")


def printable(cell: Any, digits: int = 9) -> str:
    if isinstance(cell, str):
        return cell if cell.isprintable() else cell.translate(_BLANKED)
    if isinstance(cell, float):
        return f"{cell:.0f}" if abs(cell) >= 10**digits else f"{cell:.{digits}g}"
    return "" if cell is None else str(cell)


def _print_table(columns: Sequence[str], rows: Sequence[Sequence[Any]], title: str) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for index, column in enumerate(columns):
        is_number = any(isinstance(row[index], int | float) for row in rows)
        table.add_column(column, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(printable(cell, digits=4) for cell in row))
    console = Console(markup=False, emoji=False, highlight=False)
    if title:
        console.print(printable(title), style="bold")
    console.print(table)
