"""ruigo distance, similar, explain and sense."""

import argparse
import math
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from ruigo import open_nouns
from ruigo.cli.commands.noun_queries import (
    add_part_option,
    frequency_note,
    noun_parser,
    refuse_senses_in_part,
)
from ruigo.cli.options import Commands, positive
from ruigo.cli.output import print_json, print_note, print_rows
from ruigo.errors import RuigoError

if TYPE_CHECKING:
    from ruigo.nouns.query.results import Explanation, NounSense
    from ruigo.report.sections import Cell

_THIN = "the corpus says little of {}, so its list holds only the surest neighbours; --all gives the rest"
_UNDIVIDED = "the corpus says too little of {} to tell senses apart"
_CUT_SHORT = ", and its list holds only the surest neighbours; --all gives the rest"
_SHARE = "a sense's share is its part of the word's count in the contexts that tell its senses apart"
_TYPICAL = "only: that word has the context significantly more often; the value is the log-likelihood ratio"
_NEIGHBOUR_COLUMNS = ("word", "distance", "source", "frequency")


def register(commands: Commands) -> None:
    distance = noun_parser(commands, "distance", "the distance between two nouns, and its source", _distance)
    distance.add_argument("words", nargs="*", metavar="WORD", help="two nouns")
    distance.add_argument("--pairs", metavar="FILE", help="two nouns a row; - reads standard input")

    similar = noun_parser(commands, "similar", "the nearest nouns, verbs or adjectives", _similar)
    similar.add_argument("word", metavar="WORD")
    frequent = "only words that occur at least N times"
    similar.add_argument("--min-frequency", type=int, default=0, metavar="N", help=frequent)
    rest = "also nouns that the corpus seldom or never shows, and no list cut short"
    similar.add_argument("--all", action="store_true", dest="everything", help=rest)
    grouped = f"up to N nouns for each sense, with its number, share and telling contexts; {_SHARE}"
    similar.add_argument("--senses", action="store_true", help=grouped)
    add_part_option(distance, similar)
    explain = noun_parser(commands, "explain", "the contexts and classes behind a distance", _explain)
    explain.add_argument("words", nargs=2, metavar="WORD")
    for parser, what in ((similar, "nouns"), (explain, "contexts of each kind")):
        parser.add_argument("-n", type=positive, default=10, help=f"how many {what} (default: 10)")

    sense = noun_parser(commands, "sense", "a verb's sense, by the nearest example", _sense)
    for name in ("noun", "particle", "verb"):
        sense.add_argument(name, metavar=name.upper())
    senses = "rows of verb, particle, sense, noun (default: the groups of `ruigo sketch --senses`)"
    sense.add_argument("--examples", metavar="FILE", help=senses)


def _distance(arguments: argparse.Namespace) -> None:
    if len(arguments.words) != (0 if arguments.pairs else 2):
        raise RuigoError("distance takes two words, or --pairs FILE")
    model = open_nouns(arguments.folder)
    pairs = _read_pairs(arguments.pairs) if arguments.pairs else [arguments.words]
    firsts, seconds = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    values, sources = model.distances(firsts, seconds, part=arguments.part)
    distances = [None if math.isnan(value) else value for value in values.tolist()]
    rows = zip(firsts, seconds, distances, sources, strict=True)
    print_rows(("word1", "word2", "distance", "source"), rows, as_json=arguments.json)
    for word in dict.fromkeys(arguments.words):
        if not model.knows(word):
            print("ruigo:", model.unknown_message(word), file=sys.stderr)
        elif arguments.part is not None and not model.knows(word, part=arguments.part):
            print("ruigo:", model.too_rare_message(word, arguments.part), file=sys.stderr)


def _read_pairs(path: str) -> list[tuple[str, ...]]:
    from ruigo.readers.named_rows import read_named_rows
    from ruigo.readers.source import Source

    source = (
        Source.of_bytes("standard input", sys.stdin.buffer.read()) if path == "-" else Source.of_path(path)
    )
    return read_named_rows(source, ("word1", "word2"))


def _similar(arguments: argparse.Namespace) -> None:
    refuse_senses_in_part(arguments)
    model = open_nouns(arguments.folder)
    word, everything = arguments.word, arguments.everything
    wanted = {"n": arguments.n, "min_frequency": arguments.min_frequency, "everything": everything}
    may_be_cut, note = (arguments.part is not None or model.is_thin(word)) and not everything, ""
    if arguments.senses:
        senses = model.senses(word, **wanted)
        _print_senses(senses, as_json=arguments.json)
        if model.is_thin(word) or senses[0].share is None:
            note = _UNDIVIDED + (_CUT_SHORT if may_be_cut else "")
    else:
        neighbours = model.similar(word, **wanted, part=arguments.part)
        print_rows(_NEIGHBOUR_COLUMNS, neighbours, as_json=arguments.json)
        note = _THIN if may_be_cut and len(neighbours) < arguments.n else ""
    print_note(frequency_note(model), as_json=arguments.json)
    if note:
        print("ruigo:", note.format(word), file=sys.stderr)
    if model.run.outdated:
        print("ruigo:", model.run.outdated, file=sys.stderr)


def _print_senses(senses: list["NounSense"], *, as_json: bool) -> None:
    """A terminal gets a table for each sense. Elsewhere every row names its sense."""
    is_terminal, rows = sys.stdout.isatty() and not as_json, []
    for number, sense in enumerate(senses, 1):
        phrases = [context.phrase for context in sense.contexts]
        joined = ", ".join(phrases)
        if is_terminal:
            share = f"{sense.share:.1%}" if len(senses) > 1 else ""
            title = "  ".join(filter(None, (f"sense {number} of {len(senses)}", share, joined)))
            print_rows(_NEIGHBOUR_COLUMNS, sense.neighbours, title=title)
        rows += [(*each, number, sense.share, phrases if as_json else joined) for each in sense.neighbours]
    if not is_terminal:
        print_rows((*_NEIGHBOUR_COLUMNS, "sense", "share", "contexts"), rows, as_json=as_json)
    elif len(senses) > 1:
        print_note(_SHARE)


def _explain(arguments: argparse.Namespace) -> None:
    model = open_nouns(arguments.folder)
    explanation = model.explain(*arguments.words, n=arguments.n, contexts=arguments.json)  # type: ignore[misc]
    if arguments.json:
        print_json(asdict(explanation) | {"distance": explanation.distance._asdict()})
    else:
        columns = ("part", "item", "value", "detail", "first count", "second count")
        rows = ((*row, None, None)[: len(columns)] for row in _explanation_rows(explanation))
        print_rows(columns, rows)
        print_note(frequency_note(model))
        if model.stored.has_sketches:
            print_note(_TYPICAL)


def _explanation_rows(found: "Explanation") -> Iterator[tuple["Cell", ...]]:
    words = (found.first, found.second)
    yield "distance", f"{found.first.word} {found.second.word}", *found.distance
    for each in found.evidence:
        yield "evidence", each.kind, each.value, f"{each.detail} (weight {each.weight:.3g})"
    for word in words:
        yield "frequency", word.word, word.frequency, f"as {word.entry}" if word.entry != word.word else ""
    for word, place in zip(words, found.nearest_places or (), strict=False):
        detail = f"{' > '.join(place.path)} [{place.code}] {'・'.join(place.words[:5])}"
        yield "class", word.word, None, detail
    if found.nearest_places:
        yield "common ancestor", " > ".join(found.common_path) or "the root", None, ""
    for shared in found.shared:
        examples = " / ".join(side.example for side in (shared.first, shared.second) if side.example)
        yield (
            "shared",
            shared.first.phrase,
            shared.contribution,
            examples,
            shared.first.count,
            shared.second.count,
        )
    for word, contexts, order in zip(words, (found.only_first, found.only_second), (1, -1), strict=True):
        for context in contexts:
            counts = context.count, getattr(context, "other_count", None)
            yield f"only {word.word}", context.phrase, context.weight, context.example, *counts[::order]


def _sense(arguments: argparse.Namespace) -> None:
    from ruigo.nouns.query.verb_senses import read_sense_examples

    model, examples = (
        open_nouns(arguments.folder),
        read_sense_examples(arguments.examples) if arguments.examples else None,
    )
    choices = model.sense(arguments.noun, arguments.particle, arguments.verb, examples)
    print_rows(("sense", "example", "distance", "source"), choices, as_json=arguments.json)
