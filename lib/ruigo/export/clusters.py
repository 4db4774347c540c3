"""Kept links, cluster by cluster."""

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.export.selection import Selection

_ORDER = [("place", "ascending"), ("frequency", "descending"), ("ja", "ascending"), ("en", "ascending")]


def batches(selection: Selection) -> list[pa.RecordBatch]:
    columns = ["cluster", "ja", "en", "frequency", "ja_share", "en_share"]
    pairs = selection.pairs()
    ids = pairs["cluster"]
    places = pc.index_in(ids, pa.array(selection.ranked, ids.type)) if selection.top else ids
    return pairs.append_column("place", places).sort_by(_ORDER).select(columns).to_batches()
