"""The ruigo command. Command modules import what they need when they run, so that queries start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from ruigo.cli.commands import (
    build,
    examples,
    explore,
    export,
    fetch,
    inspect,
    lookup,
    nouns,
    periods,
    report,
    sketch,
    termbase,
)
from ruigo.errors import RuigoError
from ruigo.version import __version__


class _WithoutPandas:
    """PyArrow imports pandas if it can, which would double a query's time. Only Spark needs it."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="ruigo", description="Build thesauri from Japanese text.")
    root.add_argument("--version", action="version", version=f"ruigo {__version__}")
    subparsers = root.add_subparsers(metavar="COMMAND", required=True)
    queries = (nouns, sketch, examples, periods, lookup, termbase)
    for module in (build, *queries, report, export, explore, inspect, fetch):
        module.register(subparsers)
    return root


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    arguments = parser().parse_args(argv)
    if argv is None and not hasattr(arguments, "master"):
        sys.meta_path.insert(0, _WithoutPandas())
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except RuigoError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return _fail("interrupted", status=130)
    return 0


def _fail(message: str, status: int = 1) -> int:
    print("ruigo:", *message.splitlines(), file=sys.stderr)
    return status
