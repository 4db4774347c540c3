"""Answers questions about a finished noun run, without Spark."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arguments import as_count, as_number, as_text
from ruigo.display.layout import Layout, columns
from ruigo.display.results import Rows, Shown, Stream, texts
from ruigo.display.view import View
from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.finding import SUFFIX_MARK, Match
from ruigo.nouns.query import class_pairs, describe, spelling
from ruigo.nouns.query.arguments import as_sense_examples, as_wanted, as_words, numbered_pairs
from ruigo.nouns.query.array_results import Distances, Matrix, Vectors
from ruigo.nouns.query.by_class import ClassMeasure
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.distances import WordDistances
from ruigo.nouns.query.lists import NeighbourLists
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.noun_senses import SenseLists
from ruigo.nouns.query.object_senses import ObjectSenses, group_examples
from ruigo.nouns.query.plain_vectors import plain_vectors
from ruigo.nouns.query.results import (
    Distance,
    Example,
    Explanation,
    Neighbour,
    NounSense,
    Place,
    Profile,
    SenseChoice,
    SenseExample,
    SharedContext,
    Sketch,
    VerbSense,
    WordFrequency,
    WordNeighbours,
)
from ruigo.nouns.query.sketches import ORDERS, Head, Sketches
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.query.synonyms import read_synonyms
from ruigo.nouns.query.verb_senses import examples_of, ranked_senses
from ruigo.nouns.sparse import Ids
from ruigo.nouns.synonyms.pairs import Synonym
from ruigo.nouns.triples.occurrences import ADJECTIVE, NOUN, VERB
from ruigo.store.migrations import NO_SKETCHES
from ruigo.store.run import Run
from ruigo.text.characters import normalise

_SYNONYMS = Layout(columns("first", "second", "kind", "sure", "strength", "evidence"))
_QUOTED_CHARACTERS = 40  # of an unknown word, in a message


class NounModel(Shown):
    def __init__(self, run: Run) -> None:
        self.run, self.stored = run, Stored(run)

    @cached_property
    def measure(self) -> Measure:
        by_class = self.run.settings["similarity"]["unit"] == "class"
        return ClassMeasure(self.stored) if by_class else WordMeasure(self.stored)

    def knows(self, word: str) -> bool:
        return self.matches([word])[0] is not None

    def distance(self, first: str, second: str) -> Distance:
        (value,), (source,) = self.distances([first], [second])
        return Distance(None if np.isnan(value) else float(value), source)

    def distances(self, firsts: Iterable[str | None], seconds: Iterable[str | None]) -> Distances:
        """The distance of each pair, NaN if unknown, and its source."""
        words, first, second = numbered_pairs(firsts, seconds)
        return Distances(*self._among(words).of_pairs(first, second))

    def matrix(self, words: Iterable[str | None]) -> Matrix:
        """The distance between every two words, NaN if unknown."""
        words = as_words(words)
        return Matrix.of(self._among(words).matrix(), words)

    def similar(
        self, word: str, n: int = 10, *, min_frequency: int = 0, everything: bool = False
    ) -> Rows[Neighbour]:
        """The nearest nouns that the corpus attests, or of `everything`; of equals, the commonest.

        For a verb or an adjective, the nearest of its own kind.
        """
        wanted = as_wanted(n, min_frequency, everything)
        if predicate := self._predicate(word):
            return Rows(
                self._sketches.predicates.similar(predicate.id, wanted.length, min_frequency), Neighbour
            )
        match = self._require(word)
        return Rows(
            self._lists.of(np.array([match.id]), wanted, indirect=not match.is_same_word)[0], Neighbour
        )

    def senses(
        self, word: str, n: int = 10, *, min_frequency: int = 0, everything: bool = False
    ) -> Rows[NounSense]:
        """A word's senses, the largest share first, with up to `n` neighbours each."""
        if self._predicate(word):
            raise RuigoError(
                f"{word} is no noun; `ruigo sketch --senses`, or `verb_senses`, groups a verb's objects"
            )
        if not isinstance(self.measure, WordMeasure):
            raise RuigoError("the paper's method cannot tell senses apart; build with the default profile")
        if not self.has_floor:
            raise RuigoError(f"{self.run.folder} was built by Ruigo 0.1; rebuild it to tell senses apart")
        wanted = as_wanted(n, min_frequency, everything)
        return Rows(SenseLists(self.measure, self._lists).of(self._require(word), wanted), NounSense)

    @property
    def counts_in_text(self) -> bool:
        """Whether a frequency is the times that a word occurs. In a paper or a 0.1 run it is its triples."""
        return self.run.settings["triples"].get("dependencies", False)

    @property
    def has_floor(self) -> bool:
        """Whether lists keep to attested words, and `senses` answers: not in a paper or a 0.1 run."""
        return self._lists.has_floor

    def all_neighbours(
        self, n: int = 10, *, min_frequency: int = 1, everything: bool = False
    ) -> Stream[WordNeighbours]:
        """Each attested word, or `everything`, with its nearest nouns; the commonest word first."""
        lists = self._lists.of_each(self._heads(min_frequency, everything), as_wanted(n, 0, everything))
        named = (WordNeighbours(self.stored.spellings[word], Rows(found, Neighbour)) for word, found in lists)
        return Stream(named, WordNeighbours)

    def is_thin(self, word: str) -> bool:
        """Whether the corpus says so little of a word that `similar` gives only its surest neighbours."""
        return not self._predicate(word) and bool(self._lists.is_thin(np.array([self._require(word).id]))[0])

    def vectors(self, *, min_frequency: int = 0, everything: bool = False) -> Vectors:
        """The words of `all_neighbours`, and a vector for each, whose cosines give much the same lists."""
        if not isinstance(self.measure, WordMeasure):
            raise RuigoError("the paper's method has no vectors; build with the default profile")
        words = self._heads(min_frequency, everything)
        return Vectors(self._spelled(words.tolist()), plain_vectors(self.measure, words))

    def synonyms(self, *, doubtful: bool = False) -> Rows[Synonym]:
        """The sure pairs, the weightiest first; with `doubtful`, also those in doubt and those rejected."""
        return Rows(read_synonyms(self.run, doubtful=doubtful), Synonym, _SYNONYMS)

    def profile(self, word: str) -> Profile:
        """A word's frequency, places in the tree and contexts."""
        return describe.profile(self.stored, word, self._require(word))

    def explain(self, first: str, second: str, n: int = 10) -> Explanation:
        """What a distance rests on, with up to `n` shared contexts and as many typical of each word."""
        n = as_count(n, "n")
        words = [(word, self._require(word)) for word in (first, second)]
        return describe.explanation(self.stored, self.measure, words, self.distance(first, second), n)

    def shared_contexts(self, first: str, second: str) -> Rows[SharedContext]:
        """All those of `explain`, which are quicker to find without their examples."""
        one, other = self._require(first), self._require(second)
        grounds = describe.grounds_of(self.measure, one, other)
        return Rows(
            describe.shared_contexts(self.stored, self.measure, grounds, (one.id, other.id)), SharedContext
        )

    def kinds(self, word: str) -> Rows[str]:
        """Which of "noun", "verb" and "adjective" the word has a sketch as, the commonest first."""
        return texts(dict.fromkeys(head.kind for head in self._readings(word)), "kind")

    def sketch(
        self,
        word: str,
        n: int = 10,
        *,
        sort: str = "weight",
        min_count: int | None = None,
        kind: str | None = None,
    ) -> Sketch:
        """Up to `n` collocates in each relation, by falling "weight", which is logDice, or "count"."""
        if sort not in ORDERS:
            raise RuigoError(f"a sketch is sorted by {' or '.join(ORDERS)}, not {sort!r}")
        head, n = self._head(word, kind), as_count(n, "n")
        min_count = None if min_count is None else as_count(min_count, "min_count")
        collocations = self._sketches.collocations(head, self._sketches.lists(head, n, sort, min_count))
        others = [each for each in self.kinds(word) if each != head.kind]
        return Sketch(word, head.word, head.kind, head.frequency, collocations, others)

    def examples(
        self,
        word: str,
        other: str | None = None,
        n: int = 20,
        *,
        relation: str | None = None,
        kind: str | None = None,
    ) -> Rows[Example]:
        """Up to `n` of a word with `other`, or else one for each of its commonest collocations."""
        self._head(word, kind)
        if not self.run.settings["triples"]["examples"]:
            raise RuigoError(f"{self.run.folder} keeps no text: it was built with triples.examples=false")
        heads = [head for head in self._sketches.heads(word) if kind in (None, head.kind)]
        other = None if other is None else as_text(other, "other")
        relation = None if relation is None else as_text(relation, "relation")
        return Rows(self._sketches.find_examples(heads, other, relation, as_count(n, "n")), Example)

    def verb_senses(self, verb: str, n: int = 10, *, particle: str | None = None) -> Rows[VerbSense]:
        """A verb's objects in groups, or its nouns with another particle; up to `n` of each."""
        head, n = self._head(verb, VERB), as_count(n, "n")
        particle = None if particle is None else normalise(as_text(particle, "particle"))
        groups = self._object_senses.of(head, particle)
        shown = iter(self._sketches.collocations(head, [row for each in groups for row in each.rows[:n]]))
        senses = [VerbSense(each.share, list(islice(shown, len(each.rows[:n])))) for each in groups]
        return Rows(senses, VerbSense)

    def sense(
        self,
        noun: str,
        particle: str,
        verb: str,
        examples: Iterable[SenseExample] | str | os.PathLike[str] | None = None,
    ) -> Rows[SenseChoice]:
        """The verb's senses by their nearest example, the likeliest first; by default, `verb_senses`."""
        particle, verb = as_text(particle, "particle"), as_text(verb, "verb")
        if examples is None:
            head, particle = self._head(verb, VERB), normalise(particle)
            chosen = group_examples(verb, particle, self._object_senses.of(head, particle))
        else:
            chosen = examples_of(as_sense_examples(examples), particle, verb, self.run.dictionary)
        self._require(noun)
        choices = ranked_senses(chosen, *self.distances([noun] * len(chosen), [each.noun for each in chosen]))
        if choices[0].distance is None:
            raise RuigoError(f"this run has no distance from {noun} to any example of {particle}{verb}")
        return Rows(choices, SenseChoice)

    def search(self, prefix: str, n: int = 10, *, predicates: bool = False) -> Rows[WordFrequency]:
        """Nouns that begin so, by spelling or reading, with their frequencies; `predicates` too, if asked."""
        names = ("word", "reading", "frequency")
        words = pa.table({name: self.stored.column(name) for name in names}).filter(self._offered)
        if predicates and self.stored.has_sketches:
            words = pa.concat_tables([words, self._sketches.predicates.table.select(names)])
        found = spelling.starting_with(words, as_text(prefix, "prefix"), as_count(n, "n"))
        return Rows(map(WordFrequency._make, found), WordFrequency)

    def near_spellings(self, word: str, n: int = 5) -> Rows[str]:
        found = spelling.spelled_like(self.stored, self._offered, as_text(word, "a word"), as_count(n, "n"))
        return self._spelled(found)

    def classes(self) -> Rows[Place]:
        """The classes of `class_distances`."""
        return Rows((describe.place(self.stored, node) for node in self.measure.classes.tolist()), Place)

    def class_distances(self) -> Iterator[pa.RecordBatch]:
        """Each pair of classes once: their codes as `first` and `second`, `distance` and `source`."""
        return class_pairs.class_distances(self.measure, self.stored.tree)

    def matches(self, words: Iterable[str | None]) -> list[Match | None]:
        """The stored word that stands for each, if anything is known of it."""
        found, known = self.stored.matches([word or "" for word in as_words(words)]), self.measure.known
        return [match if match and known[match.id] else None for match in found]

    def unknown_message(self, word: str) -> str:
        if (kinds := self.kinds(word)) and NOUN not in kinds:
            return f"{word} is no noun; `ruigo sketch` and `ruigo similar` take any {kinds[0]}"
        message = f"nothing is known of {word[:_QUOTED_CHARACTERS]!r}"
        if near := self.near_spellings(word):
            message += f"; near spellings: {', '.join(near)}"
        return message

    def _view(self) -> View:
        unit = self.run.settings["similarity"]["unit"]
        return [f"NounModel: {self.stored.size:,} words, measured by {unit}", self.run.folder]

    @cached_property
    def _lists(self) -> NeighbourLists:
        return NeighbourLists(self.stored, self.measure)

    @cached_property
    def _sketches(self) -> Sketches:
        if not self.stored.has_sketches:
            raise RuigoError(NO_SKETCHES.format(self.run.folder))
        return Sketches(self.stored)

    @cached_property
    def _object_senses(self) -> ObjectSenses:
        known = np.flatnonzero(self._offered)
        return ObjectSenses(self.stored, self._sketches, known, lambda words: self._among(words).matrix())

    def _head(self, word: str, kind: str | None) -> Head:
        heads = self._sketches.heads(as_text(word, "a word"))
        if head := next((each for each in heads if kind in (None, each.kind)), None):
            return head
        if heads:
            raise RuigoError(f"this run knows {word} only as {' and '.join(self.kinds(word))}, not as {kind}")
        if (match := self.matches([word])[0]) is not None:
            akin = self.stored.spellings[match.id].strip(SUFFIX_MARK)
            raise RuigoError(
                f"the corpus has too little of {word[:_QUOTED_CHARACTERS]} for a sketch; try {akin}"
            )
        raise RuigoError(self.unknown_message(word))

    def _readings(self, word: str) -> list[Head]:
        """The nouns, verbs and adjectives that a word may be; none in a run without sketches."""
        word = as_text(word, "a word")
        return self._sketches.heads(word) if self.stored.has_sketches else []

    def _predicate(self, word: str) -> Head | None:
        """What `similar` takes the word for, if no noun. 安全 is a noun, though an adjective too."""
        heads = self._readings(word)
        is_noun = any(head.kind == NOUN and self.measure.known[head.id] for head in heads)
        return heads[0] if heads and heads[0].kind in ((VERB,) if is_noun else (VERB, ADJECTIVE)) else None

    @cached_property
    def _offered(self) -> NDArray[np.bool_]:
        return self.measure.known & self.stored.is_free

    def _heads(self, min_frequency: int, everything: bool) -> Ids:
        is_frequent = self.stored.frequencies >= as_number(min_frequency, "min_frequency")
        words = np.flatnonzero(self._offered & is_frequent)
        return words if everything or not self.has_floor else words[words < self.stored.attested]

    def _require(self, word: str) -> Match:
        if (match := self.matches([as_text(word, "a word")])[0]) is None:
            raise RuigoError(self.unknown_message(word))
        return match

    def _among(self, words: Sequence[str | None]) -> WordDistances:
        return WordDistances(self.measure, self.matches(words))

    def _spelled(self, words: Iterable[int]) -> Rows[str]:
        return texts((self.stored.spellings[word] for word in words), "word")
