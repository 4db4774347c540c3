"""A vector for each use of a noun, in one space for all parts.

    cue(c)    = Σ n(w, c) word(w) / (n(c) + 3), over the words w
    use(u)    = unit( Σ cue(c) ), over the cues c of u
    vector(U) = (the mean of use(u) over the uses U - centre) A

A use's cues are the two and the three tokens on each side of it, and each of the two content words there.
word(w) is the run's own vector, on its leading principal axes. So a cue stands for the words that are found
with it, and a use for the words that could take its place. The linear map A takes a mean back to the words'
space, as in à la carte embeddings (Khodak and others 2018).

A cue that is too rare to be kept counts for nothing there. In the test of change it counts as if it were seen
once, with this word alone, which tells a word's set phrases from its novel uses.
"""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ruigo.arrays import mixed, ranges
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.sparse import Ids, Reals
from ruigo.nouns.triples.uses import NOTHING

DIMENSIONS = 64
BLOCK_USES = 10_000  # that are worked on at once, so that they stay in the processor's cache
_SLOTS = 2**22  # hash values of cues
_KINDS = np.array([0, 1, 2, 3, 4, 4, 5, 5])  # of a use's cues; the two content words of a side are of one
_MOST_CUES = 200_000  # the commonest have vectors
_CUE_PRIOR = 3  # the 3 above, by which a rare cue counts for less
_FITTED_USES = 100  # of each word, on whose means A is fitted
_RIDGE = 1e-3  # of that fit, against the mean variance; a tiny corpus has fewer words than dimensions


@dataclass(frozen=True)
class UseSpace:
    slots: Ids  # of the cues that have vectors
    cues: Reals
    words: Reals  # word(w), by id
    centre: Reals
    to_words: Reals  # A

    def vectors(self, means: Reals) -> Reals:
        return (means - self.centre) @ self.to_words

    def as_table(self) -> pa.Table:
        """One row."""
        return pa.table({name: [array.tobytes()] for name, array in vars(self).items()})

    @classmethod
    def of_table(cls, table: pa.Table) -> "UseSpace":
        slots, *reals = (column[0].as_py() for column in table.columns)
        matrices = (np.frombuffer(each, np.float32).reshape(-1, DIMENSIONS) for each in reals)
        return cls(np.frombuffer(slots, np.int32), *matrices)


class Embedder:
    def __init__(self, slots: Ids, cues: Reals) -> None:
        self._rows = _rows_of(slots)
        self._cues = np.vstack([cues, np.zeros((1, DIMENSIONS), np.float32)])

    def __call__(self, uses: NDArray) -> tuple[Reals, Reals]:
        """For each use, the sum of its cues' vectors, and what its word's would count for the rare ones."""
        rows = self._rows[cue_slots(uses)]
        sums = _cue_counts(rows, np.ones(len(uses), np.int64), len(self._cues)) @ self._cues
        rare = np.count_nonzero(rows == len(self._cues) - 1, axis=1).astype(np.float32)
        return sums, rare[:, None] / (1 + _CUE_PRIOR)


def means_of_runs(values: Reals, lengths: Ids) -> Reals:
    """Of consecutive rows. A sparse product is several times as fast as `reduceat`."""
    runs = np.ones(len(values), np.float32), np.arange(len(values)), np.append(0, np.cumsum(lengths))
    return csr_array(runs) @ values / lengths[:, None].astype(np.float32)


def cue_slots(uses: NDArray) -> Ids:
    """A row for each use. A content word that is not there has the slot after the last."""
    tokens, topics = uses["tokens"].astype(np.int64), uses["topics"].reshape(len(uses), 4)
    two = tokens[:, :, 0] << 16 | tokens[:, :, 1]
    slots = mixed(np.hstack([two, two << 16 | tokens[:, :, 2], topics]) * len(_KINDS) + _KINDS) & _SLOTS - 1
    slots[:, 4:][topics == NOTHING] = _SLOTS
    return slots.astype(np.int32)


def fitted_space(uses: NDArray, ids: Ids, lengths: Ids, words: Reals) -> UseSpace:
    """From a random sample of each word's uses, word after word, and those words' ids and vectors."""
    words = _on_principal_axes(words)
    directions = unit(words)
    directions -= np.average(directions, axis=0, weights=lengths).astype(np.float32)
    found = np.vstack([cue_slots(block) for block in np.array_split(uses, len(uses) // BLOCK_USES + 1)])
    totals = np.bincount(found.ravel(), minlength=_SLOTS)[:_SLOTS]
    slots = np.flatnonzero(totals > np.partition(totals, -_MOST_CUES)[-_MOST_CUES]).astype(np.int32)
    counts = _cue_counts(_rows_of(slots)[found], lengths, len(slots) + 1)
    cues = (counts.T @ directions)[:-1] / (totals[slots, None] + _CUE_PRIOR).astype(np.float32)

    # The rarest words' means are too noisy to fit on.
    fitted = np.flatnonzero(lengths >= min(_FITTED_USES, np.median(lengths)))
    sizes = np.minimum(lengths[fitted], _FITTED_USES)
    embed, starts, means = (
        Embedder(slots, cues),
        (np.cumsum(lengths) - lengths)[fitted],
        np.empty((len(fitted), DIMENSIONS)),
    )
    for at in np.array_split(np.arange(len(fitted)), sizes.sum() // BLOCK_USES + 1):
        means[at] = means_of_runs(unit(embed(uses[ranges(starts[at], sizes[at])])[0]), sizes[at])
    centre = means.mean(axis=0, keepdims=True)
    scatter = (means - centre).T @ (means - centre)
    scatter += np.eye(DIMENSIONS) * (_RIDGE * np.trace(scatter) / DIMENSIONS or 1)
    to_words = np.linalg.solve(scatter, (means - centre).T @ words[fitted])
    by_id = np.zeros((ids.max() + 1, DIMENSIONS), np.float32)
    by_id[ids] = directions
    return UseSpace(slots, cues, by_id, centre.astype(np.float32), to_words.astype(np.float32))


def _on_principal_axes(vectors: Reals) -> Reals:
    vectors = np.pad(vectors - vectors.mean(axis=0), [(0, 0), (0, max(0, DIMENSIONS - vectors.shape[1]))])
    return vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -DIMENSIONS:]


def _rows_of(slots: Ids) -> Ids:
    """For every slot, its place among these, or else the place after the last."""
    rows = np.full(_SLOTS + 1, len(slots), np.int32)
    rows[slots] = np.arange(len(slots))
    return rows


def _cue_counts(cues: Ids, lengths: Ids, width: int) -> csr_array:
    """A row for each run of uses."""
    starts = np.append(0, np.cumsum(lengths)) * len(_KINDS)
    return csr_array((np.ones(cues.size, np.float32), cues.ravel(), starts), shape=(len(lengths), width))
