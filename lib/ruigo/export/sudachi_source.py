"""The lines of a Sudachi synonym dictionary. Its reader splits at every comma and needs every flag."""

from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from ruigo.export.selection import Selection

# Values of the format's flags: the form of a word...
HEADWORD = 0
TRANSLATION = 1
# ...whether it is an abbreviation...
NO_ABBREVIATION = 0
LATIN_ABBREVIATION = 1
OTHER_ABBREVIATION = 2
# ...and its spelling.
USUAL_SPELLING = 0
LATIN_SPELLING = 1
_OTHER_SPELLING = 2
_NOUN = 1
_ALWAYS_EXPAND = 0
_NO_TRIGGER = 1  # the others of its group expand to the word, but it does not expand to them


class Entry(NamedTuple):
    spellings: Sequence[str]  # the usual one first
    lexeme: int
    triggers: bool
    form: int = HEADWORD
    abbreviation: int = NO_ABBREVIATION
    spelling: int = USUAL_SPELLING  # of the first


def write_groups(groups: Iterable[tuple[int, Iterable[Entry]]], selection: Selection, file: BinaryIO) -> int:
    """Each group comes with its number."""
    blocks = (list(_lines(number, entries, selection)) for number, entries in groups)
    useful = selection.some(["".join(lines) for lines in blocks if len(lines) > 1])
    file.write("\n".join(useful).encode())
    return len(useful)


def _lines(number: int, entries: Iterable[Entry], selection: Selection) -> Iterator[str]:
    seen = set()
    for entry in entries:
        expansion = _ALWAYS_EXPAND if entry.triggers else _NO_TRIGGER
        for index, spelling in enumerate(entry.spellings):
            if "," in spelling or spelling.startswith('"'):  # quoting would suit CSV readers, but not chikkar
                selection.left_out["with a comma or an opening quote"] += 1
            elif spelling not in seen:
                seen.add(spelling)
                variant = _OTHER_SPELLING if index else entry.spelling
                flags = f"{_NOUN},{expansion},{entry.lexeme},{entry.form},{entry.abbreviation},{variant}"
                yield f"{number:06},{flags},(),{spelling},,\n"
