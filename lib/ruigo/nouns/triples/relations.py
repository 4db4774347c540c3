"""Which noun stands in which relation to which word."""

from collections.abc import Iterator
from typing import NamedTuple

from ruigo.nouns.triples.adjacent import Adjacent
from ruigo.nouns.triples.dependencies import Dependencies
from ruigo.nouns.triples.grammar import Grammar, inflection_grammar
from ruigo.nouns.triples.phrases import Phrases, Spans
from ruigo.settings.nouns import TripleSettings

PARTICLES = ("を", "が", "に", "で", "と", "から", "へ", "は")
PREDICATE_ADJECTIVE = "が-adjective"  # with dependencies, "adjective" yields this relation too


class Triples(NamedTuple):
    """Occurrences of one relation. The spans are what an example marks."""

    relation: str
    nouns: Spans
    contexts: Spans


def find_relations(phrases: Phrases, settings: TripleSettings) -> Iterator[Triples]:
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
