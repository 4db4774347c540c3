"""What the noun model answers about the parts of a corpus."""

from dataclasses import dataclass
from typing import NamedTuple

from ruigo.display.layout import Layout, columns
from ruigo.display.results import Composite, Result, result_tuple, titled
from ruigo.display.view import View
from ruigo.nouns.query.results import Marks


@result_tuple()
class Part(NamedTuple):
    part: str
    records: int
    words: int  # of its text, as MeCab divides it, less punctuation


@result_tuple()
class TrendPoint(NamedTuple):
    part: str
    frequency: int
    per_million: float  # words
    nearest: list[str]  # nouns; none for a verb or an adjective, or where the word is too rare


@dataclass(frozen=True, repr=False)
class Trend(Composite):
    word: str  # as asked
    entry: str  # in the run's spelling and the dictionary form
    kind: str  # "noun", "verb" or "adjective"
    points: list[TrendPoint]

    _layout = Layout(flat={}, spread="points")

    def _view(self) -> View:
        return [f"{self.entry}: {self.kind}", *titled(points=self.points)]


@result_tuple()
class Keyword(NamedTuple):
    word: str
    score: float  # log2 of the ratio of the two frequencies per million, each plus 10
    frequency: int
    per_million: float
    other_frequency: int
    other_per_million: float
    log_likelihood: float  # G²
    q: float  # the least false discovery rate at which the word is listed
    kind: str


@dataclass(frozen=True)
class ChangedContext(Result):
    """A context that a word has more of in one part. The example is from that part."""

    relation: str
    word: str
    phrase: str  # for reading: 〜を読む
    first_count: int
    second_count: int
    example: str | None
    marks: Marks | None
    file: str | None
    line: int | None

    _layout = Layout(columns("phrase", "first_count", "second_count", "example"))


@dataclass(frozen=True, repr=False)
class Change(Composite):
    """What a noun gained and lost from the first part to the second."""

    word: str
    score: float
    q: float  # the least false discovery rate at which the word is listed
    first_frequency: int
    second_frequency: int
    gained: list[ChangedContext]
    lost: list[ChangedContext]
    gained_neighbours: list[str]
    lost_neighbours: list[str]

    _layout = Layout(
        columns("word", "score", "q", gained="gained.phrase", lost="lost.phrase"),
        columns("word", "score", "q", "first_frequency", "second_frequency")
        | columns("gained_neighbours", "lost_neighbours", gained="gained.phrase", lost="lost.phrase")
        | columns(gained_examples="gained.example", lost_examples="lost.example"),
    )

    def _view(self) -> View:
        sides = {"gained": self.gained_neighbours, "lost": self.lost_neighbours}
        return [
            f"{self.word}: score {self.score:.1f}, q {self.q:.2g}",
            *(f"neighbours {name}: {', '.join(words)}" for name, words in sides.items() if words),
            *titled(gained=self.gained, lost=self.lost),
        ]


@dataclass(frozen=True, repr=False)
class Changes(Composite):
    first: str
    second: str
    tested: int  # nouns with enough uses in both parts
    reliable: int  # of those, how many changes hold at the false discovery rate
    fdr: float
    changes: list[Change]  # the greatest first

    _layout = Layout(flat={}, spread="changes")

    @property
    def summary(self) -> str:
        return (
            f"from {self.first} to {self.second}, {self.reliable:,} of {self.tested:,} nouns changed, "
            f"at a false discovery rate of {self.fdr:g}"
        )

    def _view(self) -> View:
        return [self.summary, *titled(changes=self.changes)]
