"""An input file, opened once: its start tells the format, and then it is read through as a stream."""

import re
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from io import BytesIO
from itertools import chain, islice
from typing import BinaryIO

from ruigo.errors import RuigoError
from ruigo.readers.compression import ZIP, is_compressed, unpacked_chunks
from ruigo.readers.decoding import byte_order_mark, decoded
from ruigo.readers.source import Source, Tally

MAX_RECORD_CHARACTERS = 20_000_000
MAX_WHOLE_BYTES = 500_000_000  # for formats that cannot be streamed
MO_BYTE_ORDERS = {b"\xde\x12\x04\x95": "<", b"\x95\x04\x12\xde": ">"}  # by gettext's magic number
_CONTAINERS = {ZIP: "xlsx", b"\xd0\xcf\x11\xe0": "xlsx", b"PAR1": "parquet"}  # by the first four bytes
_CONTAINERS |= dict.fromkeys(MO_BYTE_ORDERS, "mo")
_NOT_TEXT = re.compile(rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|\x7fELF|\{\\rtf|.{257}ustar[\0 ]", re.DOTALL)
_CONTROLS = bytes(set(range(0x20)) - set(b"\t\n\r\f\x1a\x1b"))
_SUFFIX = re.compile(r"\.(\w+?)(\.(gz|bz2|xz|zip))?$")


class File:
    def __init__(self, source: Source, encoding: str, tally: Tally, *, english: bool = False) -> None:
        self.name, self.tally = source.name, tally
        self._source, self._encoding = source, encoding
        self._rest = unpacked_chunks(source)
        self._first = next(self._rest, b"")
        self._text = decoded(self.name, chain([self._first], self._rest), encoding, tally, english=english)
        self.container = _CONTAINERS.get(self._first[:4])  # none for text

    @property
    def suffix(self) -> str:
        """The extension, under that of any compression."""
        found = _SUFFIX.search(self.name.lower())
        return found[1] if found else ""

    @cached_property
    def start(self) -> str:
        """The first stretch of text: all of a small file."""
        if self._is_binary():
            raise RuigoError(f"{self.name} is a binary file, not text; convert it, or leave it out")
        return next(self._text, "")

    def chunks(self) -> Iterator[str]:
        """All the text, cut anywhere."""
        return chain([self.start], self._text)

    def blocks(self) -> Iterator[str]:
        """All the text, as runs of whole lines without the last line end."""
        unfinished = ""
        for chunk in self.chunks():
            lines, line_end, rest = chunk.rpartition("\n")
            if line_end:
                yield unfinished + lines
                unfinished = ""
            unfinished += rest
            if len(unfinished) > MAX_RECORD_CHARACTERS:
                raise self.past_limit(f"has a line of over {MAX_RECORD_CHARACTERS:,} characters")
        if unfinished:
            yield unfinished

    def lines(self) -> Iterator[str]:
        return chain.from_iterable(block.split("\n") for block in self.blocks())

    def seekable(self) -> BinaryIO:
        """The bytes of a container, which its library reads out of order."""
        if not is_compressed(self._source, self._first):
            return self._source.open()
        content = BytesIO()
        for chunk in chain([self._first], self._rest):
            content.write(chunk)
            if content.tell() > MAX_WHOLE_BYTES:
                raise self.past_limit(f"unpacks to over {MAX_WHOLE_BYTES:,} bytes")
        content.seek(0)
        return content

    def past_limit(self, what: str) -> RuigoError:
        return RuigoError(f"{self.name} {what}, which is past the limit; split it")

    def _is_binary(self) -> bool:
        if self.container or _NOT_TEXT.match(self._first):
            return True
        if byte_order_mark(self._first) or re.search("16|32-?[lb]e", self._encoding.lower()):
            return False
        head = self._first[:4096]
        if 20 * _count_controls(head) <= len(head):
            return False
        # Text may hold a run of stray NULs, but it has few kinds of control and is mostly other bytes.
        kinds = set(head).intersection(_CONTROLS)
        return len(kinds) > 8 or 2 * _count_controls(self._first) > len(self._first)


class Lookahead:
    """Lines that can be looked at before they are taken."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._ahead: deque[str] = deque()
        self.taken = 0  # lines given or skipped so far

    def __iter__(self) -> Iterator[str]:
        while (line := self._ahead.popleft() if self._ahead else next(self._lines, None)) is not None:
            self.taken += 1
            yield line

    def peek(self, start: int, stop: int) -> list[str]:
        """A slice of the lines to come."""
        self._ahead.extend(islice(self._lines, max(0, stop - len(self._ahead))))
        return list(islice(self._ahead, start, stop))

    def skip(self, count: int) -> None:
        for _ in range(count):
            self._ahead.popleft()
        self.taken += count


def _count_controls(content: bytes) -> int:
    return len(content) - len(content.translate(None, _CONTROLS))
