"""The stages that sketches are read from: predicates, and the collocations of nouns and of predicates."""

from functools import partial
from itertools import chain

import numpy as np
import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.cells import map_partitions, with_word_ids
from ruigo.nouns.lexicon.context_spellings import ContextSpellings
from ruigo.nouns.lexicon.frequencies import noun_frequencies, occurrences_of
from ruigo.nouns.lexicon.predicates import (
    KIND_OF_RELATION,
    numbered_predicates,
    predicate_keys,
    predicate_rows,
)
from ruigo.nouns.triples.counting import summed_triples
from ruigo.nouns.triples.examples import EXAMPLE
from ruigo.nouns.triples.occurrences import ADJECTIVE, VERB
from ruigo.nouns.triples.packing import unpacked
from ruigo.nouns.triples.stage import only_triples
from ruigo.nouns.triples.voice import voice_of
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

_SCHEMA = "id int, relation string, context string, count long, excerpts array<long>, marks array<int>"


def number_predicates(
    triples: DataFrame, *, dictionary: Dictionary, limit: int, dependencies: bool
) -> Output:
    """Without `dependencies`, as in the paper, each spelling is a word, and its frequency is its triples."""
    in_triples = triples.select(_kind().alias("kind"), "context", F.col("count").alias("triples")).dropna()
    in_text = occurrences_of(triples, VERB, ADJECTIVE).select(
        F.col("context").alias("kind"), F.col("noun").alias("context"), F.col("count").alias("frequency")
    )
    sums = (F.coalesce(F.sum(name), F.lit(0)).alias(name) for name in ("triples", "frequency"))
    totals = in_triples.unionByName(in_text, allowMissingColumns=True).groupBy("kind", "context").agg(*sums)
    order = F.desc(F.col("triples") + F.col("frequency")), "kind", "context"
    kept = totals.orderBy(*order).limit(limit).toArrow().to_pylist()
    words, rows, taking_na = analyser(dictionary), [], set()
    for kind in (VERB, ADJECTIVE):
        seen = [row for row in kept if row["kind"] == kind]
        counts = {row["context"]: row["triples"] for row in seen if row["triples"]}
        if not dependencies:
            forms = {text: (text, "", count) for text, count in counts.items()}
            rows += predicate_rows(kind, forms, counts, {text: (text, text) for text in counts})
            continue
        forms = {
            text: (*(voice_of(text, words) if kind == VERB else (text, "")), n) for text, n in counts.items()
        }
        frequencies = {row["context"]: row["frequency"] for row in seen if row["frequency"]}
        if kind == ADJECTIVE:
            taking_na = counts.keys() - frequencies.keys()
            frequencies |= noun_frequencies(triples, taking_na, in_text=True)
        plain = list({*frequencies, *(text for text, _, _ in forms.values())})
        rows += predicate_rows(
            kind, forms, frequencies, dict(zip(plain, predicate_keys(plain, words), strict=True))
        )
    cut = totals.count() - limit if len(kept) == limit else 0
    return Output(
        numbered_predicates(rows, taking_na),
        dropped={"rare verb or adjective, over counts.max_contexts": cut},
    )


def gather_collocations(*, triples: Table, words: Table, predicates: Table) -> Output:
    """The triples of all files and spellings summed, for every noun of the run."""
    spellings = ContextSpellings(words.arrow(["word", "spellings"]), predicates.arrow())
    cells = with_word_ids(only_triples(triples.frame), words)
    cells = cells.select(F.col("word").alias("id"), "relation", "context", "count", "examples")
    rows = map_partitions(cells, "id", triples.rows, partial(_gather, spellings), _SCHEMA)
    return Output(rows, lookup="id", is_ordered=True)


def turn_to_predicates(collocations: DataFrame, predicates: DataFrame) -> Output:
    """The same counts again, to be found by their verb or adjective."""
    forms = predicates.select("id", "kind", F.explode(F.array_distinct("contexts")).alias("context"))
    cells = collocations.select(
        _kind().alias("kind"), "relation", "context", F.col("id").alias("noun"), "count"
    )
    rows = cells.join(F.broadcast(forms), ["kind", "context"], "inner").repartition("id")
    ordered = rows.select("id", "relation", "context", "noun", "count").sortWithinPartitions(
        "id", "relation", "noun"
    )
    return Output(ordered, lookup="id", is_ordered=True)


def _kind() -> Column:
    """Of a row's context, or null if that is no predicate."""
    return F.try_element_at(F.create_map(*map(F.lit, chain(*KIND_OF_RELATION.items()))), "relation")


def _gather(spellings: ContextSpellings, cells: pa.Table) -> pa.Table:
    contexts = spellings.usual(cells["relation"], cells["context"])
    sums = summed_triples(cells.drop_columns("context").append_column("context", contexts), ["id"])
    sums = sums.take(np.argsort(sums["id"].to_numpy(), kind="stable"))
    examples, lengths = unpacked(sums["examples"], EXAMPLE)
    offsets = np.append(0, np.cumsum(lengths)).astype(np.int32)
    excerpts = pa.ListArray.from_arrays(offsets, np.ascontiguousarray(examples["excerpt"]))
    marks = pa.ListArray.from_arrays(offsets, examples["marks"].astype(np.int32))
    return sums.drop_columns("examples").append_column("excerpts", excerpts).append_column("marks", marks)
