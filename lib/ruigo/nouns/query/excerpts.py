"""Reads the examples of collocations: their text, where it stands, and where in it the two words do."""

from collections.abc import Sequence
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.query.parts import Selection
from ruigo.store.run import Run

_LONGEST_SHOWN = 90  # characters; a longer excerpt is cut round its two words...
_LEAST_MARGIN = 10  # ...but keeps so many on each side of them
_CUT = "…"


class Cell(NamedTuple):
    """A row of the table `collocations`."""

    noun: int
    relation: str
    context: str


class Excerpt(NamedTuple):
    text: str
    file: str | None
    line: int | None
    noun: tuple[int, int]  # its start and end in the text
    context: tuple[int, int]


class Excerpts:
    def __init__(self, run: Run) -> None:
        self._run = run

    def of(self, cells: Sequence[Cell], count: int, part: Selection | None = None) -> list[list[Excerpt]]:
        """Up to `count` for each cell, the best first."""
        if not cells or not self._run.settings["triples"]["examples"]:
            return [[] for _ in cells]
        columns = ["id", "relation", "context", *(["parts"] if part else ["excerpts", "marks"])]
        rows = self._run.rows("collocations", {cell.noun for cell in cells}, columns)
        rows = rows.filter(pc.is_in(rows["context"], pa.array([cell.context for cell in cells])))
        stored = [Cell(*row) for row in zip(*rows.select(columns[:3]).to_pydict().values(), strict=True)]
        wanted = set(cells)
        rows = rows.filter(pa.array([cell in wanted for cell in stored], pa.bool_()))
        if part:
            found = self.in_part(rows["parts"], part, count)
        else:
            pairs = zip(rows["excerpts"].to_pylist(), rows["marks"].to_pylist(), strict=True)
            found = self._read([list(zip(keys, marks, strict=True))[:count] for keys, marks in pairs])
        by_cell = dict(zip((cell for cell in stored if cell in wanted), found, strict=True))
        # In the paper's method, a class's context may be no collocation of the word.
        return [by_cell.get(cell, []) for cell in cells]

    def in_part(self, values: pa.ChunkedArray, part: Selection, count: int) -> list[list[Excerpt]]:
        """Up to `count` for each value of the column `parts`, which has one for each single part."""
        found: list[dict[int, tuple[int, int]]] = [{} for _ in range(len(values))]
        if self._run.settings["triples"]["examples"]:
            cells, rows = part.triple_cells(values)
            examples = (cells[name].tolist() for name in ("rank", "excerpt", "marks"))
            # A sentence that several parts have has one rank, and is shown once.
            for rank, key, marks, row in sorted(zip(*examples, rows.tolist(), strict=True)):
                found[row].setdefault(rank, (key, marks))
        return self._read([list(each.values())[:count] for each in found])

    def _read(self, examples: list[list[tuple[int, int]]]) -> list[list[Excerpt]]:
        """Lists of keys and marks."""
        keys = {key for each in examples for key, _ in each}
        found = self._run.rows("excerpts", keys, ["excerpt", "text", "file", "line"]).to_pylist()
        by_key = {row["excerpt"]: row for row in found}
        # A sentence that has a collocation twice may have been kept for both.
        distinct = (dict(reversed(each)) for each in examples)
        return [
            [self._excerpt(by_key[key], marks[key]) for key in dict(each)]
            for each, marks in zip(examples, distinct, strict=True)
        ]

    def _excerpt(self, row: dict, marks: int) -> Excerpt:
        text, offsets = around(row["text"], list((marks % 2**32).to_bytes(4, "little")))
        noun, context = (offsets[0], offsets[1]), (offsets[2], offsets[3])
        return Excerpt(text, self._run.file_names.get(row["file"]), row["line"] or None, noun, context)


def around(text: str, offsets: Sequence[int]) -> tuple[str, list[int]]:
    """The text cut to a length that can be read at a glance, and the offsets in what is left."""
    first, last = min(offsets), max(offsets)
    room = max(_LONGEST_SHOWN - (last - first), 2 * _LEAST_MARGIN)
    start = max(0, first - max(room // 2, room - (len(text) - last)))
    stop = last + room - (first - start)
    before, after = _CUT * (start > 0), _CUT * (stop < len(text))
    return before + text[start:stop] + after, [offset - start + len(before) for offset in offsets]
