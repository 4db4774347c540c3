"""The noun job's first stage: for each input file, its unpruned triples, surroundings and excerpts."""

from collections.abc import Iterator, Sequence
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from ruigo.arrays import Batches
from ruigo.engine.build import Build
from ruigo.engine.ingest.stage import input_stage
from ruigo.engine.stage import PART, Output
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError
from ruigo.nouns.triples.counting import KEYS, SCHEMA, SUMS, TABLES, count_batches
from ruigo.nouns.triples.examples import best_examples
from ruigo.nouns.triples.topics import packed_rows, topic_counts
from ruigo.readers.corpus import CORPUS
from ruigo.store.filesystems import Location

_UNREPEATED = ("examples", "topics", "excerpt", "line", "text")
_SCHEMA = from_arrow_schema(SCHEMA).simpleString()


def count_triples(build: Build, inputs: Sequence[Location] | DataFrame) -> Table:
    settings = build.settings.triples
    if isinstance(inputs, DataFrame) and "text" in inputs.columns:
        inputs = _with_places(inputs)
    counts = input_stage(
        build,
        "triples",
        inputs,
        CORPUS,
        count_batches,
        _SCHEMA,
        _merge,
        keeps_text=settings.examples,
        output=partial(Output, lookup="excerpt", is_ordered=True, unrepeated=_UNREPEATED, parts=TABLES),
        settings=settings,
        dictionary=build.dictionary,
    )
    if not counts.rows:
        raise RuigoError(
            f"the corpus holds no triples, such as 本を読む, in its {counts.record['rows_in']:,} records; "
            "`ruigo inspect` shows how it is read"
        )
    return counts


def _with_places(records: DataFrame) -> DataFrame:
    """A DataFrame has no lines, and no order that could give its records positions."""
    return records.select("text", F.lit(0).alias("line"), F.xxhash64("text").alias("position"))


def _merge(counts: DataFrame) -> DataFrame:
    lists = (F.collect_list(name).alias(name) for name in ("examples", "topics"))
    sums = (F.sum(name).alias(name) for name in SUMS)
    same = (F.first(name).alias(name) for name in ("line", "text"))
    merged = counts.groupBy(PART, *KEYS, "excerpt").agg(*sums, *lists, *same)
    return merged.sortWithinPartitions("excerpt", "noun").mapInArrow(_add_up_pieces, _SCHEMA)


def _add_up_pieces(batches: Batches) -> Iterator[pa.RecordBatch]:
    sums = {"examples": best_examples, "topics": lambda *pieces: packed_rows(topic_counts(*pieces))}
    for batch in batches:
        columns = dict(zip(batch.column_names, batch.columns, strict=True))
        for name, add_up in sums.items():
            pieces = batch[name]
            rows = pc.list_parent_indices(pieces).to_numpy()
            summed = add_up(pa.chunked_array([pieces.flatten()]), rows, len(pieces))
            columns[name] = pc.if_else(pc.equal(pc.list_value_length(pieces), 0), None, summed)
        yield pa.record_batch([columns[name] for name in SCHEMA.names], schema=SCHEMA)
