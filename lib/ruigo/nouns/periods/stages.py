"""The stages that `--by` adds."""

from bisect import bisect_right
from collections import defaultdict
from functools import partial

import numpy as np
import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from threadpoolctl import threadpool_limits

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.by_word.distance import as_vectors
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.cells import map_partitions, with_word_ids
from ruigo.nouns.periods import moments, samples
from ruigo.nouns.periods.parts import part_names, part_table
from ruigo.nouns.periods.use_vectors import UseSpace, fitted_space
from ruigo.nouns.triples.names import RECORDS, SIZE, WORDS
from ruigo.nouns.triples.packing import unpacked
from ruigo.nouns.triples.uses import USE
from ruigo.settings.input import PERIOD_YEARS
from ruigo.settings.nouns import BlendSettings

# The nouns that are followed from part to part are the commonest, so few that a query can read them all.
_MOST_WORDS = 20_000
_MOST_VECTORS = 1_000_000  # words times parts
_WORDS_PER_USE = 4  # of text, at the least
_MOST_FITTED = 2_000_000  # uses that the driver fits the space on...
_MOST_FITTED_USES = 750  # ...and of each word


def find_parts(surroundings: DataFrame, *, by: str, root: str | None) -> Output:
    """The driver gets two rows for each label, of which a file has no more than a corpus may have parts."""
    sizes: dict[str, dict[str, int]] = defaultdict(dict)
    rows = surroundings.where(F.col("relation") == SIZE).groupBy("noun", "context").sum("count")
    for label, measure, count in rows.collect():
        sizes[label][measure] = count
    names = part_names(sizes, by, root)
    outside = sum(sizes[label][RECORDS] for label in sizes.keys() - names.keys())
    why = "undated" if by in PERIOD_YEARS else f"with no {by}"
    return Output(
        part_table(sizes, names, by), dropped={f"record {why}, which counts in the whole only": outside}
    )


def sample_uses(*, surroundings: Table, words: Table, parts: Table, attested: int) -> Output:
    followed = min(attested, _MOST_WORDS, _MOST_VECTORS // parts.rows)
    rows = with_word_ids(surroundings.frame.where(F.length("uses") > 0), words)
    rows = rows.where(F.col("word") < followed).select("word", "uses")
    table = parts.arrow()
    gather, size = partial(samples.word_samples, table), sum(table[WORDS].to_pylist()) // _WORDS_PER_USE
    return Output(
        map_partitions(rows, "word", size, gather, samples.SCHEMA),
        facts={"words": followed},
        lookup="id",
        is_ordered=True,
        unrepeated=("uses",),
    )


def fit_space(*, uses: Table, vectors: Table, blend: BlendSettings) -> pa.Table:
    """On the driver, from a bounded sample."""
    counts = uses.arrow(["count"])["count"].to_numpy()
    quotas = range(_MOST_FITTED_USES + 1)
    quota = bisect_right(quotas, _MOST_FITTED, key=lambda quota: np.minimum(counts, quota).sum()) - 1
    sample = (
        uses.frame.select("id", F.substring("uses", 1, quota * USE.itemsize).alias("uses"))
        .toArrow()
        .sort_by("id")
    )
    own = vectors.arrow(["vector", "topics"]).take(sample["id"]).combine_chunks()
    contexts, topics = (unit(as_vectors(column).astype(np.float32)) for column in own.columns)
    with threadpool_limits(1):  # the last digits would vary with the number of threads
        words = np.hstack([contexts, np.float32(blend.topics**0.5) * topics])
        cells, lengths = unpacked(sample["uses"], USE)
        return fitted_space(cells, sample["id"].to_numpy(), lengths, words).as_table()


def describe_uses(uses: DataFrame, *, space: Table) -> Output:
    shared = uses.sparkSession.sparkContext.broadcast(UseSpace.of_table(space.arrow()))
    rows = uses.mapInArrow(lambda batches: moments.part_moments(shared.value, batches), moments.SCHEMA)
    return Output(rows, lookup="part", unrepeated=("vector", "moments"))
