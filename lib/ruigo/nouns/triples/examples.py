"""The examples of triples: which sentences read best, and where in them the two words stand.

An example names an excerpt, whose text is stored once for all the triples in it. Examples are ranked by
penalties in the manner of GDEX (Kilgarriff and others, 2008), and then by a hash of their text, so that no
order of the input changes the choice.
"""

from typing import NamedTuple
from zlib import crc32

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import paired
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.names import KEPT_EXAMPLES
from ruigo.nouns.triples.packing import packed, unpacked
from ruigo.text.characters import END, Codes, among, character_set, decode, excerpts, narrowed

# `marks` is four bytes: the start and the end of the noun, then of the context.
EXAMPLE = np.dtype([("rank", "<u4"), ("excerpt", "<i8"), ("marks", "<u4")])

# A longer sentence is cut into pieces that overlap, so that an offset fits a byte and each triple some piece.
_LONGEST = 250
_PIECE_STEP = 120
_PIECE_LEAD = 25  # characters that a piece has before its first triple, at least
_HASH_BITS = 28  # of a rank; the rest hold the penalty
# Penalties, set by hand. Words that stand together make the surest example, and the quickest to read.
_LENGTH_BOUNDS, _LENGTH_PENALTIES = (10, 15, 50, 70, 100, 140), np.array((3, 1, 0, 1, 2, 3, 4))
_GAP_BOUNDS, _GAP_PENALTIES = (2, 8, 16), np.array((0, 3, 5, 7))
_PROSE = character_set("\n\n、。々々「」ぁゖァー一鿿０９")
_MOST_SYMBOLS = 2  # characters that are not prose, in a sentence that is not penalised for them


class Excerpts(NamedTuple):
    starts: Ids  # in the text, rising
    texts: pa.Array
    of_triple: Ids  # an index into the two above
    examples: NDArray  # of each triple, with no `excerpt` yet


def excerpts_of(codes: Codes, marks: Ids) -> Excerpts:
    """`marks` has a row for each triple: where in `codes` its noun starts and ends, and then its context."""
    ends = np.flatnonzero(codes == END)
    begins = np.append(0, ends[:-1] + 1)
    first = np.minimum(marks[:, 0], marks[:, 2])
    sentence = np.repeat(np.arange(len(ends), dtype=np.int32), ends - begins + 1)[first]
    offsets = (first - begins[sentence]) // _PIECE_STEP * _PIECE_STEP - _PIECE_LEAD
    offsets = np.maximum(offsets, 0) * (ends - begins > _LONGEST)[sentence]
    starts, of_triple = np.unique(begins[sentence] + offsets, return_inverse=True)
    held_in = np.searchsorted(ends, starts)
    stops = np.minimum(ends[held_in], starts + _LONGEST)

    taken, lengths = excerpts(codes, starts, stops), stops - starts
    bounds = np.cumsum(lengths + 1) - lengths - 1
    taken[bounds[starts > begins[held_in]]] = ord("…")
    taken[(bounds + lengths - 1)[stops < ends[held_in]]] = ord("…")
    texts = [text.encode() for text in decode(narrowed(taken))]
    hashes = np.fromiter(map(crc32, texts), np.int64, len(texts)) % 2**_HASH_BITS

    gaps = np.maximum(marks[:, 2] - marks[:, 1], marks[:, 0] - marks[:, 3])
    penalties = _penalties(taken, bounds, lengths)[of_triple] + _GAP_PENALTIES[np.digitize(gaps, _GAP_BOUNDS)]
    examples = np.zeros(len(marks), EXAMPLE)
    examples["rank"] = penalties << _HASH_BITS | hashes[of_triple]
    inside = np.minimum(marks - starts[of_triple, None], lengths[of_triple, None])
    examples["marks"] = inside.astype(np.uint8, order="C").view("<u4")[:, 0]
    return Excerpts(starts, pa.array(texts, pa.binary()).view(pa.string()), of_triple, examples)


def _penalties(texts: Codes, starts: Ids, lengths: Ids) -> Ids:
    symbols = np.diff(np.searchsorted(np.flatnonzero(~among(_PROSE, texts)), np.append(starts, len(texts))))
    is_unfinished = texts[starts + lengths - 1] != ord("。")
    return _LENGTH_PENALTIES[np.digitize(lengths, _LENGTH_BOUNDS)] + is_unfinished + (symbols > _MOST_SYMBOLS)


def best_examples(values: pa.ChunkedArray, groups: Ids, size: int) -> pa.Array:
    """For each of `size` groups, the best of its values' examples. A repeated sentence counts once."""
    cells, lengths = unpacked(values, EXAMPLE)
    keys = paired(np.repeat(groups, lengths), cells["rank"])
    order = np.argsort(keys)
    keys = keys[order]
    is_first = np.diff(keys, prepend=-1) != 0
    firsts, copies_of = np.flatnonzero(is_first), np.cumsum(is_first) - 1
    # Of the copies of a sentence, the one with the least key; and of its marks, the least.
    places, marks = cells["excerpt"][order], cells["marks"][order]
    place = np.minimum.reduceat(places, firsts)
    mark = np.minimum.reduceat(np.where(places == place[copies_of], marks, np.uint32(2**32 - 1)), firsts)

    group, rank = np.divmod(keys[firsts], 2**32)
    sizes = np.bincount(group, minlength=size)
    kept = np.flatnonzero(np.arange(len(group)) - (np.cumsum(sizes) - sizes)[group] < KEPT_EXAMPLES)
    best = np.empty(len(kept), EXAMPLE)
    best["rank"], best["excerpt"], best["marks"] = rank[kept], place[kept], mark[kept]
    return packed(best, np.append(0, np.cumsum(np.minimum(sizes, KEPT_EXAMPLES))))
