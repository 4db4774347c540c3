"""The arguments and Markdown tables that the evaluations and benchmarks share."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

Rows = Iterator[Sequence[object]]  # a table: its header, then its rows


def parser_of(docstring: str | None) -> ArgumentParser:
    return ArgumentParser(description=docstring, formatter_class=RawDescriptionHelpFormatter)


def evaluation_arguments(docstring: str | None, tables: Sequence[str]) -> Namespace:
    """DATA JUDGE --work FOLDER [--only TABLE...]. Makes the folder."""
    parser = parser_of(docstring)
    parser.add_argument("data", type=Path)
    parser.add_argument("judge", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--only", nargs="+", choices=tables, default=tables)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    return arguments


def grading_arguments(docstring: str | None) -> Namespace:
    """RUN... [--seed N] [--grades FILE]. `grades` is the file's, by the number of each line of the sheet."""
    parser = parser_of(docstring)
    parser.add_argument("runs", nargs="+")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--grades", type=_grades)
    return parser.parse_args()


def _grades(path: str) -> dict[int, str]:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return {int(number): grade for number, grade in map(str.split, lines)}


def print_table(rows: Iterable[Sequence[object]]) -> None:
    """The first row is the header. Each row is shown as it comes, since one may take minutes."""
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if number == 0:
            print("|" + " --- |" * len(row))
    print(flush=True)
