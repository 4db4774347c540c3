"""What was counted, how distances follow the tree, and where they come from."""

import numpy as np

from ruigo.nouns.by_class import estimation
from ruigo.nouns.query.by_class import ClassMeasure
from ruigo.nouns.query.model import NounModel
from ruigo.nouns.sparse import Ids, Reals
from ruigo.report.sections import Cell, Section

SAMPLED_PAIRS = 1_000_000  # with more pairs of classes than this, the figures come from a sample
_SAMPLED_ESTIMATES = 2000  # estimates whose variation is averaged


def size_section(model: NounModel) -> Section:
    stored, stages = model.stored, model.run.stages
    total, senses = stored.triples.sum(), stored.classes.lengths
    rows: list[tuple[Cell, Cell]] = [
        ("records read", stages["triples"]["rows_in"]),
        ("triples of the nouns kept", int(total)),
        ("contexts", stored.width),
        ("nouns in the corpus", int(np.count_nonzero(stored.triples))),
        ("nouns with distances", int((model.measure.known & stored.is_free).sum())),
    ]
    if stored.nodes > 1:
        rows += [
            ("nouns in the thesaurus", int((stored.listed & stored.is_free).sum())),
            ("classes", len(model.measure.classes)),
            ("% of triples whose noun has no class", _percent(stored.triples[senses == 0].sum(), total)),
            ("% of triples whose noun has several", _percent(stored.triples[senses > 1].sum(), total)),
        ]
    if isinstance(model.measure, ClassMeasure):
        classes, facts = len(model.measure.classes), stages["class_contexts"]["facts"]
        measured = stages["similarities"]["facts"]["pairs"]
        rows += [
            ("triples with classes", facts["triples"]),
            ("distinct pairs of class and verb", facts["pairs"]),
            ("pairs of classes measured", measured),
            ("% of pairs of classes measured", _percent(measured, classes * (classes - 1) // 2)),
        ]
    return Section("Nouns and classes", ("what", "number"), rows)


def distance_sections(model: NounModel) -> list[Section]:
    measure = model.measure
    first, second, note = _class_pairs(measure.classes)
    if not len(first):
        return []
    distances, sources = measure.between_classes(first, second)
    sections = [_by_level(model, model.stored.tree.common_ancestors(first, second), distances, note)]
    if isinstance(measure, ClassMeasure):
        sections += [_by_step(sources, note), _variation(measure, first, second, distances, sources)]
    return sections


def _class_pairs(classes: Ids) -> tuple[Ids, Ids, str]:
    count = len(classes)
    if count * (count - 1) // 2 <= SAMPLED_PAIRS:
        first, second = np.triu_indices(count, 1)
        return classes[first], classes[second], "Over all pairs of classes."
    random = np.random.default_rng(0)
    first = random.integers(count, size=SAMPLED_PAIRS)
    second = (first + random.integers(1, count, size=SAMPLED_PAIRS)) % count
    return classes[first], classes[second], f"Over a seeded sample of {SAMPLED_PAIRS:,} pairs of classes."


def _by_level(model: NounModel, ancestors: Ids, distances: Reals, note: str) -> Section:
    depths, names = model.stored.tree.depths[ancestors], model.run.stages["tree"]["facts"]["levels"]
    rows: list[tuple[Cell, ...]] = []
    for depth in np.unique(depths[~np.isnan(distances)]).tolist():
        own = distances[(depths == depth) & ~np.isnan(distances)]
        level = f"{depth} {names[depth]}" if depth < len(names) else str(depth)
        rows.append((level, len(own), float(own.mean()), float(np.median(own))))
    rows.append(("same class", None, 0.0, 0.0))
    columns = ("level of the common ancestor", "pairs", "mean", "median")
    return Section("Distance by level", columns, rows, note, plot="median")


def _by_step(steps: Ids, note: str) -> Section:
    undefined, filled = int((steps != estimation.MEASURED).sum()), 0
    rows = []
    for step, count in zip(*(each.tolist() for each in np.unique(steps, return_counts=True)), strict=True):
        so_far = None
        if step > estimation.MEASURED:
            filled += count
            so_far = _percent(filled, undefined)
        rows.append((estimation.step_name(step), count, _percent(count, len(steps)), so_far))
    note += " Step 1a takes siblings on one side, 1b on both; 2a and 2b go up to the grandparents, and so on."
    columns = ("source", "pairs", "% of pairs", "% of undefined pairs filled so far")
    return Section("Sources of distances", columns, rows, note, plot="% of pairs")


def _variation(measure: ClassMeasure, first: Ids, second: Ids, distances: Reals, steps: Ids) -> Section:
    step = estimation.MEASURED + 1  # 1a
    rows = []
    behind = [
        1 / estimation.origins(first[at], second[at], step, measure.measured, measure.stored.tree)[2]
        for at in np.flatnonzero(steps == step)[:_SAMPLED_ESTIMATES].tolist()
    ]
    if variations := [each.std() / each.mean() for each in behind if len(each) > 1]:
        rows.append(("behind one estimate of step 1a, on average", float(np.mean(variations))))
    if len(measured := distances[steps == estimation.MEASURED]):
        rows.append(("all that were measured", float(measured.std() / measured.mean())))
    note = "Standard deviation over mean. Estimates are sampled; lone distances are left out."
    return Section("Variation of distances", ("distances", "coefficient of variation"), rows, note)


def _percent(part: float, whole: float) -> float | None:
    return round(100 * float(part) / float(whole), 1) if whole else None
