"""A reader's interface: the bytes of a file, a tally for what it leaves out, and the kind of its records."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import BinaryIO

import pyarrow as pa

from ruigo.errors import RuigoError
from ruigo.settings.input import InputSettings

EXAMPLES_PER_REASON = 3
EXAMPLE_CHARACTERS = 80


@dataclass(frozen=True)
class Source:
    """A file, wherever it lies. Each call of `open` gives a new seekable stream of its stored bytes."""

    name: str
    open: Callable[[], BinaryIO]

    @classmethod
    def of_bytes(cls, name: str, content: bytes) -> "Source":
        return cls(name, lambda: BytesIO(content))

    @classmethod
    def of_path(cls, path: str | PathLike[str]) -> "Source":
        """A local file, or a pipe, which can be read only once and so is read now."""
        if Path(path).is_fifo() or Path(path).is_char_device():
            return cls.of_bytes(str(path), Path(path).read_bytes())
        return cls(str(path), lambda: Path(path).open("rb"))  # noqa: SIM115 - the reader closes it


@dataclass
class Tally:
    """How one input was read."""

    format: str = ""
    encoding: str = ""
    columns: list[str] = field(default_factory=list)  # which were read, in words
    records: int = 0  # counted by the reader's caller
    dropped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    unreadable: dict[str, int] = field(default_factory=dict)  # the drops that suggest a misreading

    def drop(self, reason: str, record: str, *, unreadable: bool = False) -> None:
        self.dropped[reason] += 1
        if unreadable:
            self.unreadable[reason] = self.unreadable.get(reason, 0) + 1
        if self.dropped[reason] <= EXAMPLES_PER_REASON:
            example = record[:EXAMPLE_CHARACTERS].encode("utf-8", "replace").decode()
            self.examples.setdefault(reason, []).append(example)

    def require_mostly_readable(self, name: str, kept: int) -> None:
        unreadable, total = sum(self.unreadable.values()), kept + self.dropped.total()
        if 2 * unreadable > total:
            reason = max(self.unreadable, key=self.unreadable.__getitem__)
            raise RuigoError(
                f"{name}: {unreadable:,} of {total:,} records are unreadable as {self.format} "
                f"({reason}, such as {self.examples[reason][0]!r}); check the file, or name its --format"
            )


def one_by_one(names: Sequence[str], settings: InputSettings) -> list[tuple[str, ...]]:
    return [(name,) for name in names]


def check_format(settings: InputSettings, formats: Sequence[str], what: str) -> None:
    if settings.format not in ("auto", *formats):
        raise RuigoError(f"--format for {what} is one of {', '.join(formats)}, not {settings.format}")


@dataclass(frozen=True)
class Kind:
    records: str  # what messages call them
    schema: pa.Schema
    # Reads one input in batches of bounded size. Raises RuigoError, naming the file.
    read: Callable[[Sequence[Source], InputSettings, Tally], Iterator[pa.RecordBatch]]
    # Groups file names into inputs: line-aligned text is two files.
    group: Callable[[Sequence[str], InputSettings], list[tuple[str, ...]]] = one_by_one
    optional: tuple[str, ...] = ()  # the columns that may be empty
    provenance: tuple[str, ...] = ()  # the columns that only a file can fill: null for a caller's DataFrame
