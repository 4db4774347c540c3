"""Every link with its fate."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.bilingual.cluster.names import sense_column
from ruigo.bilingual.cluster.pairs import COLUMNS
from ruigo.bilingual.stored_values import FORBIDDEN, LANGUAGES, LOW_CONFIDENCE, OVERLAP, WEAK_CUT
from ruigo.engine.stage import Output


def settle_links(pairs: DataFrame, terms: DataFrame) -> Output:
    senses = terms.select(F.explode("names").alias("name"), "cluster", "share", "parted")
    for side in LANGUAGES:
        ends = senses.select(*(F.col(name).alias(f"{side}_{name}") for name in senses.columns))
        pairs = pairs.join(ends, sense_column(side) == F.col(f"{side}_name"), "left")
    kept = F.col("cut").isNull() & (F.col("ja_cluster") == F.col("en_cluster"))
    reason = F.coalesce("cut", F.when(F.col("ja_parted") == F.col("en_parted"), FORBIDDEN), F.lit(WEAK_CUT))
    links = pairs.withColumns(
        {"cut": F.when(kept, None).otherwise(reason), "cluster": F.when(kept, F.col("ja_cluster"))}
    ).withColumn("verdict", F.lit(None).cast("string"))
    dangling = F.col("ja_cluster").isNull() | F.col("en_cluster").isNull()
    return Output(
        links,
        drop={reason: (F.col("cut") == reason) & dangling for reason in (LOW_CONFIDENCE, OVERLAP)},
        facts={"cut": F.count("cut")},
        columns=(
            "cluster",
            *COLUMNS,
            "protected",
            "weight",
            "ja_cluster",
            "en_cluster",
            "ja_share",
            "en_share",
            "verdict",
        ),
    )
