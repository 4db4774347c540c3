"""One vector for each word, for programs that know only cosines.

The words' two vectors hold only part of the distance, so each word's stored list is added by random indexing
(Kanerva and others 2000): every word has a random code, and a list is the weighted sum of its words' codes.
"""

import numpy as np

from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids, Reals, Sparse

# Set by hand, for the agreement of the cosines' lists with the stored ones.
_CODE_DIMENSIONS = 128
_RANK_WEIGHTS = np.array([2, *(8 / (8 + rank) for rank in range(10))], np.float32)  # the word, then its list
_LIST_WEIGHT = 0.8  # against the two vectors


def plain_vectors(measure: WordMeasure, words: Ids) -> Reals:
    vectors = unit(measure.space.joint_vectors(words))
    if not measure.stored.attested:
        return vectors
    return unit(np.hstack([vectors, np.float32(_LIST_WEIGHT) * _list_codes(measure.stored)[words]]))


def _list_codes(stored: Stored) -> Reals:
    """Zero for a word that has no stored list."""
    table = stored.run.table("neighbours", ["id", "others"]).sort_by("id")
    lists = Sparse.of_lists(table["others"], stored.attested)
    codes = np.random.default_rng(0).standard_normal((stored.attested, _CODE_DIMENSIONS), np.float32)
    sums = np.zeros((stored.size, _CODE_DIMENSIONS), np.float32)
    sums[: stored.attested] = _RANK_WEIGHTS[0] * codes
    for rank, weight in enumerate(_RANK_WEIGHTS[1:]):
        owners = np.flatnonzero(lists.lengths > rank)
        sums[owners] += weight * codes[lists.columns[lists.starts[owners] + rank]]
    return unit(sums)
