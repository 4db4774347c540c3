"""The noun job's first stage: for each input file, its unpruned triples, surroundings and excerpts."""

from collections.abc import Callable, Iterator, Sequence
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
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.by_label import COUNT_CELL, TRIPLE_CELL, summed_cells
from ruigo.nouns.triples.counting import KEYS, SCHEMA, TABLES, count_batches
from ruigo.nouns.triples.examples import best_examples
from ruigo.nouns.triples.labelled_frame import as_records
from ruigo.nouns.triples.names import SUMS
from ruigo.nouns.triples.topics import packed_rows, topic_counts
from ruigo.nouns.triples.uses import sampled_uses
from ruigo.readers.corpus import CORPUS
from ruigo.store.filesystems import Location

_PACKED = ("examples", "topics", "labels", "uses")
_UNREPEATED = (*_PACKED, "excerpt", "line", "text")
_Adder = Callable[[pa.ChunkedArray, Ids, int], pa.Array]  # values, their groups, and how many groups
_SCHEMA = from_arrow_schema(SCHEMA).simpleString()


def count_triples(build: Build, inputs: Sequence[Location] | DataFrame) -> Table:
    settings = build.settings.triples
    if isinstance(inputs, DataFrame) and "text" in inputs.columns:
        inputs = as_records(inputs, build.settings.input)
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
        labelled=bool(build.settings.input.by),
    )
    if not counts.rows:
        raise RuigoError(
            f"the corpus holds no triples, such as 本を読む, in its {counts.record['rows_in']:,} records; "
            "`ruigo inspect` shows how it is read"
        )
    return counts


def _merge(counts: DataFrame) -> DataFrame:
    lists = (F.collect_list(name).alias(name) for name in _PACKED)
    sums = (F.sum(name).alias(name) for name in SUMS)
    same = (F.first(name).alias(name) for name in ("line", "text"))
    merged = counts.groupBy(PART, *KEYS, "excerpt").agg(*sums, *lists, *same)
    return merged.sortWithinPartitions("excerpt", "noun").mapInArrow(_add_up_pieces, _SCHEMA)


def _add_up_pieces(batches: Batches) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        # The cells of `labels` differ from table to table.
        for table in batch[PART].unique().to_pylist():
            rows = batch.filter(pc.equal(batch[PART], table))
            columns = dict(zip(rows.column_names, rows.columns, strict=True))
            columns |= {name: _added_up(rows[name], add_up) for name, add_up in _adders(table).items()}
            yield pa.record_batch([columns[name] for name in SCHEMA.names], schema=SCHEMA)


def _adders(table: str) -> dict[str, _Adder]:
    return {
        "examples": best_examples,
        "topics": lambda *pieces: packed_rows(topic_counts(*pieces)),
        "labels": partial(summed_cells, cell=TRIPLE_CELL if table == "triples" else COUNT_CELL),
        "uses": sampled_uses,
    }


def _added_up(pieces: pa.ListArray, add_up: _Adder) -> pa.Array:
    rows = pc.list_parent_indices(pieces).to_numpy()
    summed = add_up(pa.chunked_array([pieces.flatten()]), rows, len(pieces))
    return pc.if_else(pc.equal(pc.list_value_length(pieces), 0), None, summed)
