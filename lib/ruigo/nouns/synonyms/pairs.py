"""A row of the table `synonyms`. Queries and exports read these too, so this needs no Spark."""

from typing import NamedTuple

from ruigo.display.layout import Layout, columns
from ruigo.display.results import result_tuple

SPELLING = "spelling"  # 取組, 取り組み
TRANSLITERATION = "transliteration"  # オーディン(Odin)
ABBREVIATION = "abbreviation"  # 原子力発電所, 原発; 経済連携協定(EPA)
GLOSS = "gloss"  # 空海(弘法大師)
NEIGHBOURS = "neighbours"  # 割合, 比率
LISTED = "listed"  # only in the user's files
KINDS = (SPELLING, TRANSLITERATION, ABBREVIATION, GLOSS, NEIGHBOURS, LISTED)

ACCEPT, REJECT = "accept", "reject"

Pair = tuple[str, str]


@result_tuple(Layout(columns("first", "second", "kind", "sure", "strength", "evidence")))
class Synonym(NamedTuple):
    first: str  # the full form, the usual spelling, or else the commoner word
    second: str
    kind: str
    sure: bool
    evidence: str
    strength: float  # of the evidence, from 0 to 1; it orders the pairs, and is no probability
    frequency: int = 0  # of the rarer word
    ambiguous: bool = False  # whether the second also stands for something else
    decision: str | None = None

    @property
    def pair(self) -> Pair:
        return unordered(self.first, self.second)

    @property
    def is_other_form(self) -> bool:
        """Whether the second is the first in another form, and not another word."""
        return self.kind in (TRANSLITERATION, ABBREVIATION)


def unordered(one: str, other: str) -> Pair:
    return (one, other) if one <= other else (other, one)
