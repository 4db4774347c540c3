"""How often spellings occur in the text, counted on the executors."""

from collections.abc import Collection, Iterator

import numpy as np
import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.arrays import Batches
from ruigo.nouns.triples.occurrences import OCCURRENCE, count_within
from ruigo.readers.batches import gathered

BATCH_ROWS = 300_000  # many, as the spellings are hashed again for each batch


def noun_frequencies(compounds: DataFrame, spellings: Collection[str]) -> dict[str, int]:
    """Alone or inside the compounds, which have the columns `noun` and `count`."""
    texts = pa.array(sorted(spellings), pa.string())
    wanted = compounds.sparkSession.sparkContext.broadcast(texts)

    def add_up(batches: Batches) -> Iterator[pa.RecordBatch]:
        totals = np.zeros(len(wanted.value), np.int64)
        for batch in map(pa.concat_batches, gathered(batches, len, BATCH_ROWS)):
            totals += count_within(batch["noun"], batch["count"].to_numpy(), wanted.value)
        yield pa.record_batch({"spelling": np.flatnonzero(totals), "count": totals[totals > 0]})

    counts = compounds.select("noun", "count").mapInArrow(add_up, "spelling long, count long")
    sums = counts.groupBy("spelling").agg(F.sum("count").alias("count")).toArrow()
    return dict(zip(texts.take(sums["spelling"]).to_pylist(), sums["count"].to_pylist(), strict=True))


def occurrences_of(surroundings: DataFrame, *kinds: str) -> DataFrame:
    return surroundings.where((F.col("relation") == OCCURRENCE) & F.col("context").isin(*kinds))
