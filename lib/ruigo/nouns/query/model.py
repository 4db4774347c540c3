"""Answers questions about a finished noun run, without Spark."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import ranges
from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.finding import Match
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query import describe, spelling
from ruigo.nouns.query.by_class import ClassMeasure
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.lists import NeighbourLists, Wanted
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.noun_senses import SenseLists
from ruigo.nouns.query.plain_vectors import plain_vectors
from ruigo.nouns.query.results import (
    SAME_WORD,
    UNKNOWN,
    Distance,
    Explanation,
    Neighbour,
    NounSense,
    Place,
    Profile,
    SenseChoice,
    SenseExample,
)
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.query.synonyms import read_synonyms
from ruigo.nouns.query.verb_senses import examples_of, ranked_senses
from ruigo.nouns.sparse import Ids, Reals
from ruigo.nouns.synonyms.pairs import Synonym
from ruigo.store.run import Run

_BLOCK_PAIRS = 2**18  # pairs measured at once
_QUOTED_CHARACTERS = 40  # of an unknown word, in a message


class NounModel:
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

    def distances(
        self, firsts: Sequence[str], seconds: Sequence[str]
    ) -> tuple[NDArray[np.float64], list[str]]:
        """The distance of each pair, NaN if unknown, and its source."""
        if len(firsts) != len(seconds):
            raise ValueError(f"{len(firsts)} first words cannot pair with {len(seconds)} second words")
        numbers: dict[str, int] = {}
        at = np.array([numbers.setdefault(word, len(numbers)) for word in (*firsts, *seconds)], np.int64)
        values, sources = self._between(list(numbers), *at.reshape(2, -1))
        return values, sources.tolist()

    def matrix(self, words: Sequence[str]) -> NDArray[np.float64]:
        """The distance between every two words, NaN if unknown."""
        rows, columns = np.triu_indices(len(words))
        matrix = np.empty((len(words), len(words)))
        values, _ = self._between(words, rows, columns)
        matrix[rows, columns] = values
        matrix[columns, rows] = values
        return matrix

    def similar(
        self, word: str, n: int = 10, *, min_frequency: int = 0, everything: bool = False
    ) -> list[Neighbour]:
        """The nearest nouns that the corpus attests, or of `everything`; of equals, the commonest."""
        match = self._require(word)
        wanted = Wanted(n, min_frequency, everything)
        return self._lists.of(np.array([match.id]), wanted, indirect=not match.is_same_word)[0]

    def senses(
        self, word: str, n: int = 10, *, min_frequency: int = 0, everything: bool = False
    ) -> list[NounSense]:
        """A word's senses, the largest share first, with up to `n` neighbours each."""
        if not isinstance(self.measure, WordMeasure):
            raise RuigoError("the paper's method cannot tell senses apart; build with the default profile")
        if not self.has_floor:
            raise RuigoError(f"{self.run.folder} was built by Ruigo 0.1; rebuild it to tell senses apart")
        wanted = Wanted(n, min_frequency, everything)
        return SenseLists(self.measure, self._lists).of(self._require(word), wanted)

    @property
    def has_floor(self) -> bool:
        """Whether lists keep to attested words, and `senses` answers: not in a paper or a 0.1 run."""
        return self._lists.has_floor

    def all_neighbours(
        self, n: int = 10, *, min_frequency: int = 1, everything: bool = False
    ) -> Iterator[tuple[str, list[Neighbour]]]:
        """Each attested word, or `everything`, with its nearest nouns; the commonest word first."""
        for word, found in self._lists.of_each(
            self._heads(min_frequency, everything), Wanted(n, 0, everything)
        ):
            yield self.stored.spellings[word], found

    def is_thin(self, word: str) -> bool:
        """Whether the corpus says so little of a word that `similar` gives only its surest neighbours."""
        return bool(self._lists.is_thin(np.array([self._require(word).id]))[0])

    def vectors(self, *, min_frequency: int = 0, everything: bool = False) -> tuple[list[str], Reals]:
        """The words of `all_neighbours`, and a vector for each, whose cosines give much the same lists."""
        if not isinstance(self.measure, WordMeasure):
            raise RuigoError("the paper's method has no vectors; build with the default profile")
        words = self._heads(min_frequency, everything)
        return [self.stored.spellings[word] for word in words.tolist()], plain_vectors(self.measure, words)

    def synonyms(self, *, doubtful: bool = False) -> list[Synonym]:
        """The sure pairs, the weightiest first; with `doubtful`, also those in doubt and those rejected."""
        return read_synonyms(self.run, doubtful=doubtful)

    def profile(self, word: str) -> Profile:
        """A word's frequency, places in the tree and contexts."""
        return describe.profile(self.stored, word, self._require(word))

    def explain(self, first: str, second: str, n: int = 10) -> Explanation:
        """What a distance rests on, with up to `n` shared contexts and as many peculiar to each word."""
        words = [(word, self._require(word)) for word in (first, second)]
        return describe.explanation(self.stored, self.measure, words, self.distance(first, second), n)

    def sense(
        self, noun: str, particle: str, verb: str, examples: Iterable[SenseExample]
    ) -> list[SenseChoice]:
        """The verb's senses by their nearest example, the likeliest first."""
        chosen = examples_of(examples, particle, verb, self.run.dictionary)
        self._require(noun)
        choices = ranked_senses(chosen, *self.distances([noun] * len(chosen), [each.noun for each in chosen]))
        if choices[0].distance is None:
            raise RuigoError(f"this run has no distance from {noun} to any example of {particle}{verb}")
        return choices

    def search(self, prefix: str, n: int = 10) -> list[tuple[str, int]]:
        """Words that begin so, by spelling or reading, with their frequencies."""
        found = spelling.starting_with(self.stored, self._offered, prefix, n)
        return [(self.stored.spellings[word], int(self.stored.frequencies[word])) for word in found]

    def near_spellings(self, word: str, n: int = 5) -> list[str]:
        found = spelling.spelled_like(self.stored, self._offered, word, n)
        return [self.stored.spellings[at] for at in found]

    def classes(self) -> list[Place]:
        """The classes of `class_distances`."""
        return [describe.place(self.stored, node) for node in self.measure.classes.tolist()]

    def class_distances(self) -> Iterator[pa.RecordBatch]:
        """Each pair of classes once: their codes as `first` and `second`, `distance` and `source`."""
        classes, codes = self.measure.classes, self.stored.tree.table["code"].combine_chunks()
        step = max(1, _BLOCK_PAIRS // len(classes))
        for start in range(0, len(classes) - 1, step):
            rows = np.arange(start, min(start + step, len(classes)))
            lengths = len(classes) - 1 - rows
            first, second = np.repeat(classes[rows], lengths), classes[ranges(rows + 1, lengths)]
            values, sources = self.measure.between_classes(first, second)
            distances, names = pa.array(values, mask=np.isnan(values)), pa.array(self._names(sources))
            columns = [codes.take(first), codes.take(second), distances, names]
            yield pa.record_batch(columns, names=["first", "second", "distance", "source"])

    def matches(self, words: Sequence[str]) -> list[Match | None]:
        """The stored word that stands for each, if anything is known of it."""
        known = self.measure.known
        return [match if match and known[match.id] else None for match in self.stored.matches(words)]

    def unknown_message(self, word: str) -> str:
        message = f"nothing is known of {word[:_QUOTED_CHARACTERS]!r}"
        if near := self.near_spellings(word):
            message += f"; near spellings: {', '.join(near)}"
        return message

    @cached_property
    def _lists(self) -> NeighbourLists:
        return NeighbourLists(self.stored, self.measure)

    @cached_property
    def _offered(self) -> NDArray[np.bool_]:
        return self.measure.known & self.stored.is_free

    def _heads(self, min_frequency: int, everything: bool) -> Ids:
        words = np.flatnonzero(self._offered & (self.stored.frequencies >= min_frequency))
        return words if everything or not self.has_floor else words[words < self.stored.attested]

    def _require(self, word: str) -> Match:
        if (match := self.matches([word])[0]) is None:
            raise RuigoError(self.unknown_message(word))
        return match

    def _between(self, words: Sequence[str], first: Ids, second: Ids) -> tuple[NDArray[np.float64], NDArray]:
        matches = self.matches(words)
        ids = np.array([match.id if match else -1 for match in matches], np.int64)
        # A word that only borrows a stored one gets a number of its own, which its spellings share.
        identities = ids.copy()
        lemmas: dict[str, int] = {}
        for at, match in enumerate(matches):
            if match and match.lemma:
                identities[at] = lemmas.setdefault(match.lemma, self.stored.size + len(lemmas))
        indirect = identities != ids
        values, sources = np.full(len(first), np.nan), np.full(len(first), UNKNOWN, object)
        known = (ids[first] >= 0) & (ids[second] >= 0)
        same = known & (identities[first] == identities[second])
        values[same] = 0
        sources[same] = SAME_WORD
        rest = np.flatnonzero(known & ~same)
        for start in range(0, len(rest), _BLOCK_PAIRS):
            block = rest[start : start + _BLOCK_PAIRS]
            one, other = first[block], second[block]
            pairs = Pairs(ids[one], ids[other], indirect[one] | indirect[other])
            values[block], codes = self.measure.between_words(pairs)
            sources[block] = self._names(codes)
        return values, sources

    def _names(self, codes: Ids) -> NDArray:
        distinct, inverse = np.unique(codes, return_inverse=True)
        return np.array([self.measure.source(code) for code in distinct.tolist()], object)[inverse]
