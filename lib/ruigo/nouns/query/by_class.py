"""The paper's distance: 1 / SIM between the two words' nearest classes."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ruigo.arrays import reduce_runs
from ruigo.nouns.by_class import estimation
from ruigo.nouns.by_class.similarity import hindle_terms
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query.measure import Grounds, sense_pairs
from ruigo.nouns.query.results import Evidence
from ruigo.nouns.query.stored import Stored, StoredRows
from ruigo.nouns.sparse import Ids, Reals

_ORIGINS_SHOWN = 5  # of the measured pairs behind an estimate


class ClassMeasure:
    def __init__(self, stored: Stored) -> None:
        self.stored = stored
        columns, shape = ("others", "similarities"), (stored.nodes, stored.nodes)
        self.measured = StoredRows(stored.run, "similarities", columns, shape, estimation.fixed_point)

    @cached_property
    def known(self) -> NDArray[np.bool_]:
        return self.stored.classes.lengths > 0

    @cached_property
    def classes(self) -> Ids:
        return np.flatnonzero(self.stored.members.lengths)

    def between_words(self, pairs: Pairs) -> tuple[Reals, Ids]:
        first, second, lengths = sense_pairs(self.stored.classes, pairs.first, pairs.second)
        distances, steps = self.between_classes(first, second)
        least = reduce_runs(np.fmin, distances, lengths, empty=np.nan)
        # Of equally near pairs of classes, the one with the earliest step names the source.
        steps = np.where(distances == np.repeat(least, lengths), steps, np.iinfo(steps.dtype).max)
        steps = reduce_runs(np.minimum, steps, lengths)
        return least, np.where(np.isnan(least), estimation.UNDEFINED, steps)

    def sort_keys(self, words: Ids) -> Ids:
        """Words of near classes share their families, whose sums are then made once."""
        classes = self.stored.classes.take(words)
        return reduce_runs(np.minimum, classes.columns, classes.lengths)

    def between_classes(self, first: Ids, second: Ids) -> tuple[Reals, Ids]:
        # Each distinct pair once, and in the table's order, which makes the look-ups quick.
        keys = np.minimum(first, second).astype(np.int64) * self.stored.nodes + np.maximum(first, second)
        keys, inverse = np.unique(keys, return_inverse=True)
        low, high = np.divmod(keys, self.stored.nodes)
        similarities, steps = estimation.similarities(low, high, self.measured, self.stored.tree)
        return 1 / similarities[inverse], steps[inverse]

    def source(self, code: int) -> str:
        return estimation.step_name(code)

    def candidates(self, words: Ids, count: int, allowed: NDArray[np.bool_]) -> list[Ids]:
        return [self._candidates(word, count + 1, allowed) for word in words.tolist()]

    def _candidates(self, word: int, count: int, allowed: NDArray[np.bool_]) -> Ids:
        def words_of(classes: Ids) -> Ids:
            """The `count` commonest of each class: its words are all equally far."""
            held = self.stored.classes.transposed.take(classes)
            held = held.where(self.stored.may_neighbour(word, held.columns) & allowed[held.columns])
            return np.unique(held.columns[np.arange(len(held.columns)) - held.starts[held.rows] < count])

        own = self.stored.classes.row(word)
        if len(found := words_of(own)) >= count:
            return found
        first, second = np.repeat(own, len(self.classes)), np.tile(self.classes, len(own))
        distances = np.fmin.reduce(self.between_classes(first, second)[0].reshape(len(own), -1))
        ordered, reach = np.sort(distances[~np.isnan(distances)]), count
        while True:  # a class may have no word to offer
            found = words_of(self.classes[distances <= ordered[:reach][-1]])
            if len(found) >= count or reach >= len(ordered):
                return found
            reach *= 2

    def grounds(self, first: int, second: int, *, indirect: bool) -> Grounds:
        ones, others, _ = sense_pairs(self.stored.classes, np.array([first]), np.array([second]))
        distances, steps = self.between_classes(ones, others)
        best = np.lexsort((steps, distances))[0]
        classes, step = (int(ones[best]), int(others[best])), int(steps[best])
        evidence = []
        if step == estimation.MEASURED:
            evidence = [Evidence("SIM", float(1 / distances[best]), 1.0, "summed over the shared verbs")]
        elif step > estimation.MEASURED:
            evidence = self._origins(*classes, step)
        return Grounds(evidence, classes, "class_contexts", classes)

    def _origins(self, first: int, second: int, step: int) -> list[Evidence]:
        tree = self.stored.tree
        ones, others, values = estimation.origins(first, second, step, self.measured, tree)
        levels, mean = estimation.estimate_of(step)
        which = "one class and the other's relatives" if mean == "a" else "the two classes' relatives"
        detail = f"the mean of {len(values):,} measured pairs of {which}, {levels} up the tree"
        evidence = [Evidence("SIM", float(values.mean()), 1.0, detail)]
        for at in np.argsort(-values, kind="stable")[:_ORIGINS_SHOWN].tolist():
            pair = " and ".join(self.stored.class_name(int(node)) for node in (ones[at], others[at]))
            evidence.append(Evidence("origin", float(values[at]), 1 / len(values), pair))
        return evidence

    def contributions(self, first: Reals, second: Reals) -> Reals:
        return hindle_terms(first, second)
