"""Settings of the noun job, after extraction. conf/default/nouns.toml explains each."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ruigo.run.schema import at_least, between

Count = Annotated[int, at_least(1)]
Weight = Annotated[float, at_least(0)]
Share = Annotated[float, between(0, 1)]


@dataclass(frozen=True)
class CountSettings:
    min_triple: Count
    min_context: Count
    max_nouns: Count
    max_contexts: Count


@dataclass(frozen=True)
class ClassSettings:
    wlsp_level: Annotated[int, between(2, 6)]
    min_share: Share


@dataclass(frozen=True)
class SimilaritySettings:
    unit: Literal["word", "class"]
    contexts_per_word: Count
    landmarks: Annotated[int, between(1, 10_000)]


@dataclass(frozen=True)
class VectorSettings:
    # More would overflow the integers that a float32 holds exactly.
    dimensions: Annotated[int, between(1, 1000)]
    half_evidence: Weight
    class_weight: Weight
    sense_focus: Annotated[float, between(0, 100)]
    kanji_weight: Weight


@dataclass(frozen=True)
class BlendSettings:
    contexts: Weight
    tree: Weight
    crowding: Weight


@dataclass(frozen=True)
class NounSettings:
    """One field a section."""

    counts: CountSettings
    classes: ClassSettings
    similarity: SimilaritySettings
    vectors: VectorSettings
    blend: BlendSettings
