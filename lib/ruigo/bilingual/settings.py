"""Settings of the bilingual job."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ruigo.run.schema import at_least, between


@dataclass(frozen=True)
class UnitSettings:
    variants: bool
    max_words: Annotated[int, between(1, 12)]


@dataclass(frozen=True)
class AlignmentSettings:
    method: Literal["words", "association"]
    examples: bool
    rounds: Annotated[int, between(0, 10)]
    sounds: bool
    readings: bool
    neighbours: bool
    forms: bool


@dataclass(frozen=True)
class FilterSettings:
    x_s: Annotated[float, at_least(0)]
    x_c: Annotated[int, at_least(1)]
    min_weight: Annotated[float, at_least(0)]
    complex_weight: Annotated[float, at_least(0)]
    min_confidence: Annotated[float, between(0, 1)]
    overlaps: bool


@dataclass(frozen=True)
class ClusterSettings:
    n_alpha: Annotated[float, between(0, 10**12)]
    n_beta: Annotated[float, between(0, 10**12)]
    n_epsilon: Annotated[float, between(0, 10**12)]
    best_links: bool
    frequent: Annotated[int, at_least(0)]
    large: Annotated[int, at_least(0)]
    task_links: Annotated[int, at_least(1)]


@dataclass(frozen=True)
class BilingualSettings:
    """One field a section."""

    units: UnitSettings
    alignment: AlignmentSettings
    filter: FilterSettings
    cluster: ClusterSettings
