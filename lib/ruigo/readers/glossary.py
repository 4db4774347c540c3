"""Glossaries: pairs to keep, pairs to keep apart, and review sheets and termbases, which say more."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from ruigo.errors import RuigoError
from ruigo.readers.decisions import (
    ACCEPT,
    APPROVING,
    FORBIDDEN_TERM,
    NOT_A_TERM,
    PREFERRED,
    REJECT,
    Decision,
    Pair,
    Placed,
    consistent,
)
from ruigo.readers.file import File
from ruigo.readers.named_rows import named_rows
from ruigo.readers.review_sheet import (
    SYNONYMS,
    TRANSLATIONS,
    holds_decisions,
    is_review,
    reviewed_rows,
    warn_of_unread,
)
from ruigo.readers.source import Source, Tally
from ruigo.readers.tables import from_each_sheet, sheets
from ruigo.readers.tables.headers import find_header, named, names_both
from ruigo.readers.tables.language_columns import language_columns
from ruigo.readers.tables.sheet import Sheet, joined
from ruigo.readers.tbx import is_xml, tbx_decisions
from ruigo.text.characters import normalise

__all__ = ["SYNONYMS", "TRANSLATIONS", "Glossary", "Pair", "combine", "read_glossaries", "read_glossary"]

_Place = TypeVar("_Place")


@dataclass(frozen=True)
class Glossary:
    accepted: tuple[Pair, ...] = ()  # Japanese and English, or two synonyms
    rejected: tuple[Pair, ...] = ()  # in any languages
    forbidden_terms: tuple[Pair, ...] = ()  # Japanese and English: a true translation that must not be used
    not_terms: tuple[Pair, ...] = ()  # Japanese and English: of no interest to a termbase
    preferred: tuple[Pair, ...] = ()  # those of the accepted that name their concepts
    rows: tuple[Decision, ...] = field(default=(), compare=False)  # all of the above, with the remarks
    columns: tuple[str, ...] = field(default=(), compare=False)  # the headers that reviewers added

    @classmethod
    def of(cls, rows: Sequence[Decision], columns: Iterable[str] = ()) -> "Glossary":
        """A pair that one concept forbids and another approves is listed as accepted."""

        def pairs(*verdicts: str) -> set[Pair]:
            return {row.pair for row in rows if row.verdict in verdicts}

        accepted = pairs(*APPROVING)
        lists = accepted, pairs(REJECT), pairs(FORBIDDEN_TERM) - accepted, pairs(NOT_A_TERM), pairs(PREFERRED)
        approved, rejected, forbidden, not_terms, preferred = (tuple(sorted(each)) for each in lists)
        headers = tuple(dict.fromkeys(columns))
        return cls(approved, rejected, forbidden, not_terms, preferred, tuple(rows), headers)


def read_glossary(
    sources: Sequence[Source], tally: Tally, *, forbidden: bool, sides: Pair = TRANSLATIONS
) -> Glossary:
    """A review sheet or a termbase says what each pair is. Other tables' are `forbidden`, or accepted."""
    placed: list[Placed] = []
    columns: list[str] = []
    for source in sources:
        found = list(_normalised(_rows(source, tally, forbidden, sides, columns), tally))
        tally.require_mostly_readable(source.name, len(placed) + len(found))
        if not any(row.verdict for row, _ in found):
            tally.warnings.append(f"{source.name} holds no pairs, or none that is decided")
        placed += found
        columns += (header for row, _ in found for header, _ in row.added)
    return Glossary.of(consistent(placed), columns)


def read_glossaries(
    glossaries: Iterable[_Place],
    forbidden: Iterable[_Place],
    sources: Callable[[_Place], Sequence[Source]],
    note: Callable[[str, Tally], None],
    sides: Pair,
) -> Glossary:
    """All that a job is given. `note` hears what was left out at each place."""
    read = []
    for places, is_forbidden in ((glossaries, False), (forbidden, True)):
        for place in places:
            tally = Tally()
            read.append(
                (str(place), read_glossary(sources(place), tally, forbidden=is_forbidden, sides=sides))
            )
            note(str(place), tally)
    return combine(read)


def combine(glossaries: Sequence[tuple[str, Glossary]]) -> Glossary:
    """Each comes with the name of its place."""
    rows = consistent((row, place) for place, each in glossaries for row in each.rows)
    return Glossary.of(rows, (header for _, each in glossaries for header in each.columns))


def _rows(source: Source, tally: Tally, forbidden: bool, sides: Pair, columns: list[str]) -> Iterator[Placed]:
    file = File(source, "auto", tally)
    if is_xml(file):
        if forbidden or sides != TRANSLATIONS:
            raise RuigoError(f"{source.name} is XML; a TBX termbase serves only as a bilingual --glossary")
        return tbx_decisions(file)
    # Beside a review sheet, a sheet of notes must not pass for accepted pairs.
    if any(is_review(sheet, sides) for sheet in sheets(File(source, "auto", Tally()))):
        if sides == TRANSLATIONS:
            warn_of_unread(file)
        return from_each_sheet(file, lambda sheet: reviewed_rows(sheet, sides, columns))
    if sides == TRANSLATIONS and not forbidden:
        return from_each_sheet(file, _translations)
    return from_each_sheet(file, lambda sheet: _word_pairs(sheet, sides, REJECT if forbidden else ACCEPT))


def _normalised(placed: Iterable[Placed], tally: Tally) -> Iterator[Placed]:
    """Half a pair cannot be decided, but its remarks are kept."""
    for row, place in placed:
        row = row._replace(one=normalise(row.one), other=normalise(row.other))
        if row.verdict and not all(row.pair):
            tally.drop("one side is empty", joined(row.pair))
            if not (row.note or row.added):
                continue
            row = row._replace(verdict="")
        yield row, place


def _translations(sheet: Sheet) -> Iterator[Placed]:
    columns = language_columns(sheet)
    _refuse_unnamed_decisions(sheet, columns, TRANSLATIONS)
    for number, (ja, en) in sheet.rows(columns, exact=True):
        yield Decision(ja, en, ACCEPT), sheet.row_place(number)


def _refuse_unnamed_decisions(sheet: Sheet, pair_columns: Sequence[int], sides: Pair) -> None:
    """A review sheet without its header would pass for a glossary, and its rejected pairs be protected."""
    for at in set(range(sheet.width)).difference(pair_columns):
        if holds_decisions(sheet.column(at)) or named(sheet.header[at : at + 1], "decision"):
            header = ", ".join([*sides, "decision"])
            raise RuigoError(
                f"{sheet.place}: column {sheet.label(at)} holds decisions; add the header {header}"
            )


def _word_pairs(sheet: Sheet, sides: Pair, verdict: str) -> Iterator[Placed]:
    by_language = find_header(sheet, names_both)
    _refuse_unnamed_decisions(sheet, (0, 1), sides)
    for number, (first, second) in named_rows(sheet, TRANSLATIONS if by_language else SYNONYMS):
        yield Decision(first, second, verdict), sheet.row_place(number)
