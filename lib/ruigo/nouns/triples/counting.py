"""Sums the rows of analysed text for each file, into the one table that the first stage writes."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.arrays import Batches, grouped
from ruigo.nouns.triples.analysis import AnalysedText, Rows
from ruigo.nouns.triples.examples import EXAMPLE, best_examples
from ruigo.nouns.triples.occurrences import OCCURRENCE
from ruigo.nouns.triples.packing import unpacked
from ruigo.nouns.triples.side_by_side import GLOSS, SERIES
from ruigo.nouns.triples.topics import packed_rows, topic_counts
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
        "examples": pa.binary(),
        "topics": pa.binary(),
        "excerpt": pa.int64(),
        "line": pa.int64(),
        "text": pa.string(),
    }
)
TOPIC = "topic"  # the relation of a row that holds a noun's packed topics
EXCERPT = "excerpt"  # and of one that holds the text of examples
# One pass over the text gives one table, so rows of these relations lie among the triples.
NOT_TRIPLES = (TOPIC, GLOSS, SERIES, OCCURRENCE, EXCERPT)
_HELD_ROWS = 3_000_000  # occurrences gathered before they are summed
_BATCH_ROWS = 50_000  # rows handed to Spark at once


def count_batches(
    batches: Batches, *, settings: TripleSettings, dictionary: Dictionary
) -> Iterator[pa.RecordBatch]:
    """Each distinct row once for a file whose batches arrive together."""
    held: list[Rows] = []
    limit = _HELD_ROWS
    for batch in batches:
        held.append(AnalysedText(batch, settings, dictionary).rows())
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
    triples, topics, excerpts = map(pa.concat_tables, zip(*held, strict=True))
    triples = summed_triples(triples, ["file", "noun"])
    in_use = pa.array(unpacked(triples["examples"], EXAMPLE)[0]["excerpt"])
    excerpts = excerpts.filter(pc.is_in(excerpts["excerpt"], in_use)).sort_by("excerpt")
    return Rows(triples, _summed_topics(topics), excerpts)


def summed_triples(rows: pa.Table, owner: Sequence[str]) -> pa.Table:
    """A row for each owner, relation and context, with its count and best examples."""
    sums, groups = grouped(rows, owner, ["relation", "context"])
    counts = np.bincount(groups, rows["count"].to_numpy(), sums.num_rows).astype(np.int64)
    examples = best_examples(rows["examples"], groups, sums.num_rows)
    return sums.append_column("count", pa.array(counts)).append_column("examples", examples)


def _summed_topics(rows: pa.Table) -> pa.Table:
    sums, groups = grouped(rows, ["file"], ["noun"])
    counts = np.bincount(groups, rows["count"].to_numpy(), sums.num_rows).astype(np.int64)
    topics = packed_rows(topic_counts(rows["topics"], groups, sums.num_rows))
    return sums.append_column("count", pa.array(counts)).append_column("topics", topics)


def _batches(rows: Rows) -> Iterator[pa.RecordBatch]:
    """Rows of each kind, with the columns of all."""
    for table, relation in zip(rows, (None, TOPIC, EXCERPT), strict=True):
        columns = {field.name: pa.nulls(table.num_rows, field.type) for field in SCHEMA}
        if relation:
            columns["relation"] = pa.repeat(relation, table.num_rows)
        columns |= dict(zip(table.column_names, table.columns, strict=True))
        yield from pa.table(columns, schema=SCHEMA).to_batches(_BATCH_ROWS)
