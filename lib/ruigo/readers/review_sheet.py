"""A review sheet: its decisions, and all else that the reviewer typed."""

import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import count

from ruigo.errors import RuigoError
from ruigo.readers.decisions import (
    ACCEPT,
    FORBIDDEN_TERM,
    NOT_A_TERM,
    PREFERRED,
    REJECT,
    Decision,
    Pair,
    Placed,
)
from ruigo.readers.file import File
from ruigo.readers.tables.headers import column_named, find_header, folded, named
from ruigo.readers.tables.language_columns import language_columns
from ruigo.readers.tables.sheet import Sheet, Unsuitable
from ruigo.text.characters import normalise

# What a review sheet calls the two sides of a pair.
TRANSLATIONS: Pair = ("ja", "en")
SYNONYMS: Pair = ("word1", "word2")
# The other ways to write each decision. The drop-down offers the first.
WORDS = {
    ACCEPT: ("採用", "accepted", "yes", "y", "○", "〇", "◯", "⭕"),
    PREFERRED: ("推奨", "推奨語", "推奨用語", "優先", "優先語", "◎", "prefer", "preferred term"),
    FORBIDDEN_TERM: ("使用禁止", "禁止", "禁止語", "禁止用語", "非推奨", "forbidden", "deprecated"),
    NOT_A_TERM: ("対象外", "非用語", "用語でない", "用語ではない", "non-term", "not term"),
    REJECT: ("却下", "rejected", "no", "n", "不採用", "×", "✕", "✖", "✗", "❌"),
}
SYNONYM_VERDICTS = (ACCEPT, REJECT)
NOTE, SAME_CONCEPT, RANK = "note", "same concept", "concept rank"
# The columns that an export of any release fills, and the next fills anew.
COMPUTED = (
    "frequency", "confidence", "cluster", "status", "example (ja)", "example (en)",
    "share (ja)", "share (en)", RANK,
)  # fmt: skip
_EXPORTED_COLUMNS = 3  # with fewer of those, a sheet is the user's own, and so is its "status"
_FORMULA = re.compile(rb"<f[ >]")
_VERDICTS = {folded(word): verdict for verdict, words in WORDS.items() for word in (verdict, *words)}


def is_review(sheet: Sheet, sides: Pair) -> bool:
    def is_header(cells: Sequence[str]) -> bool:
        has_side = any(named(cells, side) for side in sides)
        return bool(has_side and named(cells, "decision")) and sum(map(bool, cells)) > 2

    return find_header(sheet, is_header)


def holds_decisions(cells: Sequence[str]) -> bool:
    """n may stand for a noun, and a glossary may well call all its terms preferred."""
    words = [word for word in map(folded, cells) if word not in ("y", "n")]
    verdicts = [_VERDICTS[word] for word in words if word in _VERDICTS]
    return 2 * len(verdicts) >= len(cells) and bool(set(verdicts) - {PREFERRED})


def reviewed_rows(sheet: Sheet, sides: Pair, headers: list[str]) -> Iterator[Placed]:
    """The rows in which something was typed. `headers` gains those of the reviewer's own columns."""
    if not is_review(sheet, sides):
        raise Unsuitable(f"{sheet.place} has no columns {', '.join(sides)} and decision")
    pair = language_columns(sheet) if sides == TRANSLATIONS else [column_named(sheet, side) for side in sides]
    if None in pair:
        raise RuigoError(f"{sheet.place} needs both {' and '.join(sides)}; it has {sheet.listing()}")
    fixed = [*pair, column_named(sheet, "decision")]
    others = _other_columns(sheet, fixed) if sides == TRANSLATIONS else {}
    own = [name for name in others if name not in (*COMPUTED, NOTE, SAME_CONCEPT)]
    computed = [name for name in others if name in COMPUTED]
    filled = {name for name in own if "".join(sheet.header[others[name] : others[name] + 1])}
    for number, (one, other, word, *rest) in sheet.rows([*fixed, *others.values()], exact=True):
        cells = dict(zip(others, rest, strict=True))
        added = tuple((name, cells[name]) for name in own if cells[name])
        filled.update(name for name, _ in added)
        verdict = _verdict(sheet, number, word, sides)
        row = Decision(one, other, verdict, cells.get(SAME_CONCEPT, ""), cells.get(NOTE, ""), added)
        is_new = computed and (one or other) and not any(cells[name] for name in computed)
        if is_new or row != Decision(one, other):
            yield row, sheet.row_place(number)
    headers += [name for name in own if name in filled and name not in headers]


def warn_of_unread(file: File) -> None:
    """The reader of workbooks sees neither the comments that are pinned to cells, nor formulas."""
    if file.container != "xlsx":
        return
    with file.seekable() as stored:
        if not zipfile.is_zipfile(stored):  # xls
            return
        archive, warn = zipfile.ZipFile(stored), file.tally.warnings.append
        if any(part.startswith("xl/comments") for part in archive.namelist()):
            warn(f"not read: the comments on cells of {file.name}; move them to the column {NOTE}")
        grids = (archive.read(part) for part in archive.namelist() if part.startswith("xl/worksheets/"))
        if any(map(_FORMULA.search, grids)):
            warn(f"{file.name} has formulas, of which only the saved values are kept")


def _verdict(sheet: Sheet, number: int, cell: str, sides: Pair) -> str:
    if not (word := folded(normalise(cell)) or cell):
        return ""
    allowed = list(WORDS if sides == TRANSLATIONS else SYNONYM_VERDICTS)
    if (verdict := _VERDICTS.get(word)) is None or verdict not in allowed:
        why = " is for a bilingual sheet; here it" if verdict else ""
        raise sheet.error(number, f"the decision {cell[:40]!r}{why} must be {', '.join(allowed)} or blank")
    return verdict


def _other_columns(sheet: Sheet, taken: Sequence[int | None]) -> dict[str, int]:
    """By the header that each has in the next sheet, where no two may be alike."""
    computed = {folded(name): name for name in COMPUTED}
    is_exported = len(computed.keys() & map(folded, sheet.header)) >= _EXPORTED_COLUMNS
    known = {folded(name): name for name in (NOTE, SAME_CONCEPT)} | (computed if is_exported else {})
    used = {*computed, *known, *TRANSLATIONS, "decision"}
    columns = {}
    # In CSV, a cell past the header comes of an unquoted comma, which `rows` refuses.
    for at in range(len(sheet.header) if sheet.tally.format == "csv" else sheet.width):
        header = "".join(sheet.header[at : at + 1]) or f"column {at + 1}"
        if at in taken:
            continue
        if folded(header) in known:
            columns[known.pop(folded(header))] = at
        else:
            names = (f"{header} ({copy})" if copy > 1 else header for copy in count(1))
            columns[next(name for name in names if folded(name) not in used and name not in columns)] = at
    return columns
