"""From the samples of uses in each file and label, to one for each word that holds no use twice."""

import numpy as np
import pyarrow as pa

from ruigo.arrays import paired
from ruigo.nouns.periods.parts import in_parts
from ruigo.nouns.triples.names import KEPT_USES
from ruigo.nouns.triples.packing import packed
from ruigo.nouns.triples.uses import LOTS, USE, lowest_of_each, sample, window_digests

SCHEMA = "id int, count long, uses binary"


def word_samples(parts: pa.Table, rows: pa.Table) -> pa.Table:
    """From rows of `word` and `uses`. A word's uses come in the order of their lots, which is random.

    A use that several parts have goes to one of them, by lot. So if the parts do not differ, a use's part is
    independent of its words, as the test of change assumes.
    """
    uses, values = in_parts(parts, rows["uses"], USE)
    uses, words = sample(uses, rows["word"].to_numpy()[values])
    # A full sample has only low lots. Spread over the whole range, they compare fairly with another's.
    _, firsts, sizes = np.unique(paired(words, uses["label"]), return_index=True, return_counts=True)
    ranges = np.where(sizes == KEPT_USES, uses["lot"][firsts + sizes - 1] + 1, LOTS)
    uses["lot"] = uses["lot"].astype(np.int64) * LOTS // np.repeat(ranges, sizes)
    kept = lowest_of_each(words, window_digests(uses), uses["lot"])
    ids, counts = np.unique(words[kept], return_counts=True)
    return pa.table(
        {"id": ids, "count": counts, "uses": packed(uses.take(kept), np.append(0, counts.cumsum()))}
    )
