"""Analysed text whose rows also say which label, such as a year, each occurrence is under."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from ruigo.nouns.triples.analysis import AnalysedText, Rows
from ruigo.nouns.triples.by_label import COUNT_CELL, TRIPLE_CELL, label_numbers, one_cell_each
from ruigo.nouns.triples.examples import EXAMPLE
from ruigo.nouns.triples.names import RECORDS, SIZE, WORDS
from ruigo.nouns.triples.packing import unpacked
from ruigo.nouns.triples.phrases import Role
from ruigo.nouns.triples.side_by_side import Matches
from ruigo.nouns.triples.uses import uses_of


class LabelledText(AnalysedText):
    """Its triples and others have a column `labels`, and its topics a column `uses`."""

    def rows(self) -> Rows:
        triples, others, topics, excerpts = super().rows()
        others = pa.concat_tables([_with_cells(others, COUNT_CELL), self._sizes()])
        uses = self._uses()
        inside_compounds = pa.repeat(b"", topics.num_rows - len(uses))
        topics = topics.append_column("uses", pa.concat_arrays([uses, inside_compounds]))
        return Rows(_with_cells(triples, TRIPLE_CELL), others, topics, excerpts)

    def _table(self, found: Sequence[Matches]) -> pa.Table:
        records = self._records_of(np.concatenate([each.positions for each in found]))
        return super()._table(found).append_column("label", [label_numbers(self._batch["label"])[records]])

    def _uses(self) -> pa.Array:
        positions, _, topics = self._nearby_topics
        whole = slice(len(self._phrases.all_nouns.first))
        records = self._records_of(positions[whole])
        return one_cell_each(uses_of(self._phrases, topics[whole], records, self._batch["label"]))

    def _sizes(self) -> pa.Table:
        """Rows whose `noun` is a label, with the count of its records or of its words."""
        size, tokens = self._batch.num_rows, np.flatnonzero(~self._phrases.has(Role.MARK | Role.END))
        counts = {
            RECORDS: np.ones(size, np.int64),
            WORDS: np.bincount(self._records_of(tokens), minlength=size),
        }
        keys = {"file": self._batch["file"], "noun": self._batch["label"], "relation": pa.repeat(SIZE, size)}
        return pa.concat_tables(
            pa.table(keys | {"context": pa.repeat(unit, size), "count": each, "labels": pa.repeat(b"", size)})
            for unit, each in counts.items()
        )


def _with_cells(rows: pa.Table, cell: np.dtype) -> pa.Table:
    """The column `label` gives way to `labels`, with a cell for each row."""
    cells = np.zeros(rows.num_rows, cell)
    for name in set(cell.names or ()) & set(rows.column_names):
        cells[name] = rows[name].to_numpy()
    if "examples" in rows.column_names and len(examples := unpacked(rows["examples"], EXAMPLE)[0]):
        cells[list(EXAMPLE.names or ())] = examples
    return rows.drop_columns("label").append_column("labels", one_cell_each(cells))
