"""What one task does with its share of the graph: cut it, and choose the preferred terms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.arrays import Batches
from ruigo.bilingual.cluster.cut_and_rejoin import Graph, clustered, kept_apart, without_large
from ruigo.bilingual.cluster.names import SENSE_MARK
from ruigo.bilingual.stored_values import ONE
from ruigo.settings.bilingual import ClusterSettings

ENDS = ("left", "right")
PIECES = (
    "name string, text string, frequency long, kept long, preferred boolean, core boolean, "
    "piece string, parted string, component long"
)


def cut_contracted(settings: ClusterSettings, batches: Batches) -> Batches:
    """The piece of each group, from the links between groups of terms that protected links hold together."""
    if received := list(batches):
        links = pa.Table.from_batches(received)
        names, firsts, ends = _nodes(links["left_group"], links["right_group"])
        core, sizes = (
            np.concatenate([links[f"{end}_{column}"] for end in ENDS])[firsts] for column in ("core", "size")
        )
        left, right = np.split(ends, 2)
        graph = Graph(left, right, links["weight"].to_numpy(), np.zeros(len(links), np.bool_), sizes, core)
        # These weights are sums of unprotected links, so no weight may protect them.
        labels = clustered(graph, replace(settings, n_alpha=int(graph.weights.sum()) + 1))
        yield pa.record_batch({"group": names, "piece": names.take(labels)})


def cut_components(
    settings: ClusterSettings, forbidden: Sequence[tuple[str, str]], batches: Batches
) -> Iterator[pa.RecordBatch]:
    """A link with a `left_piece` was settled by `cut_contracted`."""
    if not (received := list(batches)):
        return
    links = pa.Table.from_batches(received)
    inside = pc.equal(links["left_piece"], links["right_piece"])
    outer, links = links.filter(pc.invert(inside)), links.filter(inside)
    names, firsts, ends = _nodes(links["left"], links["right"])
    left, right = np.split(ends, 2)
    frequency, confidence = links["frequency"].to_numpy(), links["confidence"].to_numpy()
    frequencies = np.bincount(ends, np.tile(frequency, 2))
    frequencies += np.bincount(
        pc.index_in(outer["left"], names).to_numpy(), outer["frequency"].to_numpy(), len(names)
    )
    reasons = links["protected"].fill_null("frequent")
    fixed, accepted = pc.not_equal(reasons, "frequent").to_numpy(), pc.equal(reasons, "glossary").to_numpy()
    approved = accepted & (confidence == 1)  # a forbidden term's pair keeps the confidence of its rows
    graph = Graph(
        left,
        right,
        links["weight"].to_numpy(),
        fixed,
        np.ones(len(names), np.int64),
        frequencies >= settings.n_beta,
    )
    settled = pc.not_equal(links["left_piece"], "").to_numpy()
    labels = clustered(replace(graph, fixed=fixed | settled), settings)
    before = without_large(graph, labels, settings)
    labels = kept_apart(
        graph, before, _numbered_pairs(forbidden, names), np.lexsort((right, left, -confidence, ~accepted))
    )
    kept = np.tile(labels[left] == labels[right], 2)
    merits = [
        np.bincount(ends, np.tile(merit, 2) * kept)
        for merit in (np.rint(confidence * ONE), np.rint(frequency * confidence * ONE), approved)
    ]
    alone = np.bincount(labels)[labels] == 1
    yield pa.record_batch(
        {
            "name": names,
            "text": _joined(links["ja"], links["en"]).take(firsts),
            "frequency": _joined(links["ja_frequency"], links["en_frequency"]).take(firsts),
            "kept": np.bincount(ends, np.tile(frequency, 2) * kept).astype(np.int64),
            "preferred": _preferred(2 * labels + (firsts < len(links)), merits) & ~alone,
            "core": graph.core,
            "piece": names.take(pa.array(labels, mask=alone)),
            "parted": names.take(pa.array(before, mask=~np.isin(before, before[before != labels]))),
            "component": links["component"].take(firsts % len(links)).combine_chunks(),
        }
    )


def _nodes(left: pa.ChunkedArray, right: pa.ChunkedArray) -> tuple[pa.Array, NDArray, NDArray]:
    """The sorted names, where each first stands among the ends, and the ends as numbers: left, then right."""
    ends = _joined(left, right)
    names = ends.unique().sort()
    numbers = pc.index_in(ends, names).to_numpy()
    return names, np.unique(numbers, return_index=True)[1], numbers


def _numbered_pairs(pairs: Sequence[tuple[str, str]], names: pa.Array) -> list[tuple[int, int]]:
    """From pairs of terms, every pair of their senses."""
    senses = defaultdict(list)
    for number, name in enumerate(names.to_pylist() if pairs else []):
        senses[name.partition(SENSE_MARK)[0]].append(number)
    return [numbers for one, other in pairs for numbers in product(senses[one], senses[other])]


def _preferred(groups: NDArray, merits: list[NDArray]) -> NDArray[np.bool_]:
    """The best of each group, by the last merit first."""
    order = np.lexsort([*(-merit for merit in merits), groups])
    best = np.zeros(len(groups), np.bool_)
    best[order[np.diff(groups[order], prepend=-1) > 0]] = True
    return best


def _joined(*columns: pa.ChunkedArray) -> pa.Array:
    return pa.concat_arrays([column.combine_chunks() for column in columns])
