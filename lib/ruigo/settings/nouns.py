"""Settings of the noun job. conf/default/triples.toml and nouns.toml explain each."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Ge, Interval, MinLen

Count = Annotated[int, Ge(1)]
Weight = Annotated[float, Ge(0)]
Share = Annotated[float, Interval(ge=0, le=1)]
# Products of int8 vectors must be exact in float32, and 1000 × 127² is just under 2²⁴.
Dimensions = Annotated[int, Interval(ge=1, le=1000)]
Relation = Literal[
    "を", "が", "に", "で", "と", "から", "へ", "は", "の", "の-head", "and", "adjective", "verb", "compound"
]


@dataclass(frozen=True)
class TripleSettings:
    relations: Annotated[tuple[Relation, ...], MinLen(1)]
    dependencies: bool
    surroundings: bool
    windows: bool
    examples: bool


@dataclass(frozen=True)
class CountSettings:
    min_triple: Count
    min_context: Count
    max_nouns: Count
    max_contexts: Count


@dataclass(frozen=True)
class ClassSettings:
    wlsp_level: Annotated[int, Interval(ge=2, le=6)]
    min_share: Share


@dataclass(frozen=True)
class SimilaritySettings:
    unit: Literal["word", "class"]
    contexts_per_word: Count
    topics_per_word: Count
    landmarks: Annotated[int, Interval(ge=1, le=10_000)]


@dataclass(frozen=True)
class VectorSettings:
    dimensions: Dimensions
    topic_dimensions: Dimensions
    half_evidence: Weight
    class_weight: Weight
    sense_focus: Annotated[float, Interval(ge=0, le=100)]
    sense_evidence: Weight
    kanji_weight: Weight


@dataclass(frozen=True)
class BlendSettings:
    topics: Weight
    contexts: Weight
    tree: Weight
    spelling: Weight
    alias: Weight
    crowding: Weight
    rarity: Weight
    borrowed: Share


@dataclass(frozen=True)
class NeighbourSettings:
    floor: Annotated[int, Ge(0)]
    thin: Annotated[int, Ge(0)]
    stored: Annotated[int, Interval(ge=1, le=1000)]


@dataclass(frozen=True)
class NounSettings:
    """One field a section."""

    triples: TripleSettings
    counts: CountSettings
    classes: ClassSettings
    similarity: SimilaritySettings
    vectors: VectorSettings
    blend: BlendSettings
    neighbours: NeighbourSettings
