"""The stages that find the graph's components and cut them, many components to a task."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ruigo.bilingual.grouping import Graph, clustered, kept_apart, without_large
from ruigo.bilingual.pairs import name_of
from ruigo.bilingual.results import ONE
from ruigo.bilingual.settings import ClusterSettings
from ruigo.run.graph import connected_components
from ruigo.run.session import cores

Batches = Iterable[pa.RecordBatch]

_ENDS = ("left", "right")
_TASK_LINKS = 500_000
_PIECES = (
    "name string, text string, frequency long, preferred boolean, core boolean, "
    "piece string, parted string, component long"
)


def cut_graph(
    pairs: DataFrame, *, rows: int, settings: ClusterSettings, forbidden: Sequence[tuple[str, str]]
) -> DataFrame:
    """Each linked term with its piece, named after its least term; none if the term is left alone.

    `parted` names the piece that it was in before forbidden pairs were parted.
    """
    links = pairs.where(F.col("cut").isNull()).withColumns({"left": name_of("ja"), "right": name_of("en")})
    columns = ("left", "right", "ja", "en", "frequency", "confidence", "weight", "protected", "component")
    links = _with_components(links).select(*columns)
    links = links.withColumns({"left_piece": F.lit(""), "right_piece": F.lit("")})
    if rows > settings.task_links:
        links = _with_large_components_cut(links, settings)
    tasks = cores(pairs.sparkSession) * (1 + rows // _TASK_LINKS // cores(pairs.sparkSession))
    cut = partial(_cut_components, settings, forbidden)
    return links.repartition(tasks, "component", "left_piece").mapInArrow(cut, _PIECES)


def _with_components(links: DataFrame) -> DataFrame:
    """Most links are leaves, which simply go with their other end and so spare GraphFrames the work."""
    # Should two digests collide, their components merely share a task.
    ja, en = F.xxhash64("left"), F.xxhash64("right")
    inner = links.where(F.least("ja_links", "en_links") > 1).select(ja.alias("src"), en.alias("dst"))
    links = links.withColumn("id", F.when(F.col("ja_links") > 1, ja).otherwise(en))
    return links.join(connected_components(inner), "id", "left").withColumn(
        "component", F.coalesce("component", "id")
    )


def _with_large_components_cut(links: DataFrame, settings: ClusterSettings) -> DataFrame:
    """A link between pieces is given twice, so that each end's task has all the links of its terms."""
    links = links.withColumn(
        "large", F.count("*").over(Window.partitionBy("component")) > settings.task_links
    ).checkpoint()
    small, large = (links.where(F.col("large") == size).drop("large") for size in (False, True))
    if large.isEmpty():
        return small
    terms = large.select(F.explode(F.array("left", "right")).alias("name"), "frequency").groupBy("name")
    terms = terms.agg((F.sum("frequency") >= settings.n_beta).alias("core"))
    terms = terms.withColumn("id", F.monotonically_increasing_id()).checkpoint()
    protected = _at_both_ends(large.where(F.col("protected").isNotNull()), terms, "id")
    groups = connected_components(
        protected.select(F.col("left_id").alias("src"), F.col("right_id").alias("dst"))
    )
    group = Window.partitionBy(F.coalesce("component", "id"))
    terms = (
        terms.join(groups, "id", "left")
        .select(
            "name",
            F.min("name").over(group).alias("group"),
            F.max("core").over(group).alias("core"),
            F.count("*").over(group).alias("size"),
        )
        .checkpoint()
    )
    ends = [F.col(f"{end}_{column}") for end in ("left", "right") for column in ("group", "core", "size")]
    contracted = (
        _at_both_ends(large, terms, "group", "core", "size")
        .groupBy("component", *ends)
        .agg(F.sum("weight").alias("weight"))
    )
    pieces = contracted.repartition("component").mapInArrow(
        partial(_cut_contracted, settings), "group string, piece string"
    )
    large = _at_both_ends(
        large.drop("left_piece", "right_piece"), terms.join(pieces, "group", "inner").checkpoint(), "piece"
    )
    mirrored = large.where(F.col("left_piece") != F.col("right_piece")).withColumns(
        {
            f"{end}{column}": F.col(f"{other}{column}")
            for end, other in (_ENDS, _ENDS[::-1])
            for column in ("", "_piece")
        }
    )
    return small.unionByName(large).unionByName(mirrored)


def _at_both_ends(links: DataFrame, terms: DataFrame, *columns: str) -> DataFrame:
    for end in _ENDS:
        renamed = (F.col(column).alias(f"{end}_{column}") for column in columns)
        links = links.join(terms.select(F.col("name").alias(end), *renamed), end, "inner")
    return links


def _cut_contracted(settings: ClusterSettings, batches: Batches) -> Batches:
    if received := list(batches):
        links = pa.Table.from_batches(received)
        names, firsts, ends = _nodes(links["left_group"], links["right_group"])
        core, sizes = (
            np.concatenate([links[f"{end}_{column}"] for end in _ENDS])[firsts] for column in ("core", "size")
        )
        graph = Graph(
            *np.split(ends, 2), links["weight"].to_numpy(), np.zeros(len(links), np.bool_), sizes, core
        )
        # These weights are sums of unprotected links, so no weight may protect them.
        labels = clustered(graph, replace(settings, n_alpha=int(graph.weights.sum()) + 1))
        yield pa.record_batch({"group": names, "piece": names.take(labels)})


def _cut_components(
    settings: ClusterSettings, forbidden: Sequence[tuple[str, str]], batches: Batches
) -> Iterator[pa.RecordBatch]:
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
        for merit in (np.rint(confidence * ONE), np.rint(frequency * confidence * ONE), accepted)
    ]
    alone = np.bincount(labels)[labels] == 1
    yield pa.record_batch(
        {
            "name": names,
            "text": _joined(links["ja"], links["en"]).take(firsts),
            "frequency": frequencies.astype(np.int64),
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
    numbers = pc.index_in(pa.array([name for pair in pairs for name in pair], pa.string()), names).to_pylist()
    return [pair for pair in zip(numbers[::2], numbers[1::2], strict=True) if None not in pair]


def _preferred(groups: NDArray, merits: list[NDArray]) -> NDArray[np.bool_]:
    """The best of each group, by the last merit first."""
    order = np.lexsort([*(-merit for merit in merits), groups])
    best = np.zeros(len(groups), np.bool_)
    best[order[np.diff(groups[order], prepend=-1) > 0]] = True
    return best


def _joined(*columns: pa.ChunkedArray) -> pa.Array:
    return pa.concat_arrays([column.combine_chunks() for column in columns])
