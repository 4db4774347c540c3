"""Spreads the reading and analysis of inputs evenly over the executors."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

import pyarrow as pa
from pyspark.sql import DataFrame, Observation, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_type

from ruigo.arrays import Batches
from ruigo.engine.build import Build
from ruigo.engine.hadoop import HadoopStore, spark_uri
from ruigo.engine.ingest.accounts import account_of
from ruigo.engine.ingest.reading import Input, Latest, Reader, coalesce, read_in_place, read_through_hadoop
from ruigo.engine.session import cores, is_local_mode
from ruigo.engine.stage import Output
from ruigo.errors import RuigoError
from ruigo.readers.source import Kind, Tally
from ruigo.settings.input import InputSettings
from ruigo.store.filesystems import is_local

# Spark hands over a file that executors cannot open themselves as one value in memory.
MAX_FETCHED_BYTES = 2**30
_SPREAD_FROM_BYTES = 128 * 2**10  # a smaller file always stays in one task
_WHOLE_UP_TO_BYTES = 32 * 2**20  # a larger one never does
_PIECE_BYTES = 256 * 2**10  # of text, in each piece that is dealt out


@dataclass(frozen=True)
class Analysis:
    kind: Kind
    settings: InputSettings
    function: Callable[..., Batches]
    parameters: dict[str, Any]
    schema: str
    merge: Callable[[DataFrame], DataFrame] | None
    output: Callable[[DataFrame], Output]

    def __call__(self, batches: Batches) -> Batches:
        return self.function(batches, **self.parameters)

    def merged(self, frame: DataFrame) -> DataFrame:
        return self.merge(frame) if self.merge else frame


def analyse_files(
    build: Build, analysis: Analysis, inputs: Sequence[Input]
) -> tuple[DataFrame, Callable[[Input], dict[str, Any]]]:
    """The analysed rows and, once those have been computed, the account of how each input was read."""
    spark = build.spark
    accounts = spark.sparkContext.accumulator({}, Latest())
    reader = Reader(analysis.kind, analysis.settings, accounts)
    total = sum(each.size for each in inputs)
    # A file that would keep one core busy after the others finish is read once and dealt out in pieces.
    limit = min(_WHOLE_UP_TO_BYTES, max(_SPREAD_FROM_BYTES, total // (2 * cores(spark))))
    frames = []
    if whole := [each for each in inputs if each.size <= limit]:
        frames.append(_read(build, whole, lambda files: analysis(reader(files)), analysis.schema))
    if large := [each for each in inputs if each.size > limit]:
        tasks = cores(spark) * (1 + sum(each.size for each in large) // (_WHOLE_UP_TO_BYTES * cores(spark)))
        pieces = _read(build, large, lambda files: _packed(reader(files)), "piece binary").repartition(tasks)
        analysed = pieces.mapInArrow(
            lambda packed: analysis(_unpacked(packed, analysis.kind)), analysis.schema
        )
        frames.append(analysis.merged(analysed))

    def account(each: Input) -> dict[str, Any]:
        if each.id not in accounts.value and each.size:
            raise RuigoError(f"Spark did not read {each.name}; rename it with plain characters")
        return accounts.value.get(each.id) or account_of(Tally())

    return reduce(DataFrame.unionByName, frames), account


def analyse_frame(
    spark: SparkSession, analysis: Analysis, records: DataFrame
) -> tuple[DataFrame, Callable[[], dict[str, Any]]]:
    """A caller's DataFrame, analysed, and, once that has been computed, its rows in and dropped."""
    kind = analysis.kind
    given = [name for name in kind.schema.names if name not in kind.provenance]
    if missing := [name for name in given if name not in records.columns]:
        raise RuigoError(f"the DataFrame needs a column {missing[0]}; it has {', '.join(records.columns)}")
    columns = {
        field.name: (F.col(field.name) if field.name in given else F.lit(None)).cast(
            from_arrow_type(field.type)
        )
        for field in kind.schema
    }
    needed = (columns[name] for name in given if name not in kind.optional)
    blank = reduce(or_, (F.coalesce(each.cast("string"), F.lit("")).rlike(r"(?U)^\s*$") for each in needed))
    seen = Observation()
    frame = records.observe(seen, F.count_if(~blank).alias("kept"), F.count_if(blank).alias("blank"))
    named = (column.alias(name) for name, column in columns.items())
    frame = frame.where(~blank).select(F.lit(0).cast("long").alias("file"), *named)
    if records.rdd.getNumPartitions() < cores(spark):
        frame = frame.repartition(cores(spark))
    analysed = frame.mapInArrow(lambda batches: analysis(coalesce(batches)), analysis.schema)

    def counted() -> dict[str, Any]:
        counts = seen.get
        if not counts.get("kept"):
            raise RuigoError(f"the DataFrame holds no {analysis.kind.records}")
        return {"rows_in": counts["kept"], "dropped": {"empty": counts["blank"]} if counts["blank"] else {}}

    return analysis.merged(analysed), counted


def _read(
    build: Build, inputs: Sequence[Input], work: Callable[[Iterable], Batches], schema: str
) -> DataFrame:
    spark = build.spark
    # Executors that write a run directory on a local path must share this machine's disk.
    shares_disk = is_local_mode(spark) or is_local(build.directory.folder)
    near = [each for each in inputs if shares_disk and all(is_local(file.uri) for file in each.files)]
    far = sorted(set(inputs) - set(near), key=lambda each: each.name)
    frames = [read_in_place(spark, near, cores(spark), work, schema)] if near else []
    if far:
        frames.append(read_through_hadoop(spark, far, _readable_uris(build, far), work, schema))
    return reduce(DataFrame.unionByName, frames)


def _readable_uris(build: Build, inputs: Sequence[Input]) -> dict[str, str]:
    """Spark skips names that start with _ or a dot, and cannot see this disk: such files are copied first."""
    readable = {}
    for each in inputs:
        for position, file in enumerate(each.files):
            if file.size > MAX_FETCHED_BYTES:
                raise RuigoError(
                    f"{file.uri} is over 1 GiB, the limit off a shared disk; compress or split it"
                )
            readable[file.uri] = file.uri
            if is_local(file.uri) or file.uri.rpartition("/")[2].startswith(("_", ".")):
                readable[file.uri] = spark_uri(f"{build.directory.scratch}/input{each.id}-{position}")
                HadoopStore(build.spark).copy(file.uri, readable[file.uri])
    return readable


def _packed(batches: Batches) -> Batches:
    """Pieces cross the shuffle as single values, so that the JVM never handles their rows."""
    for batch in batches:
        rows = max(1, batch.num_rows * _PIECE_BYTES // batch.nbytes)
        pieces = [batch.slice(at, rows).serialize().to_pybytes() for at in range(0, batch.num_rows, rows)]
        yield pa.record_batch({"piece": pa.array(pieces, pa.binary())})


def _unpacked(batches: Batches, kind: Kind) -> Batches:
    schema = kind.schema.insert(0, pa.field("file", pa.int64()))
    pieces = (piece.as_buffer() for batch in batches for piece in batch[0])
    return coalesce(pa.ipc.read_record_batch(piece, schema) for piece in pieces)
