"""Kept links, cluster by cluster."""

import pyarrow as pa

from ruigo.export.selection import Selection

_ORDER = [("cluster", "ascending"), ("frequency", "descending"), ("ja", "ascending"), ("en", "ascending")]


def batches(selection: Selection) -> list[pa.RecordBatch]:
    return selection.pairs().select(["cluster", "ja", "en", "frequency"]).sort_by(_ORDER).to_batches()
