"""A few lines and tables, cut short and drawn as text or as HTML."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import combining, east_asian_width

MOST_ROWS = 20  # of one table
_MOST_CHARACTERS = 1400  # of a view's text; its tables lose rows until it fits
# In a terminal's columns. The last cell of a row pushes no other aside, so it may be wider.
_CELL_WIDTH, _LINE_WIDTH = 44, 90
# These would break a row, steer a terminal or fail to encode.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]  # the first MOST_ROWS are enough. A cell may be a list
    total: int | None  # of all the rows; None if there are more, but they are not counted
    title: str = ""


View = Sequence[str | Table]


class _Grid(NamedTuple):
    title: str
    lines: list[list[str]]  # the header first
    is_number: list[bool]
    footer: str


def as_text(view: View) -> str:
    return _text(_fitted(view))


def as_html(view: View) -> str:
    parts = (f"<p>{_escaped(part)}</p>" if isinstance(part, str) else _html(part) for part in _fitted(view))
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def width(text: str) -> int:
    return sum(0 if combining(each) else 2 if east_asian_width(each) in "WF" else 1 for each in text)


def _fitted(view: View) -> list[str | _Grid]:
    for count in range(MOST_ROWS, 0, -1):
        parts = [_cell(part, _LINE_WIDTH) if isinstance(part, str) else _grid(part, count) for part in view]
        if len(_text(parts)) <= _MOST_CHARACTERS:
            break
    return parts


def _grid(table: Table, count: int) -> _Grid:
    rows = table.rows[:count]
    limits = [_CELL_WIDTH] * (len(table.columns) - 1) + [_LINE_WIDTH]
    lines = [list(map(_cell, row, limits)) for row in (table.columns, *rows)]
    is_number = [any(isinstance(row[at], int | float) for row in rows) for at in range(len(table.columns))]
    if table.total is None:
        footer = "... more rows"
    elif left := table.total - len(rows):
        footer = f"... {left:,} more row{'s' * (left > 1)}"
    else:
        footer = "" if rows else "(no rows)"
    return _Grid(_cell(table.title, _LINE_WIDTH), lines, is_number, footer)


def _cell(value: object, limit: int) -> str:
    if isinstance(value, list):
        return _listed(value, limit)
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() and abs(value) >= 1000 else f"{value:.3f}"
    text = _UNPRINTABLE.sub(" ", "" if value is None else str(value)[: limit + 1])
    if width(text) <= limit:
        return text
    while width(text) > limit - len("..."):
        text = text[:-1]
    return text + "..."


def _listed(items: list, limit: int) -> str:
    """As many whole items as fit, and the number of the rest."""
    texts = [_cell(item, limit) for item in items[:MOST_ROWS]]
    while True:
        left = len(items) - len(texts)
        text = ", ".join(texts) + (f" (+{left:,})" if left else "")
        if width(text) <= limit or len(texts) == 1:
            return text
        texts.pop()


def _text(parts: Sequence[str | _Grid]) -> str:
    lines: list[str] = []
    for part in parts:
        lines += [part] if isinstance(part, str) else ["", *_aligned(part)]
    return "\n".join(lines).strip("\n")


def _aligned(grid: _Grid) -> list[str]:
    widths = [max(map(width, column)) for column in zip(*grid.lines, strict=True)]
    lines = []
    for line in grid.lines:
        cells = []
        for cell, room, is_number in zip(line, widths, grid.is_number, strict=True):
            gap = " " * (room - width(cell))
            cells.append(gap + cell if is_number else cell + gap)
        lines.append("  ".join(cells).rstrip())
    return [line for line in (grid.title, *lines, grid.footer) if line]


def _html(grid: _Grid) -> str:
    def row(line: list[str], tag: str) -> str:
        cells = (
            f'<{tag} style="text-align:{"right" if is_number else "left"}">{_escaped(cell)}</{tag}>'
            for cell, is_number in zip(line, grid.is_number, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    title = grid.title and f"<p><b>{_escaped(grid.title)}</b></p>"
    body = "".join(row(line, "td") for line in grid.lines[1:])
    footer = grid.footer and f"<p>{grid.footer}</p>"
    return f"{title}<table><thead>{row(grid.lines[0], 'th')}</thead><tbody>{body}</tbody></table>{footer}"


def _escaped(text: str) -> str:
    from html import escape

    # Not every notebook heeds the classes that turn MathJax off, but it pairs no dollars across elements.
    return escape(text).replace("$", "<span>$</span>")
