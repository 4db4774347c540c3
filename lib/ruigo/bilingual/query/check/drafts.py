"""A finding before it is ranked and its rows are read."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ruigo.bilingual.query.occurrences import Use

# The kinds of finding.
TRANSLATION = "translation"
SPELLING = "spelling"
GLOSSARY = "glossary"

# What a rendering is, within its finding.
USUAL = "usual"
APPROVED = "approved"
OTHER = "other"
FORBIDDEN = "forbidden"
MISSING = "missing"  # the row lacks the approved rendering, and no other was found in it


class Variant(NamedTuple):
    text: str
    status: str
    uses: Sequence[Use]

    @property
    def needs_fixing(self) -> bool:
        return self.status not in (USUAL, APPROVED)


class Draft(NamedTuple):
    term: str
    kind: str
    sureness: float  # that it is real, from 0 to 1
    variants: list[Variant]


def by_count(uses: Mapping[str, Sequence[Use]]) -> list[Variant]:
    """The commonest is the usual one."""
    ordered = sorted(uses, key=lambda text: (-len(uses[text]), text))
    return [Variant(text, OTHER if rank else USUAL, uses[text]) for rank, text in enumerate(ordered)]
