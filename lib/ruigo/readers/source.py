"""What every reader is given: the bytes of a file, and a tally for what it leaves out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import BinaryIO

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


@dataclass
class Tally:
    """How one input was read."""

    format: str = ""
    encoding: str = ""
    records: int = 0  # counted by the reader's caller
    dropped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def drop(self, reason: str, record: str) -> None:
        self.dropped[reason] += 1
        if self.dropped[reason] <= EXAMPLES_PER_REASON:
            self.examples.setdefault(reason, []).append(record[:EXAMPLE_CHARACTERS])
