"""Whether a word's uses differ between two parts, and by how much. Queries use this, so it needs NumPy alone.

    T = Σ (mean in one part - mean in the other)², over the word's own axes (moments.py)

If the uses were dealt to the parts at random, T would be a weighted sum of chi-squares: a regularised
Hotelling test (Chen, Paul, Prentice and Wang 2011). Its tail is taken from the chi-square with the same first
three moments (Buckley and Eagleson 1988), by Wilson and Hilferty's cube root.
"""

import math
from typing import NamedTuple

import numpy as np

from ruigo.nouns.sparse import Ids, Reals

AXES = 24  # of each word
LEAST_USES = 20  # in each of the two parts, for a word to be tested
# Past so many standard errors a change is beyond doubt, and its size should rank it. So the rest of the score
# is that of a word with at most so many uses in each part, lest the commonest words' least drift lead.
BEYOND_DOUBT, _AMPLE_USES = 5, 300
# Real uses have heavier tails than normal ones, so T is divided by this. Set on random splits of years.
_CAUTION = 1.15
_LEAST_VARIANCE = 1e-9


class Side(NamedTuple):
    """For each word, its uses in one part, and their mean and mean square on each of its axes."""

    uses: Ids
    means: Reals
    squares: Reals


def compare_uses(first: Side, second: Side) -> tuple[Reals, Reals]:
    """Each word's score, and the chance of so large a T if the parts did not differ."""
    total = first.uses + second.uses
    share = (first.uses / total)[:, None]
    mean, square = (
        share * one + (1 - share) * other for one, other in zip(first[1:], second[1:], strict=True)
    )
    variances = np.maximum(square - mean**2, _LEAST_VARIANCE) * (total / (total - 1))[:, None]
    noise = 1 / first.uses + 1 / second.uses
    sums = [(variances**power).sum(axis=1) for power in (1, 2, 3)]
    statistics = ((first.means - second.means) ** 2).sum(axis=1) / noise
    deviations, cautious = (
        (each - sums[0]) / np.sqrt(2 * sums[1]) for each in (statistics, statistics / _CAUTION)
    )
    scores = deviations - np.maximum(deviations - BEYOND_DOUBT, 0) * np.maximum(
        1 - noise * _AMPLE_USES / 2, 0
    )
    return scores, chi_square_tail(cautious, sums[1] ** 3 / sums[2] ** 2)


def chi_square_tail(deviations: Reals, freedoms: Reals) -> Reals:
    """The chance that a chi-square lies so many standard deviations above its mean, or more."""
    ratios, spread = 1 + deviations * np.sqrt(2 / freedoms), 2 / (9 * freedoms)
    return normal_tail((np.cbrt(ratios) - 1 + spread) / np.sqrt(spread))


def normal_tail(deviations: Reals) -> Reals:
    return np.fromiter(map(math.erfc, (deviations / math.sqrt(2)).tolist()), np.float64) / 2


def false_discovery_rates(chances: Reals) -> Reals:
    """The q-value of each p-value: the least rate at which Benjamini and Hochberg (1995) would list it."""
    order = np.argsort(-chances)
    rates = np.empty(len(chances))
    rates[order] = np.minimum.accumulate(chances[order] * len(chances) / np.arange(len(chances), 0, -1))
    return rates
