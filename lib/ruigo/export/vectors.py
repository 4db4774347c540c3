"""Nouns' vectors in word2vec's text format, the most frequent noun first."""

from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.export.selection import Selection

_STEPS = 1000  # a component has three decimals
_BATCH_WORDS = 4096


def write(selection: Selection, file: BinaryIO) -> int:
    words, vectors = selection.nouns.vectors(
        min_frequency=selection.min_frequency, everything=selection.everything
    )
    file.write(f"{len(selection.some(words))} {vectors.shape[1]}\n".encode())
    numbers = pa.array([f"{step / _STEPS:g}" for step in range(-_STEPS, _STEPS + 1)])
    for start in range(0, len(words), _BATCH_WORDS):
        steps = np.rint(vectors[start : start + _BATCH_WORDS] * _STEPS).astype(np.int32) + _STEPS
        rows = pa.FixedSizeListArray.from_arrays(numbers.take(steps.ravel()), steps.shape[1])
        lines = pc.binary_join(rows.cast(pa.list_(pa.string())), " ").to_pylist()
        # A space ends the word in this format.
        named = zip(words[start : start + _BATCH_WORDS], lines, strict=True)
        file.writelines(f"{word.replace(' ', '_')} {line}\n".encode() for word, line in named)
    return len(words)
