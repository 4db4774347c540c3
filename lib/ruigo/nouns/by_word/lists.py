"""Which words a list of neighbours holds. Queries use this too, so it needs NumPy alone."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.nouns.sparse import Ids, Reals

LISTS = ("others", "distances", "sources", "sureness")  # parallel columns of the stage `neighbours`
# The floor is the sixth root of the corpus's triples, times this: 11 for 0.6M, 19 for 15M, 38 for 1,000M.
_FLOOR_FACTOR = 1.2
_LEAST_FLOOR = 2
# The join takes time that grows with the square of the words, so the floor rises to keep them to this many.
MOST_ATTESTED = 50_000
# A word's own compounds would crowd out everything else, so a list holds only the nearest few.
OWN_COMPOUNDS = 3
# Sureness is a logistic regression on 5,200 model-labelled neighbours, rounded, and scaled so that the
# vectors' agreement has the weight 1. The bar was then set by hand, on those labels and the gold synonyms.
_TOPIC_WEIGHT = 0.7  # within that agreement
_SPELLING_WEIGHT = 0.2
_NAME_WEIGHT = 0.55  # two surnames are alike, however little else they share
_CLASS_PULL = 0.06  # by which a thesaurus raises the cosines, of wrong neighbours too
_FIRST_BAR = 0.55  # for the first neighbour of a word in...
_FEW_TRIPLES = 10  # ...so many triples or fewer
_BAR_RISE = 0.14  # for each step in the logarithm of the rank
_BAR_FALL = 0.08  # for each step in the logarithm of the word's triples
_CLOSE_CLASS = 0.2  # a tree term this low makes a neighbour sure, as an alias does


def triple_floor(triples: Ids) -> int:
    """The triples that a word needs to be a neighbour. The counts come in falling order."""
    floor = max(_LEAST_FLOOR, round(float(triples.sum()) ** (1 / 6) * _FLOOR_FACTOR))
    return max(floor, int(triples[MOST_ATTESTED:][:1].sum()) + 1)


def name_kinds(column: pa.ChunkedArray) -> Ids:
    """From the column `name` of the words: a number for each kind of name, and -1 for other nouns."""
    return column.combine_chunks().dictionary_encode().indices.fill_null(-1).to_numpy()


def sureness(terms: Mapping[str, Reals], first_names: Ids, second_names: Ids) -> Reals:
    """Of neighbours, from the terms of their distances and their `name_kinds`."""
    agreement = (
        1 - (1 - _TOPIC_WEIGHT) * terms["vectors"] - _TOPIC_WEIGHT * terms.get("topics", terms["vectors"])
    )
    are_like_names = (first_names == second_names) & (first_names >= 0)
    values = agreement + _SPELLING_WEIGHT * (1 - terms.get("spelling", 1)) + _NAME_WEIGHT * are_like_names
    values -= _CLASS_PULL * ("tree" in terms)
    is_certain = (terms.get("alias", 1) == 0) | (terms.get("tree", 1) <= _CLOSE_CLASS)
    return np.where(is_certain, 1, values).round(2).astype(np.float32)


def are_sure(owners: Ids, triples: Ids, sureness: Reals) -> NDArray[np.bool_]:
    """A neighbour needs more the farther down it stands, and the rarer the list's own word is."""
    rise = _BAR_RISE * np.log1p(ranks_in_lists(owners))
    return sureness >= _FIRST_BAR + rise - _BAR_FALL * np.log(np.maximum(triples / _FEW_TRIPLES, 1))


def ranks_in_lists(owners: Ids, counted: NDArray[np.bool_] | None = None) -> Ids:
    """For lists that lie end to end: how many items, or `counted` items, come before each in its list."""
    before = np.arange(len(owners)) if counted is None else np.cumsum(counted) - counted
    return before - before[np.searchsorted(owners, owners)]


def few_compounds(owners: Ids, is_compound: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Marks the items to keep."""
    return ~is_compound | (ranks_in_lists(owners, is_compound) < OWN_COMPOUNDS)
