"""ruigo examples, for a run of either job."""

import argparse
import sys
from dataclasses import fields
from functools import partial
from typing import TYPE_CHECKING

from ruigo.cli.commands.noun_queries import add_kind_option, add_part_option
from ruigo.cli.options import Commands, positive, query_parser
from ruigo.cli.output import print_rows
from ruigo.errors import RuigoError

if TYPE_CHECKING:
    from ruigo.store.run import Run

_SENTENCES = 20


def register(commands: Commands) -> None:
    summary = "sentences of the corpus, or the rows behind a pair of terms, with their files and lines"
    parser = query_parser(commands, "examples", summary, _examples, "a run of either job")
    add = parser.add_argument
    add("word", metavar="WORD")
    add("other", nargs="?", metavar="OTHER", help="a collocate or a translation")
    add("-n", type=positive, help=f"how many at most (default: {_SENTENCES} sentences, or all rows)")
    add("--relation", help="only in this relation of the sketch")
    add_part_option(parser)
    add_kind_option(parser)


def _examples(arguments: argparse.Namespace) -> None:
    from ruigo.store.run import Run

    run = Run(arguments.folder)
    (_sentences if run.job == "nouns" else _rows)(run, arguments)


def _sentences(run: "Run", arguments: argparse.Namespace) -> None:
    from ruigo import NounModel

    word, other, n = arguments.word, arguments.other, arguments.n or _SENTENCES
    find = partial(NounModel(run).examples, word, other, n, kind=arguments.kind, part=arguments.part)
    if not (examples := find(relation=arguments.relation)):
        message = f"{arguments.part or 'the corpus'} has no such collocation of {word}" + (
            f" with {other!r}" if other else ""
        )
        if relations := dict.fromkeys(each.relation for each in find()):
            message += f"; its commonest are only in {', '.join(relations)}"
        raise RuigoError(message)
    if sys.stdout.isatty() and not arguments.json:
        print_rows(("text", "where"), [(each.marked, each.where) for each in examples])
    else:
        print_rows(examples[0]._fields, examples, as_json=arguments.json)


def _rows(run: "Run", arguments: argparse.Namespace) -> None:
    from ruigo import TermModel
    from ruigo.bilingual.query.occurrences import lacks_places

    for option in ("relation", "part", "kind"):
        if vars(arguments)[option] is not None:
            raise RuigoError(f"--{option} is for a noun run, and {arguments.folder} is a bilingual one")
    word, other = arguments.word, arguments.other
    if not (rows := TermModel(run).occurrences(word, other, arguments.n)):
        raise RuigoError(f"no row has {word} " + (f"aligned with {other}" if other else "as a term"))
    if sys.stdout.isatty() and not arguments.json:
        print_rows(("ja", "en", "where"), [(row.ja, row.en, row.where_briefly) for row in rows])
    else:
        columns = [field.name for field in fields(rows[0])]
        print_rows(columns, (vars(row).values() for row in rows), as_json=arguments.json)
    if notice := lacks_places(run):
        print("ruigo:", notice, file=sys.stderr)
