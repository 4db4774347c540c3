"""Which noun stands in which relation to which word."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ruigo.nouns.triples.adjacent import Adjacent
from ruigo.nouns.triples.dependencies import Dependencies
from ruigo.nouns.triples.grammar import Grammar, inflection_grammar
from ruigo.nouns.triples.phrases import Phrases, Spans
from ruigo.settings.nouns import TripleSettings

PARTICLES = ("を", "が", "に", "で", "と", "から", "へ", "は")
PREDICATE_ADJECTIVE = "が-adjective"  # with dependencies, "adjective" yields this relation too
MAX_PAIR_CHARACTERS = 80  # from the start of the first word to the end of the second; an example holds both


class Triples(NamedTuple):
    """Occurrences of one relation. The spans are what an example marks."""

    relation: str
    nouns: Spans
    contexts: Spans


def find_relations(phrases: Phrases, settings: TripleSettings) -> Iterator[Triples]:
    for found in _all_pairs(phrases, settings):
        yield _within_reach(found, phrases) if settings.dependencies else found


def _within_reach(found: Triples, phrases: Phrases) -> Triples:
    relation, nouns, contexts = found
    first, last = np.minimum(nouns.first, contexts.first), np.maximum(nouns.last, contexts.last)
    near = np.flatnonzero(phrases.characters(first, last) <= MAX_PAIR_CHARACTERS)
    return found if len(near) == len(first) else Triples(relation, nouns.take(near), contexts.take(near))


def _all_pairs(phrases: Phrases, settings: TripleSettings) -> Iterator[Triples]:
    relations = dict.fromkeys(settings.relations)
    grammar = Grammar(phrases.tokens) if settings.dependencies else inflection_grammar(phrases)
    only_particles = set(relations) <= set(PARTICLES) and not settings.dependencies
    adjacent = Adjacent(phrases, grammar, only_particles=only_particles, strict=settings.dependencies)
    dependencies = Dependencies(phrases, grammar, adjacent.nouns) if settings.dependencies else None
    finders = {
        "の": adjacent.modifiers,
        "の-head": adjacent.modified,
        "and": adjacent.coordinated,
        "adjective": adjacent.adjectives,
        "verb": adjacent.relative_clauses,
        "compound": adjacent.compound_parts,
    }
    for relation in relations:
        if dependencies and relation in PARTICLES:
            yield Triples(relation, *dependencies.arguments(relation))
        elif dependencies and relation == "adjective":
            yield Triples(relation, *dependencies.attributes())
            yield Triples(PREDICATE_ADJECTIVE, *dependencies.subjects_of_adjectives())
        else:
            for found in finders[relation]() if relation in finders else adjacent.arguments(relation):
                yield Triples(relation, *found)
