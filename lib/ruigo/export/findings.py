"""The findings of the consistency check as tables: a line for each rendering, or for each of its rows."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ruigo.bilingual.query.results import Finding, Rendering

_LEADING = {"term": 26, "kind": 12, "rendering": 26, "count": 8, "status": 10, "finding": 9}
WIDTHS = _LEADING | {"where": 90}
ROW_WIDTHS = _LEADING | {"ja": 60, "en": 60, "file": 40, "line": 8, "unit": 16}
_SHEET_PLACES = 10  # in a cell of the first sheet; the second has them all


def by_rendering(findings: Sequence[Finding], most_places: int | None) -> Iterator[tuple[Any, ...]]:
    """Files are named from the folder that holds them all."""
    files = {row.file for _, each in _renderings(findings) for row in each.rows if row.file}
    folder = len(os.path.commonprefix(list(files)).rpartition("/")[0]) + 1
    for leading, each in _renderings(findings):
        places = [replace(row, file=row.file and row.file[folder:]).where for row in each.rows[:most_places]]
        more = ["…"] if len(places) < each.count else []
        yield *leading, "; ".join(filter(None, places + more))


def by_row(findings: Sequence[Finding]) -> Iterator[tuple[Any, ...]]:
    for leading, each in _renderings(findings):
        yield from ((*leading, row.ja, row.en, row.file, row.line, row.unit) for row in each.rows)


def _renderings(findings: Sequence[Finding]) -> Iterator[tuple[tuple[Any, ...], Rendering]]:
    for number, finding in enumerate(findings, 1):
        for each in finding.renderings:
            yield (finding.term, finding.kind, each.rendering, each.count, each.status, number), each
