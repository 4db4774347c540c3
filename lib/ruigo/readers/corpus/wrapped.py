"""Hard-wrapped text, whose lines end at a margin and not with a sentence."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ruigo.readers.corpus.block import Block, Numbered, in_blocks
from ruigo.readers.file import MAX_RECORD_CHARACTERS

_SENTENCE_ENDS = tuple("。．！？!?」』）)")
_PARAGRAPH_STARTS = tuple("\u3000「『・")
_LONG_PARAGRAPH = 10_000  # characters, past which any sentence's end ends a paragraph
_REACH = 6000  # characters that tell whether a file is wrapped
_MARGINS = range(20, 241)  # in half-width columns
_MIN_LINES = 4  # that end in mid-sentence


def looks_wrapped(text: str) -> bool:
    """Most lines stop near one margin in mid-sentence, while sentences end inside lines."""
    lines = [line for line in map(str.rstrip, text[:_REACH].split("\n")[:-1]) if line]
    broken = [line for line in lines if not line.endswith(_SENTENCE_ENDS)]
    if len(broken) < _MIN_LINES or 2 * len(broken) < len(lines):
        return False
    widths = sorted(2 * len(line) - len(line.encode("ascii", "ignore")) for line in broken)
    margin = widths[len(widths) // 2]
    near = sum(abs(width - margin) <= max(2, margin // 8) for width in widths)
    stops = sum("。" in line or "．" in line for line in broken)
    return margin in _MARGINS and 2 * near >= len(lines) and 10 * stops >= len(broken)


def unwrapped(blocks: Iterable[Block]) -> Iterator[Block]:
    return in_blocks(_paragraphs(chain.from_iterable(blocks)))


def unwrapped_cell(text: str) -> str:
    return "\n".join(paragraph for _, paragraph in _paragraphs(enumerate(text.split("\n"))))


def _paragraphs(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """A paragraph ends at a blank line, or at a sentence's end before an indent or a quotation."""
    pieces: list[str] = []
    first = size = 0
    for number, line in lines:
        text = line.strip()
        if pieces:
            last = pieces[-1]
            may_end = line.startswith(_PARAGRAPH_STARTS) or size > _LONG_PARAGRAPH
            if not text or (may_end and last.endswith(_SENTENCE_ENDS)) or size > MAX_RECORD_CHARACTERS:
                yield first, "".join(pieces)
                pieces, size = [], 0
            elif last[-1].isascii() and text[0].isascii():
                pieces.append(" ")
        if text:
            if not pieces:
                first = number
            pieces.append(text)
            size += len(text)
    yield first, "".join(pieces)
