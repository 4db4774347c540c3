"""Which collocations a sketch lists unasked. Of those seen once, about one in six is a misreading."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.nouns.query.stored import Stored
from ruigo.nouns.triples.names import SURE

# A collocation needs the trust of two sure occurrences, or of one if fewer than so many have that.
_ENOUGH_COLLOCATIONS = 10
_SMALL_RUN = 100_000  # triples. With fewer, nearly everything is seen once, and all is listed


def are_reliable(stored: Stored, rows: pa.Table) -> NDArray[np.bool_]:
    """`rows` are all of one word's collocations, with `relation`, `trust`, and the ids `noun` and `other`."""
    if stored.triples.sum() < _SMALL_RUN:
        return np.ones(rows.num_rows, np.bool_)
    trust = np.where(_are_name_pieces(stored, rows), 0, rows["trust"].to_numpy())
    has_enough = np.count_nonzero(trust >= 2 * SURE) >= _ENOUGH_COLLOCATIONS
    return trust >= (2 * SURE if has_enough else SURE)


def _are_name_pieces(stored: Stored, rows: pa.Table) -> NDArray[np.bool_]:
    """MeCab cuts a name that it lacks into lone characters and other names: 水 and 岡, 滝川 and 雄."""
    is_compound = pc.equal(rows["relation"], "compound").to_numpy()
    words = np.concatenate([rows[side].to_numpy()[is_compound] for side in ("noun", "other")])
    is_lone = pc.utf8_length(stored.column("word").take(words)).to_numpy().reshape(2, -1) == 1
    is_name = stored.column("name").take(words).is_valid().to_numpy().reshape(2, -1)
    pieces = np.zeros(rows.num_rows, np.bool_)
    pieces[is_compound] = (is_lone | is_name).all(axis=0) & is_lone.any(axis=0)
    return pieces
