"""A run's report as a tree of elements, for the explorer to build and for the HTML file to hold."""

import json
from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from ruigo.report import Cell, Section
from ruigo.run.finished import Run

_JOBS = {"nouns": "Noun distances", "bilingual": "Bilingual thesaurus"}
_WIDE_ROW = 70  # characters
_PROSE = {"data-prose": ""}  # Ruigo's own words, which the explorer may translate; never corpus text


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "Sequence[Element | str]"


def _element(tag: str, *children: Element | str, css: str = "") -> Element:
    return Element(tag, {"class": css} if css else {}, children)


def report_view(run: Run, sections: Sequence[Section]) -> Element:
    manifest = run.manifest
    facts = f"{run.folder.rpartition('/')[2]} · {manifest['finished'].replace('T', ' ')}"
    heading = _element("header", Element("h1", _PROSE, [_JOBS[run.job]]), _element("p", facts, css="muted"))
    settings = [
        (f"{section}.{key}", json.dumps(value, ensure_ascii=False))
        for section, values in run.settings.items()
        for key, value in values.items()
    ]
    cards = map(_card, [*sections, Section("Settings", ("setting", "value"), settings)])
    return _element("article", heading, _element("div", *cards, css="sections"), css="report")


def _card(section: Section) -> Element:
    parts = [Element("h2", _PROSE, [section.title])]
    parts += [Element("p", {"class": "muted", **_PROSE}, [section.note])] if section.note else []
    if section.rows:
        parts.append(Element("div", {"class": "scroll", "tabindex": "0"}, [_table(section)]))
    else:
        parts.append(Element("p", _PROSE, ["None."]))
    longest = max(sum(len(_text(cell)) + 3 for cell in row) for row in [section.columns, *section.rows])
    return _element("section", *parts, css="card wide" if longest > _WIDE_ROW else "card")


def _table(section: Section) -> Element:
    columns = range(len(section.columns))
    styles = ["number" if any(_is_number(row[at]) for row in section.rows) else "" for at in columns]
    header = [
        Element("th", {"class": style, "scope": "col", **_PROSE}, [name])
        for name, style in zip(section.columns, styles, strict=True)
    ]
    rows = [[_element("td", _text(row[at]), css=styles[at]) for at in columns] for row in section.rows]
    if section.plot:
        at = section.columns.index(section.plot)
        header.insert(at + 1, _element("td"))
        for cells, bar in zip(rows, _bars([row[at] for row in section.rows]), strict=True):
            cells.insert(at + 1, bar)
    body = _element("tbody", *(_element("tr", *cells) for cells in rows))
    return _element("table", _element("thead", _element("tr", *header)), body)


def _bars(cells: Sequence[Cell]) -> list[Element]:
    values = [max(cell, 0) if isinstance(cell, int | float) and isfinite(cell) else 0 for cell in cells]
    most = max(values) or 1
    shapes = (
        Element("rect", {"width": f"{value / most:.1%}", "height": "100%", "rx": "2"}, []) for value in values
    )
    return [_element("td", Element("svg", {"aria-hidden": "true"}, [shape]), css="plot") for shape in shapes]


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, int | float)


def _text(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:,.0f}" if abs(cell) >= 1000 else f"{cell:.3g}" if abs(cell) < 100 else f"{cell:.1f}"
    if isinstance(cell, int):
        return f"{cell:,}"
    return cell or ""
