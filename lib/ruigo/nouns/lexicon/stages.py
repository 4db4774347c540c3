"""From the triples of each file to the run's pruned counts, numbered contexts and numbered words."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.context_spellings import ContextSpellings
from ruigo.nouns.lexicon.frequencies import noun_frequencies, occurrences_of
from ruigo.nouns.lexicon.scraps import scraps_among
from ruigo.nouns.lexicon.spellings import usual_spellings
from ruigo.nouns.lexicon.thesaurus import NounThesaurus
from ruigo.nouns.lexicon.vocabulary import word_table
from ruigo.nouns.triples.names import NOUN
from ruigo.settings.nouns import CountSettings
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser


def repeated_triples(triples: DataFrame, *, min_triple: int) -> Output:
    cells = triples.groupBy("noun", "relation", "context")
    counts = cells.agg(F.sum("count").alias("count"))
    return Output(counts, drop={"rare triple": F.col("count") < min_triple})


def commonest(
    counts: DataFrame, *, thesaurus: NounThesaurus, dictionary: Dictionary, max_nouns: int, max_contexts: int
) -> Output:
    """The triples of nouns, whose relation is empty, and of contexts. The caps let the driver hold them.

    What the thesaurus lists is kept beyond the cap, since the thesaurus bounds it. The column `alone` leaves
    out the triples between the parts of a compound.
    """
    is_noun = F.col("relation") == ""
    alone = F.when(F.col("relation") != "compound", F.col("count")).otherwise(0).alias("alone")
    nouns = counts.select(F.lit("").alias("relation"), F.col("noun").alias("word"), "count", alone)
    contexts = counts.select("relation", F.col("context").alias("word"), "count", alone)
    sums = F.sum("count").alias("frequency"), F.sum("alone").alias("alone")
    totals = nouns.unionByName(contexts).groupBy("relation", "word").agg(*sums).persist()
    try:
        sizes = totals.select(F.count_if(is_noun), F.count_if(~is_noun)).collect()[0]
        order = F.desc("frequency"), "relation", "word"
        kept_nouns = totals.where(is_noun).orderBy(*order).limit(max_nouns).toArrow()
        kept_contexts = totals.where(~is_noun).orderBy(*order).limit(max_contexts).toArrow()
        if sizes[0] > max_nouns and thesaurus.classes:
            spared = usual_spellings(list(thesaurus.classes), analyser(dictionary))
            spared.difference_update(kept_nouns["word"].to_pylist())
            wanted = counts.sparkSession.createDataFrame(pa.table({"word": pa.array(spared, pa.string())}))
            rare = totals.where(is_noun).join(F.broadcast(wanted), "word", "left_semi")
            kept_nouns = pa.concat_tables(
                [kept_nouns, rare.select(*totals.columns).toArrow().sort_by("word")]
            )
    finally:
        totals.unpersist()
    dropped = {
        "rare noun, over counts.max_nouns": sizes[0] - kept_nouns.num_rows,
        "rare context, over counts.max_contexts": sizes[1] - kept_contexts.num_rows,
    }
    return Output(pa.concat_tables([kept_nouns, kept_contexts]), dropped=dropped)


def number_contexts(
    *, frequencies: Table, words: Table, predicates: Table, settings: CountSettings
) -> Output:
    spelled = frequencies.arrow(["relation", "word", "frequency"]).filter(pc.field("relation") != "")
    spellings = ContextSpellings(words.arrow(["word", "spellings"]), predicates.arrow())
    usual = spelled.append_column("usual", spellings.usual(spelled["relation"], spelled["word"]))
    contexts = usual.group_by(["relation", "usual"], use_threads=False).aggregate(
        [("frequency", "sum"), ("word", "list")]
    )
    contexts = contexts.rename_columns(
        {"usual": "word", "frequency_sum": "frequency", "word_list": "spellings"}
    )
    kept = contexts.filter(pc.field("frequency") >= settings.min_context)
    if not kept.num_rows:
        raise RuigoError(
            f"the corpus is too small: no verb is seen {settings.min_context} times in triples that are seen "
            f"{settings.min_triple} times; --set counts.min_context=1 --set counts.min_triple=1 keeps all"
        )
    kept = kept.sort_by([("frequency", "descending"), ("relation", "ascending"), ("word", "ascending")])
    return Output(
        kept.add_column(0, "id", pa.array(np.arange(kept.num_rows, dtype=np.int32))),
        dropped={"rare context": contexts.num_rows - kept.num_rows},
    )


def store_tree(*, thesaurus: NounThesaurus) -> Output:
    whole = thesaurus.whole
    return Output(thesaurus.tree_table(), facts={"format": whole.format, "levels": whole.levels})


def number_words(
    counts: DataFrame,
    triples: DataFrame,
    surroundings: DataFrame,
    *,
    frequencies: Table,
    thesaurus: NounThesaurus,
    dictionary: Dictionary,
    in_text: bool,
) -> Output:
    """Unless words were counted `in_text`, a frequency is a word's unpruned triples."""
    nouns = frequencies.arrow().filter(pc.field("relation") == "")
    scraps = scraps_among(nouns, counts, thesaurus, analyser(dictionary))
    pairs = zip(nouns["word"].to_pylist(), nouns["frequency"].to_pylist(), strict=True)
    whole = {text: count for text, count in pairs if text not in scraps}
    compounds = (
        occurrences_of(surroundings, NOUN)
        if in_text
        else triples.groupBy("noun").sum("count").toDF("noun", "count")
    )
    found = noun_frequencies(compounds, {*whole, *thesaurus.classes})
    table = word_table(whole, dict.fromkeys(whole, 1) | found, thesaurus, analyser(dictionary))
    return Output(table, dropped={"scrap of a longer word": len(scraps)})
