"""Every word of the text, whether or not it is in a triple: what a word's frequency counts.

Which runs of tokens are words is not known until the whole corpus is read. So a compound is counted whole,
with spaces between its tokens, and words are sought in it afterwards.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.triples.names import ADJECTIVE, NOUN, VERB
from ruigo.nouns.triples.phrases import Indexes, Phrases, Role, Spans, after, before
from ruigo.nouns.triples.side_by_side import Matches

OCCURRENCE = "occurrence"  # the relation of these rows, whose context is the kind of word
_MOST_TOKENS = 12  # in a word


def occurrences(phrases: Phrases, verbs: Spans) -> Iterator[Matches]:
    """An adjective with な is among the nouns, as MeCab cannot always tell the two apart."""
    in_noun = phrases.in_noun
    first = np.flatnonzero(in_noun & ~before(in_noun))
    lengths = np.flatnonzero(in_noun & ~after(in_noun)) + 1 - first
    tokens = phrases.spans(*[np.flatnonzero(in_noun)] * 2).text
    compounds = pc.binary_join(pa.ListArray.from_arrays(np.append(0, np.cumsum(lengths)), tokens), " ")
    is_adnominal = phrases.tokens.map(lambda word: word.pos[0] == "連体詞")  # 大きな
    adjectives = phrases.base(np.flatnonzero(phrases.has(Role.ADJECTIVE) | is_adnominal))
    for kind, positions, texts in (
        (NOUN, first, compounds),
        (VERB, verbs.first, verbs.text),
        (ADJECTIVE, adjectives.first, adjectives.text),
    ):
        yield Matches(OCCURRENCE, positions, texts, pa.repeat(kind, len(positions)))


def count_within(compounds: pa.Array, counts: Indexes, words: pa.Array) -> Indexes:
    """How often each of the distinct words is a run of the compounds' tokens."""
    found, owners = words_within(compounds, words)
    return np.bincount(found, counts[owners], len(words)).astype(np.int64)


def words_within(compounds: pa.Array, words: pa.Array) -> tuple[Indexes, Indexes]:
    """For each run of a compound's tokens that is one of the distinct words: the word, and the compound."""
    tokens = pc.split_pattern(compounds, " ")
    flat, owners = tokens.flatten(), pc.list_parent_indices(tokens).to_numpy()
    # The tokens from each to its compound's end.
    room = tokens.offsets.to_numpy()[owners + 1] - np.arange(len(flat))
    starts, runs = [np.arange(len(flat))], [flat]
    for length in range(1, _MOST_TOKENS):
        longer = room[starts[-1]] > length
        starts.append(starts[-1][longer])
        runs.append(pc.binary_join_element_wise(runs[-1].filter(longer), flat.take(starts[-1] + length), ""))
    found = pc.index_in(pa.concat_arrays(runs), words).fill_null(-1).to_numpy()
    return found[found >= 0], owners[np.concatenate(starts)[found >= 0]]
