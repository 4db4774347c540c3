"""Stage tables on disk. A table counts as written once its record lies beside it."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import Column, DataFrame, Observation, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema, to_arrow_schema
from pyspark.sql.types import StructType

from ruigo.engine.hadoop import literal_uri, spark_uri
from ruigo.engine.stage import PART, Output
from ruigo.store.filesystems import Store
from ruigo.store.run import parquet_parts

_LOOKUP_GROUP_BYTES = 256 * 1024
_Written = tuple[int, dict[str, int], dict[str, Any], StructType]  # rows, drops, facts and schema


@dataclass(frozen=True)
class Table:
    folder: str
    record: dict[str, Any]
    store: Store
    session: Callable[[], SparkSession]

    @property
    def fingerprint(self) -> str:
        return self.record["key"]

    @property
    def rows(self) -> int:
        return self.record["rows_out"]

    @property
    def facts(self) -> dict[str, Any]:
        return self.record["facts"]

    @property
    def frame(self) -> DataFrame:
        # With the schema given, Spark runs no job to infer it.
        schema = StructType.fromJson(self.record["schema"])
        return self.session().read.schema(schema).parquet(literal_uri(self.folder))

    def arrow(self, columns: list[str] | None = None) -> pa.Table:
        """The table on the driver, with no Spark job. Not for tables that grow with the corpus."""
        return pa.concat_tables(part.read(columns) for part in parquet_parts(self.store, self.folder))


def part_path(folder: str, name: str) -> str:
    """Where Spark puts one of the tables that a stage writes at once."""
    return f"{folder}/{PART}={name}"


def store_output(output: Output, store: Store, folder: str) -> dict[str, Any]:
    """Write the rows, and return their part of the stage's record."""
    store.remove(folder)
    if isinstance(output.table, DataFrame):
        rows, dropped, facts, schema = _write_frame(output.table, output, folder)
    else:
        rows, dropped, facts, schema = _write_arrow(output.table, output, store, folder)
    parts = {}
    for name, columns in output.parts.items():
        own = StructType([schema[column] for column in columns])
        lookup = output.lookup if output.lookup in columns else None
        parts[name] = {"rows_out": facts.pop(name), "schema": own.jsonValue(), "lookup": lookup}
        if not parts[name]["rows_out"]:  # Spark has made it no folder
            empty = to_arrow_schema(own).empty_table()
            _write_arrow(empty, Output(empty), store, part_path(folder, name))
    return ({"parts": parts} if parts else {}) | {
        "rows_out": rows,
        "dropped": {reason: count for reason, count in {**output.dropped, **dropped}.items() if count},
        "facts": {**output.facts, **facts},
        "lookup": output.lookup,
        "schema": schema.jsonValue(),
    }


def _write_frame(frame: DataFrame, output: Output, folder: str) -> _Written:
    before, after = Observation(), Observation()
    if output.drop:
        reason = F.coalesce(*(F.when(test, F.lit(name)) for name, test in output.drop.items()))
        counts = (F.count_if(reason == name).alias(name) for name in output.drop)
        frame = frame.observe(before, *counts).where(reason.isNull())
    facts = (fact.alias(name) for name, fact in output.facts.items() if isinstance(fact, Column))
    sizes = (F.count_if(F.col(PART) == name).alias(name) for name in output.parts)
    frame = frame.observe(after, F.count("*").alias("_rows"), *facts, *sizes).select(*output.columns or ["*"])
    options = {"compression": "zstd"}
    if output.lookup:
        frame = frame if output.is_ordered else frame.sortWithinPartitions(output.lookup)
        # Bounds of the other columns would swell the footer, which every query reads.
        options["parquet.column.statistics.enabled"] = "false"
        options |= {f"parquet.enable.dictionary#{name}": "false" for name in output.unrepeated}
        options[f"parquet.column.statistics.enabled#{output.lookup}"] = "true"
        options["parquet.block.size"] = str(_LOOKUP_GROUP_BYTES)
    frame.write.options(**options).parquet(spark_uri(folder), partitionBy=PART if output.parts else None)
    observed = dict(after.get)
    return observed.pop("_rows"), before.get if output.drop else {}, observed, frame.schema


def _write_arrow(table: pa.Table, output: Output, store: Store, folder: str) -> _Written:
    group_rows = None
    if output.lookup:
        table = table.sort_by(output.lookup)
        group_rows = max(1, 2 * _LOOKUP_GROUP_BYTES * table.num_rows // max(1, table.nbytes))
    content = BytesIO()
    pq.write_table(table, content, row_group_size=group_rows, compression="zstd")
    store.write(f"{folder}/part-00000.parquet", content.getvalue())
    return table.num_rows, {}, {}, from_arrow_schema(table.schema)
