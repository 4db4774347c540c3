"""ruigo sketch."""

import argparse
import sys
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from ruigo import open_nouns
from ruigo.cli.commands.noun_queries import (
    add_kind_option,
    add_part_option,
    frequency_note,
    noun_parser,
    refuse_senses_in_part,
)
from ruigo.cli.options import Commands, positive
from ruigo.cli.output import print_note, print_rows
from ruigo.errors import RuigoError

if TYPE_CHECKING:
    from ruigo.nouns.query.model import NounModel
    from ruigo.nouns.query.results import Collocation

_COLUMNS = ("relation", "word", "count", "weight", "phrase", "example")
_WEIGHT = "weight: logDice, 14 + log2(2 × count / the sum of the two words' frequencies)"


def register(commands: Commands) -> None:
    sketch = noun_parser(commands, "sketch", "the collocates of a noun, verb or adjective", _sketch)
    sketch.add_argument("word", metavar="WORD")
    sketch.add_argument("-n", type=positive, default=10, help="how many in each list (default: 10)")
    sketch.add_argument(
        "--sort", choices=("weight", "count"), default="weight", help="weight is logDice, the default"
    )
    least = "only collocations seen N times (default: those that can be relied on)"
    sketch.add_argument("--min-count", type=positive, metavar="N", help=least)
    grouped = "group a verb's objects into senses, each with its number and share"
    sketch.add_argument("--senses", action="store_true", help=grouped)
    sketch.add_argument("--particle", help="with --senses, group the nouns before this particle")
    add_part_option(sketch)
    add_kind_option(sketch)


def _sketch(arguments: argparse.Namespace) -> None:
    if arguments.particle and not arguments.senses:
        raise RuigoError("--particle goes with --senses")
    refuse_senses_in_part(arguments)
    model = open_nouns(arguments.folder)
    if arguments.senses:
        _senses(model, arguments)
        return
    options = {name: getattr(arguments, name) for name in ("sort", "min_count", "kind", "part")}
    sketch = model.sketch(arguments.word, arguments.n, **options)
    if sys.stdout.isatty() and not arguments.json:
        print_note(f"{sketch.entry}, {sketch.kind}, frequency {sketch.frequency:,}")
        for relation, rows in groupby(sketch.collocations, lambda each: each.relation):
            _print_list(relation, list(rows))
        print_note(frequency_note(model))
        print_note(_WEIGHT)
    else:
        print_rows(_COLUMNS, [each[: len(_COLUMNS)] for each in sketch.collocations], as_json=arguments.json)
    if not sketch.frequency and arguments.part is not None:
        print(f"ruigo: {sketch.entry} does not occur in {arguments.part}", file=sys.stderr)
    elif not sketch.collocations:
        print(f"ruigo: {sketch.entry} has no such collocations; --min-count 1 gives all", file=sys.stderr)
    if sketch.entry != arguments.word:
        print(f"ruigo: {arguments.word} is taken for {sketch.entry}", file=sys.stderr)
    if not arguments.kind:
        for kind in sketch.other_kinds:
            print(f"ruigo: this is the {sketch.kind}; --kind {kind} gives the {kind}", file=sys.stderr)


def _senses(model: "NounModel", arguments: argparse.Namespace) -> None:
    senses = model.verb_senses(arguments.word, arguments.n, particle=arguments.particle)
    if sys.stdout.isatty() and not arguments.json:
        for number, sense in enumerate(senses, 1):
            _print_list(f"sense {number} of {len(senses)}  {sense.share:.1%}", sense.objects)
        print_note("a sense's share is its part of the verb's count with the nouns of all its senses")
        print_note(_WEIGHT)
        return
    rows = [
        (*each[: len(_COLUMNS)], number, sense.share)
        for number, sense in enumerate(senses, 1)
        for each in sense.objects
    ]
    print_rows((*_COLUMNS, "sense", "share"), rows, as_json=arguments.json)


def _print_list(title: str, collocations: Sequence["Collocation"]) -> None:
    rows = [(each.phrase, each.count, round(each.weight, 1), each.example) for each in collocations]
    print_rows(("collocation", "count", "weight", "example"), rows, title=title)
