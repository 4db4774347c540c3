"""Each verb's nearest verbs, and each adjective's nearest adjectives.

    nouns(p)       = for each relation and noun, its PPMI with p times log(1 + count)
    centres(p)     = for each relation, the sum of the nouns' vectors, so weighted
    distance(p, q) = 1 - (0.6 √cos(nouns(p), nouns(q)) + 0.4 cos(centres(p), centres(q))) √(e(p) e(q))

The centres let verbs be near that have like nouns but not the same ones; the paper profile has none. The
evidence e grows with a predicate's triples. The counts are those that the nouns keep among their contexts, so
the caps bound what the driver holds. The constants were set by reading lists.
"""

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array, vstack

from ruigo.arrays import numbered
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.by_word.associations import smoothed_association, strongest, unit_rows
from ruigo.nouns.by_word.distance import as_vectors
from ruigo.nouns.by_word.vectors import norms, quantised, unit
from ruigo.nouns.lexicon.context_spellings import kinds_of
from ruigo.nouns.matrices import as_lists, read_matrix, with_values
from ruigo.nouns.sparse import Reals

_KEPT = 30  # neighbours of each predicate...
_CANDIDATES = 3000  # ...among so many of the commonest
_NOUNS_PER_PREDICATE = 2000  # its most telling
_CENTRES_WEIGHT = 0.4
_AXES = 64  # the first of the nouns' vectors. Twelve relations of them still give exact products
_COMMON_NOUNS = 20_000  # whose mean is what all nouns have in common
_HALF_EVIDENCE = 30  # triples
_BLOCK_ROWS = 1000  # predicates measured at once


def find_similar_predicates(
    *, predicates: Table, contexts: Table, word_contexts: Table, words: Table, vectors: Table | None
) -> Output:
    table = predicates.arrow(["kind", "word", "triples"])
    counts = _plain_counts(table, contexts.arrow(), word_contexts.arrow(), words.rows)
    ppmi = smoothed_association(
        counts, np.maximum(counts.sum(axis=0), 1), np.zeros(counts.shape[1], np.int32)
    )
    nouns = unit_rows(strongest(with_values(ppmi, ppmi.data * np.log1p(counts.data)), _NOUNS_PER_PREDICATE))
    centres = (
        _centres(nouns, vectors.arrow(["vector"]).combine_chunks()["vector"])
        if vectors
        else np.zeros((table.num_rows, 0))
    )
    triples, kinds = table["triples"].to_numpy(), numbered(table["kind"].to_pylist())[1]
    trust, lengths = np.sqrt(triples / (triples + _HALF_EVIDENCE)), norms(centres)
    common, blocks = slice(_CANDIDATES), [csr_array((0, min(table.num_rows, _CANDIDATES)))]
    by_noun, weight = nouns[common].T.tocsr(), _CENTRES_WEIGHT * bool(vectors)
    for start in range(0, table.num_rows, _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        likeness = (1 - weight) * np.sqrt((nouns[rows] @ by_noun).toarray())
        likeness += weight * (centres[rows] @ centres[common].T) / np.outer(lengths[rows], lengths[common])
        likeness *= np.outer(trust[rows], trust[common]) * (kinds[rows, None] == kinds[common])
        np.fill_diagonal(likeness[:, start:], 0)
        least = np.sort(likeness)[:, -_KEPT:][:, :1]
        blocks.append(csr_array(np.where(likeness >= least, np.maximum(likeness, 0), 0)))
    nearest = vstack(blocks, format="csr")
    lists = {
        "id": np.arange(table.num_rows, dtype=np.int32),
        "others": as_lists(nearest, nearest.indices.astype(np.int32)),
        "distances": as_lists(nearest, (1 - nearest.data).astype(np.float32)),
    }
    return Output(pa.table(lists), lookup="id")


def _plain_counts(predicates: pa.Table, contexts: pa.Table, word_contexts: pa.Table, words: int) -> csr_array:
    """Predicate by noun, with a block of columns for each relation. Other voices would mix their roles."""
    cells = read_matrix(word_contexts, "contexts", "counts", (words, contexts.num_rows)).tocoo()
    ids = {(row["kind"], row["word"]): at for at, row in enumerate(predicates.to_pylist())}
    keys = zip(kinds_of(contexts["relation"]).to_pylist(), contexts["word"].to_pylist(), strict=True)
    owners = np.array([ids.get(key, -1) for key in keys])[cells.col]
    kept = owners >= 0
    names, relations = np.unique(
        numbered(contexts["relation"].to_pylist())[1][cells.col[kept]], return_inverse=True
    )
    coordinates = owners[kept], relations * words + cells.row[kept]
    return csr_array((cells.data[kept], coordinates), shape=(len(ids), max(1, len(names)) * words))


def _centres(nouns: csr_array, stored: pa.ChunkedArray) -> Reals:
    """In whole numbers. What all nouns have in common is taken out, or every verb would be near the rest."""
    vectors = unit(as_vectors(stored)[:, :_AXES].astype(np.float32))
    vectors -= vectors[:_COMMON_NOUNS].mean(axis=0)
    blocks = [
        nouns[:, start : start + len(vectors)] @ vectors for start in range(0, nouns.shape[1], len(vectors))
    ]
    return quantised(np.hstack(blocks)).astype(np.float32)
