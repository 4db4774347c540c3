"""What the noun model answers with."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

UNKNOWN = "unknown"
SAME_WORD = "same word"
Marks = tuple[int, int, int, int]  # the start and end in an example of the word, and then of its collocate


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
    count: float  # the word's own; but in a paper run of release 0.1.0, a compared class's
    example: str | None = None
    marks: Marks | None = None


@dataclass(frozen=True)
class Contrast(Context):
    """A context that one noun has significantly more than another. Its weight is the log-likelihood ratio."""

    other_count: int = 0


class Collocation(NamedTuple):
    relation: str  # in a verb's sketch, with its voice if that is not the plain one: が passive
    word: str  # the collocate
    count: int  # type: ignore[assignment]
    weight: float  # logDice
    phrase: str  # 新聞を読む
    example: str | None
    marks: Marks | None


@dataclass(frozen=True)
class Sketch:
    word: str  # as asked
    entry: str  # in the run's spelling and the dictionary form
    kind: str  # "noun", "verb" or "adjective"
    frequency: int
    collocations: list[Collocation]  # relation by relation
    other_kinds: list[str]  # that the word may be too


class Example(NamedTuple):
    """The offsets count the characters of `text` from 0, and an end is not included."""

    text: str
    file: str | None  # None, like the line, if the corpus was a DataFrame
    line: int | None
    start: int  # of the word
    end: int
    other_start: int  # of its collocate
    other_end: int
    relation: str
    other: str

    @property
    def marks(self) -> Marks:
        return self.start, self.end, self.other_start, self.other_end

    @property
    def marked(self) -> str:
        """The text with both words in 【】."""
        cuts = pairwise((0, *sorted(self.marks), len(self.text)))
        return "{}【{}】{}【{}】{}".format(*(self.text[start:end] for start, end in cuts))

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}" if self.file else ""


@dataclass(frozen=True)
class VerbSense:
    """A group of a verb's objects that lie near each other."""

    share: float  # of the verb's count with the objects of all its senses
    objects: list[Collocation]  # the most typical first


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
