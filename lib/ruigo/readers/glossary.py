"""Glossaries: pairs to keep, pairs to keep apart, and review sheets, which hold both."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.named_rows import named_rows
from ruigo.readers.source import Source, Tally
from ruigo.readers.tables import from_each_sheet, sheets
from ruigo.readers.tables.headers import column_named, find_header, folded, named, names_both
from ruigo.readers.tables.language_columns import language_columns
from ruigo.readers.tables.sheet import Sheet, Unsuitable, joined
from ruigo.text.characters import normalise

Pair = tuple[str, str]
_Place = TypeVar("_Place")
_Decided = tuple[Pair, bool, str]  # whether it is accepted, and where it stands
_DECISIONS = {
    **dict.fromkeys(("accept", "accepted", "yes", "y", "採用", "○", "〇", "◯", "⭕"), True),
    **dict.fromkeys(("reject", "rejected", "no", "n", "却下", "不採用", "×", "✕", "✖", "✗", "❌"), False),
}
# What a review sheet calls the two sides of a pair.
TRANSLATIONS: Pair = ("ja", "en")
SYNONYMS: Pair = ("word1", "word2")


@dataclass(frozen=True)
class Glossary:
    accepted: tuple[Pair, ...] = ()  # Japanese and English, or two synonyms
    rejected: tuple[Pair, ...] = ()  # in any languages
    forbidden_terms: tuple[Pair, ...] = ()  # Japanese and English: a true translation that must not be used
    not_terms: tuple[Pair, ...] = ()  # Japanese and English: of no interest to a termbase


def read_glossary(
    sources: Sequence[Source], tally: Tally, *, forbidden: bool, sides: Pair = TRANSLATIONS
) -> Glossary:
    """A review sheet says what each pair is. The pairs of any other table are `forbidden`, or accepted."""
    decided: list[_Decided] = []
    for source in sources:
        found = list(_decided_pairs(source, tally, forbidden, sides))
        tally.require_mostly_readable(source.name, len(decided) + len(found))
        if not found:
            tally.warnings.append(f"{source.name} holds no pairs, or none that is decided")
        decided += found
    return _consistent(decided)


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
            read.append(read_glossary(sources(place), tally, forbidden=is_forbidden, sides=sides))
            note(str(place), tally)
    return combine(read)


def combine(glossaries: Iterable[Glossary]) -> Glossary:
    return _consistent(
        (pair, accepted, "one file" if accepted else "another")
        for each in glossaries
        for accepted, pairs in ((True, each.accepted), (False, each.rejected))
        for pair in pairs
    )


def _consistent(decided: Iterable[_Decided]) -> Glossary:
    pairs: dict[bool, set[Pair]] = {True: set(), False: set()}
    places: dict[frozenset[str], dict[bool, str]] = {}
    for pair, accepted, place in decided:
        pairs[accepted].add(pair)
        said = places.setdefault(frozenset(term.casefold() for term in pair), {})
        said.setdefault(accepted, place)
        if len(said) > 1:
            raise RuigoError(
                f"the pair {pair[0]} / {pair[1]} is accepted in {said[True]} "
                f"and rejected in {said[False]}; remove one of them"
            )
    return Glossary(tuple(sorted(pairs[True])), tuple(sorted(pairs[False])))


def _decided_pairs(source: Source, tally: Tally, forbidden: bool, sides: Pair) -> Iterator[_Decided]:
    # Beside a review sheet, a sheet of notes must not pass for accepted pairs.
    is_review = any(_is_review(sheet, sides) for sheet in sheets(File(source, "auto", Tally())))

    def read(sheet: Sheet) -> Iterator[_Decided]:
        if is_review:
            return _reviewed(sheet, sides)
        if sides == TRANSLATIONS and not forbidden:
            return _translations(sheet)
        return _word_pairs(sheet, sides, accepted=not forbidden)

    for (first, second), accepted, place in from_each_sheet(File(source, "auto", tally), read):
        pair = normalise(first), normalise(second)
        if all(pair):
            yield pair, accepted, place
        else:
            tally.drop("one side is empty", joined(pair))


def _is_review(sheet: Sheet, sides: Pair) -> bool:
    def is_header(cells: Sequence[str]) -> bool:
        has_side = any(named(cells, side) for side in sides)
        return bool(has_side and named(cells, "decision")) and sum(map(bool, cells)) > 2

    return find_header(sheet, is_header)


def _reviewed(sheet: Sheet, sides: Pair) -> Iterator[_Decided]:
    if not _is_review(sheet, sides):
        raise Unsuitable(f"{sheet.place} has no columns {', '.join(sides)} and decision")
    pair = language_columns(sheet) if sides == TRANSLATIONS else [column_named(sheet, side) for side in sides]
    if None in pair:
        raise RuigoError(f"{sheet.place} needs both {' and '.join(sides)}; it has {sheet.listing()}")
    for number, (first, second, decision) in sheet.rows([*pair, column_named(sheet, "decision")], exact=True):
        if word := folded(normalise(decision)) or decision:
            if word not in _DECISIONS:
                raise sheet.error(number, f"the decision {decision[:40]!r} must be accept, reject or blank")
            yield (first, second), _DECISIONS[word], sheet.row_place(number)


def _translations(sheet: Sheet) -> Iterator[_Decided]:
    columns = language_columns(sheet)
    _refuse_unnamed_decisions(sheet, columns, TRANSLATIONS)
    for number, (ja, en) in sheet.rows(columns, exact=True):
        yield (ja, en), True, sheet.row_place(number)


def _refuse_unnamed_decisions(sheet: Sheet, pair_columns: Sequence[int], sides: Pair) -> None:
    """A review sheet without its header would pass for a glossary, and its rejected pairs be protected."""
    for at in set(range(sheet.width)).difference(pair_columns):
        words = [folded(cell) for cell in sheet.column(at)]
        decisions = sum(word in _DECISIONS and word not in ("y", "n") for word in words)  # n may be a noun
        if (words and 2 * decisions >= len(words)) or named(sheet.header[at : at + 1], "decision"):
            header = ", ".join([*sides, "decision"])
            raise RuigoError(
                f"{sheet.place}: column {sheet.label(at)} holds decisions; add the header {header}"
            )


def _word_pairs(sheet: Sheet, sides: Pair, *, accepted: bool) -> Iterator[_Decided]:
    by_language = find_header(sheet, names_both)
    _refuse_unnamed_decisions(sheet, (0, 1), sides)
    for number, (first, second) in named_rows(sheet, TRANSLATIONS if by_language else SYNONYMS):
        yield (first, second), accepted, sheet.row_place(number)
