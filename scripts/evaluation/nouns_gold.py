"""Rated pairs and verb senses, scored item by item so that items can be resampled and held out."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

Reals = NDArray[np.float64]
RESAMPLES = 1000
FOLDS = 5
REPEATS = 5


def _rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


class Ratings:
    """Spearman's rho against people's ratings. An item's outcome is its distance's rank."""

    def __init__(self, path: Path) -> None:
        self.path, rows = path, _rows(path)
        self.pairs = [(first, second) for first, second, _ in rows]
        self.ratings = np.array([float(rating) for *_, rating in rows])
        self.groups = np.arange(len(rows))

    def outcomes(self, distances: Reals) -> Reals:
        return rankdata(-np.nan_to_num(distances, nan=np.nanmedian(distances)))

    def score(self, outcomes: Reals, items: NDArray) -> float:
        return np.corrcoef(rankdata(outcomes[items]), rankdata(self.ratings[items]))[0, 1]


class Senses:
    """Accuracy of the nearest other example's sense. A verb's questions stay together in a fold."""

    def __init__(self, path: Path) -> None:
        self.path = path
        verbs: dict[str, list[tuple[str, str]]] = {}
        for verb, particle, sense, noun in _rows(path):
            verbs.setdefault(particle + verb, []).append((sense, noun))
        self.pairs: list[tuple[str, str]] = []
        self.questions: list[tuple[str, int, list[str]]] = []  # the answer, its first pair, each pair's sense
        groups = []
        for number, examples in enumerate(verbs.values()):
            for answer, hidden in examples:
                offered = [sense for sense, noun in examples if noun != hidden]
                if answer in offered and set(offered) != {answer}:
                    self.questions.append((answer, len(self.pairs), offered))
                    self.pairs += [(hidden, noun) for _, noun in examples if noun != hidden]
                    groups.append(number)
        self.groups = np.unique(groups, return_inverse=True)[1]

    def outcomes(self, distances: Reals) -> Reals:
        values, credit = np.nan_to_num(distances, nan=np.inf).tolist(), []
        for answer, start, offered in self.questions:
            own = values[start : start + len(offered)]
            tied = {sense for sense, value in zip(offered, own, strict=True) if value == min(own)}
            credit.append(1 / len(tied) if answer in tied else 0)
        return np.array(credit)

    def score(self, outcomes: Reals, items: NDArray) -> float:
        return outcomes[items].mean()


class Task(Protocol):
    pairs: list[tuple[str, str]]
    groups: NDArray  # of each item

    def outcomes(self, distances: Reals) -> Reals: ...

    def score(self, outcomes: Reals, items: NDArray) -> float: ...


def with_interval(task: Task, repeats: Sequence[Reals]) -> str:
    """The score, averaged over repeats, and its 95% bootstrap interval."""
    random, count = np.random.default_rng(0), task.groups.max() + 1
    everything = np.arange(len(task.groups))

    def score(items: NDArray) -> float:
        return float(np.mean([task.score(outcomes, items) for outcomes in repeats]))

    drawn = (np.bincount(random.integers(count, size=count), minlength=count) for _ in range(RESAMPLES))
    low, high = np.percentile(
        [score(np.repeat(everything, times[task.groups])) for times in drawn], [2.5, 97.5]
    )
    return f"{score(everything):.3f} ({low:.2f}–{high:.2f})"


def out_of_fold(tasks: Sequence[Task], grid: Sequence[Sequence[Reals]]) -> list[list[Reals]]:
    """For each task and repeat, each item's outcome under the setting that did best on the other folds.

    `grid` holds each setting's outcomes on each task. One setting serves all the tasks.
    """
    random = np.random.default_rng(0)
    results: list[list[Reals]] = [[] for _ in tasks]
    for _ in range(REPEATS):
        folds = [(random.permutation(task.groups.max() + 1) % FOLDS)[task.groups] for task in tasks]
        held = [np.empty(len(each)) for each in folds]
        for fold in range(FOLDS):
            merits = [
                sum(task.score(own, at != fold) for task, own, at in zip(tasks, setting, folds, strict=True))
                for setting in grid
            ]
            for outcomes, best, at in zip(held, grid[np.argmax(merits)], folds, strict=True):
                outcomes[at == fold] = best[at == fold]
        for result, outcomes in zip(results, held, strict=True):
            result.append(outcomes)
    return results
