"""Gettext PO files, from English into Japanese or the other way."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import Any

from ruigo.errors import RuigoError
from ruigo.readers.file import MAX_RECORD_CHARACTERS, File
from ruigo.readers.languages import has_japanese, language_of_tag
from ruigo.readers.parallel.pairs import FUZZY, UNTRANSLATED, Pair
from ruigo.text.markup import without_markup

MAX_CHARACTERS = 5 * MAX_RECORD_CHARACTERS  # the library reads a catalogue whole
_ENTRY = re.compile(r'^msgid +".*"\s*^(".*"\s*)*+msg(str|id_plural)', re.MULTILINE)
_MSGID = re.compile(r"\s*(#~\s*)?msgid\s")
_WHOLE_LINE = re.compile(r'\s*(#.*|(msg\w+(\[\d+\])?\s*)?".*")?\s*')


def is_po(file: File) -> bool:
    return "msgid" in file.start and bool(_ENTRY.search(file.start))


def po_pairs(file: File) -> Iterator[Pair]:
    import polib

    lines = _lines(file)
    try:
        catalogue = polib.pofile("\n".join([*lines, "", ""]), encoding="utf-8")
    except (OSError, ValueError) as error:
        raise RuigoError(f"{file.name} is not a valid PO file: {error}") from None
    # The library numbers an entry by its first comment.
    msgids = [number for number, line in enumerate(lines, 1) if _MSGID.match(line)]
    return catalogue_pairs(file, catalogue, lambda entry: msgids[bisect_left(msgids, entry.linenum)])


def catalogue_pairs(file: File, catalogue: Any, line_of: Callable[[Any], int] | None) -> Iterator[Pair]:
    """The pairs of polib's PO or MO file. An entry with neither a line nor a context goes by its number."""
    language = language_of_tag(catalogue.metadata.get("Language", ""))
    if language not in ("ja", "en", ""):
        raise RuigoError(f"{file.name} is a translation into {language}, not into Japanese or English")
    from_japanese = 2 * sum(bool(has_japanese(entry.msgid)) for entry in catalogue) > len(catalogue)
    for number, entry in enumerate(catalogue, 1):
        translation = entry.msgstr or entry.msgstr_plural.get(0, "")
        if entry.obsolete:
            file.tally.drop("marked obsolete", entry.msgid)
        elif not translation:
            file.tally.drop(UNTRANSLATED, entry.msgid)
        elif "fuzzy" in entry.flags:
            file.tally.drop(FUZZY, entry.msgid)
        elif entry.msgid not in ("translator-credits", "translator_credits"):
            original, translation = without_markup(entry.msgid), without_markup(translation)
            ja, en = (original, translation) if from_japanese else (translation, original)
            line, unnamed = (line_of(entry), None) if line_of else (None, f"#{number}")
            yield ja, en, line, entry.msgctxt or unnamed, "ja" if from_japanese else "en"
        else:
            file.tally.drop("translators' names", translation)


def _lines(file: File) -> list[str]:
    """The library takes a line that was cut short for a whole one, and splits at more than line ends."""
    lines, size = [], 0
    for number, line in enumerate(file.lines(), 1):
        if not _WHOLE_LINE.fullmatch(line):
            raise RuigoError(f"{file.name}, line {number:,}, is cut short or is not PO: {line[:60]!r}")
        lines.append(" ".join(line.splitlines()))
        if (size := size + len(line)) > MAX_CHARACTERS:
            raise file.past_limit(f"has over {MAX_CHARACTERS:,} characters")
    return lines
