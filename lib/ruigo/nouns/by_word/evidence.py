"""What the corpus and the thesaurus say of each word, as matrices."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ruigo.nouns.lexicon.tree import Tree
from ruigo.nouns.matrices import as_scipy
from ruigo.nouns.sparse import Ids, Reals


@dataclass(frozen=True)
class WordEvidence:
    """A sense is a cell of `classes`: one class of one word. Shares have a value for each sense."""

    spellings: list[str]
    triples: Ids
    listed: NDArray[np.bool_]
    classes: csr_array  # word by node
    contexts: csr_array  # word by context, in rows of unit length

    def evidence(self, half: float) -> Reals:
        """How far a word's own contexts are trusted: f / (f + half) for f triples, and 0 without contexts."""
        trust = self.triples / np.maximum(self.triples + half, 1)
        return np.where(np.diff(self.contexts.indptr) > 0, trust, 0).astype(np.float32)

    @property
    def sense_counts(self) -> Ids:
        return np.diff(self.classes.indptr)

    @property
    def even_shares(self) -> Reals:
        return (1 / np.repeat(self.sense_counts, self.sense_counts)).astype(np.float32)

    def senses(self, shares: Reals, lifted: Ids | None = None) -> csr_array:
        """Word by node: the share of each sense, at its class or at the node that `lifted` gives for that."""
        words, nodes = self.classes.tocoo().coords
        if lifted is not None:
            nodes = lifted[nodes]
        return csr_array((shares, (words, nodes)), shape=self.classes.shape)

    def members(self, shares: Reals, tree: Tree) -> csr_array:
        """Node by word: how much of each listed word lies under the node."""
        listed = self.senses(np.where(np.repeat(self.listed, self.sense_counts), shares, 0))
        return (listed @ as_scipy(tree.ancestors)).T.tocsr()
