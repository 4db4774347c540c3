"""Each attested word's nearest attested words, by a broadcast block join.

A task joins its block of words with all of them, over shared contexts, ancestors, pieces of spelling and
glosses, and multiplies their vectors. That gives each distance but for a few corrections, so the nearest
are then measured in full.
"""

from functools import cached_property

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from ruigo.arrays import numbered
from ruigo.nouns.by_word.distance import WordSpace
from ruigo.nouns.by_word.lists import LISTS, OWN_COMPOUNDS, few_compounds, ranks_in_lists, sureness
from ruigo.nouns.by_word.spelling import ACROSS_SCRIPTS, Spellings
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.matrices import as_scipy
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.sparse import Ids, Reals

SCHEMA = "id int, others array<int>, distances array<double>, sources array<byte>, sureness array<float>"
_SPARE = 20  # words measured in full beyond those that are kept
# An ancestor of more than this share of the words adds little to any distance, and much to the join.
_BROAD_ANCESTOR = 0.1
_STRIDE = 32  # the highest scores are sought among the maxima of groups of this size


class NeighbourSearch:
    def __init__(self, space: WordSpace, names: Ids, count: int) -> None:
        """The `count` nearest to each of the first words, whose `name_kinds` are given."""
        self._space, self._names, self._count = space, names, count
        self._words = np.arange(len(names))

    def __call__(self, block: Ids) -> pa.RecordBatch:
        first, second = self._shortlists(block)
        pairs = Pairs(first, second, np.zeros(len(first), np.bool_))
        terms = self._space.terms(pairs)
        distances, sources = self._space.between(pairs, terms)
        order = np.lexsort((second, distances, first))
        order = order[~np.isnan(distances[order])]
        order = order[
            few_compounds(first[order], self._spellings.is_compound_of(second[order], first[order]))
        ]
        order = order[ranks_in_lists(first[order]) < self._count]
        starts = np.searchsorted(first[order], np.append(block, block[-1] + 1)).astype(np.int32)
        sure = sureness(terms, self._names[first], self._names[second])
        values = second.astype(np.int32), distances, sources.astype(np.int8), sure
        lists = [pa.ListArray.from_arrays(starts, each[order]) for each in values]
        return pa.record_batch([block.astype(np.int32), *lists], names=["id", *LISTS])

    def _shortlists(self, block: Ids) -> tuple[Ids, Ids]:
        scores = self._scores(block)
        scores[np.arange(len(block)), block] = -np.inf
        # A word's own compounds are ranked apart, as it may have hundreds.
        owners, compounds = self._compounds[block].tocoo().coords
        order = np.lexsort((-scores[owners, compounds], owners))
        near = order[ranks_in_lists(owners[order]) < OWN_COMPOUNDS + _SPARE]
        scores[owners, compounds] = -np.inf
        rows, others = _highest(scores, self._count + _SPARE)
        return block[np.concatenate([rows, owners[near]])], np.concatenate([others, compounds[near]])

    def _scores(self, block: Ids) -> Reals:
        """Block by word: the higher, the nearer."""
        blend, size = self._space.blend, len(self._words)
        cosines = {name: vectors[block] @ vectors.T for name, vectors in self._vectors.items()}
        agreement = cosines.get("topics", cosines["vectors"])
        scores = _joined(*self._contexts, block).toarray()
        np.sqrt(scores, out=scores)
        scores *= np.float32(blend["contexts"])
        scores += cosines["vectors"]
        scores -= self._space.handicaps[:size]
        flat = scores.ravel()
        at, likeness = _cells(_joined(*self._pieces, block))
        np.add.at(flat, at, likeness * np.maximum(agreement.ravel()[at], 0))
        for row, has_kanji in zip(agreement, self._spellings.has_kanji[block].tolist(), strict=True):
            row *= self._agreement_weights[has_kanji]
        scores += agreement
        flat[_cells(self._glosses[block])[0]] += np.float32(blend["alias"])
        at, information = _cells(_joined(*self._ancestry, block))
        np.maximum.at(flat, at, flat[at] + information)
        return scores

    @cached_property
    def _vectors(self) -> dict[str, Reals]:
        size = len(self._words)
        return {name: unit(each[:size].astype(np.float32)) for name, each in self._space.vectors.items()}

    @cached_property
    def _agreement_weights(self) -> dict[bool, Reals]:
        """What the topics' cosine with each word counts for, by whether a word has kanji."""
        own, across = self._space.weights.get("topics", 0), ACROSS_SCRIPTS * self._space.blend["spelling"]
        marks = self._spellings.has_kanji
        return {has: (own + across * (marks != has)).astype(np.float32) for has in (False, True)}

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self._space.spellings[: len(self._words)])

    @cached_property
    def _contexts(self) -> tuple[csr_array, csr_array]:
        return _sides(as_scipy(self._space.contexts(self._words).take(self._words)), 1)

    @cached_property
    def _pieces(self) -> tuple[csr_array, csr_array]:
        words, places = np.nonzero(self._spellings.weights)
        distinct, pieces = numbered(self._spellings.pieces[words, places])
        cells = self._spellings.weights[words, places], (words, pieces)
        return _sides(csr_array(cells, (len(self._words), len(distinct))), self._space.blend["spelling"])

    @cached_property
    def _glosses(self) -> csr_array:
        return as_scipy(self._space.glosses)[: len(self._words), : len(self._words)]

    @cached_property
    def _ancestry(self) -> tuple[csr_array, csr_array]:
        rows = self._space.ancestry(self._words)
        members = np.bincount(rows.columns, minlength=rows.width)
        rows = rows.where(members[rows.columns] <= max(_BROAD_ANCESTOR * len(self._words), _SPARE**2))
        # A borrowed class counts once for a pair, whether one word borrows or both; this lies between.
        borrowed = np.where(self._space.listed[rows.rows], 1, self._space.blend["borrowed"] ** 0.75)
        return _sides(as_scipy(rows.with_values(rows.values * borrowed)), self._space.blend["tree"])

    @cached_property
    def _compounds(self) -> csr_array:
        """Word by word: its compounds."""
        size = len(self._words)
        ids = dict(zip(self._space.spellings, range(size), strict=False))
        found = {
            (ids[part], compound)
            for spelling, compound in ids.items()
            for cut in range(1, len(spelling))
            for part in (spelling[:cut], spelling[cut:])
            if part in ids
        }
        words, compounds = np.array(list(found), np.int64).reshape(-1, 2).T
        kept = self._spellings.is_compound_of(compounds, words)
        return csr_array((kept[kept], (words[kept], compounds[kept])), shape=(size, size))


def _sides(rows: csr_array, weight: float) -> tuple[csr_array, csr_array]:
    rows = rows.astype(np.float32)
    return rows * np.float32(weight), rows.T.tocsr()


def _joined(rows: csr_array, by_column: csr_array, block: Ids) -> csr_array:
    """The block's product with `by_column`, not yet summed: a cell for each column that two words share."""
    own = rows[block]
    met = by_column[own.indices]
    met.data *= np.repeat(own.data, np.diff(met.indptr))
    return csr_array((met.data, met.indices, met.indptr[own.indptr]), shape=(len(block), met.shape[1]))


def _cells(rows: csr_array) -> tuple[Ids, Reals]:
    """Each cell's place in the flattened matrix, and its value."""
    cells = rows.tocoo()
    return cells.row.astype(np.int64) * rows.shape[1] + cells.col, cells.data


def _highest(scores: Reals, count: int) -> tuple[Ids, Ids]:
    """The rows and columns of each row's `count` highest finite scores; of equals, the first."""
    groups = scores.shape[1] // _STRIDE
    least = np.finfo(np.float32).min
    if groups > count:
        maxima = scores[:, : groups * _STRIDE].reshape(len(scores), _STRIDE, groups).max(axis=1)
        least = np.maximum(np.partition(maxima, -count)[:, -count, None], least)
    rows, columns = np.divmod(np.flatnonzero(scores >= least), scores.shape[1])
    order = np.lexsort((-scores[rows, columns], rows))
    order = order[ranks_in_lists(rows[order]) < count]
    return rows[order], columns[order]
