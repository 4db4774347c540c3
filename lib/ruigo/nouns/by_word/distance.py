"""The default distance: a weighted sum of what the corpus, the tree and the spellings say.

    distance(a, b) =           1 - cos(vector(a), vector(b))
                   + topics   (1 - cos(topics(a), topics(b)))
                   + contexts (1 - √cos(contexts(a), contexts(b)))
                   + tree     (1 - the most information in a common ancestor of a and b)
                   + spelling (1 - the likeness of their spellings × cos(topics(a), topics(b)))
                   + alias    (0 if the text glosses one by the other or one abbreviates the other, else 1)
                   + crowding (crowding(a) + crowding(b)) / 2
                   + rarity   (1 - (evidence(a) + evidence(b)) / 2)

The weights are the settings [blend]. The tree's term is the similarity of Resnik (1995), with
`Tree.information` in place of corpus frequencies, times the geometric mean of the two senses' supports.
Queries and the executors both measure here, so this needs NumPy alone.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.nouns.by_word.spelling import ACROSS_SCRIPTS, Spellings
from ruigo.nouns.by_word.vectors import norms
from ruigo.nouns.grid import distinct_ids, grid_of
from ruigo.nouns.lexicon.tree import Tree
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.sparse import Ids, Reals, Sparse

SOURCES = ("unknown", "corpus", "thesaurus", "corpus and thesaurus", "estimated")
NO_SOURCE, CORPUS, THESAURUS, BOTH, ESTIMATED = range(len(SOURCES))
_BLOCK_ROWS = 1024  # vectors held as floats at once
_EXACT_DIMENSIONS = 2**24 // 128**2  # up to so many products of bytes add up exactly in float32, in any order


@dataclass(frozen=True)
class WordSpace:
    """All that distances rest on. Each array has a row for each word."""

    blend: Mapping[str, float]
    table: pa.Table  # the stage `vectors`, in one chunk
    contexts: Callable[[Ids], Sparse]  # gives the rows of at least these words
    classes: Sparse
    listed: NDArray[np.bool_]
    spellings: Sequence[str]
    glosses: Sparse  # word by word
    tree: Tree

    @cached_property
    def weights(self) -> dict[str, float]:
        """Of the terms that count in this run."""
        weights = {"vectors": 1.0, **self.blend}
        has = {"borrowed": False, "tree": self.tree.size > 1, "topics": bool(self.table["topics"][0].as_py())}
        return {name: weight for name, weight in weights.items() if weight and has.get(name, True)}

    @cached_property
    def vectors(self) -> dict[str, NDArray[np.int8]]:
        """By the names of their terms."""
        columns = {"vectors": "vector", "topics": "topics"}
        return {
            name: as_vectors(self.table[column]) for name, column in columns.items() if name in self.weights
        }

    @cached_property
    def crowding(self) -> Reals:
        return self.table["crowding"].to_numpy()

    @cached_property
    def handicaps(self) -> Reals:
        """What each word adds to all of its distances."""
        crowded, rare = (np.float32(self.blend[name] / 2) for name in ("crowding", "rarity"))
        return crowded * self.crowding + rare * (1 - self.evidence)

    @cached_property
    def evidence(self) -> Reals:
        return self.table["evidence"].to_numpy()

    @cached_property
    def senses(self) -> Sparse:
        """Word by class: the support of each sense."""
        if self.table["supports"].null_count:  # release 0.1.0 took every sense on trust
            return self.classes
        return self.classes.with_values(self.table["supports"].chunk(0).flatten().to_numpy())

    def between(self, pairs: Pairs, terms: Mapping[str, Reals]) -> tuple[Reals, Ids]:
        """From the pairs' terms: distances, NaN where there is none, and the codes of their sources."""
        distances = np.zeros(len(pairs.first))
        for name, term in terms.items():
            distances += self.weights[name] * term.astype(np.float64)
        codes = self._sources(pairs.first, pairs.second)
        return np.where(codes == NO_SOURCE, np.nan, distances), codes

    def terms(self, pairs: Pairs) -> dict[str, Reals]:
        """Each lies between 0 and 1, or 2 for opposed vectors, and is the same in either order."""
        first, second = np.minimum(pairs.first, pairs.second), np.maximum(pairs.first, pairs.second)
        words, inverse = distinct_ids(np.concatenate([first, second]))
        one, other = inverse.reshape(2, -1)  # as indexes into `words`
        borrowed = self.blend["borrowed"]
        terms = {name: 1 - cosines(vectors, first, second) for name, vectors in self.vectors.items()}
        shared = self.contexts(words).pair_products(first, second)
        terms["contexts"] = 1 - np.sqrt(np.minimum(shared, 1)) * np.where(pairs.indirect, borrowed, 1)
        terms["crowding"] = (self.crowding[first] + self.crowding[second]) / 2
        terms["rarity"] = 1 - (self.evidence[first] + self.evidence[second]) / 2
        if "tree" in self.weights:
            information = self.ancestry(words).pair_products(one, other, np.maximum)
            direct = self.listed[first] & self.listed[second] & ~pairs.indirect
            terms["tree"] = 1 - information * np.where(direct, 1, borrowed)
        if self.weights.keys() & {"spelling", "alias"}:
            spellings = Spellings([self.spellings[word] for word in words.tolist()])
            # Shared characters alone are no sign: 坂戸 and 戸棚.
            agreement = np.maximum(1 - terms.get("topics", terms["vectors"]), 0)
            # Only the corpus can say that a loanword and a word in kanji are one thing.
            is_across = spellings.differ_in_script(one, other) & (
                self.evidence[first] * self.evidence[second] > 0
            )
            likeness = np.maximum(spellings.likeness(one, other), ACROSS_SCRIPTS * is_across)
            terms["spelling"] = 1 - likeness * agreement
            is_alias = self.glosses.has(first, second) | spellings.abbreviates(one, other)
            terms["alias"] = 1.0 - (is_alias & ~pairs.indirect)
        return {name: term for name, term in terms.items() if name in self.weights}

    def ancestry(self, words: Ids) -> Sparse:
        """Word by node: √(information × support) for each ancestor, so that a product gives the term."""
        above = self.tree.above(self.senses.take(words))
        return above.with_values(
            np.sqrt(above.values * self.tree.information[above.columns]).astype(np.float32)
        )

    def joint_vectors(self, words: Ids) -> Reals:
        """Vectors whose products are the weighted sums of the vectors' cosines."""
        parts = {name: vectors[words].astype(np.float32) for name, vectors in self.vectors.items()}
        for name, part in parts.items():
            part *= (np.float32(self.weights[name] ** 0.5) / norms(part))[:, None]
        return np.hstack(list(parts.values()))

    def _sources(self, first: Ids, second: Ids) -> Ids:
        attested, placed = self.evidence > 0, self.classes.lengths > 0
        in_corpus, in_tree = attested[first] & attested[second], placed[first] & placed[second]
        codes = np.select([in_corpus & in_tree, in_corpus, in_tree], [BOTH, CORPUS, THESAURUS], NO_SOURCE)
        # One word is only in the corpus and the other only in the tree, where its relatives speak for it.
        unlinked, vectors = np.flatnonzero(codes == NO_SOURCE), self.vectors["vectors"]
        codes[unlinked[vectors[first[unlinked]].any(1) & vectors[second[unlinked]].any(1)]] = ESTIMATED
        return codes


def gloss_matrix(pairs: pa.Table, words: int) -> Sparse:
    """From the stage `glosses`: word by word, both ways."""
    first, second = pairs["first"].to_numpy(), pairs["second"].to_numpy()
    ends = np.concatenate([first, second]), np.concatenate([second, first])
    return Sparse.of_cells(*ends, np.ones(2 * len(first), np.int8), (words, words))


def cosines(vectors: NDArray, first: Ids, second: Ids) -> Reals:
    if (
        vectors.dtype == np.int8
        and vectors.shape[1] <= _EXACT_DIMENSIONS
        and (grid := grid_of(first, second))
    ):
        one, other = vectors[grid.rows].astype(np.float32), vectors[grid.columns].astype(np.float32)
        return np.minimum((one @ other.T) * np.outer(1 / norms(one), 1 / norms(other)), 1)[grid.cells]
    found = np.empty(len(first), np.float32)
    for start in range(0, len(first), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        one, other = vectors[first[block]].astype(np.float32), vectors[second[block]].astype(np.float32)
        found[block] = np.einsum("ij,ij->i", one, other) * ((1 / norms(one)) * (1 / norms(other)))
    return np.minimum(found, 1)


def as_vectors(column: pa.ChunkedArray) -> NDArray[np.int8]:
    """Binary values of one length in one chunk, as rows of signed bytes."""
    rows, width = len(column), len(column[0].as_py())
    return np.frombuffer(column.chunk(0).buffers()[2], np.int8, rows * width).reshape(rows, width)
