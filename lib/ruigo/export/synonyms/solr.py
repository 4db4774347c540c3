"""A noun run's synonyms for Solr, Elasticsearch and OpenSearch.

An ambiguous word finds its full forms, and is found by no other query.
"""

from collections import defaultdict
from itertools import product
from typing import BinaryIO

from ruigo.export.search_words import (
    OTHER_SYMBOLS,
    Words,
    have_same_symbols,
    merged_rules,
    tokens_of,
    why_unsafe,
)
from ruigo.export.selection import Selection
from ruigo.export.solr import write_rules
from ruigo.export.synonyms.groups import synonym_groups
from ruigo.nouns.synonyms.pairs import REJECT, unordered


def write(selection: Selection, file: BinaryIO) -> int:
    # The analysers take Ai for AI, so a rejection holds for whatever has the same tokens.
    decided = selection.synonyms()
    rejected = {unordered(*map(tokens_of, each.pair)) for each in decided if each.decision == REJECT}
    finds: dict[str, Words] = defaultdict(dict)  # by a query's tokens, over all its groups
    left_out: dict[str, str] = {}  # the reason for each word
    for group in synonym_groups(selection):
        words = [(spelling, member) for member in group for spelling in member.spellings]
        left_out |= {spelling: reason for spelling, _ in words if (reason := why_unsafe(spelling))}
        safe = [(spelling, member) for spelling, member in words if not why_unsafe(spelling)]
        for (query, asking), (found, member) in product(safe, repeat=2):
            tokens = tokens_of(query), tokens_of(found)
            if not have_same_symbols(query, found):
                left_out[max(query, found, key=str.isascii)] = OTHER_SYMBOLS
            elif (member is asking or not member.is_ambiguous) and (
                query == found or unordered(*tokens) not in rejected
            ):
                finds[tokens[0]].setdefault(tokens[1], found)
    selection.left_out.update(left_out.values())
    return write_rules(selection.some(list(merged_rules(finds))), file)
