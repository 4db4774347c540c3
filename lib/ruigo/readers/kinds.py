"""What a job reads: corpora, parallel text or link tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import pyarrow as pa

from ruigo.readers.settings import InputSettings
from ruigo.readers.source import Source, Tally


def one_by_one(names: Sequence[str], settings: InputSettings) -> list[tuple[str, ...]]:
    return [(name,) for name in names]


@dataclass(frozen=True)
class Kind:
    records: str  # what messages call them
    schema: pa.Schema
    # Reads one input in batches of bounded size. Raises RuigoError, naming the file.
    read: Callable[[Sequence[Source], InputSettings, Tally], Iterator[pa.RecordBatch]]
    # Groups file names into inputs: line-aligned text is two files.
    group: Callable[[Sequence[str], InputSettings], list[tuple[str, ...]]] = one_by_one
