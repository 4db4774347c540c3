"""The distance between every two classes, in batches."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from ruigo.arrays import ranges
from ruigo.nouns.lexicon.tree import Tree
from ruigo.nouns.query.measure import Measure

_BLOCK_PAIRS = 2**18


def class_distances(measure: Measure, tree: Tree) -> Iterator[pa.RecordBatch]:
    classes, codes = measure.classes, tree.table["code"].combine_chunks()
    step = max(1, _BLOCK_PAIRS // len(classes))
    for start in range(0, len(classes) - 1, step):
        rows = np.arange(start, min(start + step, len(classes)))
        lengths = len(classes) - 1 - rows
        first, second = np.repeat(classes[rows], lengths), classes[ranges(rows + 1, lengths)]
        values, sources = measure.between_classes(first, second)
        distinct, inverse = np.unique(sources, return_inverse=True)
        names = pa.array([measure.source(code) for code in distinct.tolist()]).take(inverse)
        columns = [codes.take(first), codes.take(second), pa.array(values, mask=np.isnan(values)), names]
        yield pa.record_batch(columns, names=["first", "second", "distance", "source"])
