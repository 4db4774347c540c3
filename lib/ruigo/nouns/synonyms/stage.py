"""The stage `synonyms`. The driver holds only what the caps on words and on pairs bound."""

import math
from collections import Counter
from itertools import chain

import pyarrow as pa
from pyspark.sql import DataFrame

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.synonyms.acronyms import acronym_pairs
from ruigo.nouns.synonyms.ambiguity import with_ambiguity
from ruigo.nouns.synonyms.decisions import with_decisions
from ruigo.nouns.synonyms.evidence import Evidence
from ruigo.nouns.synonyms.glosses import gloss_pairs, transliterations
from ruigo.nouns.synonyms.lookalikes import neighbour_pairs
from ruigo.nouns.synonyms.mentions import count_mentions
from ruigo.nouns.synonyms.near import near_pairs
from ruigo.nouns.synonyms.pairs import Pair, Synonym, unordered
from ruigo.nouns.synonyms.variants import Variants
from ruigo.readers.glossary import Glossary
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

_ARROW_TYPES = {bool: pa.bool_(), float: pa.float64(), int: pa.int64()}
_SCHEMA = pa.schema(
    {name: _ARROW_TYPES.get(kind, pa.string()) for name, kind in Synonym.__annotations__.items()}
)


def find_synonyms(
    surroundings: DataFrame, *, words: Table, glossary: Glossary, dictionary: Dictionary, **measured: Table
) -> Output:
    """`measured` are the other tables that `near_pairs` takes. The weightiest pairs come first."""
    decided = ({unordered(*pair) for pair in pairs} for pairs in (glossary.accepted, glossary.rejected))
    variants = Variants(words.arrow(["triples", "spellings", "spelling_counts"]), *decided)
    near = near_pairs(variants.heads, words=words, **measured)
    mentions, over_cap = count_mentions(surroundings, variants.head_of, near)
    evidence = Evidence(mentions, near, variants.frequencies, analyser(dictionary))
    pairs = with_ambiguity(with_decisions(_judged(variants, evidence), glossary, variants))
    pairs.sort(key=lambda each: (-each.strength * math.log1p(each.frequency), each.first, each.second))
    return Output(
        pa.Table.from_pylist([each._asdict() for each in pairs], _SCHEMA),
        dropped={"rare gloss or series, over the cap": over_cap},
        facts={"sure": dict(sorted(Counter(each.kind for each in pairs if each.sure).items()))},
    )


def _judged(variants: Variants, evidence: Evidence) -> list[Synonym]:
    """One row a pair: from the first rule that is sure of it, or else from the first that proposes it."""
    found: dict[Pair, Synonym] = {each.pair: each for each in variants.pairs}
    spellings = set(found)
    rules = (transliterations, acronym_pairs, gloss_pairs, neighbour_pairs)
    for each in chain.from_iterable(rule(evidence) for rule in rules):
        if each.pair not in found or (each.sure > found[each.pair].sure and each.pair not in spellings):
            found[each.pair] = each
    return list(found.values())
