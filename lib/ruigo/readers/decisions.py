"""What a reviewer or a termbase says of a pair, and how several sayings become one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ruigo.errors import RuigoError

ACCEPT = "accept"
PREFERRED = "preferred"  # accepted, and its terms name the concept
FORBIDDEN_TERM = "forbidden term"  # a true translation that must not be used
NOT_A_TERM = "not a term"  # of no interest to a termbase
REJECT = "reject"  # the two never share a concept
APPROVING = (ACCEPT, PREFERRED)
DEFINITION = "definition"  # the added column that a termbase has a place for

Pair = tuple[str, str]
_AS_SAID = {
    ACCEPT: "accepted",
    PREFERRED: "accepted",
    FORBIDDEN_TERM: "a forbidden term",
    NOT_A_TERM: "not a term",
    REJECT: "rejected",
}


class Decision(NamedTuple):
    one: str  # Japanese, except in a rejected pair
    other: str
    verdict: str = ""  # none on a row that has only remarks
    concept: str = ""  # a label that the pairs of one concept share
    note: str = ""
    added: tuple[Pair, ...] = ()  # the header and text of each filled cell in the reviewer's columns

    @property
    def pair(self) -> Pair:
        return self.one, self.other


Placed = tuple[Decision, str]  # with where it stands, for messages


def consistent(placed: Iterable[Placed]) -> list[Decision]:
    """Sorted, and one for each pair and concept."""
    earlier: dict[frozenset[str], dict[tuple[str, ...], Placed]] = defaultdict(dict)
    alike: dict[tuple[Pair, str], list[Decision]] = defaultdict(list)
    for row, place in placed:
        alike[row.pair, row.concept].append(row)
        if row.verdict:
            said = earlier[frozenset(term.casefold() for term in row.pair)]
            for other, its_place in said.values():
                if _contradict(other, row):
                    raise RuigoError(
                        f"the pair {row.one} / {row.other} is {_AS_SAID[other.verdict]} in {its_place} "
                        f"and {_AS_SAID[row.verdict]} in {place}; remove one of them"
                    )
            said.setdefault((*row.pair, row.verdict, row.concept), (row, place))
    return sorted(map(_merged, alike.values()))


def _contradict(one: Decision, other: Decision) -> bool:
    said = {_AS_SAID[one.verdict], _AS_SAID[other.verdict]}
    if said == {_AS_SAID[ACCEPT], _AS_SAID[FORBIDDEN_TERM]}:
        # 鍵 may be forbidden for a keyboard's "key" and right for a cipher's, and "Email" beside "email".
        return (one.pair, one.concept) == (other.pair, other.concept)
    return len(said) > 1


def _merged(rows: Sequence[Decision]) -> Decision:
    cells = defaultdict(list)
    for header, text in (cell for row in rows for cell in row.added):
        cells[header].append(text)
    verdicts = {row.verdict for row in rows}
    return rows[0]._replace(
        verdict=PREFERRED if PREFERRED in verdicts else max(verdicts),
        note=joined_notes(row.note for row in rows),
        added=tuple((header, joined_notes(cells[header])) for header in sorted(cells)),
    )


def joined_notes(notes: Iterable[str]) -> str:
    """A note that another holds as whole lines is not repeated, so none grows from round to round."""
    kept: list[str] = []
    for note in sorted(set(filter(None, notes)), key=lambda note: (-len(note), note)):
        if not any(f"\n{note}\n" in f"\n{longer}\n" for longer in kept):
            kept.append(note)
    return "\n".join(kept)
