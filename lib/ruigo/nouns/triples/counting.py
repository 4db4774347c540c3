"""Sums the rows of analysed text for each file, into the three tables that the first stage writes."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.arrays import Batches, grouped
from ruigo.nouns.triples.analysis import AnalysedText, Rows
from ruigo.nouns.triples.by_label import COUNT_CELL, TRIPLE_CELL, summed_cells
from ruigo.nouns.triples.examples import EXAMPLE, best_examples
from ruigo.nouns.triples.labelled_text import LabelledText
from ruigo.nouns.triples.names import SUMS
from ruigo.nouns.triples.packing import unpacked
from ruigo.nouns.triples.phrases import Indexes
from ruigo.nouns.triples.topics import packed_rows, topic_counts
from ruigo.nouns.triples.uses import sampled_uses
from ruigo.settings.nouns import TripleSettings
from ruigo.text.dictionary import Dictionary

KEYS = ["file", "noun", "relation", "context"]
SCHEMA = pa.schema(
    {
        "file": pa.int64(),
        "noun": pa.string(),
        "relation": pa.string(),
        "context": pa.string(),
        "count": pa.int64(),
        "trust": pa.int64(),
        "examples": pa.binary(),
        "topics": pa.binary(),
        "labels": pa.binary(),
        "uses": pa.binary(),
        "excerpt": pa.int64(),
        "line": pa.int64(),
        "text": pa.string(),
        "table": pa.string(),  # one of TABLES
    }
)
TABLES = {
    "triples": [*KEYS, "count", "trust", "examples", "labels"],
    "surroundings": [*KEYS, "count", "topics", "labels", "uses"],
    "excerpts": ["file", "excerpt", "line", "text"],
}
TOPIC = "topic"  # the relation of a row of surroundings that holds a noun's packed topics
_HELD_ROWS = 2_000_000  # occurrences gathered before they are summed
_BATCH_ROWS = 5000  # rows handed to Spark at once


def count_batches(
    batches: Batches, *, settings: TripleSettings, dictionary: Dictionary, labelled: bool = False
) -> Iterator[pa.RecordBatch]:
    """Each distinct row once for a file whose batches arrive together."""
    held: list[Rows] = []
    limit = _HELD_ROWS
    for batch in batches:
        held.append((LabelledText if labelled else AnalysedText)(batch, settings, dictionary).rows())
        if _size(held) > limit:
            sums, is_unfinished = _summed(held), pc.field("file") == batch["file"][-1]
            yield from _batches(Rows(*(table.filter(~is_unfinished) for table in sums)))
            held = [Rows(*(table.filter(is_unfinished) for table in sums))]
            # The limit grows with a large file's counts, lest they be summed again after every batch.
            limit = 2 * _size(held) + _HELD_ROWS
    if held:
        yield from _batches(_summed(held))


def _size(held: Sequence[Rows]) -> int:
    return sum(table.num_rows for rows in held for table in rows)


def _summed(held: Sequence[Rows]) -> Rows:
    # Tables that have been summed before have their columns in another order.
    joined = (pa.concat_tables(tables, promote_options="default") for tables in zip(*held, strict=True))
    triples, others, topics, excerpts = joined
    triples = summed_triples(triples, ["file", "noun"])
    cells = {"examples": EXAMPLE, "labels": TRIPLE_CELL}
    in_use = [
        unpacked(triples[name], cells[name])[0]["excerpt"] for name in cells.keys() & triples.column_names
    ]
    excerpts = excerpts.filter(pc.is_in(excerpts["excerpt"], pa.array(np.concatenate(in_use))))
    others, _ = _counted(others, ["file", "noun"], ["relation", "context"], COUNT_CELL)
    return Rows(triples, others, _summed_topics(topics), excerpts.sort_by("excerpt"))


def summed_triples(rows: pa.Table, owner: Sequence[str]) -> pa.Table:
    """A row for each owner, relation and context, with its count, trust and best examples."""
    sums, groups = _counted(rows, owner, ["relation", "context"], TRIPLE_CELL)
    return sums.append_column("examples", best_examples(rows["examples"], groups, sums.num_rows))


def _summed_topics(rows: pa.Table) -> pa.Table:
    sums, groups = _counted(rows, ["file"], ["noun"])
    if "uses" in rows.column_names:
        sums = sums.append_column("uses", sampled_uses(rows["uses"], groups, sums.num_rows))
    return sums.append_column("topics", packed_rows(topic_counts(rows["topics"], groups, sums.num_rows)))


def _counted(
    rows: pa.Table, outer: Sequence[str], inner: Sequence[str], cell: np.dtype = COUNT_CELL
) -> tuple[pa.Table, Indexes]:
    """`cell` is that of the column `labels`, if the rows have one."""
    sums, groups = grouped(rows, outer, inner)
    for name in (name for name in SUMS if name in rows.column_names):
        sums = sums.append_column(
            name, [np.bincount(groups, rows[name].to_numpy(), sums.num_rows).astype(np.int64)]
        )
    if "labels" in rows.column_names:
        sums = sums.append_column("labels", summed_cells(rows["labels"], groups, sums.num_rows, cell))
    return sums, groups


def _batches(rows: Rows) -> Iterator[pa.RecordBatch]:
    """Rows of each kind, with the columns of all."""
    for table, constants in (
        (rows.triples, {"table": "triples"}),
        (rows.others, {"table": "surroundings"}),
        (rows.topics, {"table": "surroundings", "relation": TOPIC, "context": ""}),
        (rows.excerpts, {"table": "excerpts"}),
    ):
        columns = {field.name: pa.nulls(table.num_rows, field.type) for field in SCHEMA}
        columns |= {name: pa.repeat(value, table.num_rows) for name, value in constants.items()}
        columns |= dict(zip(table.column_names, table.columns, strict=True))
        yield from pa.table(columns, schema=SCHEMA).to_batches(_BATCH_ROWS)
