"""The triple counts as the cells of a word-by-context matrix, spread over the executors."""

import math
from collections.abc import Callable, Iterator

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.arrays import Batches
from ruigo.engine.session import cores
from ruigo.engine.tables import Table

_CELLS_PER_TASK = 4_000_000  # a task holds all of its cells in memory
_BATCH_ROWS = 16_384  # handed to Spark at once


def with_word_ids(rows: DataFrame, words: Table) -> DataFrame:
    """The rows whose `noun` is a spelling of a word, with that word's id as `word`."""
    nouns = words.frame.select(F.col("id").alias("word"), F.explode("spellings").alias("noun"))
    return rows.join(F.broadcast(nouns), "noun", "inner")


def numbered_cells(counts: Table, words: Table, contexts: Table) -> DataFrame:
    """A cell has a row for each of its files and spellings."""
    numbers = contexts.frame.select(
        F.col("id").alias("number"), "relation", F.explode("spellings").alias("context")
    )
    return (
        with_word_ids(counts.frame, words)
        .join(F.broadcast(numbers), ["relation", "context"], "inner")
        .select("word", F.col("number").alias("context"), "count")
    )


def map_partitions(
    cells: DataFrame, key: str, rows: int, function: Callable[[pa.Table], pa.Table], schema: str
) -> DataFrame:
    """Calls `function` once a partition. The rows that share a `key` lie in the same one."""

    def apply(batches: Batches) -> Iterator[pa.RecordBatch]:
        if held := list(batches):
            yield from function(pa.Table.from_batches(held)).to_batches(_BATCH_ROWS)

    tasks = max(cores(cells.sparkSession), math.ceil(rows / _CELLS_PER_TASK))
    return cells.repartition(tasks, key).mapInArrow(apply, schema)
