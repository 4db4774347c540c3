"""Labels, which say what part of a corpus a record belongs to: a year, a folder or a cell."""

import unicodedata

from ruigo.errors import RuigoError
from ruigo.readers.corpus.path_dates import year_of_path
from ruigo.readers.file import File
from ruigo.settings.input import FOLDER, PERIOD_YEARS

MAX_PARTS = 250  # of a corpus
MAX_LABEL_CHARACTERS = 100  # of a cell that names a part
_CHOICES = [*PERIOD_YEARS, FOLDER]


def column_label(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def too_many_parts(what: str) -> RuigoError:
    return RuigoError(f"{what} has more than {MAX_PARTS} different values, which is the limit on parts")


def is_column(by: str) -> bool:
    return by not in ("", *_CHOICES)


def path_label(file: File, by: str) -> str:
    """The label of the records that have no column or tag for it."""
    if by in PERIOD_YEARS:
        label = year_label(file.name)
        year = split_year_label(label)[0]
        file.tally.columns.append(f"date = {year}, from the path" if year else "date = none found")
        return label
    if by == FOLDER:
        return folder_label(file.name)
    return ""


def year_label(path: str) -> str:
    """A year that a folder gave is followed by that folder, which may prove to hold the whole corpus."""
    year, folder = year_of_path(path)
    return f"{year} {_printable(folder)}".rstrip() if year else ""


def split_year_label(label: str) -> tuple[str, str]:
    year, _, folder = label.partition(" ")
    return year, folder


def without_path(label: str) -> str:
    """What stays of a label when its corpus is moved."""
    year, folder = split_year_label(label)
    return year if "/" in folder and year.isdecimal() else label.rpartition("/")[2]


def folder_label(path: str) -> str:
    return _printable(path.rpartition("/")[0])


def _printable(path: str) -> str:
    """An archive from Windows can leave names that are not UTF-8."""
    return path.encode("utf-8", "backslashreplace").decode()


def no_such_column(problem: str) -> RuigoError:
    """Names the choices, as `--by years` is more likely a slip than a column."""
    return RuigoError(f"{problem}; --by takes {', '.join(_CHOICES)} or a table's column")
