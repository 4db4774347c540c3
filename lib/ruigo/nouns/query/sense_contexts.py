"""Gives nouns and contexts to a word's senses, and drops a sense whose contexts do not bear it out.

A noun belongs to the sense whose centre is clearly the nearest to its vector, if any is. A context belongs to
the sense whose nouns clearly give it the most weight, if the nouns that have it are near that sense on the
whole. Two senses are one after all if

- other nouns have the contexts of both, as a word's synonyms do when it has one sense; or
- one has what precedes the word and the other what follows it, as 沖の〜 and 〜が起きる of 地震.

The constants were set on model-labelled nouns, to miss a sense rather than to split one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.query.sense_groups import best_only
from ruigo.nouns.sparse import Reals

_LEAST_FIT = 0.35  # the cosine with a sense's centre, of a noun or of the mean of the nouns with a context
_LEAST_LEAD = 0.15  # by which a noun's cosine with its own sense exceeds that with any other
_SPEAKERS = 5  # a sense's nouns that speak for it. All of them would favour the contexts that any noun has
_CLEARLY = 1.5  # how many times better than any other a sense must explain a context
_BRIDGES = 3  # two senses are one if so many nouns have, on average...
_BRIDGING = 0.29  # ...this part of the overlap that its own speakers have, in each of the two
_LOPSIDED = 0.75  # the most by which two senses differ in the part of their weight that precedes the word


class Usage(NamedTuple):
    """A word's contexts, and the nouns that share them."""

    weights: Reals  # by context
    precedes: NDArray[np.bool_]  # by context: whether it stands before the word
    shared: Reals  # noun by context: the noun's own weight
    vectors: Reals  # by noun, of length 1
    trust: Reals  # by noun, from 0 to 1


class Division(NamedTuple):
    """With a row for each sense."""

    centres: Reals
    overlaps: Reals  # by context: how telling it is of the sense that owns it, and 0 for the others


def divide(usage: Usage, centres: Reals) -> Division | None:
    """None if one sense is left. The centres come strongest first, and of two senses the weaker gives way."""
    while len(centres) > 1:
        fits = sense_fits(centres, usage.vectors)
        overlaps = _explained(usage, centres, fits) * usage.weights
        false = _false_sense(usage, usage.weights * (overlaps > 0), fits)
        if false is None:
            return Division(centres, overlaps)
        centres = np.delete(centres, false, axis=0)
    return None


def sense_fits(centres: Reals, vectors: Reals) -> Reals:
    """Sense by noun: the cosine with the sense that the noun belongs to, and 0 for the others."""
    cosines = centres @ vectors.T
    second, best = np.sort(cosines, axis=0)[-2:]
    return best_only(cosines) * ((best >= _LEAST_FIT) & (best - second >= _LEAST_LEAD))


def _explained(usage: Usage, centres: Reals, fits: Reals) -> Reals:
    votes = (usage.shared[say > 0] * say[say > 0, None] for say in fits * usage.trust)
    explained = np.array([np.sort(each, axis=0)[-_SPEAKERS:].sum(axis=0) for each in votes])
    second, best = np.sort(explained, axis=0)[-2:]
    # One stray noun must not hand a sense the context of some third use: 核燃料 is neither weapon nor core.
    means = unit(usage.shared.T @ (usage.vectors * usage.trust[:, None]))
    return best_only(explained) * (best >= _CLEARLY * second) * (centres @ means.T >= _LEAST_FIT)


def _false_sense(usage: Usage, owned: Reals, fits: Reals) -> int | None:
    """The weakest sense that has no context, or is one with a stronger sense."""
    if len(bare := np.flatnonzero(~owned.any(axis=1))):
        return int(bare[-1])
    overlaps = owned @ usage.shared.T
    overlaps /= np.sort(overlaps * (fits > 0))[:, -_SPEAKERS:].mean(axis=1, keepdims=True)
    preceding = owned**2 @ usage.precedes / (owned**2).sum(axis=1)
    for sense in reversed(range(1, len(owned))):
        bridging = np.sort(np.minimum(overlaps[:sense], overlaps[sense]))[:, -_BRIDGES:].mean(axis=1)
        if (bridging > _BRIDGING).any() or (abs(preceding[:sense] - preceding[sense]) > _LOPSIDED).any():
            return sense
    return None
