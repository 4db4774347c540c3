"""The parts of a run's corpus: which of them a name stands for, and how often each word occurs there."""

import re
import unicodedata
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.errors import RuigoError
from ruigo.nouns.sparse import Ids, Sparse
from ruigo.nouns.triples.by_label import TRIPLE_CELL
from ruigo.nouns.triples.names import SUMS
from ruigo.nouns.triples.packing import unpacked
from ruigo.store.run import Run

_YEARS = re.compile(r"(\d{4})年?(?: ?(?:[-–~〜−]|\.\.) ?(\d{4})年?)?")
_DECADE = re.compile(r"(\d{3}0)(?:s|年代)")
_LISTED_PARTS = 12  # in a message
_QUOTED_CHARACTERS = 40


class Selection(NamedTuple):
    """One part or several, taken as one."""

    name: str
    ids: tuple[int, ...]
    words: int  # of text

    def triple_cells(self, values: pa.ChunkedArray) -> tuple[NDArray, Ids]:
        """Of a column `parts` of collocations: the cells of these parts, and the row of each."""
        cells, lengths = unpacked(values, TRIPLE_CELL)
        kept = np.flatnonzero(np.isin(cells["label"], self.ids))
        return cells.take(kept), np.repeat(np.arange(len(lengths)), lengths)[kept]

    def sums(self, values: pa.ChunkedArray) -> dict[str, Ids]:
        """Of the same column: each row's count and trust in these parts."""
        cells, rows = self.triple_cells(values)
        return {name: np.bincount(rows, cells[name], len(values)).astype(np.int64) for name in SUMS}


class Parts:
    def __init__(self, run: Run) -> None:
        if "parts" not in run.stages:
            raise RuigoError(
                f"{run.folder} has no parts; rebuild it with --by year, --by folder or --by COLUMN"
            )
        self._run = run
        self.rows = run.table(
            "parts", ["id", "part", "first_year", "last_year", "records", "words"]
        ).to_pylist()
        self._ids = {row["part"]: row["id"] for row in self.rows}
        self._frequencies: dict[tuple[int, ...], Ids] = {}

    def each(self) -> list[Selection]:
        return [self._selection(row["part"], {row["id"]}) for row in self.rows]

    def select(self, name: str) -> Selection:
        """A part, a range of years, or several of these with commas between them."""
        names = [name] if self._named(name) else re.split("[,、，]", name)
        return self._selection(name, {part for each in names for part in self._one(each.strip())})

    def pair(self, first: str, second: str | None) -> tuple[Selection, Selection]:
        """Two that share no part. The second is by default all the rest."""
        one = self.select(first)
        if second is None:
            if not (rest := set(self._ids.values()) - set(one.ids)):
                raise RuigoError(f"{first} is all of the run's parts, which leaves none to compare it with")
            return one, self._selection("the rest", rest)
        other = self.select(second)
        if shared := set(one.ids) & set(other.ids):
            raise RuigoError(f"{first} and {second} overlap in {self.rows[min(shared)]['part']}")
        return one, other

    def frequencies(self, part: Selection) -> Ids:
        """Of each noun, and then of each predicate."""
        if part.ids not in self._frequencies:
            counts = self._counts.where(np.isin(self._counts.columns, part.ids))
            sums = np.bincount(counts.rows, counts.values, counts.shape[0]).astype(np.int64)
            self._frequencies = {**dict(list(self._frequencies.items())[-1:]), part.ids: sums}
        return self._frequencies[part.ids]

    def frequencies_of(self, word: int) -> Ids:
        """In each single part."""
        row = self._sparse(self._run.rows("part_frequencies", [word]))
        return np.bincount(row.columns, row.values, len(self.rows)).astype(np.int64)

    @cached_property
    def _counts(self) -> Sparse:
        return self._sparse(self._run.table("part_frequencies"))

    def _sparse(self, table: pa.Table) -> Sparse:
        words = sum(self._run.stages[name]["rows_out"] for name in ("words", "predicates"))
        return Sparse.of_table(table, "parts", "counts", (words, len(self.rows)))

    def _selection(self, name: str, ids: set[int]) -> Selection:
        return Selection(name, tuple(sorted(ids)), sum(self.rows[part]["words"] for part in ids))

    def _named(self, name: str) -> list[int]:
        if name in self._ids:
            return [self._ids[name]]
        return [part for text, part in self._ids.items() if _folded(text) == _folded(name)]

    def _one(self, name: str) -> list[int]:
        if found := self._named(name):
            return found
        first, last = _years(_folded(name))
        for row in (row for row in self.rows if row["first_year"] is not None):
            if first <= row["first_year"] and row["last_year"] <= last:
                found.append(row["id"])
            elif first <= row["last_year"] and row["first_year"] <= last:
                raise RuigoError(
                    f"{name} cuts the part {row['part']}; `ruigo nouns --by year` gives single years"
                )
        if not found:
            raise RuigoError(f"this run has no part {name[:_QUOTED_CHARACTERS]!r}; it has {self._listing()}")
        return found

    def _listing(self) -> str:
        names = list(self._ids)
        if len(names) <= _LISTED_PARTS:
            return ", ".join(names)
        return f"{len(names)}, from {names[0]} to {names[-1]}, which `ruigo parts` lists"


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def _years(name: str) -> tuple[int, int]:
    """The first and the last that a name spans; no years if it is no span."""
    if decade := _DECADE.fullmatch(name):
        return int(decade[1]), int(decade[1]) + 9
    if span := _YEARS.fullmatch(name):
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        return first, last
    return 0, -1
