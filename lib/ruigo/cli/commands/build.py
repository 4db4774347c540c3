"""ruigo nouns, bilingual and cluster."""

import argparse
import gc
from typing import TYPE_CHECKING

import ruigo
from ruigo.cli.options import Commands, add_part_options, add_settings_options, overrides_from

if TYPE_CHECKING:
    from ruigo.api import BuildOptions

# A thesaurus is many small objects and no garbage, which the collector would walk again and again.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


def register(commands: Commands) -> None:
    nouns = _job_parser(commands, "nouns", "build noun distances", "CORPUS")
    nouns.add_argument(
        "--thesaurus", metavar="FILE", help="the WLSP, a WordNet folder or a table of class paths"
    )
    add_part_options(nouns)
    nouns.set_defaults(run=_nouns)

    bilingual = _job_parser(commands, "bilingual", "build a Japanese-English thesaurus", "PAIRS")
    bilingual.set_defaults(run=_terms, ready_links=False)
    cluster = _job_parser(commands, "cluster", "cluster a ready table of ja, en and frequency", "LINKS")
    cluster.set_defaults(run=_terms, ready_links=True)
    for parser in (nouns, bilingual, cluster):
        kinds = "pairs to keep, or a review sheet" + ("" if parser is nouns else " or a TBX termbase")
        parser.add_argument("--glossary", action="append", default=[], metavar="FILE", help=kinds)
        parser.add_argument(
            "--forbid", action="append", default=[], metavar="FILE", help="pairs to keep apart"
        )


def _job_parser(commands: Commands, name: str, summary: str, inputs: str) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("inputs", nargs="+", metavar=inputs, help="files, folders, globs or URIs")
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="a new or empty folder, or an earlier run"
    )
    add_settings_options(parser)
    parser.add_argument("--master", metavar="URL", help="the Spark master (default: all local cores)")
    parser.add_argument("--quiet", action="store_true", help="show no progress and no summary")
    return parser


def _options(arguments: argparse.Namespace) -> "BuildOptions":
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    return {
        "profile": arguments.profile,
        "settings": overrides_from(arguments),
        "master": arguments.master,
        "quiet": arguments.quiet,
    }


def _nouns(arguments: argparse.Namespace) -> None:
    files = {name: vars(arguments)[name] for name in ("thesaurus", "glossary", "forbid")}
    ruigo.build_nouns(arguments.inputs, arguments.out, **files, **_options(arguments))


def _terms(arguments: argparse.Namespace) -> None:
    options = _options(arguments)
    build = ruigo.build_clusters if arguments.ready_links else ruigo.build_bilingual
    build(arguments.inputs, arguments.out, glossary=arguments.glossary, forbid=arguments.forbid, **options)
