"""ruigo export."""

import argparse
import sys
from itertools import islice

from ruigo.cli.options import Commands
from ruigo.cli.output import add_json_option, print_rows
from ruigo.export import export
from ruigo.export.formats import FORMATS, Options, format_for

_TERMINAL_ROWS = 200


def register(commands: Commands) -> None:
    summary = "write a run in another program's format"
    listing = [
        f"formats of a {job} run:\n"
        + "\n".join(f"  {form.name:<17}{form.summary}" for form in FORMATS.values() if form.job == job)
        for job in ("bilingual", "nouns")
    ]
    parser = commands.add_parser(
        "export",
        help=summary,
        description=summary,
        epilog="\n\n".join(listing),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("folder", metavar="DIR")
    add("--to", required=True, metavar="FORMAT", help="one of those below")
    add("--out", metavar="FILE", help="instead of standard output; a table may be .tsv, .parquet or .json")
    add("--min-confidence", type=float, metavar="X", help="only links at least this sure, from 0 to 1")
    add("--min-frequency", type=int, metavar="N", help="only links or nouns seen at least this often")
    add("--max-distance", type=float, metavar="X", help="only nouns or classes at most this far apart")
    add("--top", type=int, metavar="N", help="only the N best key concepts; or neighbours of each noun (10)")
    add("--reference", metavar="RUN", help="for --top: another run, which stands for general language")
    add("--accepted", action="store_const", const=True, help="only what a glossary or a reviewer approved")
    add("--all", action="store_const", const=True, dest="everything", help="rare and unseen nouns too")
    add("--examples", action="store_const", const=True, help="add corpus sentences to tbx or review")
    add("--base-uri", metavar="URI", help="what the URIs of SKOS concepts start with")
    add_json_option(parser)
    parser.set_defaults(run=_export)


def _export(arguments: argparse.Namespace) -> None:
    from ruigo.export.selection import Selection
    from ruigo.store.run import Run

    run = Run(arguments.folder)
    options = {
        name: value for name in Options.__annotations__ if (value := vars(arguments)[name]) is not None
    }
    form = format_for(arguments.to, run.job, options)
    if form.is_table and sys.stdout.isatty() and arguments.out is None and not arguments.json:
        selection = Selection(run, **options)
        batches = selection.filled(form.module.batches(selection))
        every_row = (row for batch in batches for row in batch.slice(0, _TERMINAL_ROWS + 1).to_pylist())
        rows = list(islice(every_row, _TERMINAL_ROWS + 1))
        print_rows(list(rows[0]), [list(row.values()) for row in rows[:_TERMINAL_ROWS]])
        if len(rows) > _TERMINAL_ROWS:
            print(f"the first {_TERMINAL_ROWS} rows; a pipe or --out FILE gets all", file=sys.stderr)
        concepts = selection.top_concepts
    else:
        done = export(run, arguments.to, arguments.out, as_json=arguments.json, **options)
        concepts = done.concepts
        for reason, count in done.left_out.items():
            print(f"left out: {count:,} terms {reason}", file=sys.stderr)
        if arguments.out:
            print(f"wrote {done.written:,} {done.unit} to {arguments.out}", file=sys.stderr)
    if concepts is not None and concepts < arguments.top:
        print(f"--top {arguments.top}: there are only {concepts:,} such concepts", file=sys.stderr)
    elif concepts is not None and concepts > arguments.top and arguments.accepted:
        print(
            f"--top {arguments.top} leaves out {concepts - arguments.top:,} of the approved concepts",
            file=sys.stderr,
        )
    if run.outdated:
        print("ruigo:", run.outdated, file=sys.stderr)
