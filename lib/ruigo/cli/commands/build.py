"""ruigo nouns, bilingual and cluster."""

import argparse
import gc
from typing import TYPE_CHECKING

from ruigo.cli.options import Commands, add_settings_options, settings_from

if TYPE_CHECKING:
    from ruigo.run.build import Build


def register(commands: Commands) -> None:
    nouns = _job_parser(commands, "nouns", "build noun distances", "CORPUS")
    nouns.add_argument(
        "--thesaurus", metavar="FILE", help="the WLSP, a WordNet folder or a table of class paths"
    )
    nouns.set_defaults(run=_nouns)

    bilingual = _job_parser(commands, "bilingual", "build a Japanese-English thesaurus", "PAIRS")
    bilingual.set_defaults(run=_bilingual)
    cluster = _job_parser(commands, "cluster", "cluster a ready table of ja, en and frequency", "LINKS")
    cluster.set_defaults(run=_cluster)
    for parser in (bilingual, cluster):
        parser.add_argument(
            "--glossary", action="append", default=[], metavar="FILE", help="pairs to keep, or a review sheet"
        )
        parser.add_argument(
            "--forbid", action="append", default=[], metavar="FILE", help="pairs that never share a cluster"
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


def _build(job: str, arguments: argparse.Namespace) -> "Build":
    settings = settings_from(arguments)
    # A thesaurus is many small objects and no garbage, which the collector would walk again and again.
    gc.set_threshold(200_000)
    from ruigo.run.build import Build

    return Build(job, arguments.out, settings, master=arguments.master, quiet=arguments.quiet)


def _nouns(arguments: argparse.Namespace) -> None:
    with _build("nouns", arguments) as build:
        from ruigo.nouns.job import build_nouns

        build_nouns(build, arguments.inputs, thesaurus=arguments.thesaurus)


def _bilingual(arguments: argparse.Namespace) -> None:
    with _build("bilingual", arguments) as build:
        from ruigo.bilingual.job import build_bilingual

        build_bilingual(build, arguments.inputs, glossaries=arguments.glossary, forbidden=arguments.forbid)


def _cluster(arguments: argparse.Namespace) -> None:
    with _build("bilingual", arguments) as build:
        from ruigo.bilingual.job import build_clusters

        build_clusters(build, arguments.inputs, glossaries=arguments.glossary, forbidden=arguments.forbid)
