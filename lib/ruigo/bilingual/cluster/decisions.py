"""The stages that apply a review to the clusters: the outcome of each decision, then terms and links."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pyarrow as pa
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ruigo.bilingual.cluster.glossary import readings
from ruigo.bilingual.cluster.leading import LinkRow
from ruigo.bilingual.cluster.names import term_name
from ruigo.bilingual.cluster.outcomes import Judge, Outcome
from ruigo.bilingual.stored_values import LANGUAGES, PAIR_KEYS
from ruigo.engine.stage import Output
from ruigo.readers.decisions import FORBIDDEN_TERM, NOT_A_TERM, PREFERRED, REJECT, Decision, Pair
from ruigo.text.variants import english_readings, pair_keys

# The driver sees only so many of a cluster's undecided links, as a cluster may grow with the corpus.
_SEEN_LINKS = 100
_MARK = pa.struct({"cluster": pa.int64(), "language": pa.string(), "key": pa.string(), "mark": pa.string()})
_DECISIONS = pa.schema(
    {
        "one": pa.string(),
        "other": pa.string(),
        "decision": pa.string(),
        "concept": pa.string(),
        "cluster": pa.int64(),
        "side": pa.string(),
        "problem": pa.string(),
        "removes": pa.bool_(),
        "marks": pa.list_(_MARK),
        "ja_key": pa.string(),  # these three are its link's
        "en_key": pa.string(),
        "verdict": pa.string(),
    }
)


def judge_decisions(
    terms: DataFrame, links: DataFrame, *, rows: Sequence[Decision], variants: bool
) -> pa.Table:
    keys = _link_keys(rows, variants)
    names = [_term_names(row, own, variants) for row, own in zip(rows, keys, strict=True)]
    terms = terms.where(F.col("cluster").isNotNull())
    senses = _senses(terms, {name for sides in names for side in sides for name in side})
    clusters = _small(terms, {(term["cluster"],) for own in senses.values() for term in own}, "cluster long")
    near = _near_links(links, clusters, {pair for own in keys for pair in own})
    preferred: dict[int, dict[str, str]] = defaultdict(dict)
    heads = terms.where("preferred").join(clusters, "cluster", "left_semi")
    for cluster, language, text in heads.select("cluster", "language", "text").collect():
        preferred[cluster][language] = text
    outcomes = [
        Outcome(
            row,
            next((near[pair] for pair in own if pair in near), None),
            tuple([term for name in side for term in senses.get(name, [])] for side in sides),
        )
        for row, own, sides in zip(rows, keys, names, strict=True)
    ]
    Judge(outcomes, near.values(), preferred).judge()
    return pa.Table.from_pylist(list(map(_record, outcomes)), _DECISIONS)


def mark_terms(terms: DataFrame, decisions: DataFrame, *, facts: Mapping[str, Any]) -> Output:
    chosen = _marked(decisions, PREFERRED).withColumnRenamed("key", "chosen")
    forbidden = _marked(decisions, FORBIDDEN_TERM).withColumn("marked", F.lit(True))
    marked = terms.join(chosen, ["cluster", "language"], "left")
    marked = marked.join(forbidden, ["cluster", "language", "key"], "left").withColumns(
        {
            "preferred": F.coalesce(F.col("key") == F.col("chosen"), "preferred"),
            "forbidden": F.col("marked").isNotNull(),
        }
    )
    return Output(marked, facts=facts, columns=terms.columns)


def mark_links(links: DataFrame, decisions: DataFrame, *, facts: Mapping[str, Any]) -> Output:
    """An undecided link goes with its concept, or with a forbidden term at either end."""
    own = decisions.where(F.col("verdict").isNotNull()).select(*PAIR_KEYS, F.col("verdict").alias("own"))
    removed = decisions.where("removes").select("cluster", F.lit(NOT_A_TERM).alias("removed"))
    marked = links.join(F.broadcast(own.distinct()), PAIR_KEYS, "left")
    marked = marked.join(F.broadcast(removed.distinct()), "cluster", "left")
    for side in LANGUAGES:
        ends = _marked(decisions, FORBIDDEN_TERM).where(F.col("language") == side)
        ends = ends.select(
            "cluster", F.col("key").alias(f"{side}_key"), F.lit(FORBIDDEN_TERM).alias(f"{side}_end")
        )
        marked = marked.join(ends, ["cluster", f"{side}_key"], "left")
    verdict = F.coalesce("own", "removed", "ja_end", "en_end")
    return Output(marked.withColumn("verdict", verdict), facts=facts, columns=links.columns)


def _marked(decisions: DataFrame, mark: str) -> DataFrame:
    return F.broadcast(
        decisions.select(F.inline("marks")).where(F.col("mark") == mark).drop("mark").distinct()
    )


def _link_keys(rows: Sequence[Decision], variants: bool) -> list[list[Pair]]:
    """The keys that each row's link may have, the likeliest first: Windows is a name, or a plural."""
    ja_keys, en_keys = pair_keys([row.one for row in rows], [row.other for row in rows], variants=variants)
    return [
        [(ja, key) for key in (en, *english_readings(row.other, variants=variants) - {en})]
        for row, ja, en in zip(rows, ja_keys, en_keys, strict=True)
    ]


def _term_names(row: Decision, keys: Sequence[Pair], variants: bool) -> list[list[str]]:
    """What each side may mean."""
    if row.verdict == REJECT:
        return [sorted(readings(text, variants=variants)) for text in row.pair]
    return [[term_name("ja", keys[0][0])], [term_name("en", en) for _, en in keys]]


def _senses(terms: DataFrame, names: set[str]) -> dict[str, list[dict[str, Any]]]:
    """Each term's clusters, the commonest first."""
    named = terms.select(F.concat_ws(" ", "language", "key").alias("name"), "sense", "cluster", "frequency")
    found = named.join(_small(terms, {(name,) for name in names}, "name string"), "name", "left_semi")
    senses = defaultdict(list)
    for term in sorted(found.collect()):
        senses[term["name"]].append(term.asDict())
    return senses


def _near_links(links: DataFrame, clusters: DataFrame, keys: set[Pair]) -> dict[Pair, LinkRow]:
    links = links.select(*PAIR_KEYS, *LANGUAGES, "cluster", "frequency", "confidence", "verdict")
    order = Window.partitionBy("cluster").orderBy(
        (F.col("frequency") * F.col("confidence")).desc(), *PAIR_KEYS
    )
    ranked = links.join(clusters, "cluster", "left_semi").withColumn("rank", F.row_number().over(order))
    decided = links.join(_small(links, keys, "ja_key string, en_key string"), PAIR_KEYS, "left_semi")
    near = decided.unionByName(ranked.where(F.col("rank") <= _SEEN_LINKS).drop("rank"))
    return {(link["ja_key"], link["en_key"]): link.asDict() for link in near.collect()}


def _small(beside: DataFrame, rows: Iterable[tuple[Any, ...]], schema: str) -> DataFrame:
    """Through Arrow, which starts no Python worker."""
    names = [column.split()[0] for column in schema.split(", ")]
    listed = list(rows)
    table = pa.table({name: [row[at] for row in listed] for at, name in enumerate(names)})
    return F.broadcast(beside.sparkSession.createDataFrame(table, schema))


def _record(outcome: Outcome) -> dict[str, Any]:
    row, marks = outcome.row, [mark._asdict() for mark in outcome.marks]
    return (outcome.link or {}) | vars(outcome) | {
        "one": row.one, "other": row.other, "decision": row.verdict, "concept": row.concept, "marks": marks,
    }  # fmt: skip
