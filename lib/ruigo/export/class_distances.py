"""The distance between every two classes of the thesaurus, each pair once."""

from collections.abc import Iterator
from math import inf

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.export.selection import Selection


def batches(selection: Selection) -> Iterator[pa.RecordBatch]:
    limit = float(selection.max_distance)
    for batch in selection.nouns.class_distances():
        yield batch if limit == inf else batch.filter(pc.less_equal(batch["distance"], limit))
