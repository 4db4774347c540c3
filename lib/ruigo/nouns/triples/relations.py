"""Which noun stands in which relation to which word."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ruigo.nouns.triples.adjacent import Adjacent
from ruigo.nouns.triples.dependencies import Dependencies
from ruigo.nouns.triples.grammar import Grammar, inflection_grammar
from ruigo.nouns.triples.names import PARTICLES, PREDICATE_ADJECTIVE
from ruigo.nouns.triples.phrases import Phrases, Spans
from ruigo.settings.nouns import TripleSettings

MAX_PAIR_CHARACTERS = 80  # from the start of the first word to the end of the second; an example holds both


class Triples(NamedTuple):
    """Occurrences of one relation. The spans are what an example marks."""

    relation: str
    nouns: Spans
    contexts: Spans


class Relations:
    def __init__(self, phrases: Phrases, settings: TripleSettings) -> None:
        self._phrases, self._names = phrases, dict.fromkeys(settings.relations)
        grammar = Grammar(phrases.tokens) if settings.dependencies else inflection_grammar(phrases)
        only_particles = set(self._names) <= set(PARTICLES) and not settings.dependencies
        self._adjacent = Adjacent(
            phrases, grammar, only_particles=only_particles, strict=settings.dependencies
        )
        self.dependencies = Dependencies(phrases, grammar) if settings.dependencies else None

    def triples(self) -> list[Triples]:
        return [self._within_reach(found) if self.dependencies else found for found in self._all_pairs()]

    def _within_reach(self, found: Triples) -> Triples:
        relation, nouns, contexts = found
        first, last = np.minimum(nouns.first, contexts.first), np.maximum(nouns.last, contexts.last)
        near = np.flatnonzero(self._phrases.characters(first, last) <= MAX_PAIR_CHARACTERS)
        return found if len(near) == len(first) else Triples(relation, nouns.take(near), contexts.take(near))

    def _all_pairs(self) -> Iterator[Triples]:
        adjacent, dependencies = self._adjacent, self.dependencies
        finders = {
            "の": adjacent.modifiers,
            "の-head": adjacent.modified,
            "and": adjacent.coordinated,
            "adjective": adjacent.adjectives,
            "verb": adjacent.relative_clauses,
            "compound": adjacent.compound_parts,
        }
        for relation in self._names:
            if dependencies and relation in PARTICLES:
                yield Triples(relation, *dependencies.arguments(relation))
            elif dependencies and relation == "adjective":
                yield Triples(relation, *dependencies.attributes())
                yield Triples(PREDICATE_ADJECTIVE, *dependencies.subjects_of_adjectives())
            else:
                for found in finders[relation]() if relation in finders else adjacent.arguments(relation):
                    yield Triples(relation, *found)
