"""What a stage's function returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
from pyspark.sql import Column, DataFrame

PART = "table"  # the column that says which of several tables a row is for


@dataclass(frozen=True)
class Output:
    """A stage's rows, with what the manifest should say of them. A bare table will do without that.

    Columns are evaluated while the table is written, at no further Spark action, and so need a DataFrame.
    """

    table: DataFrame | pa.Table
    # Rows to leave out, counted under the first reason that holds.
    drop: Mapping[str, Column] = field(default_factory=dict)
    # What the function left out and counted itself.
    dropped: Mapping[str, int] = field(default_factory=dict)
    # JSON values, or aggregate Columns over the kept rows.
    facts: Mapping[str, Any] = field(default_factory=dict)
    # The columns to write, if some served only for `drop` and `facts`.
    columns: Sequence[str] = ()
    # The column that `Run.rows` will search: the table is sorted by it, in small row groups.
    lookup: str | None = None
    # Whether a DataFrame's rows come in long runs of rising `lookup` already, and need no sorting.
    is_ordered: bool = False
    # Columns of such a table whose values seldom repeat, so that Parquet need not try a dictionary.
    unrepeated: Sequence[str] = ()
    # For one pass that gives several tables: the columns of each. A row's column PART names its table.
    parts: Mapping[str, Sequence[str]] = field(default_factory=dict)
