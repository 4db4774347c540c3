"""Settings of triple extraction."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ruigo.run.schema import NOT_EMPTY

Relation = Literal[
    "を", "が", "に", "で", "と", "から", "へ", "は", "の", "の-head", "and", "adjective", "verb", "compound"
]


@dataclass(frozen=True)
class TripleSettings:
    relations: Annotated[tuple[Relation, ...], NOT_EMPTY]
    windows: bool
    examples: bool
