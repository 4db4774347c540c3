"""The table from which queries read rows by their ids."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.engine.stage import Output


def example_rows(rows: DataFrame) -> Output:
    """Every input row with its place, once for each time that it stands in the input."""
    facts = {"from_japanese": F.count_if(F.col("source") == "ja")}
    return Output(rows, facts=facts, columns=("row", "ja", "en", "file", "line", "unit"), lookup="row")
