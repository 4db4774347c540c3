"""Dense vectors, one a row. Queries use these too, so they need NumPy alone."""

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.sparse import Reals

# Floors on divisors, so that a zero vector stays zero.
_LEAST_SQUARE = 1e-12
_LEAST_COMPONENT = 1e-9


def norms(vectors: Reals) -> Reals:
    return np.sqrt(np.maximum(np.einsum("ij,ij->i", vectors, vectors), _LEAST_SQUARE))


def unit(vectors: Reals) -> Reals:
    return vectors / norms(vectors)[:, None]


def quantised(vectors: Reals) -> NDArray[np.int8]:
    """Vectors as they are stored. Products of small integers are exact, in any order and on any machine."""
    largest = np.abs(vectors).max(axis=1, keepdims=True, initial=_LEAST_COMPONENT)
    return np.rint(vectors * (np.iinfo(np.int8).max / largest)).astype(np.int8)
