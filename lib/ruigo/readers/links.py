"""Link tables: a Japanese keyword, an English keyword and a frequency."""

from collections.abc import Iterator, Sequence

import pyarrow as pa

from ruigo.readers.corpus import plain_lines
from ruigo.readers.kinds import Kind
from ruigo.readers.settings import InputSettings
from ruigo.readers.source import Source, Tally

SCHEMA = pa.schema([("ja", pa.string()), ("en", pa.string()), ("frequency", pa.int64())])


def read_links(sources: Sequence[Source], settings: InputSettings, tally: Tally) -> Iterator[pa.RecordBatch]:
    for lines in plain_lines(sources[0]):
        ja, en, frequency = zip(*(line.split("\t") for line in lines), strict=True)
        yield pa.record_batch([ja, en, list(map(int, frequency))], schema=SCHEMA)


LINKS = Kind("links", SCHEMA, read_links)
