"""A run of a corpus's lines, each with the number of the file's line or row that it came from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ruigo.readers.batches import BATCH_CHARACTERS, gathered
from ruigo.readers.file import File

Numbered = tuple[int, str]  # a text, all of whose lines have this number
Labelled = tuple[int, str, str]  # the same, and their label


@dataclass(frozen=True)
class Block:
    numbers: Sequence[int]
    lines: list[str]
    labels: Sequence[str] = ()  # of each line, in a layout that has its own

    @classmethod
    def of_texts(cls, texts: Iterable[Numbered]) -> "Block":
        numbers, lines = [], []
        for number, text in texts:
            for line in text.split("\n"):
                numbers.append(number)
                lines.append(line)
        return cls(numbers, lines)

    @classmethod
    def of_labelled(cls, texts: Sequence[Labelled]) -> "Block":
        numbers, lines, labels = [], [], []
        for number, text, label in texts:
            for line in text.split("\n"):
                numbers.append(number)
                lines.append(line)
                labels.append(label)
        return cls(numbers, lines, labels)

    def __iter__(self) -> Iterator[Numbered]:
        return zip(self.numbers, self.lines, strict=True)

    def edited(self, edit: Callable[[str], str]) -> "Block":
        """Edits all the lines in one call, for speed. The edit must not join lines. Labels are not kept."""
        lines = edit("\n".join(self.lines)).split("\n")
        if len(lines) == len(self.lines):
            return Block(self.numbers, lines)
        # An escape, such as &#10;, has become a line end.
        return Block.of_texts((number, edit(line)) for number, line in self)


def file_blocks(file: File) -> Iterator[Block]:
    first = 1
    for text in file.blocks():
        lines = text.split("\n")
        yield Block(range(first, first + len(lines)), lines)
        first += len(lines)


def in_labelled_blocks(texts: Iterable[Labelled]) -> Iterator[Block]:
    return map(Block.of_labelled, gathered(texts, lambda text: len(text[1]) + 1, BATCH_CHARACTERS))


def in_blocks(texts: Iterable[Numbered]) -> Iterator[Block]:
    return map(Block.of_texts, gathered(texts, lambda text: len(text[1]) + 1, BATCH_CHARACTERS))
