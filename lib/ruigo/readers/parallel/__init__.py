"""Parallel text: Japanese and English side by side."""

import re
from collections.abc import Iterator, Sequence

import pyarrow as pa

from ruigo.errors import RuigoError
from ruigo.readers.batches import in_batches
from ruigo.readers.file import File
from ruigo.readers.parallel.aligned import aligned_pairs, group_aligned
from ruigo.readers.parallel.mo import mo_pairs
from ruigo.readers.parallel.pairs import Pair, usable_pairs
from ruigo.readers.parallel.po import is_po, po_pairs
from ruigo.readers.parallel.tmx import tmx_pairs
from ruigo.readers.parallel.xliff import xliff_pairs
from ruigo.readers.source import Kind, Source, Tally, check_format
from ruigo.readers.tables import TABLE_FORMATS, from_each_sheet
from ruigo.readers.tables.language_columns import language_columns
from ruigo.readers.tables.sheet import Sheet
from ruigo.settings.input import InputSettings

SCHEMA = pa.schema(
    [
        ("ja", pa.string()),
        ("en", pa.string()),
        ("line", pa.int64()),  # the file's line or the table's row, from 1
        ("unit", pa.string()),  # the file's own name for the place: an id, a context or a sheet
        ("source", pa.string()),  # the language translated from, ja or en, if the file states it
    ]
)
_TRANSLATION_FORMATS = {"tmx": tmx_pairs, "xliff": xliff_pairs, "po": po_pairs, "mo": mo_pairs}
_SUFFIXES = {"tmx": "tmx", "xlf": "xliff", "xliff": "xliff", "po": "po", "pot": "po"}
_XML = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|tmx\b|xliff\b)")
_XML_ROOT = re.compile(r"<(?:\w+:|!DOCTYPE )?(tmx|xliff)\b")


def read_pairs(sources: Sequence[Source], settings: InputSettings, tally: Tally) -> Iterator[pa.RecordBatch]:
    check_format(settings, [*TABLE_FORMATS, *_TRANSLATION_FORMATS, "aligned"], "parallel text")
    name = " + ".join(source.name for source in sources)
    if len(sources) == 2:
        pairs = aligned_pairs(sources, settings.encoding, tally)
    else:
        pairs = _pairs_of(File(sources[0], settings.encoding, tally), settings)
    return in_batches(usable_pairs(name, pairs, settings.max_pair_characters, tally), SCHEMA)


def _pairs_of(file: File, settings: InputSettings) -> Iterator[Pair]:
    def of_sheet(sheet: Sheet) -> Iterator[Pair]:
        ja_at, en_at = language_columns(sheet, settings.ja_column, settings.en_column)
        sheet.note(ja=ja_at, en=en_at)
        return ((ja, en, number, sheet.name, None) for number, (ja, en) in sheet.rows([ja_at, en_at]))

    format = settings.format if settings.format != "auto" else translation_format(file)
    if format in _TRANSLATION_FORMATS:
        file.tally.format = format
        return _TRANSLATION_FORMATS[format](file)
    return from_each_sheet(file, of_sheet, format, settings.sheet)


def translation_format(file: File) -> str:
    """tmx, xliff, po or mo; "auto" for any other file, which must then be a table."""
    if (file.container or file.suffix) in ("mo", "gmo"):
        return "mo"
    if file.container:
        return "auto"
    if _XML.match(file.start):
        if root := _XML_ROOT.search(file.start):
            return root[1]
        if file.suffix not in _SUFFIXES and file.start.lstrip().startswith("<?xml"):
            raise RuigoError(f"{file.name} is XML, but neither TMX nor XLIFF")
    return _SUFFIXES.get(file.suffix) or ("po" if is_po(file) else "auto")


PAIRS = Kind(
    "Japanese-English pairs", SCHEMA, read_pairs, group_aligned, provenance=("line", "unit", "source")
)
