"""A handicap for hubs, the words that would be everything's neighbour.

    crowding(w) = the mean cosine of w with its K nearest words

This is the term of cross-domain similarity local scaling (CSLS; Conneau and others 2018), but within one
vocabulary, and among a sample of it. With a weight of 1, cosine and crowding would rank pairs as CSLS does.
"""

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.by_word.vectors import norms
from ruigo.nouns.sparse import Reals

CROWD_SAMPLE = 2000  # the least size of the sample, which keeps the cost linear; set by hand
CROWD_NEAREST = 10  # K, as in CSLS; set by hand
_BLOCK_ROWS = 1024  # words compared with the sample at once


def crowding(vectors: NDArray[np.int8], attested: NDArray[np.bool_]) -> Reals:
    """The sample is spread evenly over the frequency ranks, of the attested words if they are enough."""
    whole = vectors.astype(np.float32)
    lengths = norms(whole)
    pool = np.flatnonzero(vectors.any(axis=1))
    if attested[pool].sum() >= CROWD_SAMPLE:
        pool = pool[attested[pool]]
    sample = pool[:: max(1, len(pool) // CROWD_SAMPLE)]
    crowds = np.zeros(len(whole), np.float32)
    if len(sample) < CROWD_SAMPLE:  # in a small vocabulary, near words are synonyms and no sign of a hub
        return crowds
    for start in range(0, len(whole), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        cosines = whole[block] @ whole[sample].T / lengths[sample]
        inside = np.flatnonzero((sample >= block.start) & (sample < block.stop))
        cosines[sample[inside] - start, inside] = 0  # a word is not its own neighbour
        cosines.partition(-CROWD_NEAREST, axis=1)
        crowds[block] = np.sort(cosines[:, -CROWD_NEAREST:]).mean(axis=1) / lengths[block]
    return np.maximum(crowds, 0)
