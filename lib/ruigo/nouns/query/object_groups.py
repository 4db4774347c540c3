"""Groups a verb's objects into senses, by Ward's method (1963) and then by average linkage.

1. Ward's method cuts the objects into pieces. An object's mass is the square root of its Dice coefficient
   with the verb, so that the main uses come apart before the odd objects do. Average linkage alone would
   make one giant group, since the crowding and rarity in a distance keep some words far from all others.
   If a number of groups is asked for, the pieces are the groups.
2. Otherwise pieces merge, by average linkage, while they are nearer than almost any two common nouns.
   Two main uses must be nearer still.
3. The groups with the largest shares are the senses, and the other objects are in none.

The scale of distances differs between runs, so each threshold is a quantile of the background: the matrix of
some of the run's common nouns. The constants were set by a model that read the groups of real verbs.
"""

from collections.abc import Sequence

import numpy as np

from ruigo.nouns.sparse import Ids, Reals

NO_SENSE = -1  # the label of an object that is in no group

# Pronouns and formal nouns, which go with any verb and say nothing of its sense.
_EMPTY_NOUNS = frozenset(
    {"これ", "それ", "あれ", "どれ", "之", "これら", "それら", "ここ", "そこ", "あそこ", "どこ"}
    | {"こちら", "そちら", "あちら", "どちら", "いずれ", "何", "なに", "何か", "誰", "だれ"}
    | {"こと", "事", "もの", "ところ", "ほう", "方", "全て", "すべて", "全部", "一部", "多く"}
)
_MOST_OBJECTS = 100  # measuring takes time that grows with the square of this
_ENOUGH_OBJECTS = 50  # objects seen once, which may be errors, only make up this number
_COMMON_NOUNS = 2000  # the background is drawn from so many of the commonest nouns
_BACKGROUND_NOUNS = 80

_PIECES = 24
_MOST_SENSES = 16
_LEAST_SHARE = 0.005  # of the counts, for a sense
_MAIN_SHARE = 0.04  # of the counts, for a main use
_SAME_SENSE = 0.01  # the quantile of the background under which two main uses' mean distance makes them one
_KINDRED = 0.03  # and the quantile for a lesser piece and any other
_UNRELATED = 0.9  # the quantile of the background that stands for any greater distance, or an unknown one
_SYNONYMOUS = 0.25  # the quantile of the objects' distances to their nearest, which counts as no distance


def choose_objects(nouns: Sequence[str], counts: Ids, weights: Reals) -> Ids:
    """Which of a verb's objects to group, the most frequent first. `weights` are their logDice."""
    telling = [at for at, noun in enumerate(nouns) if noun not in _EMPTY_NOUNS]
    telling.sort(key=lambda at: (-int(counts[at]), -weights[at], nouns[at]))
    repeated = sum(counts[at] > 1 for at in telling)
    return np.array(telling[: min(max(repeated, _ENOUGH_OBJECTS), _MOST_OBJECTS)], np.int64)


def choose_background(nouns: Ids) -> Ids:
    """Of a run's nouns, the commonest first, those whose matrix is the background."""
    common = nouns[:_COMMON_NOUNS]
    return common[:: max(1, len(common) // _BACKGROUND_NOUNS)][:_BACKGROUND_NOUNS]


def group_objects(
    distances: Reals, counts: Ids, weights: Reals, groups: int | None = None, *, background: Reals
) -> Ids:
    """Each object's group, numbered by falling share. `weights` are the objects' logDice with the verb.

    With `groups` there are so many, or one for each object if those are fewer, and none has NO_SENSE.
    """
    if groups is not None and groups < 1:
        raise ValueError(f"objects cannot fall into {groups} groups")
    if len(counts) < 2:
        return np.zeros(len(counts), np.int64)
    same_sense, kindred, unrelated = _thresholds(background)
    distances = _capped(distances, unrelated)
    # Ties go to the earlier object, so the order must owe nothing to the caller's.
    order = np.lexsort((*np.sort(distances).T[::-1], -weights, -counts.astype(np.int64)))
    distances, counts, masses = distances[np.ix_(order, order)], counts[order], _masses(weights[order])
    if groups is None:
        pieces = ward_clusters(_above_synonyms(distances), masses, _PIECES)
        shares = counts / counts.sum()
        labels = _by_share(merge_near(distances, masses, shares, pieces, same_sense, kindred), counts)
        labels[(labels >= _MOST_SENSES) | (np.bincount(labels, shares)[labels] < _LEAST_SHARE)] = NO_SENSE
    else:
        labels = _by_share(ward_clusters(_above_synonyms(distances), masses, groups), counts)
    return labels[np.argsort(order)]


def best_members(distances: Reals, counts: Ids, weights: Reals, labels: Ids, group: int) -> Ids:
    """A group's objects in the order to show them: by their counts, of which the least typical keeps half."""
    members = np.flatnonzero(labels == group)
    within = distances[np.ix_(members, members)]
    within = _capped(within, within[np.isfinite(within)].max(initial=0))
    remoteness = np.sort(within * _masses(weights[members])).sum(axis=1)
    more_typical = (remoteness[:, None] > remoteness).sum(axis=1)
    merits = counts[members] * (1 - more_typical / max(1, len(members) - 1) / 2)
    return members[np.lexsort((remoteness, -weights[members], -merits))]


def ward_clusters(squares: Reals, masses: Reals, clusters: int) -> Ids:
    """Each item's cluster, known by its first item. `squares` are taken for squared Euclidean distances."""
    masses, labels = masses.copy(), np.arange(len(masses))
    costs = squares * np.outer(masses, masses) / np.add.outer(masses, masses)
    np.fill_diagonal(costs, np.inf)
    for _ in range(len(labels) - clusters):
        one, other = sorted(divmod(int(costs.argmin()), len(labels)))
        # The update of Lance and Williams.
        summed = (masses[one] + masses) * costs[one] + (masses[other] + masses) * costs[other]
        masses_of_three = masses[one] + masses[other] + masses
        costs[one] = costs[:, one] = (summed - masses * costs[one, other]) / masses_of_three
        costs[other] = costs[:, other] = np.inf
        masses[one] += masses[other]
        labels[labels == other] = one
    return labels


def merge_near(
    distances: Reals, masses: Reals, shares: Reals, labels: Ids, main_limit: float, lesser_limit: float
) -> Ids:
    """Again and again, merges the nearest two clusters whose members' mean distance is within their limit."""
    labels = labels.copy()
    while len(clusters := np.unique(labels)) > 1:
        parts = (labels == clusters[:, None]) * masses
        parts /= parts.sum(axis=1, keepdims=True)
        means = parts @ distances @ parts.T
        is_main = np.bincount(labels, shares)[clusters] >= _MAIN_SHARE
        means[means > np.where(np.outer(is_main, is_main), main_limit, lesser_limit)] = np.inf
        np.fill_diagonal(means, np.inf)
        if np.isinf(means.min()):
            break
        one, other = sorted(divmod(int(means.argmin()), len(clusters)))
        labels[labels == clusters[other]] = clusters[one]
    return labels


def _thresholds(background: Reals) -> list[float]:
    """If no two nouns of the background are apart, only what is at no distance counts as near."""
    apart = background[np.isfinite(background) & (background > 0)]
    return np.quantile(apart, [_SAME_SENSE, _KINDRED, _UNRELATED]).tolist() if len(apart) else [0.0, 0.0, 1.0]


def _capped(distances: Reals, most: float) -> Reals:
    """The paper's 1 / SIM has a heavy tail, which would otherwise decide every mean."""
    capped = np.fmin(distances, most, dtype=np.float64)
    np.fill_diagonal(capped, 0)
    return capped


def _above_synonyms(distances: Reals) -> Reals:
    """Even synonyms are far from 0, and Ward's method would keep two frequent ones apart."""
    to_nearest = np.sort(distances)[:, 1]
    return np.maximum(distances - np.quantile(to_nearest, _SYNONYMOUS), 0)


def _masses(log_dice: Reals) -> Reals:
    return np.exp2(log_dice / 2, dtype=np.float64)


def _by_share(labels: Ids, counts: Ids) -> Ids:
    _, labels = np.unique(labels, return_inverse=True)
    return np.argsort(np.argsort(-np.bincount(labels, counts), kind="stable"))[labels]
