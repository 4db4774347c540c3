"""From matches, which are by spelling, to pairs of terms: their confidence and their protection."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from ruigo.bilingual.glossary import Rules, term_name
from ruigo.bilingual.results import EXAMPLES, FORBIDDEN, LANGUAGES, LOW_CONFIDENCE, ONE
from ruigo.bilingual.settings import ClusterSettings, FilterSettings
from ruigo.run.stage import Output
from ruigo.text.characters import normalise
from ruigo.text.variants import term_keys

READY_LINKS = "file long, ja_key string, en_key string, ja string, en string, frequency long"
COLUMNS = (
    "ja",
    "en",
    "frequency",
    "confidence",
    "protected",
    "cut",
    "weight",
    "ja_key",
    "en_key",
    "ja_spellings",
    "en_spellings",
    "examples",
)

_HALF_CONFIDENT = 0.25  # the weight that leaves an unrivalled pair as likely wrong as right
_SHARE_POWERS = {"ja": 0.5, "en": 0.1}
_CONFIDENCE_DECIMALS = 6


def key_links(batches: Iterable[pa.RecordBatch], *, variants: bool) -> Iterator[pa.RecordBatch]:
    """The first stage of `ruigo cluster`."""
    for batch in batches:
        texts = {side: [normalise(text) for text in batch[side].to_pylist()] for side in LANGUAGES}
        keys = {f"{side}_key": term_keys(side, texts[side], variants=variants) for side in LANGUAGES}
        yield pa.record_batch({"file": batch["file"], **keys, **texts, "frequency": batch["frequency"]})


def ready_matches(links: DataFrame) -> DataFrame:
    no_examples = F.array().cast("array<long>")
    return gather_matches(links.withColumns({"weight": F.col("frequency") * ONE, "examples": no_examples}))


def gather_matches(matches: DataFrame) -> DataFrame:
    return matches.repartition("en_key").groupBy("ja_key", "en_key", "ja", "en").agg(*_sums())


def weigh_links(
    matches: DataFrame, *, rules: Rules, filters: FilterSettings, cluster: ClusterSettings
) -> Output:
    """`cut` is set for the links that are to stay out of the graph."""
    pairs = _pairs(matches, rules)
    weight = F.col("weight") / ONE
    confidence = weight / (weight + _HALF_CONFIDENT)
    for side, power in _SHARE_POWERS.items():
        confidence *= F.pow(F.col("weight") / F.greatest(f"{side}_weight", F.lit(1)), power)
    pairs = pairs.withColumn(
        "confidence", F.when(F.col("accepted"), 1.0).otherwise(F.round(confidence, _CONFIDENCE_DECIMALS))
    )
    pairs = pairs.where(F.col("accepted") | (weight >= filters.min_weight))
    cut = F.when(F.col("confidence") < filters.min_confidence, LOW_CONFIDENCE)
    if rules.forbidden:
        forbidden = _frame(matches, rules.forbidden, "one", "other").withColumn("forbidden", F.lit(True))
        pairs = pairs.join(
            F.broadcast(forbidden),
            (name_of("ja") == F.col("one")) & (name_of("en") == F.col("other")),
            "left",
        )
        cut = F.when(F.col("forbidden"), FORBIDDEN).otherwise(cut)
    return Output(
        _protected(pairs.withColumn("cut", cut), cluster),
        facts={"linked": F.count_if(F.col("cut").isNull())},
        columns=COLUMNS,
    )


def name_of(side: str) -> Column:
    return F.concat(F.lit(term_name(side, "")), f"{side}_key")


def _pairs(matches: DataFrame, rules: Rules) -> DataFrame:
    """Each term takes its commonest spelling."""
    matches = matches.withColumn("accepted", F.lit(False))
    if rules.accepted:
        unseen = {"frequency": F.lit(0), "weight": F.lit(0), "examples": F.array(), "accepted": F.lit(True)}
        matches = matches.unionByName(
            _frame(matches, rules.accepted, "ja_key", "en_key", "ja", "en").withColumns(unseen)
        )
    for side in ("en", "ja"):
        term = Window.partitionBy(f"{side}_key")
        uses = F.sum("frequency").over(Window.partitionBy(f"{side}_key", side))
        matches = matches.repartition(f"{side}_key").withColumn("uses", uses)
        matches = matches.withColumns(
            {
                f"{side}_spellings": F.array_sort(F.collect_set(side).over(term)),
                f"{side}_weight": F.sum("weight").over(term),
                side: F.min_by(side, F.struct(-F.col("uses"), side)).over(term),
            }
        )
    shared = [f"{side}{column}" for side in LANGUAGES for column in ("", "_spellings", "_weight")]
    return matches.groupBy("ja_key", "en_key").agg(
        *_sums(), F.max("accepted").alias("accepted"), *(F.first(column).alias(column) for column in shared)
    )


def _protected(pairs: DataFrame, settings: ClusterSettings) -> DataFrame:
    """Also sets `weight`: what the link counts for against the thresholds."""
    linked = F.col("cut").isNull()
    for side, other in (LANGUAGES, LANGUAGES[::-1]):
        order = Window.partitionBy(f"{side}_key").orderBy(
            ~linked, F.desc("confidence"), F.desc("frequency"), f"{other}_key"
        )
        term = order.rowsBetween(Window.unboundedPreceding, Window.unboundedFollowing)
        pairs = pairs.withColumns(
            {
                f"{side}_rank": F.row_number().over(order),
                f"{side}_links": F.count_if(linked).over(term),
                f"{side}_frequency": F.sum(F.when(linked, F.col("frequency"))).over(term),
            }
        )
    weight = F.col("frequency") * ONE
    if settings.frequent:
        rarer = F.greatest(F.least("ja_frequency", "en_frequency"), F.lit(settings.frequent))
        weight = F.ceil(weight * settings.frequent / rarer)
    reason = (
        F.when(~linked, None)
        .when(F.col("accepted"), "glossary")
        .when(F.lower("ja") == F.lower("en"), "same spelling")
        .when(F.least("ja_links", "en_links") == 1, "only link")
        .when((F.least("ja_rank", "en_rank") == 1) & settings.best_links, "best link")
        .when(weight >= round(settings.n_alpha * ONE), "frequent")
    )
    return pairs.withColumns({"protected": reason, "weight": weight})


def _sums() -> list[Column]:
    examples = F.slice(F.sort_array(F.array_distinct(F.flatten(F.collect_list("examples")))), 1, EXAMPLES)
    return [
        F.sum("frequency").alias("frequency"),
        F.sum("weight").alias("weight"),
        examples.alias("examples"),
    ]


def _frame(like: DataFrame, rows: Iterable[tuple[str, ...]], *names: str) -> DataFrame:
    return like.sparkSession.createDataFrame(pa.table(dict(zip(names, zip(*rows, strict=True), strict=True))))
