"""Gettext's compiled MO catalogues."""

import re
import struct
from collections.abc import Iterator

from ruigo.errors import RuigoError
from ruigo.readers.file import MO_BYTE_ORDERS, File
from ruigo.readers.parallel.pairs import Pair
from ruigo.readers.parallel.po import catalogue_pairs
from ruigo.settings.input import codec_name

MAX_BYTES = 100_000_000  # the library reads a catalogue whole
_CHARSET = re.compile(rb"charset=(?!CHARSET)([\w.:-]+)")  # CHARSET is a template's blank


def mo_pairs(file: File) -> Iterator[Pair]:
    import polib

    with file.seekable() as stored:
        content = stored.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise file.past_limit(f"has over {MAX_BYTES:,} bytes")
    try:
        charset = _CHARSET.search(_checked_header(content))
        file.tally.encoding = codec_name(charset[1].decode()) if charset else "utf-8"
        catalogue = polib.mofile(content, encoding=file.tally.encoding)
    except (OSError, ValueError, LookupError, struct.error) as error:
        raise RuigoError(f"{file.name} is truncated, or is not a valid MO file ({error})") from None
    return catalogue_pairs(file, catalogue, None)


def _checked_header(content: bytes) -> bytes:
    """The library trusts every length and offset, so it would read strings that are cut short or overlap."""
    if not (order := MO_BYTE_ORDERS.get(content[:4])):
        raise ValueError("it does not start as one")
    count, *tables = struct.unpack_from(f"{order}3I", content, 8)
    if max(tables) + 8 * count > len(content):
        raise ValueError("its index runs past its end")
    spans = [span for at in tables for span in struct.iter_unpack(f"{order}2I", content[at : at + 8 * count])]
    is_ended = all(content.startswith(b"\0", at + size) for size, at in spans)
    if not is_ended or sum(size for size, _ in spans) > len(content):
        raise ValueError("its strings do not match its index")
    size, at = spans[count] if count and not spans[0][0] else (0, 0)  # the translation of the empty msgid
    return content[at : at + size]
