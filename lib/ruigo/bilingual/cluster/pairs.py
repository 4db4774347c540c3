"""From matches, which are by spelling, to pairs of terms: their headwords, confidence and verdict.

With w a pair's weight, and trust that of its best row (1 unless the words were aligned):

    confidence = trust × w / (w + HALF_CONFIDENT) × √(w's share of the Japanese term's weight)
                 × (its share of the English term's) ** ENGLISH_SHARE

A pair that is too light is dropped. Of the others, one with wrong bounds is cut, one without evidence enough
(not `attested`) is dropped, and one of low confidence is cut. Pairs that the user gives all enter the graph;
there one without evidence is `stray`, unless it is a term's best.
"""

import pyarrow as pa
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from ruigo.bilingual.align.matches import plain_evidence, summed_evidence
from ruigo.bilingual.cluster import evidence
from ruigo.bilingual.cluster.glossary import GIVEN, Rules
from ruigo.bilingual.cluster.names import term_column
from ruigo.bilingual.stored_values import FORBIDDEN, LANGUAGES, LOW_CONFIDENCE, ONE, OVERLAP
from ruigo.engine.stage import Output
from ruigo.settings.bilingual import FilterSettings

# What every later table of links keeps.
COLUMNS = (
    "ja", "en", "frequency", "confidence", "cut", "ja_key", "en_key", "ja_spellings", "en_spellings",
    "ja_spelling_counts", "en_spelling_counts", "examples",
)  # fmt: skip

# Set by hand, with the F1 of best translations and samples of clusters in view.
_HALF_CONFIDENT = 0.1  # the weight at which an unrivalled pair has confidence 0.5
_ENGLISH_SHARE = 0.1  # a small power: one English term may well serve for many Japanese ones
_LOWER_CASE = 10  # votes for a form with no word in title case, as a capital may be just a title's
_CONFIDENCE_DECIMALS = 6
_TITLE_CASE = r"\b[A-Z][a-z]+\b"


def weigh_pairs(
    matches: DataFrame,
    *,
    occurrences: int,
    rules: Rules,
    filters: FilterSettings,
    given: bool,
    variants: bool,
) -> Output:
    """`cut` is set for pairs that stay out of the graph. None is dropped if the user has `given` them."""
    pairs = _by_terms(_with_accepted(matches, rules), variants)
    accepted = F.col("accepted")
    attested = accepted | evidence.is_attested(filters, occurrences)
    confidence = F.when(F.col("approved"), 1.0).otherwise(_confidence())
    pairs = pairs.withColumns({"confidence": confidence, "attested": attested})
    cut, drop = F.lit(None).cast("string"), {}
    if not given:
        cut = F.when(accepted, None).when(evidence.has_wrong_bounds() & filters.overlaps, OVERLAP)
        cut = cut.when(F.col("attested") & (F.col("confidence") < filters.min_confidence), LOW_CONFIDENCE)
        drop = {
            "too light": ~accepted & evidence.is_light(filters),
            "too little evidence beside its terms' other pairs": ~F.col("attested") & F.col("cut").isNull(),
        }
    if rules.forbidden:
        one, other = zip(*rules.forbidden, strict=True)
        forbidden = F.broadcast(pairs.sparkSession.createDataFrame(pa.table({"one": one, "other": other})))
        pairs = pairs.join(
            forbidden, [term_column("ja") == F.col("one"), term_column("en") == F.col("other")], "left"
        )
        cut = F.when(F.col("one").isNotNull(), FORBIDDEN).otherwise(cut)
    is_best = (F.col("ja_best") == F.col("en_key")) | (F.col("en_best") == F.col("ja_key"))
    return Output(
        pairs.withColumns({"cut": cut, "stray": ~F.col("attested") & ~is_best}),
        drop=drop,
        facts={"linked": F.count_if(F.col("cut").isNull())},
        columns=(*COLUMNS, "ja_frequency", "en_frequency", "en_family", "accepted", "attested", "stray"),
    )


def _with_accepted(matches: DataFrame, rules: Rules) -> DataFrame:
    """A forbidden term's pair is `accepted` as a true translation, but is not `approved`."""
    plain = {"accepted": F.lit(False), "approved": F.lit(False), "ja_claim": F.lit(0), "en_claim": F.lit(0)}
    matches = matches.drop("rows").withColumns(plain)
    if not rules.accepted["ja"]:
        return matches
    accepted = matches.sparkSession.createDataFrame(pa.table(dict(rules.accepted), schema=GIVEN))
    unseen = plain_evidence(F.lit(0), F.array()) | {"accepted": F.lit(True)}
    return matches.unionByName(accepted.withColumns(unseen))


def _by_terms(matches: DataFrame, variants: bool) -> DataFrame:
    """A row a pair of keys. Each of its terms has a headword, spellings, totals and a best partner.

    `ja` and `en` come in as spellings, and go out as headwords.
    """
    english = Window.partitionBy("en_key")
    in_pair = {f"pair_{name}": _sum(name, "en_key", "ja_key") for name in ("weight", "frequency")}
    matches = matches.repartition("en_key").withColumns(
        {
            **in_pair,
            "en_uses": _sum("frequency", "en_key", "en"),
            "form_uses": _sum("frequency", "en_key", "en_form"),
            "any_case_uses": _sum("frequency", "en_key", F.lower("en_form")),
        }
    )
    heaviest_ja = F.struct(-F.col("pair_weight"), "ja_key")
    matches = matches.withColumn("en_best", F.min_by("ja_key", heaviest_ja).over(english))
    is_name = F.col("en_best") == F.col("en_key")  # Japanese mostly copies it
    favoured = ~F.col("en_form").rlike(_TITLE_CASE) & ~is_name & variants
    votes = F.when(favoured, _LOWER_CASE).otherwise(1) * F.col("form_uses")
    # The glossary's; then the singular; then the commonest spacing, with spaces in a tie; then the case.
    spacing = [-F.col("any_case_uses"), -F.length("en_form")] if variants else []
    preference = F.struct(-F.col("en_claim"), "en_plural", *spacing, -votes, "en_form")
    of_english = {
        "en": F.min_by("en_form", preference).over(english),
        "en_best_weight": F.max("pair_weight").over(english),
        "en_best_frequency": F.min_by("pair_frequency", heaviest_ja).over(english),
        **_of_term("en"),
    }
    matches = matches.withColumns(of_english).repartition("ja_key")
    japanese = Window.partitionBy("ja_key")
    headword = F.min_by("ja", F.struct(-F.col("ja_claim"), -F.col("ja_uses"), "ja"))
    of_japanese = {"ja": headword.over(japanese), **_of_term("ja")}
    matches = matches.withColumn("ja_uses", _sum("frequency", "ja_key", "ja")).withColumns(of_japanese)
    pairs = matches.groupBy("ja_key", "en_key").agg(
        *summed_evidence(),
        *(F.max(name).alias(name) for name in ("accepted", "approved")),
        F.min("en_family").alias("en_family"),
        *(F.first(name).alias(name) for name in ["en_best", *of_english, *of_japanese]),
    )
    heaviest_en = F.struct(-F.col("weight"), "en_key")
    columns = {
        "ja_best": F.min_by("en_key", heaviest_en).over(japanese),
        "ja_best_family": F.min_by("en_family", heaviest_en).over(japanese),
        "ja_won": F.sum("won").over(japanese),
        "family_won": _sum("won", "ja_key", "en_family"),
        "family_weight": F.max(evidence.plain_weight()).over(Window.partitionBy("ja_key", "en_family")),
    }
    for side in LANGUAGES:
        columns[f"{side}_spellings"] = F.col(f"{side}_counted.{side}")
        columns[f"{side}_spelling_counts"] = F.col(f"{side}_counted.{side}_uses")
    return pairs.withColumns(columns)


def _of_term(side: str) -> dict[str, Column]:
    key = f"{side}_key"
    return {
        f"{side}_counted": F.array_sort(
            F.collect_set(F.struct(side, f"{side}_uses")).over(Window.partitionBy(key))
        ),
        f"{side}_weight": _sum("weight", key),
        f"{side}_frequency": _sum("frequency", key),
    }


def _sum(column: str, *keys: str | Column) -> Column:
    return F.sum(column).over(Window.partitionBy(*keys))


def _confidence() -> Column:
    weight = F.col("weight")
    ja_share, en_share = (weight / F.greatest(f"{side}_weight", F.lit(1)) for side in LANGUAGES)
    confidence = (
        weight / (weight + _HALF_CONFIDENT * ONE) * F.sqrt(ja_share) * F.pow(en_share, _ENGLISH_SHARE)
    )
    return F.round(confidence * (F.col("trust") / ONE), _CONFIDENCE_DECIMALS)
