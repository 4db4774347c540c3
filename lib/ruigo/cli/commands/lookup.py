"""ruigo lookup."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from ruigo import open_terms
from ruigo.cli.options import Commands, query_parser
from ruigo.cli.output import print_json, print_rows
from ruigo.errors import RuigoError

if TYPE_CHECKING:
    from ruigo.bilingual.query.model import TermModel
    from ruigo.bilingual.query.results import Entry, Sense, Term

_COLUMNS = ("term", "relation", "language", "other", "frequency", "confidence", "cluster", "sense", "share")
_NARROWER_SHOWN = 10


def register(commands: Commands) -> None:
    summary = "a term's senses, with their translations and synonyms, from either language"
    parser = query_parser(commands, "lookup", summary, _lookup, "a bilingual run")
    parser.add_argument("term", metavar="TERM")
    parser.add_argument("--cut", action="store_true", help="also list its cut links")
    parser.add_argument("--examples", action="store_true", help="also show input rows for each translation")


def _lookup(arguments: argparse.Namespace) -> None:
    model = open_terms(arguments.folder)
    if not (entries := model.lookup(arguments.term)):
        near = ", ".join(dict.fromkeys(term.text for term in model.near(arguments.term)))
        advice = f"; near spellings: {near}" if near else ""
        raise RuigoError(f"{arguments.term} is not in this thesaurus{advice}")
    if model.run.outdated:
        print("ruigo:", model.run.outdated, file=sys.stderr)
    if arguments.json:
        print_json([_described(model, entry, arguments) for entry in entries])
    else:
        print_rows(_COLUMNS, [row for entry in entries for row in _rows(model, entry, arguments)])


def _described(model: "TermModel", entry: "Entry", arguments: argparse.Namespace) -> dict[str, Any]:
    described = asdict(entry)
    if arguments.examples:
        for link in described["translations"]:
            link["examples"] = [asdict(example) for example in model.examples(link["ja"], link["en"])]
    return described


def _rows(model: "TermModel", entry: "Entry", arguments: argparse.Namespace) -> Iterator[tuple[Any, ...]]:
    term, no_sense = entry.term, (None, None)
    other = "en" if term.language == "ja" else "ja"
    for number, sense in enumerate(entry.senses, 1):
        yield from ((term.text, *row, number, sense.share) for row in _sense_rows(term, other, sense))
    if len(entry.spellings) > 1 or term.text not in entry.spellings:
        for spelling, count in entry.spellings.items():
            yield term.text, "spelling", term.language, spelling, count, None, None, *no_sense
    for link in entry.cut if arguments.cut or not entry.translations else []:
        cells = (getattr(link, other), link.frequency, link.confidence, getattr(link, f"{other}_cluster"))
        yield term.text, f"cut: {link.cut}", other, *cells, *no_sense
    for link in entry.translations if arguments.examples else []:
        for example in model.examples(link.ja, link.en):
            for side, text in asdict(example).items():
                yield term.text, "example", side, text, None, None, None, *no_sense


def _sense_rows(term: "Term", other: str, sense: "Sense") -> Iterator[tuple[Any, ...]]:
    cluster = sense.cluster
    approved = [link for link in cluster.links if link.verdict == "approved"]
    # What a reviewer prefers comes first, and what is forbidden last.
    for link in sorted(
        sense.translations,
        key=lambda link: (
            getattr(link, other) in cluster.forbidden.get(other, []),
            not (link in approved and getattr(link, other) == getattr(cluster, other)),
        ),
    ):
        yield "translation", other, getattr(link, other), link.frequency, link.confidence, cluster.id
    for synonym in sense.synonyms:
        yield "synonym", term.language, synonym.text, synonym.frequency, None, cluster.id
    direct = {getattr(link, other) for link in sense.translations}
    for member in cluster.terms:
        if member.language == other and member.text not in direct:
            yield "via synonym", other, member.text, member.frequency, None, cluster.id
    for language in (other, term.language):
        if approved and sum(member.language == language for member in cluster.terms) > 1:
            yield "preferred", language, getattr(cluster, language), None, None, cluster.id
        for text in cluster.forbidden.get(language, []):
            yield "forbidden", language, text, None, None, cluster.id
    related = {
        "broader": [cluster.broader] if cluster.broader else [],
        "narrower": cluster.narrower[:_NARROWER_SHOWN],
    }
    for relation, concepts in related.items():
        for concept in concepts:
            yield relation, term.language, getattr(concept, term.language), None, None, concept.id
