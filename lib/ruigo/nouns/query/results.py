"""What the noun model answers with."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ruigo.display.layout import Layout, columns
from ruigo.display.results import Composite, Result, result_tuple, titled
from ruigo.display.view import Table, View

UNKNOWN = "unknown"
SAME_WORD = "same word"
_LEAD = 10  # characters of an example that are printed before its first word
Marks = tuple[int, int, int, int]  # the start and end in an example of the word, and then of its collocate


@result_tuple()
class Distance(NamedTuple):
    value: float | None  # None if nothing connects the two words
    source: str


@result_tuple()
class Neighbour(NamedTuple):
    word: str
    distance: float
    source: str
    frequency: int


@result_tuple(
    Layout(columns("word", neighbours="neighbours.word"), columns(head="word"), "neighbours"), one_line=False
)
class WordNeighbours(NamedTuple):
    word: str
    neighbours: list[Neighbour]


@result_tuple()
class WordFrequency(NamedTuple):
    word: str
    frequency: int


@dataclass(frozen=True)
class Place(Result):
    """A class of the thesaurus."""

    code: str
    path: list[str]  # labels, from the top of the tree down to the class
    words: list[str]  # some of its words, the most frequent first

    _layout = Layout(columns("code", "path", "words"))


@dataclass(frozen=True)
class Context(Result):
    relation: str
    word: str
    phrase: str  # for reading: 〜を読む
    weight: float
    count: float  # the word's own; but in a paper run of release 0.1.0, a compared class's
    example: str | None = None
    marks: Marks | None = None

    _layout = Layout(columns("phrase", "weight", "count", "example"))


@dataclass(frozen=True)
class Contrast(Context):
    """A context that one noun has significantly more than another. Its weight is the log-likelihood ratio."""

    other_count: int = 0

    _layout = Layout(columns("phrase", "weight", "count", "other_count"))


@result_tuple(Layout(columns("relation", "phrase", "count", "weight", "example")))
class Collocation(NamedTuple):
    relation: str  # in a verb's sketch, with its voice if that is not the plain one: を causative
    word: str  # the collocate
    count: int  # type: ignore[assignment]
    weight: float  # logDice
    phrase: str  # 新聞を読む
    example: str | None
    marks: Marks | None


@dataclass(frozen=True, repr=False)
class Sketch(Composite):
    word: str  # as asked
    entry: str  # in the run's spelling and the dictionary form
    kind: str  # "noun", "verb" or "adjective"
    frequency: int
    collocations: list[Collocation]  # relation by relation
    other_kinds: list[str]  # that the word may be too

    _layout = Layout(flat={}, spread="collocations")

    def _view(self) -> View:
        relations: dict[str, list[str]] = {}
        for each in self.collocations:
            relations.setdefault(each.relation, []).append(f"{each.word} {each.count:,}")
        table = Table(("relation", "collocates and counts"), list(relations.items()), len(relations))
        return [f"{self.entry}: {self.kind}, frequency {self.frequency:,}", table]


@result_tuple(Layout(columns("relation", "other", text="_from_marks")))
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
    def _from_marks(self) -> str:
        """A table cuts a long text short, and should keep the two words."""
        skipped = min(self.marks) - _LEAD
        return f"...{self.marked[skipped:]}" if skipped > 0 else self.marked

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}" if self.file else ""


@dataclass(frozen=True, repr=False)
class VerbSense(Composite):
    """A group of a verb's objects that lie near each other."""

    share: float  # of the verb's count with the objects of all its senses
    objects: list[Collocation]  # the most typical first

    _layout = Layout(columns("share", objects="objects.word"), columns("share"), "objects", "sense")

    def _view(self) -> View:
        return [f"share {self.share:.3f}", *titled(objects=self.objects)]


@dataclass(frozen=True, repr=False)
class NounSense(Composite):
    """One way in which the corpus uses a noun."""

    share: float | None  # of the word's count in its senses' contexts; None if it has no contexts of its own
    contexts: list[Context]  # a few, the most telling first
    neighbours: list[Neighbour]  # the nearest first

    _layout = Layout(
        columns("share", contexts="contexts.phrase", neighbours="neighbours.word"),
        columns("share"),
        spread="neighbours",
        numbered="sense",
    )

    def _view(self) -> View:
        share = "no contexts of its own" if self.share is None else f"share {self.share:.3f}"
        return [share, *titled(contexts=self.contexts, neighbours=self.neighbours)]


@dataclass(frozen=True)
class SharedContext(Result):
    first: Context
    second: Context
    contribution: float  # to the corpus similarity

    _layout = Layout(
        columns(phrase="first.phrase", first_count="first.count", second_count="second.count")
        | columns("contribution"),
        {name: f"first.{name}" for name in ("relation", "word", "phrase")}
        | columns("contribution")
        | {
            f"{side}_{name}": f"{side}.{name}"
            for side in ("first", "second")
            for name in ("weight", "count", "example")
        },
    )


@dataclass(frozen=True, repr=False)
class Profile(Composite):
    word: str  # as asked
    entry: str  # the word that stands for it: itself, another spelling, or its ending
    match: str  # "exact", "variant", "reading" or "ending"
    frequency: int
    places: list[Place]
    contexts: list[Context]  # the weightiest first

    _layout = Layout(flat={}, spread="contexts")

    def _view(self) -> View:
        name = self.word if self.word == self.entry else f"{self.word}, as {self.entry} ({self.match})"
        return [f"{name}: frequency {self.frequency:,}", *titled(places=self.places, contexts=self.contexts)]


@dataclass(frozen=True)
class Evidence(Result):
    """One term of a distance."""

    kind: str
    value: float
    weight: float
    detail: str


@dataclass(frozen=True, repr=False)
class Explanation(Composite):
    distance: Distance
    first: Profile
    second: Profile
    evidence: list[Evidence]
    nearest_places: tuple[Place, Place] | None  # the two senses that the distance rests on
    common_path: list[str]  # labels that those two share, from the top
    shared: list[SharedContext]
    only_first: list[Context]
    only_second: list[Context]

    _layout = Layout(flat={}, spread="shared")

    def _view(self) -> View:
        value, source = self.distance
        amount = "no distance" if value is None else f"distance {value:.3f}"
        terms = [(each.kind, each.value, each.weight) for each in self.evidence]
        typical = [
            (profile.word, [context.phrase for context in contexts])
            for profile, contexts in ((self.first, self.only_first), (self.second, self.only_second))
        ]
        return [
            f"{self.first.word} and {self.second.word}: {amount} ({source})",
            *([f"both under {' / '.join(self.common_path)}"] if self.common_path else []),
            Table(("kind", "value", "weight"), terms, len(terms), "evidence"),
            *titled(shared=self.shared),
            Table(("word", "typical contexts"), typical, len(typical)),
        ]


@result_tuple()
class SenseExample(NamedTuple):
    verb: str
    particle: str
    sense: str
    noun: str


@result_tuple()
class SenseChoice(NamedTuple):
    sense: str
    example: str  # the sense's example nearest to the noun
    distance: float | None
    source: str
