"""The thesaurus's terms: a row for each cluster that a term is in, with the term's share there."""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ruigo.bilingual.cluster.names import language_and_key
from ruigo.bilingual.cluster.stable_ids import Earlier, with_cluster_ids
from ruigo.engine.stage import Output

_COLUMNS = (
    "language", "key", "text", "frequency", "cluster", "preferred", "core", "component", "parted",
    "sense", "share", "names", "forbidden",
)  # fmt: skip
_SHARE_DECIMALS = 6


def list_terms(pieces: DataFrame, pairs: DataFrame, *, rows: int, earlier: Earlier | None) -> Output:
    """Senses of one term that the links of others have brought into one cluster are one sense after all."""
    senses = with_cluster_ids(pieces, pairs, rows=rows, earlier=earlier).withColumns(language_and_key("name"))
    terms = (
        senses.repartition("language", "key")
        .groupBy("language", "key", "cluster")
        .agg(
            *(
                F.max(name).alias(name)
                for name in ("text", "frequency", "preferred", "core", "component", "parted")
            ),
            F.sum("kept").alias("kept"),
            F.array_sort(F.collect_list("name")).alias("names"),
        )
    )
    order = Window.partitionBy("language", "key").orderBy(F.col("cluster").isNull(), F.desc("kept"), "names")
    term = order.rowsBetween(Window.unboundedPreceding, Window.unboundedFollowing)
    # The senses of a glossary's term that the corpus lacks have no rows, and share evenly.
    share = F.coalesce(
        F.try_divide("kept", F.sum("kept").over(term)), F.try_divide(F.lit(1), F.count("cluster").over(term))
    )
    share = F.when(F.col("cluster").isNull(), 0.0).otherwise(F.round(share, _SHARE_DECIMALS))
    terms = terms.withColumns(
        {"sense": F.row_number().over(order), "share": share, "forbidden": F.lit(False)}
    )
    facts = {
        "last_id": F.greatest(F.max("cluster"), F.lit(earlier.last_id if earlier else 0)),
        "clusters": F.count_if(F.col("preferred") & (F.col("language") == "ja")),
        "ambiguous": F.count_if((F.col("sense") == 2) & F.col("cluster").isNotNull()),
    }
    return Output(terms, facts=facts, columns=_COLUMNS)
