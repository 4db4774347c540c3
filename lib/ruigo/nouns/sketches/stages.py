"""The stages that sketches are read from: the collocations of nouns and of predicates."""

from functools import partial

import numpy as np
import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.cells import map_partitions, with_word_ids
from ruigo.nouns.lexicon.context_spellings import ContextSpellings
from ruigo.nouns.periods.parts import in_parts
from ruigo.nouns.sketches.predicates import context_kind
from ruigo.nouns.triples.by_label import TRIPLE_CELL
from ruigo.nouns.triples.counting import summed_triples
from ruigo.nouns.triples.examples import EXAMPLE
from ruigo.nouns.triples.names import SUMS
from ruigo.nouns.triples.packing import packed_by, unpacked

_SCHEMA = (
    "id int, relation string, context string, count long, trust long, excerpts array<long>, marks array<int>"
)


def gather_collocations(*, triples: Table, words: Table, predicates: Table, parts: Table | None) -> Output:
    """The triples of all files and spellings summed, for every noun of the run."""
    spellings = ContextSpellings(words.arrow(["word", "spellings"]), predicates.arrow())
    cells = with_word_ids(triples.frame, words)
    packed = ("examples", "labels") if parts else ("examples",)
    cells = cells.select(F.col("word").alias("id"), "relation", "context", *SUMS, *packed)
    gather = partial(_gather, spellings, parts.arrow() if parts else None)
    rows = map_partitions(cells, "id", triples.rows, gather, _SCHEMA + (", parts binary" if parts else ""))
    return Output(rows, lookup="id", is_ordered=True, unrepeated=("parts",))


def turn_to_predicates(collocations: DataFrame, predicates: DataFrame) -> Output:
    """The same counts again, to be found by their verb or adjective."""
    forms = predicates.select("id", "kind", F.explode(F.array_distinct("contexts")).alias("context"))
    counts = [name for name in (*SUMS, "parts") if name in collocations.columns]
    cells = collocations.select(
        context_kind().alias("kind"), "relation", "context", F.col("id").alias("noun"), *counts
    )
    rows = cells.join(F.broadcast(forms), ["kind", "context"], "inner").repartition("id")
    ordered = rows.select("id", "relation", "context", "noun", *counts).sortWithinPartitions(
        "id", "relation", "noun"
    )
    return Output(ordered, lookup="id", is_ordered=True, unrepeated=("parts",))


def _gather(spellings: ContextSpellings, parts: pa.Table | None, cells: pa.Table) -> pa.Table:
    if parts:
        by_part, rows = in_parts(parts, cells["labels"], TRIPLE_CELL)
        cells = cells.drop_columns("labels").append_column("labels", packed_by(by_part, rows, cells.num_rows))
    contexts = spellings.usual(cells["relation"], cells["context"])
    sums = summed_triples(cells.drop_columns("context").append_column("context", contexts), ["id"])
    sums = sums.take(np.argsort(sums["id"].to_numpy(), kind="stable"))
    examples, lengths = unpacked(sums["examples"], EXAMPLE)
    offsets = np.append(0, np.cumsum(lengths)).astype(np.int32)
    excerpts = pa.ListArray.from_arrays(offsets, np.ascontiguousarray(examples["excerpt"]))
    marks = pa.ListArray.from_arrays(offsets, examples["marks"].astype(np.int32))
    columns = {name: sums[name] for name in ("id", "relation", "context", *SUMS)}
    return pa.table(
        columns | {"excerpts": excerpts, "marks": marks} | ({"parts": sums["labels"]} if parts else {})
    )
