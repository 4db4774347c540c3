"""Word vectors: a word's own contexts, filled in from its classes by how little the corpus says of it.

The axes come from the measured similarities of the best-attested classes, the landmarks.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from scipy.sparse import csr_array, diags_array, eye_array, vstack
from threadpoolctl import threadpool_limits

from ruigo.nouns.association import strongest, unit_rows
from ruigo.nouns.lexicon import KANJI
from ruigo.nouns.settings import VectorSettings
from ruigo.nouns.similarity import as_scipy
from ruigo.nouns.sparse import Ids, Reals, Sparse
from ruigo.nouns.tree import Tree

# Sizes in words, which mean the same in any tree where depths do not.
LANDMARK_WORDS = 8
FAMILY_WORDS = 80
LANDMARK_CONTEXTS = 1000
AXIS_POWER = 1.25
CROWD_SAMPLE = 2000
CROWD_NEAREST = 10
_BLOCK_ROWS = 1024


@dataclass(frozen=True)
class Words:
    spellings: list[str]
    frequencies: Ids
    listed: NDArray[np.bool_]
    classes: Sparse
    contexts: Sparse  # rows of unit length

    def evidence(self, half: float) -> Reals:
        """How far each word's own contexts can be trusted, from 0 to 1."""
        trust = self.frequencies / np.maximum(self.frequencies + half, 1)
        return (trust * (self.contexts.lengths > 0)).astype(np.float32)

    def senses(self, nodes: Ids | None = None) -> csr_array:
        """Word by node: an even share for each of a word's classes, or for the node that it maps to."""
        classes = self.classes
        shares = (1 / classes.lengths[classes.rows]).astype(np.float32)
        columns = classes.columns if nodes is None else nodes[classes.columns]
        return csr_array((shares, (classes.rows, columns)), shape=classes.shape)

    def members(self, tree: Tree) -> csr_array:
        """Node by word: how much of each listed word lies under the node."""
        listed = diags_array(self.listed.astype(np.float32)) @ self.senses()
        return (listed @ as_scipy(tree.ancestors)).T.tocsr()


def landmark_contexts(words: Words, tree: Tree, count: int, half_evidence: float) -> tuple[Ids, Sparse]:
    """The landmarks' ids and contexts. Where classes are too few, the commonest words serve as classes."""
    evidence = words.evidence(half_evidence)
    members = words.members(tree) @ diags_array(evidence)
    nodes = np.unique(tree.enclosing(LANDMARK_WORDS)[words.classes.columns])
    support = members[nodes].sum(axis=1)
    nodes = np.sort(nodes[np.argsort(-support, kind="stable")[: min(count, np.count_nonzero(support))]])
    lone = np.flatnonzero(evidence)[: count - len(nodes)]
    mixture = vstack([members[nodes], eye_array(len(evidence), dtype=np.float32, format="csr")[lone]])
    summed = (mixture.tocsr() @ as_scipy(words.contexts)).tocsc().tocsr()  # the round trip sorts quickly
    rows = Sparse(summed.indptr, summed.indices, summed.data, summed.shape[1])
    return np.concatenate([nodes, tree.size + lone]), unit_rows(
        rows.where(strongest(rows, LANDMARK_CONTEXTS))
    )


def word_vectors(words: Words, tree: Tree, own: Reals, settings: VectorSettings) -> Reals:
    """Vectors of unit length from the words' `own`, and zero for a word that no evidence reaches."""
    own = own * words.evidence(settings.half_evidence)[:, None]
    nodes = _unit(words.members(tree) @ own)
    nodes[tree.information == 0] = 0
    senses = words.senses() + words.senses(tree.enclosing(FAMILY_WORDS))
    vectors = _unit(own + np.float32(settings.class_weight / 2) * (senses @ nodes))
    kanji = _kanji(words.spellings)
    teachers = words.listed | (words.classes.lengths == 0)  # a borrower would only repeat its ending
    of_kanji = _unit(kanji[teachers].T @ vectors[teachers])
    pull = np.float32(settings.kanji_weight) * vectors.any(axis=1, keepdims=True)
    return _unit(vectors + pull * _unit(kanji @ of_kanji))


def own_vectors(words: Words, landmarks: Sparse, similarities: Reals, dimensions: int) -> Reals:
    """Each word's similarities to the landmarks, along the main axes of the landmarks' own."""
    count = len(similarities)
    with threadpool_limits(1):  # the last digits would vary with the number of threads
        strengths, axes = eigh(similarities, subset_by_index=(max(0, count - dimensions), count - 1))
    solid = strengths > 1e-4 * strengths[-1]
    axes = axes[:, solid] / strengths[solid] ** (AXIS_POWER / 2)
    vectors = _unit(as_scipy(words.contexts) @ (as_scipy(landmarks).T @ axes))
    attested = vectors.any(axis=1)
    # What all nouns have in common tells none apart.
    vectors[attested] -= vectors[attested].sum(axis=0) / np.float32(attested.sum() + 1)
    return _unit(vectors)


def quantised(vectors: Reals) -> NDArray[np.int8]:
    """Products of small integers are exact, in any order and on any machine."""
    largest = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-9)
    return np.rint(vectors * (127 / largest)).astype(np.int8)


def crowding(vectors: NDArray[np.int8], listed: NDArray[np.bool_]) -> Reals:
    """How near each word lies to its nearest in an even sample of words: high for hubs."""
    whole = vectors.astype(np.float32)
    norms = np.sqrt(np.maximum(np.einsum("ij,ij->i", whole, whole), 1))
    pool = np.flatnonzero(vectors.any(axis=1))
    if listed[pool].sum() >= CROWD_SAMPLE:
        pool = pool[listed[pool]]
    sample = pool[:: max(1, len(pool) // CROWD_SAMPLE)]
    crowds = np.zeros(len(whole), np.float32)
    if len(sample) < CROWD_SAMPLE:  # among few words, the nearest are simply the word's own kind
        return crowds
    for start in range(0, len(whole), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        cosines = whole[block] @ whole[sample].T / norms[sample]
        inside = np.flatnonzero((sample >= block.start) & (sample < block.stop))
        cosines[sample[inside] - start, inside] = 0
        cosines.partition(-CROWD_NEAREST, axis=1)
        crowds[block] = np.sort(cosines[:, -CROWD_NEAREST:]).mean(axis=1) / norms[block]
    return np.maximum(crowds, 0)


def _kanji(spellings: list[str]) -> csr_array:
    found = [KANJI.findall(spelling) for spelling in spellings]
    _, columns = np.unique([ord(kanji) for each in found for kanji in each], return_inverse=True)
    starts = np.cumsum([0, *map(len, found)])
    shape = (len(found), columns.max(initial=0) + 1)
    return csr_array((np.ones(len(columns), np.float32), columns, starts), shape=shape)


def _unit(vectors: Reals) -> Reals:
    return vectors / np.sqrt(np.maximum(np.einsum("ij,ij->i", vectors, vectors), 1e-12))[:, None]
