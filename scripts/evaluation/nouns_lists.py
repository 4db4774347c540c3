"""Scores lists of neighbours by how soon they reach a synonym, word by word."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.query.model import NounModel

from scripts.evaluation.nouns_gold import Reals

DEPTH = 10
SHORTLIST = 100  # neighbours that other weights may reorder; the run must store as many


def lists_of(model: NounModel, length: int = DEPTH) -> dict[str, list[str]]:
    return {word: [each.word for each in found] for word, found in model.all_neighbours(length)}


def gold_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


class Lists:
    """The mean of 1 / the rank of the first synonym. A word's list is its shortlist's nearest ten."""

    def __init__(self, path: Path, model: NounModel) -> None:
        rows = gold_rows(path)
        self.groups = np.arange(len(rows))
        self.unlisted = np.flatnonzero([row["listed"] == "0" for row in rows])
        shown = lists_of(model, SHORTLIST)
        model.run.settings["neighbours"]["thin"] = 0  # so that no list is cut short
        self._read(rows, lists_of(model, SHORTLIST), shown)

    def _read(
        self, rows: Sequence[dict[str, str]], whole: Mapping[str, list[str]], shown: Mapping[str, list[str]]
    ) -> None:
        self.pairs: list[tuple[str, str]] = []
        self._filled, self._counted, self._right = np.zeros((3, len(rows), SHORTLIST), np.bool_)
        for at, row in enumerate(rows):
            synonyms, spellings = (row[column].split("|") for column in ("synonyms", "spellings"))
            word = next((each for each in (row["word"], *spellings) if each in whole), "")
            for rank, other in enumerate(whole.get(word, [])):
                self.pairs.append((word, other))
                self._filled[at, rank] = True
                self._counted[at, rank] = other in shown[word] and other not in spellings
                self._right[at, rank] = other in synonyms

    def outcomes(self, distances: Reals) -> Reals:
        table = np.full(self._filled.shape, np.inf)
        table[self._filled] = distances
        nearest = np.argsort(table, axis=1)[:, :DEPTH]
        counted, right = (np.take_along_axis(marks, nearest, 1) for marks in (self._counted, self._right))
        return (counted * right / np.maximum(counted.cumsum(axis=1), 1)).max(axis=1)

    def score(self, outcomes: Reals, items: NDArray) -> float:
        return outcomes[items].mean()
