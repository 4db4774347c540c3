"""The paper's test of verb senses: each example in turn is hidden, and takes the sense of the nearest other."""

from collections.abc import Iterator, Sequence

import numpy as np

from ruigo.nouns.model import NounModel
from ruigo.nouns.query.measure import sense_pairs
from ruigo.nouns.results import SenseExample
from ruigo.nouns.senses import ranked_senses
from ruigo.nouns.sparse import Ids, Reals, reduce_runs
from ruigo.report import Cell, Section

RIGHT, NEAR, WRONG = range(3)
_NOTE = (
    "Each example in turn is hidden and takes the sense of the nearest other. ○: right. △: the right sense "
    "came second or, by the tree's own distance, was among several tied. ×: neither, or no distance."
)


def sense_section(model: NounModel, examples: Sequence[SenseExample]) -> Section:
    patterns: dict[str, list[SenseExample]] = {}
    for example in dict.fromkeys(examples):
        patterns.setdefault(example.particle + example.verb, []).append(example)
    rows: list[tuple[Cell, ...]] = []
    total = np.zeros(7, np.int64)
    for pattern, group in patterns.items():
        if marks := list(_marks(model, group)):
            by_tree, by_run = (np.bincount(each, minlength=3) for each in zip(*marks, strict=True))
            counts = np.concatenate([[len(marks)], by_tree, by_run])
            rows.append((pattern, len({each.sense for each in group}), *counts.tolist()))
            total += counts
    columns = ("pattern", "senses", "questions", "tree ○", "tree △", "tree ×", "run ○", "run △", "run ×")
    return Section("Choosing a verb's sense", columns, [*rows, ("total", None, *total.tolist())], _NOTE)


def _marks(model: NounModel, group: Sequence[SenseExample]) -> Iterator[tuple[int, int]]:
    """By the tree and by the run, for each example that has a choice which includes its own sense."""
    nouns = [each.noun for each in group]
    distances, levels = model.matrix(nouns), _common_levels(model, nouns)
    for at, hidden in enumerate(group):
        others = [other for other, noun in enumerate(nouns) if noun != hidden.noun]
        senses = {group[other].sense for other in others}
        if hidden.sense in senses and len(senses) > 1:
            rest = [group[other] for other in others]
            yield _tree_mark(hidden, rest, levels[at, others]), _run_mark(hidden, rest, distances[at, others])


def _run_mark(hidden: SenseExample, others: Sequence[SenseExample], distances: Reals) -> int:
    choices = ranked_senses(others, distances, [""] * len(others))
    ranked = [choice.sense for choice in choices[:WRONG] if choice.distance is not None]
    return ranked.index(hidden.sense) if hidden.sense in ranked else WRONG


def _tree_mark(hidden: SenseExample, others: Sequence[SenseExample], levels: Ids) -> int:
    nearest = {others[at].sense for at in np.flatnonzero((levels == levels.max()) & (levels >= 0)).tolist()}
    return WRONG if hidden.sense not in nearest else RIGHT if len(nearest) == 1 else NEAR


def _common_levels(model: NounModel, nouns: Sequence[str]) -> Ids:
    """The depth of each two nouns' deepest common ancestor, or -1."""
    tree = model.stored.tree
    ids = np.array([match.id if match else -1 for match in model.matches(nouns)])
    first, second = np.repeat(ids, len(ids)), np.tile(ids, len(ids))
    ones, others, lengths = sense_pairs(model.stored.classes, np.maximum(first, 0), np.maximum(second, 0))
    levels = reduce_runs(np.maximum, tree.depths[tree.common_ancestors(ones, others)], lengths, empty=-1)
    return np.where((first >= 0) & (second >= 0), levels, -1).reshape(len(ids), -1)
