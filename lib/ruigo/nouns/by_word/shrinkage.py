"""Shrinks a word's vector toward the means of its classes: the rarer the word, the further.

    v(w)      = unit( evidence(w) own(w) + class_weight Σ pull(w, C) (mean(C) + mean(family of C)) / 2 )
    vector(w) = unit( v(w) + kanji_weight unit(Σ mean(k)) )

The sums are over the word's classes C and its kanji k, and a mean is that of the words there, at unit length.
A class's pull is its share times its support (sense_shares.py), and less if the class is borrowed.
This takes the place of the paper's step 4: a word that the corpus lacks rests on its relatives alone.
"""

import re
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ruigo.arrays import numbered
from ruigo.nouns.by_word.evidence import WordEvidence
from ruigo.nouns.by_word.sense_shares import weigh_senses
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.lexicon.tree import ROOT, Tree
from ruigo.nouns.sparse import Reals
from ruigo.settings.nouns import VectorSettings
from ruigo.text.scripts import KANJI

# A class's family is its smallest ancestor with this many words: an item (分類項目) of the WLSP. Set by hand.
FAMILY_WORDS = 80
# A small thesaurus has smaller families, so that there is room for this many. Set by hand.
_LEAST_FAMILIES = 10
# The pull of a class that a compound borrows from its ending. Set by hand.
BORROWED_PULL = 0.4
# The pull of classes on topics, against that on contexts: a class says little of what is talked about.
TOPIC_PULL = 1 / 3


class WordVectors(NamedTuple):
    """The vectors have unit length, or are zero for a word that no evidence reaches."""

    contexts: Reals
    topics: Reals
    supports: Reals  # of each sense


def word_vectors(
    words: WordEvidence, tree: Tree, own_contexts: Reals, own_topics: Reals, settings: VectorSettings
) -> WordVectors:
    families = tree.smallest(tree.words_under >= min(FAMILY_WORDS, tree.words_under[ROOT] // _LEAST_FAMILIES))
    # The axes of the contexts are those of the classes, which would then bear themselves out.
    shares, supports = weigh_senses(
        words, tree, own_topics if own_topics.size else own_contexts, families, settings
    )
    members = words.members(shares * supports, tree)
    pulls = shares * supports * np.repeat(np.where(words.listed, 1, BORROWED_PULL), words.sense_counts)
    senses = ((words.senses(pulls) + words.senses(pulls, families)) / 2).astype(np.float32)
    kanji = _kanji_of(words)
    # A word with borrowed classes would only repeat the word that lent them.
    counted = words.listed | (words.sense_counts == 0)

    def shrunk(own: Reals, class_weight: float) -> Reals:
        own = own * words.evidence(settings.half_evidence)[:, None]
        means = unit(members @ own)
        means[tree.information == 0] = 0  # a node over all words says nothing of any
        attested = np.count_nonzero(means, axis=1) > 0
        means = means[tree.smallest(attested)]  # a class that the corpus lacks takes its ancestor's
        vectors = unit(own + np.float32(class_weight) * (senses @ means))
        pull = np.float32(settings.kanji_weight) * unit(kanji @ unit(kanji[counted].T @ vectors[counted]))
        pull[~vectors.any(axis=1)] = 0  # kanji alone are too little to place a word by
        return unit(vectors + pull)

    weight = settings.class_weight
    return WordVectors(shrunk(own_contexts, weight), shrunk(own_topics, TOPIC_PULL * weight), supports)


def _kanji_of(words: WordEvidence) -> csr_array:
    """Word by kanji."""
    found = [re.findall(f"[{KANJI}]", spelling) for spelling in words.spellings]
    distinct, columns = numbered([kanji for each in found for kanji in each])
    starts = np.cumsum([0, *map(len, found)])
    return csr_array((np.ones(len(columns), np.float32), columns, starts), shape=(len(found), len(distinct)))
