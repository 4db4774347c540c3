"""Each verb's nearest verbs, and each adjective's nearest adjectives.

    distance(p, q) = 1 - cos(nouns(p), nouns(q))

where nouns(p) holds the PPMI of p with each noun in each relation. The counts are those that the nouns keep
among their contexts, so the caps bound what the driver holds.
"""

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array, vstack

from ruigo.arrays import numbered, paired
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.by_word.associations import smoothed_association, strongest, unit_rows
from ruigo.nouns.lexicon.context_spellings import kinds_of
from ruigo.nouns.matrices import as_lists, read_matrix
from ruigo.nouns.sparse import Ids

KEPT = 50  # neighbours of each predicate
_NOUNS_PER_PREDICATE = 1000  # its most telling
_BLOCK_ROWS = 500  # predicates compared with all others at once


def find_similar_predicates(
    *, predicates: Table, contexts: Table, word_contexts: Table, words: Table
) -> Output:
    counts = read_matrix(word_contexts.arrow(), "contexts", "counts", (words.rows, contexts.rows)).tocoo()
    known, table = predicates.arrow(["kind", "word"]).to_pylist(), contexts.arrow()
    ids = {(row["kind"], row["word"]): at for at, row in enumerate(known)}
    # Only the plain voice is a predicate's own word, and the others would mix its subjects with its objects.
    keys = zip(kinds_of(table["relation"]).to_pylist(), table["word"].to_pylist(), strict=True)
    owners = np.array([ids.get(key, -1) for key in keys])[counts.col]
    relations = numbered(table["relation"].to_pylist())[1][counts.col]
    kept = owners >= 0
    slots, columns = np.unique(paired(relations[kept], counts.row[kept]), return_inverse=True)
    by_predicate = csr_array((counts.data[kept], (owners[kept], columns)), shape=(len(known), len(slots)))
    nearest = _nearest(by_predicate, slots >> 32) if len(slots) else csr_array((len(known), len(known)))
    lists = {
        "id": np.arange(len(known), dtype=np.int32),
        "others": as_lists(nearest, nearest.indices.astype(np.int32)),
        "distances": as_lists(nearest, np.maximum(1 - nearest.data, 0).astype(np.float32)),
    }
    return Output(pa.table(lists), lookup="id")


def _nearest(counts: csr_array, relations: Ids) -> csr_array:
    weights = smoothed_association(counts, counts.sum(axis=0), relations)
    vectors = unit_rows(strongest(weights, _NOUNS_PER_PREDICATE))
    by_noun, blocks = vectors.T.tocsr(), []
    for start in range(0, vectors.shape[0], _BLOCK_ROWS):
        cosines = vectors[start : start + _BLOCK_ROWS] @ by_noun
        cosines.sort_indices()
        cosines.data[cosines.indices == start + cosines.tocoo().row] = 0
        blocks.append(strongest(cosines, KEPT))
    return vstack(blocks, format="csr")
