"""Builds the results of queries out of the rows of a run's tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from typing import TypeVar

import pyarrow as pa

from ruigo.bilingual.query.results import Cluster, Concept, Example, KeyTerm, Link, Term
from ruigo.bilingual.stored_values import LANGUAGES

Row = TypeVar("Row", Term, Link, Example, KeyTerm)


def rows_as(kind: type[Row], table: pa.Table) -> list[Row]:
    return list(map(kind, *(table[field.name].to_pylist() for field in fields(kind))))


def cluster_of(id: int, terms: Sequence[Term], links: list[Link], banned: Mapping[str, list[str]]) -> Cluster:
    """If a filter took the preferred term of a language, the commonest that is left stands in.

    `banned` has what the reviewer wrote as forbidden, by language.
    """
    ranked = sorted(
        terms,
        key=lambda term: (
            term.forbidden,
            not term.preferred,
            -term.frequency * term.share,
            term.language != "ja",
            term.text,
        ),
    )
    heads = [next(term for term in ranked if term.language == side) for side in LANGUAGES]
    ranked = [
        *(replace(head, preferred=not head.forbidden) for head in heads),
        *(term for term in ranked if term not in heads),
    ]
    forbidden = {}
    for side in LANGUAGES:
        own = [term.text for term in ranked if term.forbidden and term.language == side]
        if texts := list(dict.fromkeys([*own, *banned.get(side, [])])):
            forbidden[side] = texts
    return Cluster(id, heads[0].text, heads[1].text, ranked, links, forbidden=forbidden)


def with_relations(clusters: dict[int, Cluster], relations: pa.Table) -> Iterator[Cluster]:
    """The clusters, each with the broader and narrower ones that are among them."""
    above = dict(zip(relations["cluster"].to_pylist(), relations["broader"].to_pylist(), strict=True))
    concepts = {id: Concept(id, cluster.ja, cluster.en) for id, cluster in clusters.items()}
    below = defaultdict(list)
    for id in sorted(above.keys() & clusters.keys(), key=lambda id: commonest_first(clusters[id].terms[0])):
        below[above[id]].append(concepts[id])
    for id, cluster in clusters.items():
        if id in above or id in below:
            cluster = replace(cluster, broader=concepts.get(above.get(id, 0)), narrower=below[id])
        yield cluster


def commonest_first(term: Term) -> tuple[float, str, int]:
    return -term.frequency * term.share, term.text, term.sense
