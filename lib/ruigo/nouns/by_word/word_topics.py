"""Each word's weighted topics: PPMI, as for its contexts, with all topics as one relation."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.arrays import Batches
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.by_word.associations import smoothed_association, strongest
from ruigo.nouns.cells import map_partitions, with_word_ids
from ruigo.nouns.matrices import context_table, with_values
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.counting import TOPIC
from ruigo.nouns.triples.packing import unpacked
from ruigo.nouns.triples.topics import CELL, TOPICS, WINDOW, topic_counts

_SCHEMA = "id int, contexts array<int>, weights array<float>"
_STEPS_PER_BIT = 8  # weights are rounded to these, so that the table compresses well


def weigh_topics(*, surroundings: Table, words: Table, limit: int) -> Output:
    rows = surroundings.frame.where(F.col("relation") == TOPIC)
    weigh = partial(_weigh, words=words.rows, totals=_totals(rows), limit=limit)
    numbered = with_word_ids(rows, words).select("word", "topics")
    # A file has about six counts of topics for each of its rows.
    return Output(map_partitions(numbered, "word", 6 * surroundings.rows, weigh, _SCHEMA))


def _totals(rows: DataFrame) -> Ids:
    """How often each topic is near any noun."""

    def add_up(batches: Batches) -> Iterator[pa.RecordBatch]:
        totals = np.zeros(TOPICS, np.int64)
        for batch in batches:
            cells, _ = unpacked(pa.chunked_array([batch["topics"]]), CELL)
            totals += np.bincount(cells["topic"], cells["count"], TOPICS).astype(np.int64)
        yield pa.record_batch({"topic": np.flatnonzero(totals), "count": totals[totals > 0]})

    partial_sums = rows.select("topics").mapInArrow(add_up, "topic long, count long")
    sums = partial_sums.groupBy("topic").agg(F.sum("count").alias("count")).toArrow()
    return np.bincount(sums["topic"].to_numpy(), sums["count"].to_numpy(), TOPICS).astype(np.int64)


def _weigh(rows: pa.Table, *, words: int, totals: Ids, limit: int) -> pa.Table:
    counts = topic_counts(rows["topics"], rows["word"].to_numpy(), words) / WINDOW[0]
    weights = smoothed_association(counts, totals, np.zeros(TOPICS, np.int32))
    rounded = np.rint(weights.data * _STEPS_PER_BIT).astype(np.float32) / _STEPS_PER_BIT
    return context_table(np.arange(words), strongest(with_values(weights, rounded), limit))
