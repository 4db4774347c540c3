"""Revising the thesaurus: classes that the corpus finds too fine or too coarse, and places for new nouns."""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np

from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.model import NounModel
from ruigo.nouns.sparse import Sparse
from ruigo.report.sections import Cell, Section

_GROUPS_SHOWN = 15  # parents in each of the two lists
_LEAST_PAIRS = 3  # a parent with fewer measured pairs of children is not judged
_NOUNS_SHOWN = 50  # unlisted nouns that get a proposal
_VOTERS_SHOWN = 4  # for each proposal
_CONTEXTS_SHOWN = 3  # for each proposal
_VOTERS = 30  # the neighbours that vote, if they are listed; set by hand
# A neighbour has a vote e times smaller if it is farther by this share of the terms' weights. Set by hand.
_VOTE_SCALE = 1 / 38


class Proposal(NamedTuple):
    node: int
    share: float  # of the votes
    voters: list[str]


def granularity_sections(model: NounModel) -> list[Section]:
    """Only measured similarities count: estimates come from the tree, and would merely confirm it."""
    stored, tree = model.stored, model.stored.tree
    table = model.run.table("similarities")
    size = max(stored.nodes, table["id"].to_numpy().max() + 1)  # lone words follow the tree's nodes
    measured = Sparse.of_table(table, "others", "similarities", (size, size))
    groups = []
    for parent in np.flatnonzero(tree.parents.transposed.lengths > 1).tolist():
        children = tree.parents.transposed.row(parent)
        pairs = measured.take(children)
        pairs = pairs.where(np.isin(pairs.columns, children) & (children[pairs.rows] < pairs.columns))
        if len(pairs.values) >= _LEAST_PAIRS:
            groups.append((float(np.median(pairs.values)), parent, children[pairs.rows], pairs))
    groups.sort(key=lambda group: group[:2])

    def section(title: str, chosen: list, which: str, note: str) -> Section:
        rows: list[tuple[Cell, ...]] = []
        for median, parent, firsts, cells in chosen[: min(_GROUPS_SHOWN, len(groups) // 2)]:
            at = cells.values.argmax() if which == "nearest" else cells.values.argmin()
            pair = " and ".join(stored.class_name(int(node)) for node in (firsts[at], cells.columns[at]))
            rows.append((tree.code(parent), " > ".join(tree.path(parent)), len(firsts), median, pair))
        columns = ("code", "parent", "pairs measured", "median similarity", f"{which} two")
        return Section(title, columns, rows, note)

    alike = "The corpus uses the classes under each of these alike."
    unlike = "The classes under each of these have little in common."
    return [
        section("Divided too finely", groups[::-1], "nearest", alike),
        section("Grouped too coarsely", groups, "farthest", unlike),
    ]


def proposed_classes(model: NounModel, word: str, count: int = 5) -> list[Proposal]:
    """The listed nouns nearest to a word vote for their classes, each with exp(-distance / scale)."""
    stored, measure = model.stored, model.measure
    assert isinstance(measure, WordMeasure)
    neighbours = model.similar(word, _VOTERS, everything=True)
    scale = _VOTE_SCALE * sum(measure.space.weights.values())
    votes: Counter[int] = Counter()
    voters: dict[int, list[str]] = {}
    for neighbour, match in zip(neighbours, model.matches([each.word for each in neighbours]), strict=True):
        if match and stored.listed[match.id]:
            nodes = np.unique(measure.class_of[stored.classes.row(match.id)]).tolist()
            for node in nodes:
                votes[node] += math.exp(-neighbour.distance / scale) / len(nodes)  # type: ignore[assignment]
                voters.setdefault(node, []).append(neighbour.word)
    return [Proposal(node, vote / votes.total(), voters[node]) for node, vote in votes.most_common(count)]


def proposal_sections(model: NounModel) -> list[Section]:
    """None for the paper's method, which knows a noun only by its class."""
    if not isinstance(model.measure, WordMeasure):
        return []
    stored, tree = model.stored, model.stored.tree
    rows: list[tuple[Cell, ...]] = []
    for at in np.flatnonzero(~stored.listed & model.measure.known)[:_NOUNS_SHOWN].tolist():
        word = stored.spellings[at]
        for node, share, voters in proposed_classes(model, word, 1):
            contexts = model.explain(word, voters[0], _CONTEXTS_SHOWN, contexts=False, examples=False).shared
            place = (tree.code(node), " > ".join(tree.path(node)))
            grounds = ("・".join(voters[:_VOTERS_SHOWN]), " ".join(each.first.phrase for each in contexts))
            rows.append((word, int(stored.frequencies[at]), *place, round(share, 2), *grounds))
    columns = ("noun", "frequency", "code", "class")
    reasons = ("share of votes", "nearest in the class", "shared contexts")
    note = "The commonest nouns that the thesaurus lacks. The nearest listed nouns vote for their classes."
    if model.counts_in_text:
        note += " A frequency is the times that a word occurs in the text, compounds included."
    return [Section("Proposed classes", columns + reasons, rows, note)]
