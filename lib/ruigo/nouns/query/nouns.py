"""What a finished run says of nouns alone: their distances, neighbours and synonyms."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arguments import as_count, as_number, as_text
from ruigo.display.results import Rows, Shown, Stream, texts
from ruigo.display.view import View
from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.finding import Match
from ruigo.nouns.query import class_pairs, describe, spelling
from ruigo.nouns.query.arguments import PartName, as_part, as_wanted, as_words, numbered_pairs
from ruigo.nouns.query.array_results import Distances, Matrix, Vectors
from ruigo.nouns.query.by_class import ClassMeasure
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.distances import WordDistances
from ruigo.nouns.query.lists import NeighbourLists
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.noun_senses import SenseLists
from ruigo.nouns.query.part_measure import PartMeasure
from ruigo.nouns.query.plain_vectors import plain_vectors
from ruigo.nouns.query.results import (
    Distance,
    Explanation,
    Neighbour,
    NounSense,
    Place,
    Profile,
    WordNeighbours,
)
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.query.synonyms import read_synonyms
from ruigo.nouns.sparse import Ids
from ruigo.nouns.synonyms.pairs import Synonym
from ruigo.store.run import Run

QUOTED_CHARACTERS = 40  # of an unknown word, in a message


class Nouns(Shown):
    def __init__(self, run: Run) -> None:
        self.run, self.stored = run, Stored(run)
        self._part_measure: PartMeasure | None = None  # the last that was used

    @cached_property
    def measure(self) -> Measure:
        by_class = self.run.settings["similarity"]["unit"] == "class"
        return ClassMeasure(self.stored) if by_class else WordMeasure(self.stored)

    def knows(self, word: str, *, part: PartName | None = None) -> bool:
        """Whether the word has distances; in a `part`, it needs uses of its own there."""
        (match,) = self.matches([word])
        if part is None:
            return match is not None
        return bool(match and match.is_same_word and self._in(part).known[match.id])

    def distance(self, first: str, second: str, *, part: PartName | None = None) -> Distance:
        (value,), (source,) = self.distances([first], [second], part=part)
        return Distance(None if np.isnan(value) else float(value), source)

    def distances(
        self, firsts: Iterable[str | None], seconds: Iterable[str | None], *, part: PartName | None = None
    ) -> Distances:
        """The distance of each pair, NaN if unknown, and its source."""
        words, first, second = numbered_pairs(firsts, seconds)
        return Distances(*self._among(words, part).of_pairs(first, second))

    def matrix(self, words: Iterable[str | None], *, part: PartName | None = None) -> Matrix:
        """The distance between every two words, NaN if unknown."""
        words = as_words(words)
        return Matrix.of(self._among(words, part).matrix(), words)

    def similar(
        self,
        word: str,
        n: int = 10,
        *,
        min_frequency: int = 0,
        everything: bool = False,
        part: PartName | None = None,
    ) -> Rows[Neighbour]:
        """The nearest nouns that the corpus attests, or of `everything`; of equals, the commonest."""
        wanted = as_wanted(n, min_frequency, everything)
        measure, match = None if part is None else self._in(part), self._require(word)
        if measure is None:
            found = self._lists.of(np.array([match.id]), wanted, indirect=not match.is_same_word)[0]
        elif self.knows(word, part=part):
            found = measure.neighbours(match.id, wanted)
        else:
            raise RuigoError(self.too_rare_message(word, measure.part.name))
        return Rows(found, Neighbour)

    def senses(
        self, word: str, n: int = 10, *, min_frequency: int = 0, everything: bool = False
    ) -> Rows[NounSense]:
        """A word's senses, the largest share first, with up to `n` neighbours each."""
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
        """Each attested word, or `everything`, with its nearest nouns; those in the most triples first."""
        lists = self._lists.of_each(self._heads(min_frequency, everything), as_wanted(n, 0, everything))
        named = (WordNeighbours(self.stored.spellings[word], Rows(found, Neighbour)) for word, found in lists)
        return Stream(named, WordNeighbours)

    def is_thin(self, word: str) -> bool:
        """Whether the corpus says so little of a word that `similar` gives only its surest neighbours."""
        return bool(self._lists.is_thin(np.array([self._require(word).id]))[0])

    def vectors(self, *, min_frequency: int = 0, everything: bool = False) -> Vectors:
        """The words of `all_neighbours`, and a vector for each, whose cosines give much the same lists."""
        if not isinstance(self.measure, WordMeasure):
            raise RuigoError("the paper's method has no vectors; build with the default profile")
        words = self._heads(min_frequency, everything)
        return Vectors(self._spelled(words.tolist()), plain_vectors(self.measure, words))

    def synonyms(self, *, doubtful: bool = False) -> Rows[Synonym]:
        """The sure pairs, the weightiest first; with `doubtful`, also those in doubt and those rejected."""
        return Rows(read_synonyms(self.run, doubtful=doubtful), Synonym)

    def profile(self, word: str, *, contexts: bool = True) -> Profile:
        """A word's frequency, places in the tree and, which takes the longest, its `contexts`."""
        return describe.profile(self.stored, word, self._require(word), with_contexts=contexts)

    def explain(
        self, first: str, second: str, n: int = 10, *, contexts: bool = True, examples: bool = True
    ) -> Explanation:
        """What a distance rests on, with up to `n` shared contexts and as many typical of each word.

        It is quicker without the `contexts` of the two words' profiles, and without `examples` for the rest.
        """
        n = as_count(n, "n")
        words = [(word, self._require(word)) for word in (first, second)]
        return describe.explanation(
            self.stored,
            self.measure,
            words,
            self.distance(first, second),
            n,
            whole_profiles=contexts,
            examples=examples,
        )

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
        message = f"nothing is known of {word[:QUOTED_CHARACTERS]!r}"
        if near := self.near_spellings(word):
            message += f"; near spellings: {', '.join(near)}"
        return message

    def too_rare_message(self, word: str, part: str) -> str:
        return f"{word[:QUOTED_CHARACTERS]} is too rare in {part} to be measured; its compounds do not count"

    def _view(self) -> View:
        unit = self.run.settings["similarity"]["unit"]
        return [f"NounModel: {self.stored.size:,} words, measured by {unit}", self.run.folder]

    @cached_property
    def _lists(self) -> NeighbourLists:
        return NeighbourLists(self.stored, self.measure)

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

    def _among(self, words: Sequence[str | None], part: PartName | None = None) -> WordDistances:
        return WordDistances(self.measure if part is None else self._in(part), self.matches(words))

    def _in(self, part: PartName) -> PartMeasure:
        selection, measure = self.stored.parts.select(as_part(part)), self._part_measure
        if measure is None or measure.part != selection:
            measure = self._part_measure = PartMeasure(self.stored, selection)
        return measure

    def _spelled(self, words: Iterable[int]) -> Rows[str]:
        return texts((self.stored.spellings[word] for word in words), "word")
