"""Pairs of words to measure, by either method."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.sparse import Ids


class Pairs(NamedTuple):
    first: Ids
    second: Ids
    # Whether either word only stands in for the one that was asked, as its ending does.
    indirect: NDArray[np.bool_]
