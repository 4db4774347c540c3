"""The paper's alignment (Kageura, Tsuji and Aizawa), for minimal and for maximal units apart.

Two units that share rows are weighted by Dunning's log-likelihood ratio. The macro filter keeps the pairs
that score well in the whole corpus, and the micro filter those that win within a row.
"""

from functools import partial, reduce
from operator import add

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from ruigo.arrays import Batches, numbered, paired
from ruigo.bilingual.align.matches import gather_matches, plain_evidence
from ruigo.bilingual.stored_values import LANGUAGES
from ruigo.bilingual.units.candidates import maximal_units, minimal_units
from ruigo.bilingual.units.side import Side
from ruigo.engine.stage import Output

_LEVELS = {"minimal": minimal_units, "maximal": maximal_units}
_UNITS = "row long, level string, language string, key string, text string"
_SCORE_DECIMALS = 9  # so that equal scores tie, whatever the order of their terms


def extract_units(rows: DataFrame, *, variants: bool) -> Output:
    """Each unit once a row, and each row once."""
    distinct = rows.select("row", "ja_words", "en_words").distinct()
    units = distinct.mapInArrow(partial(_units, variants=variants), _UNITS)
    return Output(units, facts={"rows": distinct.count()})


def macro_filter(units: DataFrame, *, rows: int, least_score: float, best: int) -> Output:
    """Pairs of at least `least_score` (X_S) that are among the `best` (X_C) of both their units."""
    counted = units.withColumn("rows", F.count("*").over(Window.partitionBy("level", "language", "key")))
    pairs = _side_by_side(counted, "rows").groupBy("level", "ja_key", "en_key", "ja_rows", "en_rows").count()
    both, ja, en = (F.col(name).cast("double") for name in ("count", "ja_rows", "en_rows"))
    score = F.round(log_likelihood_ratio(both, ja, en, F.lit(float(rows))), _SCORE_DECIMALS)
    pairs = pairs.withColumn("score", score).where((both * rows > ja * en) & (F.col("score") >= least_score))
    for own, other in (("ja_key", "en_key"), ("en_key", "ja_key")):
        rivals = Window.partitionBy("level", own).orderBy(F.desc("score"), other)
        pairs = pairs.withColumn(f"{own}_rank", F.row_number().over(rivals))
    return Output(
        pairs,
        drop={"not among the best of both terms": F.greatest("ja_key_rank", "en_key_rank") > best},
        columns=("level", "ja_key", "en_key", "count", "ja_rows", "en_rows", "score"),
    )


def log_likelihood_ratio(both: Column, ja: Column, en: Column, rows: Column) -> Column:
    """Dunning's G² of the 2×2 table with these margins."""
    cells = [
        (both, ja * en),
        (ja - both, ja * (rows - en)),
        (en - both, (rows - ja) * en),
        (rows - ja - en + both, (rows - ja) * (rows - en)),
    ]
    terms = (F.when(seen > 0, seen * F.log(seen * rows / margins)).otherwise(0.0) for seen, margins in cells)
    return 2 * reduce(add, terms)


def micro_filter(units: DataFrame, candidates: DataFrame, *, keeps_rows: bool) -> Output:
    """In each row, take the best candidate, drop those that share a unit with it, and repeat."""
    scores = candidates.select("level", "ja_key", "en_key", "score")
    rivals = _side_by_side(units, "text").join(scores, ["level", "ja_key", "en_key"], "inner")
    rivals = rivals.repartition("row").sortWithinPartitions("row", F.desc("score"), "ja_key", "en_key")
    taken = rivals.mapInArrow(_taken, rivals.schema)
    once = taken.groupBy("row", "ja_key", "en_key").agg(
        F.min("ja_text").alias("ja"), F.min("en_text").alias("en")
    )
    as_written = {"en_form": F.col("en"), "en_plural": F.lit(False), "en_family": F.col("en_key")}
    matches = once.withColumns(as_written | plain_evidence(F.lit(1), F.array("row")))
    return gather_matches(matches, keeps_rows=keeps_rows)


def greedy_pairs(left: NDArray, right: NDArray) -> NDArray[np.bool_]:
    """Which pairs are taken, if the first is taken, those that share an end with it go, and so on."""
    taken, waiting = np.zeros(len(left), np.bool_), np.arange(len(left))
    while len(waiting):
        by_left, by_right = (np.unique(side[waiting], return_index=True)[1] for side in (left, right))
        unrivalled = waiting[np.intersect1d(by_left, by_right)]
        taken[unrivalled] = True
        waiting = waiting[
            ~np.isin(left[waiting], left[unrivalled]) & ~np.isin(right[waiting], right[unrivalled])
        ]
    return taken


def _units(batches: Batches, *, variants: bool) -> Batches:
    for batch in batches:
        for language in LANGUAGES:
            words = Side.unpack(language, batch[f"{language}_words"])
            for level, find in _LEVELS.items():
                units = find(words)
                texts = units.spelled()
                keys = units.keyed(texts, variants=variants)
                rows = words.rows[units.starts]
                _, once = np.unique(paired(rows, keys.indices.to_numpy()), return_index=True)
                constants = (pa.repeat(value, len(once)) for value in (level, language))
                spelled = (column.take(once).dictionary_decode() for column in (keys, texts))
                columns = [batch["row"].take(rows[once]), *constants, *spelled]
                yield pa.record_batch(columns, ["row", "level", "language", "key", "text"])


def _side_by_side(units: DataFrame, extra: str) -> DataFrame:
    ja, en = (
        units.where(F.col("language") == language).select(
            "row", "level", *(F.col(name).alias(f"{language}_{name}") for name in ("key", extra))
        )
        for language in LANGUAGES
    )
    return ja.join(en, ["row", "level"], "inner")


def _taken(batches: Batches) -> Batches:
    for batch in _whole_rows(batches):
        minimal = np.array(batch["level"]) == "minimal"
        # Pairs are rivals only within one level of one row.
        contest = numbered(batch["row"].to_numpy())[1].astype(np.int64) * 2 + minimal
        ends = (
            paired(contest, batch[f"{side}_key"].dictionary_encode().indices.to_numpy()) for side in LANGUAGES
        )
        yield batch.filter(greedy_pairs(*ends))


def _whole_rows(batches: Batches) -> Batches:
    """Batches sorted by `row`, cut so that no row spans two."""
    held: list[pa.RecordBatch] = []
    for batch in batches:
        joined = pa.concat_batches([*held, batch])
        rows = joined["row"].to_numpy()
        last = int(np.searchsorted(rows, rows[-1]))
        held = [joined.slice(last)]
        yield joined.slice(0, last)
    yield from held
