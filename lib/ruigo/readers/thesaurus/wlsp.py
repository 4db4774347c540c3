"""The Word List by Semantic Principles (分類語彙表増補改訂版), in the layout of its bunruidb.txt."""

import re
from collections.abc import Iterator, Sequence

from ruigo.readers.file import File
from ruigo.readers.tables import from_each_sheet
from ruigo.readers.tables.sheet import Row, Sheet, Unsuitable, joined
from ruigo.readers.thesaurus.tree import Listing, Thesaurus, assemble
from ruigo.text.characters import normalise

LEVELS = ("root", "class", "division", "section", "item", "paragraph", "small paragraph")
_RECORD = re.compile(r'(?m)^"?\d+"?([,;\t])"?\d+"?\1"?\w"?\1"?[体用相他]"?\1')
_NUMBER = re.compile(r"[1-4](\.\d{1,4})?")
_NOTES = re.compile(r"\(.*?\)|\[.*?\]")
_BOUND = "-−‐."  # － and …, once normalised
_SEPARATOR = "＊"
_COLUMNS = range(2, 14)  # from the record type to the reading


def is_wlsp(file: File) -> bool:
    return not file.container and bool(_RECORD.search(file.start[:2000]))


def read_wlsp(files: Sequence[File]) -> Thesaurus:
    classes: dict[str, tuple[str, list[str]]] = {}
    groups: dict[tuple[str, str, str], str] = {}
    first_words: dict[str, tuple[int, bool, str]] = {}
    listings: list[Listing] = []
    for file in files:
        for _, cells in from_each_sheet(file, _records):
            kind, *labels, number, paragraph, small, position, _, headword, readings = cells
            if (code := groups.get((number, paragraph, small))) is None:
                code = groups[number, paragraph, small] = _add_classes(
                    classes, labels, number, paragraph, small
                )
            # Records that join alternatives (手／小手をかざす) are followed by one for each.
            if "／" in headword or kind == "B" and "・" in headword:
                continue
            word, affix = _word(headword)
            if "〓" in word or not word:
                file.tally.drop("a character that the thesaurus lacks", headword)
                continue
            for reading in readings.split("・"):
                listings.append((word, reading, code, code[0] == "1", affix))
            rank = (int(position), kind.isdigit(), word)
            first_words[code] = min(rank, first_words.get(code, rank))
        file.tally.format = "wlsp"
    # Paragraphs have no names of their own, so they take that of their first word.
    for code, (_, _, word) in sorted(first_words.items(), reverse=True):
        for unnamed in (code, code[:-3]):
            classes[unnamed] = word, classes[unnamed][1]
    used = {code[:length] for code in first_words for length in (1, 3, 4, 6, 9, 12)}
    return assemble(files[0].name, "wlsp", {code: classes[code] for code in used}, listings, LEVELS)


def _records(sheet: Sheet) -> Iterator[Row]:
    start = next((at for at, (_, cells) in enumerate(sheet.head) if cells[0].isdecimal()), None)
    if start is None:
        raise Unsuitable(f"{sheet.place} holds no WLSP records")
    del sheet.head[:start]
    for number, cells in sheet.rows(_COLUMNS, exact=True):
        if not (_NUMBER.fullmatch(cells[5]) and all(cells[6:]) and "".join(cells[6:9]).isdecimal()):
            raise sheet.error(number, f"not a WLSP record of 15 fields: {joined(cells)[:60]!r}")
        if cells[10] != _SEPARATOR:
            yield number, cells


def _add_classes(
    classes: dict[str, tuple[str, list[str]]], labels: Sequence[str], number: str, paragraph: str, small: str
) -> str:
    # A spreadsheet drops the zeros of 1.1000 and 01.
    item = f"{float(number):.4f}"
    codes = [item[:1], item[:3], item[:4], item, f"{item}-{int(paragraph):02}"]
    codes.append(f"{codes[-1]}-{int(small):02}")
    for depth, (code, label) in enumerate(zip(codes, [*labels, "", ""], strict=True)):
        if code not in classes or label < classes[code][0]:
            classes[code] = label, codes[depth - 1 : depth]
    return codes[-1]


def _word(headword: str) -> tuple[str, str]:
    word = normalise(headword)
    if "(" in word or "[" in word:
        word = _NOTES.sub("", word)
    bare = word.strip(_BOUND) if headword.strip("－−‐-…") != headword else word
    return bare, "" if bare == word else "prefix" if word.startswith(bare) else "suffix"
