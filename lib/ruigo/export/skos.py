"""SKOS in Turtle: a concept a cluster."""

import json
import re
from collections.abc import Iterator
from typing import BinaryIO

from ruigo.bilingual.query.results import Cluster
from ruigo.errors import RuigoError
from ruigo.export.selection import Selection
from ruigo.export.senses import Senses

_ABSOLUTE_URI = re.compile(r'[A-Za-z][A-Za-z0-9+.-]*:[^\x00-\x20<>"{}|^`\\]+')
_HEAD = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix : <{base}> .

:scheme a skos:ConceptScheme ;
    skos:prefLabel "日英対訳シソーラス"@ja, "Japanese-English thesaurus"@en .
"""


def write(selection: Selection, file: BinaryIO) -> int:
    base = selection.base_uri
    if not _ABSOLUTE_URI.fullmatch(base):
        raise RuigoError(
            f"--base-uri must be a whole URI, such as https://example.org/terms/, unlike {base!r}"
        )
    clusters, senses = selection.clusters(), Senses(selection.run)
    file.write(_HEAD.format(base=base if base.endswith(("/", "#", ":")) else f"{base}/").encode())
    for cluster in clusters:
        statements = ["a skos:Concept", "skos:inScheme :scheme", *_relations(cluster)]
        statements += [
            f'skos:notation "{cluster.id}"',
            *_labels(cluster, selection),
            *_notes(cluster, senses),
        ]
        file.write((f"\n:c{cluster.id} " + " ;\n    ".join(statements) + " .\n").encode())
    return len(clusters)


def _relations(cluster: Cluster) -> Iterator[str]:
    yield f"skos:broader :c{cluster.broader.id}" if cluster.broader else "skos:topConceptOf :scheme"
    for concept in cluster.narrower:
        yield f"skos:narrower :c{concept.id}"


def _labels(cluster: Cluster, selection: Selection) -> Iterator[str]:
    """SKOS lets a label be of one kind only. A forbidden term is hidden: found, but not shown."""
    kinds = {(term.text, term.language): "pref" if term.preferred else "alt" for term in cluster.terms}
    kinds |= {(text, side): "hidden" for side, texts in cluster.forbidden.items() for text in texts}
    for term in cluster.terms:
        for spelling in selection.terms.spellings(term):
            kinds.setdefault((spelling, term.language), "hidden")
    for (text, language), kind in kinds.items():
        yield f"skos:{kind}Label {_literal(text, language)}"


def _notes(cluster: Cluster, senses: Senses) -> Iterator[str]:
    """Each names its term's language, as both languages may spell a term alike."""
    for term in cluster.terms:
        if not term.forbidden and (note := senses.note(term)):
            yield "skos:note " + _literal(f"{term.text} ({term.language}): {note}", "en")


def _literal(text: str, language: str) -> str:
    return f"{json.dumps(text, ensure_ascii=False)}@{language}"  # Turtle has all of JSON's escapes
