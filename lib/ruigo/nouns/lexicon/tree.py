"""The thesaurus's tree as a run stores it. It may be uneven, and a class may have several parents."""

from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import ranges, reduce_runs
from ruigo.nouns.sparse import Ids, Reals, Sparse

ROOT = 0


class Tree:
    """Nodes are numbered depth first, so that the classes under a node form few ranges."""

    def __init__(self, table: pa.Table) -> None:
        self.table, self.size = table, table.num_rows
        self.depths: Ids = table["depth"].to_numpy()
        self.words_under: Ids = table["words"].to_numpy()
        self.parents = Sparse.of_lists(table["parents"], self.size)
        self.ancestors = Sparse.of_lists(table["ancestors"], self.size)  # a node is among its own
        self._families: dict[tuple[int, ...], Ids] = {}

    @cached_property
    def information(self) -> Reals:
        """1 - log(words under the node) / log(all words): 0 for a node over all, and 1 for a node over one.

        This is the intrinsic information content of Seco, Veale and Hayes (2004), with words for concepts.
        """
        logs = np.log(np.maximum(self.words_under, 1))
        return 1 - logs / logs[ROOT] if logs[ROOT] else np.zeros(self.size)

    def code(self, node: int) -> str:
        return self.table["code"][node].as_py()

    def path(self, node: int) -> list[str]:
        """Labels from the top down, by way of each first parent."""
        if node == ROOT:
            return []
        return [*self.path(int(self.parents.row(node)[0])), self.table["label"][node].as_py()]

    def above(self, classes: Sparse) -> Sparse:
        """For rows of classes, rows of all their ancestors, each with the highest value under it."""
        ancestors = self.ancestors.take(classes.columns)
        rows, values = classes.rows[ancestors.rows], classes.values[ancestors.rows]
        return Sparse.of_cells(rows, ancestors.columns, values, classes.shape, np.maximum)

    def smallest(self, allowed: NDArray[np.bool_]) -> Ids:
        """For each node, the smallest of its allowed ancestors; failing any, the root."""
        return self._least(self.ancestors.where(allowed[self.ancestors.columns]))

    def common_ancestors(self, first: Ids, second: Ids) -> Ids:
        """The smallest node over both of each pair."""
        candidates = self.ancestors.take(first)
        return self._least(candidates.where(self.ancestors.has(second[candidates.rows], candidates.columns)))

    def families(self, nodes: Ids, levels: int) -> tuple[Ids, Sparse]:
        """The nodes under each node's ancestors so many levels up.

        Returns the number of each node's family, and a row for each family. A cell of that row stands for
        the range of nodes from its column up to, but not including, its value.
        """
        distinct, inverse = np.unique(nodes, return_inverse=True)
        numbers: dict[tuple[int, ...], int] = {}
        family = [numbers.setdefault(self._heads(node, levels), len(numbers)) for node in distinct.tolist()]
        spans = [self._ranges(heads) for heads in numbers]
        low, high = np.concatenate([np.empty((2, 0), np.int64), *spans], axis=1)
        starts = np.cumsum([0, *(each.shape[1] for each in spans)])
        return np.array(family, np.int64)[inverse], Sparse(starts, low, high, self.size)

    def _heads(self, node: int, levels: int) -> tuple[int, ...]:
        """The ancestors so many levels up; the root is its own parent."""
        heads = {node}
        for _ in range(levels):
            heads = {parent for head in heads for parent in self._parent_lists[head] or [ROOT]}
        return tuple(sorted(heads))

    def _ranges(self, heads: tuple[int, ...]) -> Ids:
        """The starts and the stops of the runs of consecutive nodes under these."""
        if heads not in self._families:
            under = np.unique(np.concatenate([self.ancestors.transposed.row(head) for head in heads]))
            last = np.flatnonzero(np.diff(under, append=-1) != 1)
            self._families[heads] = np.stack([under[np.append(0, last[:-1] + 1)], under[last] + 1])
        return self._families[heads]

    @cached_property
    def _parent_lists(self) -> list[list[int]]:
        return self.table["parents"].to_pylist()

    @cached_property
    def _by_size(self) -> Ids:
        return np.lexsort((-self.depths, self.words_under))

    @cached_property
    def _ranks(self) -> Ids:
        return np.argsort(self._by_size)

    def _least(self, candidates: Sparse) -> Ids:
        """Of each row's nodes, the one with the fewest words; of equals, the deepest."""
        ranks = self._ranks[candidates.columns]
        return self._by_size[reduce_runs(np.minimum, ranks, candidates.lengths, empty=self.size - 1)]


def family_members(families: Sparse) -> Sparse:
    """From the rows of ranges that `Tree.families` gives, rows with a 1 for each node."""
    sizes = families.values - families.columns
    nodes = ranges(families.columns, sizes)
    starts = np.concatenate([[0], np.cumsum(sizes)])[families.starts]
    return Sparse(starts, nodes, np.ones(len(nodes), np.int8), families.width)
