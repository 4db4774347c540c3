"""Options that several commands share."""

import argparse
from collections.abc import Callable
from typing import Any, TypeAlias

from ruigo.cli.output import add_json_option

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

# Options that are short for a setting of the same name in the section `input`.
_INPUT_OPTIONS = {
    "format": "the input's format, where its name and content do not tell",
    "encoding": "the input's encoding, such as utf-8, cp932 or euc-jp",
    "sheet": "the one sheet of a workbook to read, by name or number",
    "text_column": "a corpus table's column of text, by name or number",
    "ja_column": "the Japanese column, by name or number",
    "en_column": "the English column, by name or number",
    "frequency_column": "a link table's column of frequencies, by name or number",
}


def query_parser(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], None], folder: str
) -> argparse.ArgumentParser:
    """Of a command that reads a run. `folder` says which kind."""
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("folder", metavar="DIR", help=folder)
    add_json_option(parser)
    parser.set_defaults(run=run)
    return parser


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_settings_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--profile", default="default", metavar="NAME|FILE", help="default, paper or a TOML file"
    )
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change one setting")
    for name, description in _INPUT_OPTIONS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", metavar="NAME", help=description)
    wrapped = "join the lines of a corpus's hard-wrapped paragraphs"
    parser.add_argument("--wrapped", action="store_true", default=None, help=wrapped)


def add_part_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--by", metavar="PART", help="keep a corpus's parts apart: year, 5years, decade, folder or a column"
    )
    parser.add_argument("--date-column", metavar="NAME", help="the column of dates, by name or number")


def overrides_from(arguments: argparse.Namespace) -> dict[str, Any]:
    """The settings that the options change, by dotted key."""
    from ruigo.settings.profiles import parse_override

    overrides = dict(map(parse_override, arguments.set))
    for name in [*_INPUT_OPTIONS, "wrapped", "by", "date_column"]:
        if (value := getattr(arguments, name, None)) is not None:
            overrides[f"input.{name}"] = value
    return overrides
