"""What the commands that query a noun run share."""

import argparse
from functools import partial
from typing import TYPE_CHECKING

from ruigo.cli.options import query_parser
from ruigo.errors import RuigoError

if TYPE_CHECKING:
    from ruigo.nouns.query.model import NounModel

PART_HELP = "a part, a range of years such as 2000-2009, or several with commas"
noun_parser = partial(query_parser, folder="a run of ruigo nouns")


def add_part_option(*parsers: argparse.ArgumentParser) -> None:
    for parser in parsers:
        parser.add_argument("--part", help=f"within {PART_HELP}")


def add_kind_option(parser: argparse.ArgumentParser) -> None:
    kinds = ("noun", "verb", "adjective")
    parser.add_argument("--kind", choices=kinds, help="what WORD is, if it may be several")


def refuse_senses_in_part(arguments: argparse.Namespace) -> None:
    if arguments.senses and arguments.part is not None:
        raise RuigoError("--senses are those of the whole corpus; drop --part")


def frequency_note(model: "NounModel") -> str:
    if model.counts_in_text:
        return "frequency: times that a word occurs in the text, in any spelling or form, compounds included"
    return (
        "frequency: this run did not count the whole text, so it is the number of triples that a word is in"
    )
