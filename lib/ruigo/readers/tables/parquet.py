"""Parquet. Fields of a struct are joined by dots, as in translation.ja."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.tables.sheet import HEAD_CHARACTERS, Row, cell_text

_MAX_BATCH_ROWS = 4096


def parquet_rows(file: File, dates: bool) -> Iterator[Row]:
    try:
        with file.seekable() as stored:
            table = pq.ParquetFile(stored, buffer_size=2**20, pre_buffer=False)
            names = [field.name for field in table.schema_arrow if _is_readable(field.type)]
            if dates:  # last, so that the other columns keep their numbers
                names += [field.name for field in table.schema_arrow if _is_date(field.type)]
            number = 0
            for batch in table.iter_batches(_batch_rows(table.metadata), columns=names, use_threads=False):
                flat = pa.Table.from_batches([batch]).flatten()
                if not number:
                    yield 0, flat.column_names
                for values in zip(*(_texts(column, dates) for column in flat.columns), strict=True):
                    number += 1
                    yield number, list(values)
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise RuigoError(f"{file.name} is not Parquet, or is truncated or damaged ({error})") from None


def _is_readable(kind: pa.DataType) -> bool:
    """Vectors and times are left on disk."""
    if pa.types.is_list(kind) or pa.types.is_large_list(kind):
        return kind.value_type in (pa.string(), pa.large_string())
    return not pa.types.is_temporal(kind) and (pa.types.is_struct(kind) or not pa.types.is_nested(kind))


def _is_date(kind: pa.DataType) -> bool:
    return bool(pa.types.is_date(kind) or pa.types.is_timestamp(kind))


def _texts(column: pa.ChunkedArray, dates: bool) -> Iterator[str]:
    if dates and _is_date(column.type):
        column = column.cast(pa.string())
    return map(cell_text, column.to_pylist() if _is_readable(column.type) else [None] * len(column))


def _batch_rows(metadata: pq.FileMetaData) -> int:
    size = sum(metadata.row_group(index).total_byte_size for index in range(metadata.num_row_groups))
    return max(1, min(_MAX_BATCH_ROWS, HEAD_CHARACTERS * metadata.num_rows // max(size, 1)))
