"""ruigo terms and check."""

import argparse
import sys
import warnings
from dataclasses import asdict, fields

from ruigo import open_terms
from ruigo.cli.options import Commands, positive, query_parser
from ruigo.cli.output import print_json, print_note, print_rows
from ruigo.errors import RuigoError

_TERMINAL_TERMS = 50
_TERMINAL_FINDINGS = 30
_TERMINAL_PLACES = 1  # of each rendering


def register(commands: Commands) -> None:
    summary = "the concepts that most belong to the domain"
    terms = query_parser(commands, "terms", summary, _terms, "a bilingual run")
    terms.add_argument("-n", type=positive, help=f"how many (default: all; {_TERMINAL_TERMS} on a terminal)")
    terms.add_argument("--reference", metavar="RUN", help="a run of either job whose words count as general")

    summary = "inconsistent translations and spellings, the most worth fixing first"
    check = query_parser(commands, "check", summary, _check, "a bilingual run")
    add = check.add_argument
    add("-n", type=positive, help=f"how many (default: all; {_TERMINAL_FINDINGS} on a terminal)")
    add("--glossary", action="append", default=[], metavar="FILE", help="check against it, not the run's own")
    add(
        "--source",
        choices=("en", "ja"),
        help="the language translated from (default: as the files say, or en)",
    )
    add("--rows", action="store_true", help="list every row, with its text")
    add("--out", metavar="FILE.xlsx", help="write a workbook of the findings and their rows")


def _terms(arguments: argparse.Namespace) -> None:
    from ruigo.bilingual.query.results import KeyTerm

    model = open_terms(arguments.folder)
    is_cut = sys.stdout.isatty() and not (arguments.n or arguments.json)
    terms = model.key_terms(_TERMINAL_TERMS if is_cut else arguments.n, reference=arguments.reference)
    columns = [field.name for field in fields(KeyTerm)]
    print_rows(columns, (vars(term).values() for term in terms), as_json=arguments.json)
    if is_cut and len(terms) == _TERMINAL_TERMS:
        print_note(f"the first {_TERMINAL_TERMS}; -n N or a pipe gets more")
    if model.run.outdated:
        print("ruigo:", model.run.outdated, file=sys.stderr)


def _check(arguments: argparse.Namespace) -> None:
    from ruigo.export import findings as tables

    if arguments.out and (arguments.json or not arguments.out.lower().endswith(".xlsx")):
        raise RuigoError("--out names a new workbook, FILE.xlsx; for TSV or JSON, redirect the output")
    model = open_terms(arguments.folder)
    on_terminal = sys.stdout.isatty() and not (arguments.out or arguments.json)
    limit = arguments.n or (_TERMINAL_FINDINGS if on_terminal else None)
    with warnings.catch_warnings(record=True) as notes:
        found = model.check(limit, glossary=arguments.glossary, source=arguments.source)
    for note in notes:
        print("ruigo:", note.message, file=sys.stderr)
    if arguments.out:
        tables.write_findings(found, model.run, arguments.out)
        print(f"wrote {len(found):,} findings to {arguments.out}", file=sys.stderr)
    elif arguments.json:
        print_json([asdict(each) for each in found])
    elif arguments.rows and on_terminal:
        for finding in found:
            rows = [
                (f"{each.rendering} ({each.status})", row.ja, row.en, row.where_briefly)
                for each in finding.renderings
                for row in each.rows
            ]
            print_rows(("rendering", "ja", "en", "where"), rows, title=f"{finding.term}: {finding.kind}")
    elif arguments.rows:
        print_rows(list(tables.ROW_WIDTHS), tables.by_row(found))
    else:
        print_rows(list(tables.WIDTHS), tables.by_rendering(found, _TERMINAL_PLACES if on_terminal else None))
    if not found:
        print("ruigo: no inconsistencies were found", file=sys.stderr)
    elif on_terminal and not arguments.n and len(found) == limit:
        print_note(f"the first {limit}; -n N, a pipe or --out FILE.xlsx gets more")
