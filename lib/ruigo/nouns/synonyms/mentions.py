"""How the text sets two words side by side, counted on the executors."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from ruigo.nouns.synonyms.forms import ACRONYM
from ruigo.nouns.synonyms.pairs import Pair
from ruigo.nouns.triples.side_by_side import COMMA, CUT, GLOSS, SERIES, SO_CALLED

MOST_PAIRS = 400_000  # that the driver holds: every pair of near words, and the commonest of the others


class Mentions(NamedTuple):
    """The counts for an unordered pair of words, a and b. Paired with CUT, a word has its cuts here."""

    forward: int = 0  # a(b)
    backward: int = 0  # b(a)
    so_called: int = 0
    commas: int = 0
    series: int = 0

    @property
    def brackets(self) -> int:
        return self.forward + self.backward

    @property
    def both_ways(self) -> bool:
        return self.forward > 0 and self.backward > 0

    def describe(self) -> list[str]:
        both_ways = ", both ways" if self.both_ways else ""
        counts = {
            f"glossed{both_ways}": self.brackets,
            "いわゆる": self.so_called,
            "across a comma": self.commas,
            "coordinated": self.series,
        }
        return [f"{name} ×{count}" for name, count in counts.items() if count]


def count_mentions(
    surroundings: DataFrame, head_of: Mapping[str, str], near: Collection[Pair]
) -> tuple[dict[Pair, Mentions], int]:
    """The pairs that may be synonyms or show a contrast, and how many of those the cap left out."""
    rows = _by_heads(surroundings, head_of)
    is_gloss, is_marked = F.col("relation") == GLOSS, F.col("is_marked")
    in_order = F.col("noun") < F.col("context")
    kinds = {
        "forward": is_gloss & ~is_marked & in_order,
        "backward": is_gloss & ~is_marked & ~in_order,
        "so_called": is_gloss & is_marked,
        "commas": ~is_gloss & is_marked,
        "series": ~is_gloss & ~is_marked,
    }
    a, b = F.col("a"), F.col("b")
    rows = rows.withColumns({"a": F.least("noun", "context"), "b": F.greatest("noun", "context")})
    wanted = _frame(surroundings, near, "a", "b").withColumn("is_near", F.lit(True))
    sums = (F.sum(F.when(test, F.col("count")).otherwise(0)).alias(name) for name, test in kinds.items())
    pairs = rows.where(a != b).groupBy("a", "b").agg(F.sum("count").alias("total"), *sums)
    pairs = pairs.join(F.broadcast(wanted), ["a", "b"], "left")
    is_glossed = F.col("total") > F.col("commas") + F.col("series")
    is_apposed = (F.col("commas") > 0) & (a.rlike(ACRONYM) | b.rlike(ACRONYM))
    pairs = pairs.where(F.col("is_near") | is_glossed | is_apposed | ((F.col("series") > 0) & _alike(a, b)))
    order = F.desc_nulls_last("is_near"), F.desc("total"), "a", "b"
    kept = pairs.orderBy(*order).limit(MOST_PAIRS).select("a", "b", *Mentions._fields).toArrow()
    columns = (column.to_pylist() for column in kept.columns)
    found = {(row[0], row[1]): Mentions(*row[2:]) for row in zip(*columns, strict=True)}
    return found, pairs.count() - MOST_PAIRS if len(found) == MOST_PAIRS else 0


def cuts(mentions: Mapping[Pair, Mentions]) -> dict[str, int]:
    """How often each noun was only the end of a long compound."""
    return {b if a == CUT else a: each.brackets for (a, b), each in mentions.items() if CUT in (a, b)}


def _by_heads(surroundings: DataFrame, head_of: Mapping[str, str]) -> DataFrame:
    """The rows of glosses and series, without their marks, and with each word in its usual spelling."""
    context = F.col("context")
    rows = surroundings.where(F.col("relation").isin(GLOSS, SERIES))
    rows = rows.withColumn("is_marked", F.left(context, F.lit(1)).isin(COMMA, SO_CALLED))
    rows = rows.withColumn("context", F.substr(context, F.col("is_marked").cast("int") + 1))
    heads = F.broadcast(_frame(surroundings, head_of.items(), "text", "head"))
    for side in ("noun", "context"):
        rows = rows.join(heads.withColumnRenamed("text", side), side, "left")
        rows = rows.withColumn(side, F.coalesce("head", side)).drop("head")
    return rows


def _alike(a: Column, b: Column) -> Column:
    """Whether the pair is two characters, or differs in just a part, which other pairs may differ in too."""
    one = F.lit(1)
    are_characters = F.length(a) + F.length(b) == 2
    return are_characters | (F.left(a, one) == F.left(b, one)) | (F.right(a, one) == F.right(b, one))


def _frame(beside: DataFrame, pairs: Collection[Pair], *names: str) -> DataFrame:
    columns = {name: pa.array([pair[at] for pair in pairs], pa.string()) for at, name in enumerate(names)}
    return beside.sparkSession.createDataFrame(pa.table(columns))
