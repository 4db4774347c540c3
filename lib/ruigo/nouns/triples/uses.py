"""A sample of a noun's uses under each label, from which its changes are told.

A use is the noun standing alone, with the hashes of the words round it. Uses with the same words count once,
so that a story which is printed again and again is one use. Each use draws a lot from the hash of its
sentence, and the lowest lots are kept: a bottom-k sample (Cohen and Kaplan 2007), which any order of merging
leaves the same.
"""

from functools import lru_cache
from zlib import crc32

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import mixed, paired
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.by_label import NO_LABEL, label_numbers, label_ranks
from ruigo.nouns.triples.names import KEPT_USES, PARTICLES
from ruigo.nouns.triples.packing import packed_by, unpacked
from ruigo.nouns.triples.phrases import Phrases, Role
from ruigo.nouns.triples.topics import WINDOW
from ruigo.readers.corpus.labels import without_path
from ruigo.text.japanese import Word

REACH = 3  # tokens on each side
USE = np.dtype(
    [
        ("label", "<i8"),
        ("lot", "<u4"),
        ("tokens", "<u2", (2, REACH)),  # before the noun and after it, the nearest first
        ("topics", "<u2", (2, len(WINDOW))),  # the same for content words
        ("has_case", "?"),
    ]
)
NOTHING = 2**16 - 1  # the hash of what lies beyond the sentence
LOTS = 2**31  # a lot is below this
_NUMBER = 0  # the hash of every number
_CASE_PARTICLES = " ".join({*PARTICLES, "の"} - {"は"})
_CACHED_WORDS = 400_000  # distinct tokens whose hashes a worker remembers


@lru_cache(_CACHED_WORDS)
def _hash_of(word: Word) -> int:
    """Of the lemma, so that a change of spelling is none."""
    return crc32((word.lemma + word.pos[0]).encode()) % NOTHING


def uses_of(phrases: Phrases, topics: Ids, records: Ids, labels: pa.Array) -> NDArray:
    """Of `phrases.all_nouns`, given the topics near each, its record, and the records' labels.

    A noun's uses in one record are alike, so all but one lose their label, and are not sampled.
    """
    nouns, is_end = phrases.all_nouns, phrases.has(Role.END)
    hashes = np.where(phrases.has(Role.NUMERAL), _NUMBER, phrases.tokens.map(_hash_of, np.uint16))
    sentences: Ids = np.cumsum(is_end) - is_end
    places = np.arange(len(hashes)) + (sentences + 1) * REACH  # with a gap after each sentence
    line = np.full(places[-1] + REACH + 1, NOTHING, np.uint16)
    line[places[~is_end]] = hashes[~is_end]
    steps = np.arange(1, REACH + 1)

    uses = np.empty(len(nouns.first), USE)
    uses["label"] = label_numbers(labels)[records]
    uses["tokens"][:, 0] = line[places[nouns.first][:, None] - steps]
    uses["tokens"][:, 1] = line[places[nouns.last][:, None] + steps]
    uses["topics"] = np.where(topics < 0, NOTHING, topics).reshape(-1, 2, len(WINDOW))
    uses["has_case"] = phrases.spelled(_CASE_PARTICLES)[nouns.last + 1]

    starts = np.append(0, np.flatnonzero(is_end)[:-1] + 1)
    offsets = np.arange(len(hashes)) - starts[sentences]
    digests = np.add.reduceat(mixed(paired(offsets, hashes)), starts)
    salts = label_numbers(labels, without_path)[records]  # a sentence draws anew under each label
    uses["lot"] = mixed(digests[sentences[nouns.first]] + offsets[nouns.first] + salts) % LOTS
    spellings = nouns.text.dictionary_encode().indices.to_numpy()
    is_spare = np.ones(len(uses), np.bool_)
    is_spare[_lowest(paired(records, spellings), uses["lot"])] = False
    uses["label"][is_spare] = NO_LABEL
    return uses


def sampled_uses(values: pa.ChunkedArray, groups: Ids, size: int) -> pa.Array:
    """For each of `size` groups, the sample of its values' uses under each label."""
    uses, lengths = unpacked(values, USE)
    return packed_by(*sample(uses, np.repeat(groups, lengths)), size)


def sample(uses: NDArray, owners: Ids) -> tuple[NDArray, Ids]:
    """The kept uses, by rising owner, label and lot, and their owners."""
    _, samples = np.unique(paired(owners, label_ranks(uses["label"])), return_inverse=True)
    order = lowest_of_each(samples, window_digests(uses), uses["lot"])
    samples = samples[order]
    order = order[np.arange(len(order)) - np.searchsorted(samples, samples) < KEPT_USES]
    return uses.take(order), owners[order]


def lowest_of_each(groups: Ids, digests: Ids, lots: Ids) -> Ids:
    """In each group, the index of the lowest lot of each digest; by rising group, and then lot."""
    lowest = _lowest(mixed(digests + groups), lots)
    keys = paired(groups[lowest], lots[lowest])
    order = np.argsort(keys)
    keys, lowest = keys[order], lowest[order]
    # The digest decides between the few equal lots, which the order of the rows would otherwise.
    ties = np.flatnonzero(keys[1:] == keys[:-1])
    ties = np.union1d(ties, ties + 1)
    lowest[ties] = lowest[ties][np.lexsort((digests[lowest[ties]], keys[ties]))]
    return lowest


def _lowest(keys: Ids, lots: Ids) -> Ids:
    """For each key, the index of its lowest lot."""
    order = np.argsort(keys)
    firsts = np.flatnonzero(np.diff(keys[order], prepend=~keys[order[:1]]))
    return np.minimum.reduceat(paired(lots[order], order), firsts) % 2**32


def window_digests(uses: NDArray) -> Ids:
    """Equal for uses with the same words round them."""
    digests = np.zeros(len(uses), np.int64)
    for name in ("tokens", "topics"):
        for column in uses[name].reshape(len(uses), np.prod(USE[name].shape)).T:
            digests = digests * (2**20 + 7) + column
    return mixed(digests)
