"""What a finished run says of words of any kind: their sketches, examples and senses."""

import os
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

import numpy as np
import pyarrow as pa

from ruigo.arguments import as_count, as_text
from ruigo.display.results import Rows, texts
from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.finding import SUFFIX_MARK
from ruigo.nouns.query import spelling
from ruigo.nouns.query.arguments import PartName, as_part, as_sense_examples, as_wanted
from ruigo.nouns.query.nouns import QUOTED_CHARACTERS, Nouns
from ruigo.nouns.query.object_senses import ObjectSenses, group_examples
from ruigo.nouns.query.results import (
    Example,
    Neighbour,
    NounSense,
    SenseChoice,
    SenseExample,
    Sketch,
    VerbSense,
    WordFrequency,
)
from ruigo.nouns.query.sketches import Head, Sketches
from ruigo.nouns.query.verb_senses import examples_of, ranked_senses
from ruigo.nouns.triples.names import ADJECTIVE, NOUN, VERB
from ruigo.store.migrations import NO_SKETCHES
from ruigo.text.characters import normalise_query

_VERB_ENDINGS = tuple("うくぐすつぬぶむる")


class Words(Nouns):
    """Adds verbs and adjectives, and the sketches and examples of all three kinds of word."""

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
        part: PartName | None = None,
    ) -> Sketch:
        """Up to `n` collocates in each relation, by falling "weight", which is logDice, or "count"."""
        sketches = self._sketches_in(part)
        head, n = self._head(word, kind, sketches), as_count(n, "n")
        min_count = None if min_count is None else as_count(min_count, "min_count")
        rows = sketches.lists(sketches.collocates(head), n, sort, min_count)
        collocations = sketches.collocations(head, rows)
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
        part: PartName | None = None,
    ) -> Rows[Example]:
        """Up to `n` of a word with `other`, or else one for each of its commonest collocations."""
        self._head(word, kind)
        if not self.run.settings["triples"]["examples"]:
            raise RuigoError(f"{self.run.folder} keeps no text: it was built with triples.examples=false")
        heads = [head for head in self._sketches.heads(word) if kind in (None, head.kind)]
        other = None if other is None else as_text(other, "other")
        relation = None if relation is None else as_text(relation, "relation")
        return Rows(self._sketches_in(part).find_examples(heads, other, relation, as_count(n, "n")), Example)

    def verb_senses(self, verb: str, n: int = 10, *, particle: str | None = None) -> Rows[VerbSense]:
        """A verb's objects in groups, or its nouns with another particle; up to `n` of each."""
        head, n = self._head(verb, VERB), as_count(n, "n")
        particle = None if particle is None else normalise_query(as_text(particle, "particle"))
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
            head, particle = self._head(verb, VERB), normalise_query(particle)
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
            words = pa.concat_tables([words, self.stored.predicates.table.select(names)])
        found = spelling.starting_with(words, as_text(prefix, "prefix"), as_count(n, "n"))
        return Rows(map(WordFrequency._make, found), WordFrequency)

    def similar(
        self,
        word: str,
        n: int = 10,
        *,
        min_frequency: int = 0,
        everything: bool = False,
        part: PartName | None = None,
    ) -> Rows[Neighbour]:
        """The nearest nouns; but for a verb or an adjective, the nearest of its own kind."""
        if predicate := self._predicate(word):
            if part is not None:
                raise RuigoError(f"{word} is no noun, and only nouns have neighbours in a part")
            wanted = as_wanted(n, min_frequency, everything)
            return Rows(self.stored.predicates.similar(predicate.id, wanted.length, min_frequency), Neighbour)
        return super().similar(word, n, min_frequency=min_frequency, everything=everything, part=part)

    def senses(
        self, word: str, n: int = 10, *, min_frequency: int = 0, everything: bool = False
    ) -> Rows[NounSense]:
        if self._predicate(word):
            raise RuigoError(
                f"{word} is no noun; `ruigo sketch --senses`, or `verb_senses`, groups a verb's objects"
            )
        return super().senses(word, n, min_frequency=min_frequency, everything=everything)

    def is_thin(self, word: str) -> bool:
        return not self._predicate(word) and super().is_thin(word)

    def unknown_message(self, word: str) -> str:
        if (kinds := self.kinds(word)) and NOUN not in kinds:
            return f"{word} is no noun; `ruigo sketch` and `ruigo similar` take any {kinds[0]}"
        return super().unknown_message(word)

    @cached_property
    def _sketches(self) -> Sketches:
        if not self.stored.has_sketches:
            raise RuigoError(NO_SKETCHES.format(self.run.folder))
        return Sketches(self.stored)

    @cached_property
    def _object_senses(self) -> ObjectSenses:
        known = np.flatnonzero(self._offered)
        return ObjectSenses(self.stored, self._sketches, known, lambda words: self._among(words).matrix())

    def _sketches_in(self, part: PartName | None) -> Sketches:
        return (
            self._sketches if part is None else Sketches(self.stored, self.stored.parts.select(as_part(part)))
        )

    def _head(
        self, word: str, kind: str | None, sketches: Sketches | None = None, purpose: str = "a sketch"
    ) -> Head:
        heads = (sketches or self._sketches).heads(as_text(word, "a word"))
        if head := next((each for each in heads if kind in (None, each.kind)), None):
            return head
        if heads:
            raise RuigoError(f"this run knows {word} only as {' and '.join(self.kinds(word))}, not as {kind}")
        if (match := self.matches([word])[0]) is not None:
            akin = self.stored.spellings[match.id].strip(SUFFIX_MARK)
            raise RuigoError(
                f"the corpus has too little of {word[:QUOTED_CHARACTERS]} for {purpose}; try {akin}"
            )
        raise RuigoError(self.unknown_message(word))

    def _readings(self, word: str) -> list[Head]:
        """The nouns, verbs and adjectives that a word may be; none in a run without sketches."""
        word = as_text(word, "a word")
        return self._sketches.heads(word) if self.stored.has_sketches else []

    def _predicate(self, word: str) -> Head | None:
        """What `similar` takes the word for, if no noun. 安全 is a noun, though an adjective too."""
        (match,) = self.matches([as_text(word, "a word")])
        is_noun = match and match.is_same_word
        if is_noun and not word.endswith(_VERB_ENDINGS):  # most words, which so need no table of predicates
            return None
        heads = self._readings(word)
        return heads[0] if heads and heads[0].kind in ((VERB,) if is_noun else (VERB, ADJECTIVE)) else None
