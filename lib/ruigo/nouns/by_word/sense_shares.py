"""How far the corpus bears out each of a word's classes, by whether their other words are used like it.

    share(w, C)   ∝ exp(sense_focus evidence(w) fit(w, C))
    support(w, C) = 1 - f / (f + sense_evidence) (1 - ramp(fit(w, C)))

The fit is the cosine of the word's own vector of topics with the mean of the other words in C, and in two
larger groups around C. The shares divide a polysemous word among its classes. The support is 1 for a word
that the corpus lacks, and falls to 0 for one in many triples f that misfits: コロナ among kinds of light.
"""

from typing import NamedTuple

import numpy as np

from ruigo.nouns.by_word.evidence import WordEvidence
from ruigo.nouns.by_word.landmarks import LANDMARK_WORDS
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.lexicon.tree import Tree
from ruigo.nouns.sparse import Ids, Reals
from ruigo.settings.nouns import VectorSettings

# The ramp: a fit under the first bears nothing out, and one over the second leaves no doubt. Set by hand.
FITS = (0.05, 0.25)


class Senses(NamedTuple):
    """A value for each cell of `WordEvidence.classes`."""

    shares: Reals
    supports: Reals


def weigh_senses(
    words: WordEvidence, tree: Tree, own: Reals, families: Ids, settings: VectorSettings
) -> Senses:
    word_of, class_of = words.classes.tocoo().coords
    evidence, even = words.evidence(settings.half_evidence), words.even_shares
    sums = words.members(even * evidence[word_of], tree) @ own
    attested = np.flatnonzero(evidence[word_of])
    owners, classes = word_of[attested], class_of[attested]
    vectors = own[owners]
    # What the word itself put into the sums must not vote for it.
    own_part = vectors * (words.listed * evidence)[owners, None] * even[attested, None]
    # In a small thesaurus the family is the smaller.
    groups = tree.smallest(tree.words_under >= LANDMARK_WORDS)
    groups = np.where(tree.words_under[groups] < tree.words_under[families], groups, families)
    in_class, in_group, in_family = (
        np.einsum("ij,ij->i", unit(sums[nodes] - own_part), vectors)
        for nodes in (classes, groups[classes], families[classes])
    )
    fit = np.zeros(len(even))
    # The few other words of a class may all be rare, so the group around it may speak in their place.
    fit[attested] = (2 * np.maximum(in_class, in_group) + in_family) / 3
    votes = np.exp(settings.sense_focus * evidence[word_of] * fit)
    doubt = np.interp(fit, FITS, (1, 0)) * words.evidence(settings.sense_evidence)[word_of]
    shares = votes / np.bincount(word_of, votes)[word_of]
    return Senses(shares.astype(np.float32), (1 - doubt).astype(np.float32))
