"""What the noun model answers with."""

from dataclasses import dataclass
from typing import NamedTuple

UNKNOWN = "unknown"
SAME_WORD = "same word"


class Distance(NamedTuple):
    value: float | None  # None if nothing connects the two words
    source: str


class Neighbour(NamedTuple):
    word: str
    distance: float
    source: str
    frequency: int


@dataclass(frozen=True)
class Place:
    """A class of the thesaurus."""

    code: str
    path: list[str]  # labels, from the top of the tree down to the class
    words: list[str]  # some of its words, the most frequent first


@dataclass(frozen=True)
class Context:
    relation: str
    word: str
    phrase: str  # for reading: 〜を読む
    weight: float
    count: float  # a class may have a share of a polysemous noun's count
    example: str | None


@dataclass(frozen=True)
class NounSense:
    """One way in which the corpus uses a noun."""

    share: float | None  # of the word's count in its senses' contexts; None if it has no contexts of its own
    contexts: list[Context]  # a few, the most telling first
    neighbours: list[Neighbour]  # the nearest first


@dataclass(frozen=True)
class SharedContext:
    first: Context
    second: Context
    contribution: float  # to the corpus similarity


@dataclass(frozen=True)
class Profile:
    word: str  # as asked
    entry: str  # the word that stands for it: itself, another spelling, or its ending
    match: str  # "exact", "variant", "reading" or "ending"
    frequency: int
    places: list[Place]
    contexts: list[Context]  # the weightiest first


@dataclass(frozen=True)
class Evidence:
    """One term of a distance."""

    kind: str
    value: float
    weight: float
    detail: str


@dataclass(frozen=True)
class Explanation:
    distance: Distance
    first: Profile
    second: Profile
    evidence: list[Evidence]
    nearest_places: tuple[Place, Place] | None  # the two senses that the distance rests on
    common_path: list[str]  # labels that those two share, from the top
    shared: list[SharedContext]
    only_first: list[Context]
    only_second: list[Context]


class SenseExample(NamedTuple):
    verb: str
    particle: str
    sense: str
    noun: str


class SenseChoice(NamedTuple):
    sense: str
    example: str  # the sense's example nearest to the noun
    distance: float | None
    source: str
