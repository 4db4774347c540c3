"""The distance between every two classes of the thesaurus, each pair once."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.export.selection import Selection


def batches(selection: Selection) -> Iterator[pa.RecordBatch]:
    for batch in selection.nouns.class_distances():
        yield batch.filter(pc.less_equal(batch["distance"], float(selection.max_distance)))
