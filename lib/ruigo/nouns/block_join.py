"""The join over shared verbs, or other contexts. It is a broadcast block join.

A self-join on the verb would shuffle a row for each pair of classes under each verb, most of them under する.
Instead the whole class-by-context matrix, which the thesaurus and the cap on contexts bound, is broadcast,
and each task compares its blocks of rows with all of it.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pyarrow as pa
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as F
from scipy.sparse import csr_array

from ruigo.arrays import Batches
from ruigo.engine.session import cores
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.matrices import as_lists, read_matrix
from ruigo.nouns.sparse import Ids, Reals

# Takes a block of rows and the transposed whole, and gives a value for every pair.
Similarity = Callable[[csr_array, csr_array], Reals]

_BLOCK_CELLS = 2**19  # similarities that a task holds at once
_SCHEMA = "id int, others array<int>, similarities array<float>"


def block_join(classes: Table, contexts: Table, similarity: Similarity) -> Output:
    ids, weights = class_weights(classes, contexts)
    measure = partial(_similarities, ids, weights, weights.T.tocsr(), similarity)
    rows = map_blocks(classes.session(), measure, len(ids), max(1, _BLOCK_CELLS // len(ids)), _SCHEMA)
    return Output(rows, facts={"pairs": (F.sum(F.size("others")) / 2).cast("long")}, lookup="id")


def map_blocks(
    spark: SparkSession, function: Callable[[Ids], pa.RecordBatch], size: int, block: int, schema: str
) -> DataFrame:
    """Broadcasts `function` with all that it holds, and calls it on blocks of the numbers below `size`."""
    broadcast = spark.sparkContext.broadcast(function)

    def apply(batches: Batches) -> Iterator[pa.RecordBatch]:
        for start in (start for batch in batches for start in batch["id"].to_pylist()):
            yield broadcast.value(np.arange(start, min(start + block, size)))

    return spark.range(0, size, block, numPartitions=cores(spark)).mapInArrow(apply, schema)


def _similarities(
    ids: Ids, weights: csr_array, by_context: csr_array, similarity: Similarity, rows: Ids
) -> pa.RecordBatch:
    sums = similarity(weights[rows], by_context)
    sums[np.arange(len(rows)), rows] = 0  # a class with itself is no pair
    pairs = csr_array(sums.astype(np.float32))
    columns = [ids[rows], as_lists(pairs, ids[pairs.indices]), as_lists(pairs, pairs.data)]
    return pa.record_batch(columns, names=["id", "others", "similarities"])


def class_weights(classes: Table, contexts: Table) -> tuple[Ids, csr_array]:
    """The ids in the table `class_contexts`, and a row of weights for each."""
    table = classes.arrow()
    ids = table["id"].to_numpy()
    return ids, read_matrix(table, "contexts", "weights", (ids.max() + 1, contexts.rows))[ids]
