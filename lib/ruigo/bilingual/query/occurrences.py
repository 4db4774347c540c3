"""The input rows behind pairs of terms, each with the place where it stands."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.bilingual.query.results import Occurrence
from ruigo.errors import RuigoError
from ruigo.store.migrations import NO_PLACES
from ruigo.store.run import Run

_Copy = tuple[str, str, str | None, int | None, str | None]  # the first fields of an Occurrence


class Use(NamedTuple):
    """A row's id, and two terms as they are spelled in it. Either may be empty."""

    row: int
    ja: str
    en: str


def require_rows(run: Run) -> None:
    if "ready_links" in run.stages:
        raise RuigoError(f"{run.folder} was clustered from ready links, which have no rows")
    if "examples" not in run.stages:
        raise RuigoError(f"{run.folder} keeps no rows; rebuild it without alignment.examples=false")


def lacks_places(run: Run) -> str | None:
    """A line that says so, if the run is too old to know all of a pair's rows and their places."""
    return None if run.stages["matches"]["lookup"] else NO_PLACES.format(run.folder)


def uses_of(run: Run, pairs: Collection[tuple[str, str]]) -> dict[tuple[str, str], list[Use]]:
    """By the Japanese and English key of each pair that has any, the shortest rows first."""
    columns = ["ja_key", "en_key", "ja", "en", "rows"]
    ja_keys, en_keys = (pa.array({pair[side] for pair in pairs}, pa.string()) for side in (0, 1))
    if lacks_places(run):
        matches = run.table("matches", columns)
    else:
        matches = run.rows("matches", en_keys.to_pylist(), columns)
    matches = matches.filter(pc.field("ja_key").isin(ja_keys) & pc.field("en_key").isin(en_keys))
    uses: dict[tuple[str, str], list[Use]] = defaultdict(list)
    for ja_key, en_key, ja, en, rows in zip(*matches.to_pydict().values(), strict=True):
        if (ja_key, en_key) in pairs:
            uses[ja_key, en_key] += [Use(row, ja, en) for row in rows]
    return {pair: sorted(each) for pair, each in uses.items()}


def rows_behind(run: Run, pairs: Collection[tuple[str, str]], limit: int | None) -> list[Occurrence]:
    """Of pairs of keys. A row that shows several of them is given once."""
    uses = sorted(use for each in uses_of(run, pairs).values() for use in each)
    first = [next(same) for _, same in groupby(uses, lambda use: use.row)][:limit]
    return PlacedRows(run, (use.row for use in first)).occurrences(first)[:limit]


class PlacedRows:
    """Some rows of a run, read at once."""

    def __init__(self, run: Run, ids: Iterable[int]) -> None:
        rows = run.rows("examples", ids, ["row", "ja", "en", "file", "line", "unit"])
        self._copies: dict[int, list[_Copy]] = defaultdict(list)
        for row, ja, en, file, line, unit in zip(*rows.to_pydict().values(), strict=True):
            self._copies[row].append((ja, en, run.file_names.get(file), line, unit))

    def text(self, row: int, language: str) -> str:
        ja, en, *_ = self._copies[row][0]
        return ja if language == "ja" else en

    def occurrences(self, uses: Sequence[Use]) -> list[Occurrence]:
        """One for each place at which a row stands, in the order of `uses`."""
        return [
            each
            for use in uses
            for each in sorted(
                (Occurrence(*copy, use.ja, use.en) for copy in self._copies[use.row]), key=place
            )
        ]


def place(row: Occurrence) -> tuple[str, int, str]:
    return row.file or "", row.line or 0, row.unit or ""
