"""Which words a list of neighbours holds. Queries use this too, so it needs NumPy alone."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.sparse import Ids, Reals

LISTS = ("others", "distances", "sources", "sure")  # parallel columns of the stage `neighbours`
# The floor is the sixth root of the corpus's triples, times this: 11 for 0.6M, 19 for 15M, 38 for 1,000M.
_FLOOR_FACTOR = 1.2
_LEAST_FLOOR = 2
# The join takes time that grows with the square of the words, so the floor rises to keep them to this many.
MOST_ATTESTED = 50_000
# A word's own compounds would crowd out everything else, so a list holds only the nearest few.
OWN_COMPOUNDS = 3
# A neighbour is sure if both vectors have this cosine, or if one of these terms is this low. Set by hand.
_SURE_COSINE = 0.4
_SURE_TERMS = {"tree": 0.4, "spelling": 0.55, "alias": 0}


def frequency_floor(frequencies: Ids) -> int:
    """The triples that a word needs to be a neighbour. The frequencies come in falling order."""
    floor = max(_LEAST_FLOOR, round(float(frequencies.sum()) ** (1 / 6) * _FLOOR_FACTOR))
    return max(floor, int(frequencies[MOST_ATTESTED:][:1].sum()) + 1)


def is_sure(terms: Mapping[str, Reals]) -> NDArray[np.bool_]:
    """Whether a neighbour is fit for a word with little evidence, by the terms of their distance.

    One odd phrase can make two rare words share their contexts or their topics, but seldom both.
    """
    sure = np.maximum(terms["vectors"], terms.get("topics", 0)) <= 1 - _SURE_COSINE
    for name in _SURE_TERMS.keys() & terms.keys():
        sure |= terms[name] <= _SURE_TERMS[name]
    return sure


def ranks_in_lists(owners: Ids, counted: NDArray[np.bool_] | None = None) -> Ids:
    """For lists that lie end to end: how many items, or `counted` items, come before each in its list."""
    before = np.arange(len(owners)) if counted is None else np.cumsum(counted) - counted
    return before - before[np.searchsorted(owners, owners)]


def few_compounds(owners: Ids, is_compound: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Marks the items to keep."""
    return ~is_compound | (ranks_in_lists(owners, is_compound) < OWN_COMPOUNDS)
