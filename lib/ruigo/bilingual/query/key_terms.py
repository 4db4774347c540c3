"""Ranks a run's concepts by how much they belong to its domain."""

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.store.run import Run


def ranked_concepts(run: Run, reference: Run | None) -> pa.Table:
    links = run.table("links", ["cluster", "frequency", "confidence"])
    concepts = links.group_by("cluster").aggregate([("frequency", "sum"), ("confidence", "max")])
    concepts = concepts.rename_columns({"frequency_sum": "frequency", "confidence_max": "confidence"})
    terms = run.table("terms", ["cluster", "language", "text", "preferred"]).filter(pc.field("preferred"))
    for side in ("ja", "en"):
        heads = terms.filter(pc.field("language") == side).select(["cluster", "text"])
        concepts = concepts.join(heads.rename_columns({"text": side}), "cluster", join_type="inner")
    concepts = concepts.append_column("score", pc.multiply(concepts["frequency"], concepts["confidence"]))
    return concepts.sort_by([("score", "descending"), ("ja", "ascending"), ("en", "ascending")])
