"""The stage `predicates`. The cap on contexts bounds what the driver holds."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import chain

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from ruigo.engine.stage import Output
from ruigo.nouns.lexicon.frequencies import noun_frequencies, occurrences_of
from ruigo.nouns.lexicon.predicates import (
    KIND_OF_RELATION,
    Form,
    Key,
    homophones,
    predicate_keys,
    predicate_rows,
    predicate_table,
)
from ruigo.nouns.triples.names import ADJECTIVE, NOUN, VERB
from ruigo.nouns.triples.voice import voice_of
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

# How many times more a spelling must share with another word than with the dictionary's choice.
_CLEARLY = 1.5


def context_kind() -> Column:
    """Of a row's context, or null if that is no predicate."""
    return F.try_element_at(F.create_map(*map(F.lit, chain(*KIND_OF_RELATION.items()))), "relation")


def number_predicates(
    triples: DataFrame, surroundings: DataFrame, *, dictionary: Dictionary, limit: int, dependencies: bool
) -> Output:
    """Without `dependencies`, as in the paper, each spelling is a word, and its frequency is its triples."""
    seen, cut = _commonest(triples, surroundings, limit)
    words, rows = analyser(dictionary), []
    for kind in (VERB, ADJECTIVE):
        counts = {row["text"]: row["triples"] for row in seen if row["kind"] == kind and row["triples"]}
        forms = {text: Form(text, "", count) for text, count in counts.items()}
        frequencies, keys, taking_na = counts, {text: Key(text, text) for text in counts}, set()
        if dependencies:
            frequencies = {
                row["text"]: row["frequency"] for row in seen if row["kind"] == kind and row["frequency"]
            }
            if kind == VERB:
                forms = {text: Form(*voice_of(text, words), count) for text, count in counts.items()}
            else:
                taking_na = counts.keys() - frequencies.keys()
                frequencies |= noun_frequencies(occurrences_of(surroundings, NOUN), taking_na)
            keys = predicate_keys([*frequencies, *(form.plain for form in forms.values())], words)
            if kind == VERB:
                keys |= _keys_by_nouns(triples, keys, counts)
        rows += predicate_rows(kind, forms, frequencies, keys, taking_na)
    return Output(predicate_table(rows), dropped={"rare verb or adjective, over counts.max_contexts": cut})


def _commonest(triples: DataFrame, surroundings: DataFrame, limit: int) -> tuple[list[dict], int]:
    """Each `kind` and `text` with its `triples` and `frequency`, and how many more there are."""
    in_triples = triples.select(context_kind(), "context", "count", F.lit(0)).dropna()
    in_text = occurrences_of(surroundings, VERB, ADJECTIVE).select("context", "noun", F.lit(0), "count")
    both = in_triples.union(in_text).toDF("kind", "text", "triples", "frequency")
    totals = both.groupBy("kind", "text").agg(*(F.sum(name).alias(name) for name in ("triples", "frequency")))
    kept = (
        totals.orderBy(F.desc(F.col("triples") + F.col("frequency")), "kind", "text").limit(limit).toArrow()
    )
    return kept.to_pylist(), totals.count() - limit if kept.num_rows == limit else 0


def _keys_by_nouns(triples: DataFrame, keys: Mapping[str, Key], counts: Mapping[str, int]) -> dict[str, Key]:
    """Kana that several verbs share go to the one with the same nouns: おこる to 起こる, not 怒る.

    The likeness is the intersection of the two spellings' distributions over relations and nouns.
    """
    pairs = [(kana, other, counts[kana], counts[other]) for kana, other in homophones(keys, counts)]
    if not pairs:
        return {}
    names = ("kana", "other", "kana_total", "other_total")
    candidates = triples.sparkSession.createDataFrame(pa.table(list(zip(*pairs, strict=True)), names=names))
    wanted = F.broadcast(candidates.select(F.explode(F.array("kana", "other")).alias("context")))
    cells = triples.join(wanted, "context", "left_semi").groupBy("relation", "noun", "context").sum("count")
    sides = (cells.toDF("relation", "noun", side, f"{side}_count") for side in ("kana", "other"))
    shared = (
        next(sides).join(F.broadcast(candidates), "kana").join(next(sides), ["relation", "noun", "other"])
    )
    # In whole numbers, whose sum no order of the rows can change.
    least = F.least(F.col("kana_count") * F.col("other_total"), F.col("other_count") * F.col("kana_total"))
    likeness: dict[str, dict[Key, float]] = defaultdict(dict)
    for kana, other, total in shared.groupBy("kana", "other").agg(F.sum(least)).collect():
        share = total / (counts[kana] * counts[other])
        likeness[kana][keys[other]] = max(share, likeness[kana].get(keys[other], 0))
    moved = {}
    for kana, shares in likeness.items():
        best = max(sorted(shares), key=shares.__getitem__)
        usual = max((share for key, share in shares.items() if key.family == keys[kana].family), default=0)
        if shares[best] > _CLEARLY * usual:
            moved[kana] = best
    return moved
