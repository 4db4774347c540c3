"""The keyword graph: each link gets the senses of its two terms, its weight and its protection (N_α)."""

from functools import partial, reduce
from itertools import chain, groupby

import pyarrow as pa
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from ruigo.arrays import Batches
from ruigo.bilingual.cluster.glossary import Rules
from ruigo.bilingual.cluster.names import term_name
from ruigo.bilingual.cluster.pairs import COLUMNS
from ruigo.bilingual.cluster.senses import Ego, Partner, split
from ruigo.bilingual.stored_values import LANGUAGES, ONE
from ruigo.engine.stage import Output
from ruigo.settings.bilingual import ClusterSettings

_SIDES = (LANGUAGES, LANGUAGES[::-1])
_COMPARED_PARTNERS = 5  # of a partner's own partners, so that a hub's list is not copied to each of its links
_SENSES = pa.schema(
    {"language": pa.string(), "ja_key": pa.string(), "en_key": pa.string(), "sense": pa.int32()}
)
_WELL_ATTESTED = 0.3  # the confidence at which a link of few rows is well attested; set on graded cuts
_BATCH_ROWS = 100_000


def build_graph(pairs: DataFrame, *, rules: Rules, settings: ClusterSettings) -> Output:
    """A link that stays out of the graph is given its terms' first senses."""
    if settings.senses:
        pairs = pairs.join(_senses(pairs.where(F.col("cut").isNull()), rules), ["ja_key", "en_key"], "left")
        pairs = pairs.fillna(0, ["ja_sense", "en_sense"])
    else:
        pairs = pairs.withColumns({"ja_sense": F.lit(0), "en_sense": F.lit(0)})
    of_ends = (f"{side}_{name}" for side in LANGUAGES for name in ("frequency", "sense", "links"))
    return Output(_protected(pairs, settings), columns=(*COLUMNS, "protected", "weight", *of_ends))


def _senses(links: DataFrame, rules: Rules) -> DataFrame:
    """`ja_sense` and `en_sense`, for the links that are not in the first sense at both ends."""
    for side, other in _SIDES:
        order = Window.partitionBy(f"{side}_key").orderBy(F.desc("frequency"), f"{other}_key")
        term = order.rowsBetween(Window.unboundedPreceding, Window.unboundedFollowing)
        links = links.withColumn("rank", F.row_number().over(order))
        leading = F.when(F.col("rank") <= _COMPARED_PARTNERS, F.col(f"{other}_key"))
        links = links.withColumns(
            {
                f"{side}_total": F.sum("frequency").over(term),
                f"{side}_partners": F.collect_list(leading).over(term),
            }
        )
    # The columns are the fields of Ego and then of Partner, in their order.
    egos = (
        links.where(F.size(f"{side}_partners") > 1).select(
            F.lit(side).alias("language"),
            F.col(f"{side}_key").alias("ego_key"),
            F.col(side).alias("ego_text"),
            F.col(f"{side}_total").alias("ego_total"),
            F.col(f"{other}_key").alias("key"),
            F.col(other).alias("text"),
            F.col("en_family").alias("family"),
            "frequency",
            F.col(f"{other}_total").alias("total"),
            F.col(f"{other}_partners").alias("partners"),
            "examples",
            "stray",
        )
        for side, other in _SIDES
    )
    ordered = reduce(DataFrame.unionByName, egos).repartition("language", "ego_key")
    ordered = ordered.sortWithinPartitions("language", "ego_key", "stray", F.desc("frequency"), "key")
    split_up = ordered.mapInArrow(partial(_split_terms, rules), from_arrow_schema(_SENSES))
    senses = (
        F.max(F.when(F.col("language") == side, F.col("sense"))).alias(f"{side}_sense") for side in LANGUAGES
    )
    return split_up.groupBy("ja_key", "en_key").agg(*senses)


def _split_terms(rules: Rules, batches: Batches) -> Batches:
    forbidden, solitary = set(rules.forbidden), set(map(tuple, rules.solitary))
    concepts = {pair: number for number, pairs in enumerate(rules.concepts, 1) for pair in pairs}
    rows = chain.from_iterable(zip(*batch.to_pydict().values(), strict=True) for batch in batches)
    found = []
    for ego, own in groupby(rows, lambda row: Ego(*row[: len(Ego._fields)])):
        language = "en" if ego.language == "ja" else "ja"  # of its partners
        fields = [row[len(ego) :] for row in own]
        keys = [(ego.key, key) if ego.language == "ja" else (key, ego.key) for key, *_ in fields]
        partners = [
            Partner._make([*each, pair in solitary, concepts.get(pair, 0)])
            for each, pair in zip(fields, keys, strict=True)
        ]
        senses = split(ego, partners, partial(_is_forbidden, forbidden, language))
        found += [(ego.language, *pair, sense) for pair, sense in zip(keys, senses, strict=True) if sense]
        if len(found) >= _BATCH_ROWS:
            yield pa.record_batch(list(zip(*found, strict=True)), schema=_SENSES)
            found = []
    if found:
        yield pa.record_batch(list(zip(*found, strict=True)), schema=_SENSES)


def _is_forbidden(forbidden: set[tuple[str, str]], language: str, one: str, other: str) -> bool:
    return (term_name(language, one), term_name(language, other)) in forbidden


def _protected(pairs: DataFrame, settings: ClusterSettings) -> DataFrame:
    """Also sets `weight`: what the link counts for against the thresholds."""
    linked = F.col("cut").isNull()
    for side, other in _SIDES:
        order = Window.partitionBy(f"{side}_key", f"{side}_sense").orderBy(
            ~linked, F.desc("confidence"), F.desc("frequency"), f"{other}_key"
        )
        sense = order.rowsBetween(Window.unboundedPreceding, Window.unboundedFollowing)
        pairs = pairs.withColumns(
            {
                f"{side}_rank": F.row_number().over(order),
                f"{side}_links": F.count_if(linked).over(sense),
                f"{side}_linked": F.sum(F.when(linked, F.col("frequency"))).over(sense),
            }
        )
    weight = F.col("frequency") * ONE
    if settings.frequent:
        rarer = F.greatest(F.least("ja_linked", "en_linked"), F.lit(settings.frequent))
        weight = F.ceil(weight * settings.frequent / rarer)
    is_sure = (F.col("frequency") >= settings.n_alpha) | (F.col("confidence") >= _WELL_ATTESTED)
    reason = (
        F.when(~linked, None)
        .when(F.col("accepted"), "glossary")
        .when(F.lower("ja") == F.lower("en"), "same spelling")
        .when(F.least("ja_links", "en_links") == 1, "only link")
        .when((F.least("ja_rank", "en_rank") == 1) & settings.best_links, "best link")
        .when(F.col("attested") & is_sure & settings.senses, "well attested")
        .when(weight >= round(settings.n_alpha * ONE), "frequent")
    )
    return pairs.withColumns({"protected": reason, "weight": weight})
