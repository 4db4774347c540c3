"""The noun job's first stage: unpruned triple counts for each input file."""

from collections.abc import Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.arrays import Batches
from ruigo.engine.build import Build
from ruigo.engine.ingest.stage import input_stage
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError
from ruigo.nouns.triples.counting import KEYS, SURROUNDINGS, count_batches
from ruigo.nouns.triples.topics import packed_rows, topic_counts
from ruigo.readers.corpus import CORPUS
from ruigo.store.filesystems import Location

SCHEMA = "file long, noun string, relation string, context string, count long, example string, topics binary"


def count_triples(build: Build, inputs: Sequence[Location] | DataFrame) -> Table:
    settings = build.settings.triples
    counts = input_stage(
        build,
        "triples",
        inputs,
        CORPUS,
        count_batches,
        SCHEMA,
        _merge,
        keeps_text=settings.examples,
        settings=settings,
        dictionary=build.dictionary,
    )
    if not counts.rows:
        raise no_triples(counts)
    return counts


def no_triples(counts: Table) -> RuigoError:
    return RuigoError(
        f"the corpus holds no triples, such as 本を読む, in its {counts.record['rows_in']:,} records; "
        "`ruigo inspect` shows how it is read"
    )


def without_surroundings(counts: DataFrame) -> DataFrame:
    return counts.where(~F.col("relation").isin(*SURROUNDINGS))


def _merge(counts: DataFrame) -> DataFrame:
    sums = F.sum("count").alias("count"), F.max("example").alias("example")
    merged = counts.groupBy(*KEYS).agg(*sums, F.collect_list("topics").alias("topics"))
    return merged.mapInArrow(_add_up_topics, SCHEMA)


def _add_up_topics(batches: Batches) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        pieces = batch["topics"]
        rows = pc.list_parent_indices(pieces).to_numpy()
        counts = topic_counts(pa.chunked_array([pieces.flatten()]), rows, len(pieces))
        topics = pc.if_else(pc.equal(pc.list_value_length(pieces), 0), None, packed_rows(counts))
        yield batch.drop_columns("topics").append_column("topics", topics)
