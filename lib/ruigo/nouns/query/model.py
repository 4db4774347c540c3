"""Answers questions about a finished noun run, without Spark."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import ranges
from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.finding import SUFFIX_MARK, Match
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query import describe, spelling
from ruigo.nouns.query.by_class import ClassMeasure
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.lists import NeighbourLists, Wanted
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.noun_senses import SenseLists
from ruigo.nouns.query.object_senses import ObjectSenses, group_examples
from ruigo.nouns.query.plain_vectors import plain_vectors
from ruigo.nouns.query.results import (
    SAME_WORD,
    UNKNOWN,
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
)
from ruigo.nouns.query.sketches import ORDERS, Head, Sketches
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.query.synonyms import read_synonyms
from ruigo.nouns.query.verb_senses import examples_of, ranked_senses
from ruigo.nouns.sparse import Ids, Reals
from ruigo.nouns.synonyms.pairs import Synonym
from ruigo.nouns.triples.occurrences import ADJECTIVE, NOUN, VERB
from ruigo.store.migrations import NO_SKETCHES
from ruigo.store.run import Run
from ruigo.text.characters import normalise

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
        """The nearest nouns that the corpus attests, or of `everything`; of equals, the commonest.

        For a verb or an adjective, the nearest of its own kind.
        """
        if predicate := self._predicate(word):
            return self._sketches.predicates.similar(predicate.id, n, min_frequency)
        match = self._require(word)
        wanted = Wanted(n, min_frequency, everything)
        return self._lists.of(np.array([match.id]), wanted, indirect=not match.is_same_word)[0]

    def senses(
        self, word: str, n: int = 10, *, min_frequency: int = 0, everything: bool = False
    ) -> list[NounSense]:
        """A word's senses, the largest share first, with up to `n` neighbours each."""
        if self._predicate(word):
            raise RuigoError(
                f"{word} is no noun; `ruigo sketch --senses`, or `verb_senses`, groups a verb's objects"
            )
        if not isinstance(self.measure, WordMeasure):
            raise RuigoError("the paper's method cannot tell senses apart; build with the default profile")
        if not self.has_floor:
            raise RuigoError(f"{self.run.folder} was built by Ruigo 0.1; rebuild it to tell senses apart")
        wanted = Wanted(n, min_frequency, everything)
        return SenseLists(self.measure, self._lists).of(self._require(word), wanted)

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
    ) -> Iterator[tuple[str, list[Neighbour]]]:
        """Each attested word, or `everything`, with its nearest nouns; the commonest word first."""
        for word, found in self._lists.of_each(
            self._heads(min_frequency, everything), Wanted(n, 0, everything)
        ):
            yield self.stored.spellings[word], found

    def is_thin(self, word: str) -> bool:
        """Whether the corpus says so little of a word that `similar` gives only its surest neighbours."""
        return not self._predicate(word) and bool(self._lists.is_thin(np.array([self._require(word).id]))[0])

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
        """What a distance rests on, with up to `n` shared contexts and as many typical of each word."""
        words = [(word, self._require(word)) for word in (first, second)]
        return describe.explanation(self.stored, self.measure, words, self.distance(first, second), n)

    def shared_contexts(self, first: str, second: str) -> list[SharedContext]:
        """All those of `explain`, which are quicker to find without their examples."""
        one, other = self._require(first), self._require(second)
        grounds = describe.grounds_of(self.measure, one, other)
        return describe.shared_contexts(self.stored, self.measure, grounds, (one.id, other.id))

    def kinds(self, word: str) -> list[str]:
        """Which of "noun", "verb" and "adjective" the word has a sketch as, the commonest first."""
        heads = self._sketches.heads(word) if self.stored.has_sketches else []
        return list(dict.fromkeys(head.kind for head in heads))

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
        head = self._head(word, kind)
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
    ) -> list[Example]:
        """Up to `n` of a word with `other`, or else one for each of its commonest collocations."""
        self._head(word, kind)
        if not self.run.settings["triples"]["examples"]:
            raise RuigoError(f"{self.run.folder} keeps no text: it was built with triples.examples=false")
        heads = [head for head in self._sketches.heads(word) if kind in (None, head.kind)]
        return self._sketches.find_examples(heads, other, relation, n)

    def verb_senses(self, verb: str, n: int = 10, *, particle: str | None = None) -> list[VerbSense]:
        """A verb's objects in groups, or its nouns with another particle; up to `n` of each."""
        head = self._head(verb, VERB)
        groups = self._object_senses.of(head, particle)
        shown = iter(self._sketches.collocations(head, [row for each in groups for row in each.rows[:n]]))
        return [VerbSense(each.share, list(islice(shown, len(each.rows[:n])))) for each in groups]

    def sense(
        self, noun: str, particle: str, verb: str, examples: Iterable[SenseExample] | None = None
    ) -> list[SenseChoice]:
        """The verb's senses by their nearest example, the likeliest first; by default, `verb_senses`."""
        if examples is None:
            head, particle = self._head(verb, VERB), normalise(particle)
            chosen = group_examples(verb, particle, self._object_senses.of(head, particle))
        else:
            chosen = examples_of(examples, particle, verb, self.run.dictionary)
        self._require(noun)
        choices = ranked_senses(chosen, *self.distances([noun] * len(chosen), [each.noun for each in chosen]))
        if choices[0].distance is None:
            raise RuigoError(f"this run has no distance from {noun} to any example of {particle}{verb}")
        return choices

    def search(self, prefix: str, n: int = 10, *, predicates: bool = False) -> list[tuple[str, int]]:
        """Nouns that begin so, by spelling or reading, with their frequencies; `predicates` too, if asked."""
        names = ("word", "reading", "frequency")
        words = pa.table({name: self.stored.column(name) for name in names}).filter(self._offered)
        if predicates and self.stored.has_sketches:
            words = pa.concat_tables([words, self._sketches.predicates.table.select(names)])
        return spelling.starting_with(words, prefix, n)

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
        if (kinds := self.kinds(word)) and NOUN not in kinds:
            return f"{word} is no noun; `ruigo sketch` and `ruigo similar` take any {kinds[0]}"
        message = f"nothing is known of {word[:_QUOTED_CHARACTERS]!r}"
        if near := self.near_spellings(word):
            message += f"; near spellings: {', '.join(near)}"
        return message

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
        return ObjectSenses(self.stored, self._sketches, np.flatnonzero(self._offered), self.matrix)

    def _head(self, word: str, kind: str | None) -> Head:
        heads = self._sketches.heads(word)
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

    def _predicate(self, word: str) -> Head | None:
        """What `similar` takes the word for, if no noun. 安全 is a noun, though an adjective too."""
        heads = self._sketches.heads(word) if self.stored.has_sketches else []
        is_noun = any(head.kind == NOUN and self.measure.known[head.id] for head in heads)
        return heads[0] if heads and heads[0].kind in ((VERB,) if is_noun else (VERB, ADJECTIVE)) else None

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
