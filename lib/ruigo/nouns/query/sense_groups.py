"""Finds a noun's senses, after clustering by committee (Pantel and Lin 2002).

A witness is a noun that shares contexts with the word. Its overlap in a context c is the product of their two
weights of c, so that its overlaps add up to the cosine of their contexts.

1. Witnesses are chosen in rounds, each by the contexts that earlier ones leave uncovered. So a lesser sense
   is heard too.
2. Average linkage forms committees. Two witnesses are alike by the mean of two cosines: of their vectors, and
   of the contexts that they share with the word.
3. From the strongest down, a committee joins the group whose first committee is nearest, or starts a group.
4. Each context goes to the group that explains it best: Σ its members' weights / √(its members).
5. The strongest group is a sense. Another is one only if it is strong, weighty and far from each stronger
   sense. A sense is known by its centre, the mean vector of its leading members.

The constants were set on model-labelled nouns, to miss a sense rather than to split one.
"""

import numpy as np

from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.sparse import Ids, Reals

_ROUNDS = 10
_ROUND_WITNESSES = 20
_UNCOVERED = 0.8  # what is left of a context's weight after each witness that has it
_COMMITTEE_LIKENESS = 0.21  # the least mean likeness at which two committees merge
_COMMITTEE_SIZE = 4  # fewer witnesses may agree by chance
_LEADERS = 10  # the members with the most overlap, which stand for a committee or a group
_NEAR = 0.27  # the cosine of mean vectors at which a committee joins a group
# A group's strength is the mean overlap of its first few members, in its own contexts but for the few
# largest. Those may be one set phrase: 電話をかける does not make 電話 a kind of 迷惑.
_STRONG_MEMBERS = 5
_SET_PHRASES = 3
_LEAST_STRENGTH = 0.035
_LEAST_WEIGHT = 0.1  # the part of the word's squared weights that lies in a sense's contexts
_SAME_SENSE = 0.3  # groups whose centres have this cosine are sides of one sense


def choose_witnesses(weights: Reals, shared: Reals, trust: Reals) -> Ids:
    """Rows of `shared`, which holds other nouns' weights of the word's contexts."""
    uncovered, is_free = weights.copy(), np.ones(len(shared), np.bool_)
    for _ in range(_ROUNDS):
        scores = (shared @ uncovered) * trust * is_free
        best = np.argsort(-scores, kind="stable")[:_ROUND_WITNESSES]
        best = best[scores[best] > 0]
        is_free[best] = False
        uncovered *= _UNCOVERED ** np.count_nonzero(shared[best], axis=0)
    return np.flatnonzero(~is_free)


def sense_centres(weights: Reals, shared: Reals, vectors: Reals) -> Reals:
    """A row for each sense, the strongest first. The weights, the vectors and the centres have length 1."""
    groups = _groups(weights, shared, vectors)
    if not groups:
        return vectors[:0]
    # A mean would favour small groups, and a sum large ones.
    explained = np.array([shared[members].sum(axis=0) / len(members) ** 0.5 for members in groups])
    owned = weights * (best_only(explained) > 0)
    leaders = [
        members[np.argsort(-(shared[members] @ own), kind="stable")[:_LEADERS]]
        for members, own in zip(groups, owned, strict=True)
    ]
    centres = unit(np.array([vectors[members].sum(axis=0) for members in leaders]))
    overlaps = np.array([shared[members[:_STRONG_MEMBERS]].mean(axis=0) for members in leaders]) * owned
    strengths = np.sort(overlaps)[:, :-_SET_PHRASES].sum(axis=1)
    stands = (strengths >= _LEAST_STRENGTH) & ((owned**2).sum(axis=1) >= _LEAST_WEIGHT)
    strongest, *others = np.argsort(-strengths, kind="stable").tolist()
    senses = [strongest]
    for group in others:
        if stands[group] and (centres[senses] @ centres[group]).max() < _SAME_SENSE:
            senses.append(group)
    return centres[senses]


def best_only(scores: Reals) -> Reals:
    """Each column's highest score, with 0 in place of the others; of equals, the first."""
    return scores * (scores.argmax(axis=0) == np.arange(len(scores))[:, None])


def average_linkage(likeness: Reals, least: float) -> list[Ids]:
    """Merges the two most alike clusters, for as long as their members' mean likeness is `least` or more."""
    likeness, clusters = likeness.copy(), [[item] for item in range(len(likeness))]
    np.fill_diagonal(likeness, -np.inf)
    for _ in clusters[1:]:
        one, other = divmod(int(likeness.argmax()), len(clusters))
        if likeness[one, other] < least:
            break
        size, added = len(clusters[one]), len(clusters[other])
        likeness[one] = likeness[:, one] = (size * likeness[one] + added * likeness[other]) / (size + added)
        likeness[other] = likeness[:, other] = -np.inf
        clusters[one], clusters[other] = clusters[one] + clusters[other], []
    return [np.array(sorted(cluster)) for cluster in clusters if cluster]


def _groups(weights: Reals, shared: Reals, vectors: Reals) -> list[Ids]:
    profiles = unit(shared * np.sqrt(weights))
    clusters = average_linkage((vectors @ vectors.T + profiles @ profiles.T) / 2, _COMMITTEE_LIKENESS)
    committees, overlaps = [each for each in clusters if len(each) >= _COMMITTEE_SIZE], shared @ weights
    committees.sort(key=lambda members: -np.sort(overlaps[members])[-_LEADERS:].sum())
    means = [overlaps[members] @ vectors[members] for members in committees]
    centres = unit(np.reshape(means, (len(committees), vectors.shape[1])))
    # A group is known by its first committee. Its own mean would drift until it was near everything.
    groups: dict[int, Ids] = {}
    for at, members in enumerate(committees):
        cosines = centres @ centres[at]
        first = max(groups, key=cosines.__getitem__, default=None)
        if first is None or cosines[first] < _NEAR:
            groups[at] = members
        else:
            groups[first] = np.concatenate([groups[first], members])
    return list(groups.values())
