"""What is kept of a word's uses in each part: their number, their vector, and their place on its own axes.

A word's axes are the principal components of all its uses. Each is scaled by 1 / √(its variance + 3 × the
mean variance), which is part of the way to whitening. Uses with a case particle and without are centred apart
first, since a word that is more often a topic, say, has not changed its meaning.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.linalg import eigh
from threadpoolctl import threadpool_limits

from ruigo.arrays import Batches
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.periods.change import AXES, LEAST_USES
from ruigo.nouns.periods.use_vectors import BLOCK_USES, DIMENSIONS, Embedder, UseSpace, means_of_runs
from ruigo.nouns.sparse import Reals
from ruigo.nouns.triples.packing import packed, unpacked
from ruigo.nouns.triples.uses import USE

SCHEMA = "part int, id int, uses int, vector binary, moments binary"
_SHRINKAGE = 3  # the 3 above
_LEAST_VARIANCE = 1e-9


def part_moments(space: UseSpace, batches: Batches) -> Iterator[pa.RecordBatch]:
    """From rows of `id` and `uses`."""
    embed = Embedder(space.slots, space.cues)
    with threadpool_limits(1):  # the last digits would vary with the number of threads
        for batch in batches:
            uses, lengths = unpacked(pa.chunked_array([batch["uses"]]), USE)
            ends, ids = np.cumsum(lengths), batch["id"].to_numpy()
            cuts = np.flatnonzero(np.diff(ends // BLOCK_USES)) + 1
            for words in np.split(np.arange(len(ids)), cuts):
                block = uses[ends[words[0]] - lengths[words[0]] : ends[words[-1]]]
                yield _of_words(space, embed, ids[words], lengths[words], block)


def _of_words(
    space: UseSpace, embed: Embedder, ids: NDArray, lengths: NDArray, uses: NDArray
) -> pa.RecordBatch:
    owners = np.repeat(np.arange(len(ids)), lengths)
    uses = uses.take(np.lexsort((uses["label"], owners)))
    sums, rare = embed(uses)
    tested = unit(sums + rare * space.words[ids[owners]])
    parts, has_case = uses["label"], uses["has_case"]
    firsts = np.flatnonzero(np.diff(owners, prepend=-1) | np.diff(parts, prepend=-1))
    sizes = np.diff(firsts, append=len(uses))
    places = np.zeros((len(uses), AXES), np.float32)
    for stop, length in zip(np.cumsum(lengths).tolist(), lengths.tolist(), strict=True):
        if length >= 2 * LEAST_USES:
            own = slice(stop - length, stop)
            places[own] = on_own_axes(tested[own], has_case[own])

    # One product for each row, whose rounding cannot then depend on the other words of the block.
    in_space = space.vectors(means_of_runs(unit(sums), sizes)[:, None, :])[:, 0]
    columns = {
        "part": parts[firsts].astype(np.int32),
        "id": ids[owners[firsts]],
        "uses": sizes.astype(np.int32),
        "vector": _as_halves(in_space),
        "moments": _as_halves(np.hstack([means_of_runs(places**power, sizes) for power in (1, 2)])),
    }
    return pa.record_batch(columns)


def on_own_axes(vectors: Reals, has_case: NDArray[np.bool_]) -> Reals:
    centred = np.empty_like(vectors)
    for group in (has_case, ~has_case):
        if group.any():
            centred[group] = vectors[group] - vectors[group].mean(axis=0)
    variances, axes = eigh(centred.T @ centred / len(centred), driver="evd", check_finite=False)
    scales = variances[-AXES:] + max(_SHRINKAGE * variances.sum() / DIMENSIONS, _LEAST_VARIANCE)
    return centred @ (axes[:, -AXES:] / np.sqrt(scales))


def _as_halves(rows: Reals) -> pa.Array:
    return packed(rows.astype(np.float16).ravel(), np.arange(len(rows) + 1) * rows.shape[1])
