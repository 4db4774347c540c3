"""The contexts that one noun has significantly more than another, by Dunning's (1993) log-likelihood ratio.

A count is set against the noun's total in the same relation, so that a noun which is seldom a subject is
not said to avoid every verb. It must also be the higher for the noun's frequency.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.arrays import numbered

CRITICAL = 6.63  # the G² that chance exceeds once in a hundred times


def typical(own: pa.Table, other: pa.Table, frequencies: tuple[int, int], count: int) -> list[dict]:
    """Of the rows of `own` (relation, context, count), the most typical, with `other_count` and `weight`."""
    relations = numbered([*own["relation"].to_pylist(), *other["relation"].to_pylist()])[1]
    own_relations, other_relations = relations[: own.num_rows], relations[own.num_rows :]
    size = relations.max(initial=0) + 1
    counts = own["count"].to_numpy()
    totals = np.bincount(own_relations, counts, size)[own_relations]
    other_totals = np.bincount(other_relations, other["count"].to_numpy(), size)[own_relations]
    keys = [pc.binary_join_element_wise(each["relation"], each["context"], " ") for each in (own, other)]
    others = other["count"].take(pc.index_in(*keys)).fill_null(0).to_numpy()
    ratios = log_likelihood(counts, totals, others, other_totals)
    is_higher = (counts * other_totals > others * totals) & (
        counts * frequencies[1] > others * frequencies[0]
    )
    rows = own.append_column("other_count", pa.array(others)).append_column("weight", pa.array(ratios))
    order = [("weight", "descending"), ("relation", "ascending"), ("context", "ascending")]
    return rows.filter(is_higher & (ratios >= CRITICAL)).sort_by(order).slice(0, count).to_pylist()


def log_likelihood(counts: NDArray, totals: NDArray, others: NDArray, other_totals: NDArray) -> NDArray:
    def entropy(*cells: NDArray) -> NDArray:
        """Times the cells' sum."""
        whole = sum(cells)
        return whole * np.log(np.maximum(whole, 1)) - sum(
            each * np.log(np.maximum(each, 1)) for each in cells
        )

    pooled = entropy(counts + others, totals + other_totals - counts - others)
    return 2 * (pooled - entropy(counts, totals - counts) - entropy(others, other_totals - others))
