"""Pieces that MeCab cuts out of longer words, known by never standing alone: 産業省 of 経済産業省."""

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.nouns.lexicon.spellings import ONE_KANJI
from ruigo.nouns.lexicon.thesaurus import NounThesaurus
from ruigo.text.japanese import Analyser

# A piece has so many triples inside compounds for each one outside, counting one more outside so that a rare
# word gets the benefit of the doubt. Set by hand, as is the next.
_INSIDE_PER_OUTSIDE = 30
_PARTNER_SHARE = 0.5  # of a piece's triples, which it has with the rest of the one word that it belongs to


def scraps_among(
    nouns: pa.Table, counts: DataFrame, thesaurus: NounThesaurus, analyser: Analyser
) -> set[str]:
    """`nouns` has each `word`, its `frequency`, and how often it is `alone`: no part of a compound.

    A listed noun is no scrap, nor is a surname, a country (米), a noun of the dictionary (県, 積極), or a
    foreign name that the dictionary lacks.
    """
    if not pc.sum(nouns["alone"]).as_py():  # only the parts of compounds were counted
        return set()
    alone = pc.field("alone")
    bound = nouns.filter(pc.field("frequency") - alone >= (alone + 1) * _INSIDE_PER_OUTSIDE)
    characters, pieces = set(), {}
    for text, frequency in zip(bound["word"].to_pylist(), bound["frequency"].to_pylist(), strict=True):
        if text in thesaurus.classes:
            continue
        entries = analyser.entries(text)
        if len(text) > 1 and not entries and ONE_KANJI.search(text):
            pieces[text] = frequency
        elif len(text) == 1 and not any(
            each.pos[1] == "普通名詞" or each.pos[3] in ("姓", "国") for each in entries
        ):
            characters.add(text)
    if not pieces:
        return characters
    pairs = counts.where(F.col("noun").isin(list(pieces))).groupBy("noun", "relation", "context").sum("count")
    closest = pairs.groupBy("noun").max("sum(count)").collect()
    return characters | {text for text, count in closest if count >= _PARTNER_SHARE * pieces[text]}
