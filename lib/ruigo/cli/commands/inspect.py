"""ruigo inspect."""

import argparse
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

from ruigo.cli.options import Commands, add_part_options, add_settings_options, overrides_from
from ruigo.cli.output import add_json_option, print_json, printable
from ruigo.errors import RuigoError, first_failure

if TYPE_CHECKING:
    from ruigo.readers.preview import Preview

_SHOWN_CHARACTERS = 120


def register(commands: Commands) -> None:
    summary = "show how input files would be read, without starting a job"
    parser = commands.add_parser("inspect", help=summary, description=summary)
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="local files, folders or globs")
    parser.add_argument(
        "--as",
        dest="kind",
        choices=("corpus", "pairs", "links", "thesaurus"),
        help="read as `nouns`, `bilingual`, `cluster` or --thesaurus would (default: by content)",
    )
    parser.add_argument("--records", type=int, default=5, metavar="N", help="records to show of each (5)")
    parser.add_argument(
        "--files", type=int, default=20, metavar="N", help="files to show, spread evenly (20)"
    )
    add_settings_options(parser)
    add_part_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=_inspect)


def _inspect(arguments: argparse.Namespace) -> None:
    from ruigo.readers.preview import previews
    from ruigo.settings.profiles import load_settings
    from ruigo.store.filesystems import LocalStore, is_local
    from ruigo.store.input_files import input_files

    if arguments.records < 0 or arguments.files < 1:
        raise RuigoError("--records must be at least 0, and --files at least 1")
    settings = load_settings(arguments.profile, overrides_from(arguments)).input
    for place in arguments.inputs:
        if not is_local(place):
            raise RuigoError(f"inspect reads local files only; copy a sample of {place} here")
    names = [file.uri for file in input_files(arguments.inputs, lambda _: LocalStore())]
    shown, total = previews(names, arguments.kind, settings, arguments.records, arguments.files)
    if arguments.json:
        print_json([asdict(preview) for preview in shown])
    else:
        print("\n\n".join("\n".join(_lines(preview)) for preview in shown))
    if total > len(shown):
        print(f"showing {len(shown):,} of {total:,} inputs; --files shows more", file=sys.stderr)
    if errors := [preview.error for preview in shown if preview.error]:
        raise first_failure(errors)


def _lines(preview: "Preview") -> list[str]:
    count = f"{preview.count:,}" if preview.complete else f"{preview.count:,} so far; the rest was not read"
    facts = [("read as", preview.kind), ("format", preview.format), ("encoding", preview.encoding)]
    facts += [("columns", columns) for columns in preview.columns]
    facts += [("error", preview.error)] if preview.error else [("records", count)]
    for reason, dropped in preview.dropped.items():
        facts.append(("dropped", f"{dropped:,} {reason}, such as {preview.examples[reason][0]!r}"))
    facts += [("warning", warning) for warning in preview.warnings]
    lines = [f"  {label + ':':<10}{printable(value)}" for label, value in facts if value]
    for row in preview.records:
        if preview.kind == "corpus" and "label" in row:
            row = row | {"label": f"[{row['label'] or 'none'}]"}
        lines.append("  > " + "\t".join(_shortened(printable(cell)) for cell in row.values()))
    return [printable(preview.name), *lines]


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
