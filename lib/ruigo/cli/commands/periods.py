"""ruigo parts, trend, keywords and changes."""

import argparse
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

from ruigo import open_nouns
from ruigo.cli.commands.noun_queries import PART_HELP, noun_parser
from ruigo.cli.options import Commands, positive
from ruigo.cli.output import print_json, print_note, print_rows

if TYPE_CHECKING:
    from ruigo.nouns.query.period_results import Change, Changes

_KEYWORD_SCORE = "score: log2 of the ratio of the two frequencies per million, each plus 10"
_CHANGE_SCORE = "score: how far the uses lie apart, up to 5 in standard errors; q: the false discovery rate"
_CHANGES = 30  # listed unasked


def register(commands: Commands) -> None:
    noun_parser(commands, "parts", "the parts of a run that was built with --by, and their sizes", _parts)

    trend = noun_parser(commands, "trend", "a word's frequency and nearest nouns, part by part", _trend)
    trend.add_argument("word", metavar="WORD")
    trend.add_argument("-n", type=positive, default=5, help="how many nearest nouns (default: 5)")
    trend.add_argument("--part", action="append", help=f"a row for each of these only: {PART_HELP}")
    trend.add_argument(
        "--kind", choices=("noun", "verb", "adjective"), help="what WORD is, if it may be several"
    )

    keywords = noun_parser(commands, "keywords", "the words that set a part off from others", _keywords)
    keywords.add_argument("first", metavar="PART", help=PART_HELP)
    keywords.add_argument(
        "second", nargs="?", metavar="PART", help="the one to compare it with (default: the rest)"
    )
    keywords.add_argument("-n", type=positive, default=50, help="how many at most (default: 50)")

    changes = noun_parser(commands, "changes", "the nouns whose use differs between two parts", _changes)
    changes.add_argument("first", metavar="PART", help=f"the earlier: {PART_HELP}")
    changes.add_argument("second", metavar="PART", help="the later")
    changes.add_argument("-n", type=positive, help=f"how many at most (default: {_CHANGES})")
    rest = f"every noun that was tested; unless -n is given, only the first {_CHANGES} have gains and losses"
    changes.add_argument("--all", action="store_true", dest="everything", help=rest)
    for parser in (keywords, changes):
        rate = "the false discovery rate (default: 0.05)"
        parser.add_argument("--fdr", type=float, default=0.05, metavar="RATE", help=rate)


def _parts(arguments: argparse.Namespace) -> None:
    print_rows(("part", "records", "words"), open_nouns(arguments.folder).parts(), as_json=arguments.json)


def _trend(arguments: argparse.Namespace) -> None:
    trend = open_nouns(arguments.folder).trend(
        arguments.word, arguments.n, parts=arguments.part, kind=arguments.kind
    )
    rows = [
        (*point[:3], point.nearest if arguments.json else ", ".join(point.nearest)) for point in trend.points
    ]
    print_rows(("part", "frequency", "per_million", "nearest"), rows, as_json=arguments.json)
    if trend.kind == "noun" and not any(point.nearest for point in trend.points):
        print(
            f"ruigo: outside compounds, {trend.entry} is too rare here to have nearest nouns", file=sys.stderr
        )
    if trend.entry != arguments.word:
        print(f"ruigo: {arguments.word} is taken for {trend.entry}", file=sys.stderr)


def _keywords(arguments: argparse.Namespace) -> None:
    found = open_nouns(arguments.folder).keywords(
        arguments.first, arguments.second, arguments.n, fdr=arguments.fdr
    )
    if not found:
        print(
            f"ruigo: no word sets {arguments.first} off at a false discovery rate of {arguments.fdr:g}",
            file=sys.stderr,
        )
    if sys.stdout.isatty() and not arguments.json:
        names = arguments.first, arguments.second or "the rest"
        columns = ("word", "score", *(name for part in names for name in (f"in {part}", "per million")), "G²")
        print_rows(columns, [each[: len(columns)] for each in found])
        print_note(f"{_KEYWORD_SCORE}; all hold at a false discovery rate of {arguments.fdr:g}")
    else:
        print_rows(found[0]._fields if found else (), found, as_json=arguments.json)


def _changes(arguments: argparse.Namespace) -> None:
    count = arguments.n or (None if arguments.everything else _CHANGES)
    found = open_nouns(arguments.folder).changes(
        arguments.first, arguments.second, count, fdr=arguments.fdr, everything=arguments.everything
    )
    if arguments.json:
        print_json([asdict(change) for change in found.changes])
    elif sys.stdout.isatty():
        _print_changes(found)
    else:
        print_rows((), map(_change_row, found.changes))
    more = "; -n lists more" if len(found.changes) < found.reliable else ""
    few = "" if found.tested else "; no noun has enough uses in both to be tested"
    print(f"ruigo: {found.summary}{more}{few}", file=sys.stderr)


def _change_row(change: "Change") -> tuple[object, ...]:
    sides = change.gained, change.lost
    return (
        *(change.word, change.score, change.q, change.first_frequency, change.second_frequency),
        *(", ".join(context.phrase for context in side) for side in sides),
        *map(", ".join, (change.gained_neighbours, change.lost_neighbours)),
        *(side[0].example if side else None for side in sides),
    )


def _print_changes(found: "Changes") -> None:
    """A table for each word that has gains or losses, and one for the rest."""
    for change in (each for each in found.changes if each.gained or each.lost):
        sides = (
            ("lost", change.lost, change.lost_neighbours),
            ("gained", change.gained, change.gained_neighbours),
        )
        rows: list[tuple[object, ...]] = []
        for name, contexts, neighbours in sides:
            rows += [
                (name, each.phrase, each.first_count, each.second_count, each.example) for each in contexts
            ]
            rows += [(name, "neighbours", None, None, ", ".join(neighbours))] if neighbours else []
        title = f"{change.word}  score {change.score:.1f}  q {change.q:.2g}"
        rows.append(("", "frequency", change.first_frequency, change.second_frequency, None))
        print_rows(("", "context", found.first, found.second, "example"), rows, title=title)
    if rest := [(each.word, each.score, each.q) for each in found.changes if not (each.gained or each.lost)]:
        print_rows(("word", "score", "q"), rest)
    print_note(_CHANGE_SCORE)
    print_note("a context is gained or lost by its share of the word's collocations")
