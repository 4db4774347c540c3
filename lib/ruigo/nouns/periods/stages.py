"""The stages that `--by` adds."""

from collections import defaultdict
from functools import partial

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.cells import map_partitions, with_word_ids
from ruigo.nouns.periods import samples
from ruigo.nouns.periods.parts import part_names, part_table
from ruigo.nouns.triples.analysis import SIZE
from ruigo.nouns.triples.names import RECORDS
from ruigo.settings.input import PERIOD_YEARS

# The nouns that are followed from part to part are the commonest, so few that a query can read them all.
_MOST_WORDS = 20_000
_MOST_VECTORS = 1_000_000  # words times parts


def find_parts(surroundings: DataFrame, *, by: str) -> Output:
    """The driver gets two rows for each label, of which a file has no more than a corpus may have parts."""
    sizes: dict[str, dict[str, int]] = defaultdict(dict)
    rows = surroundings.where(F.col("relation") == SIZE).groupBy("noun", "context").sum("count")
    for label, unit, count in rows.collect():
        sizes[label][unit] = count
    names = part_names(sizes, by)
    outside = sum(sizes[label][RECORDS] for label in sizes.keys() - names.keys())
    why = "undated" if by in PERIOD_YEARS else f"with no {by}"
    return Output(
        part_table(sizes, names), dropped={f"record {why}, which counts in the whole only": outside}
    )


def sample_uses(*, surroundings: Table, words: Table, parts: Table, attested: int) -> Output:
    followed = min(attested, _MOST_WORDS, _MOST_VECTORS // parts.rows)
    rows = with_word_ids(surroundings.frame.where(F.length("uses") > 0), words)
    rows = rows.where(F.col("word") < followed).select("word", "uses")
    gather = partial(samples.word_samples, parts.arrow())
    return Output(
        map_partitions(rows, "word", surroundings.rows, gather, samples.SCHEMA), facts={"words": followed}
    )
