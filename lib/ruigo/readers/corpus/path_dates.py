"""The year that a file's path names. Most numbers in paths are not years."""

import re
import unicodedata
from contextlib import suppress

from ruigo.errors import RuigoError
from ruigo.readers.corpus.dates import year_of

_YEARS = range(1868, 2040)  # narrower than a cell's, as nothing says that a name holds a date
_HOST_DEPTH = 3  # the names that s3://host splits into
_NO_DATE = re.compile(
    r"(?<![a-z])(part|file|wiki|doc|card|chunk|shard|batch|split|page|vol|no|id|tmp)[ _.=-]?\d+(?![\d年])"
    r"(?![_.-]\d\d[_.-]\d\d(?!\d))"  # a serial number, unless a month and a day follow
    r"|^\d+_(ruby|txt|[1-9]\d{4}).*"  # Aozora's numbers of a work and a file
    r"|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}"  # a UUID
    r"|(?<![a-z\d])(?!dec|feb)(?=\d*[a-f])[\da-f]{7,}(?![a-z\d])",  # a hash
    re.IGNORECASE,
)
_MAINICHI = re.compile(r"(?i)(?<![a-z])mai(?:nichi)?[_-]?(\d\d|\d{4})(?!\d)")  # as in mai95, mai2003a
_DATE = re.compile(
    r"(?:明治|大正|昭和|平成|令和)[\d元一二三四五六七八九十]+"
    r"|(?<![A-Za-z\d])(?:[HR]\d\d?|S[2-6]\d|h\d\d|r0\d)(?![A-Za-z\d])"  # but not s3, T1 or r2
    r"|(?<!\d)(?:\d{8}(?:T?\d{6})?|\d{6}|\d{4}(?:[_.-]\d\d?){0,2})"
    r"(?:(?![A-Za-z\d]|年代)|(?=Q[1-4]|[a-z]{3}))"  # 1995Q1 and 1995news, but not 1990s or 2000k
)


def year_of_path(path: str) -> tuple[int | None, str]:
    """The year, and the folder whose name holds it unless the file's own does.

    The name nearest the file wins. If that has several years, there is none.
    """
    names = path.split("/")
    for depth in range(len(names), _HOST_DEPTH if "://" in path else 0, -1):
        if years := _years_in(unicodedata.normalize("NFKC", names[depth - 1])):
            return years.pop() if len(years) == 1 else None, "/".join(names[:depth]) * (depth < len(names))
    return None, ""


def full_year(digits: str) -> int:
    """A newspaper's year, which may lack its century."""
    return next((year for year in reversed(_YEARS) if str(year).endswith(digits)), 0)


def _years_in(name: str) -> set[int]:
    years: set[int | None] = {full_year(digits) for digits in _MAINICHI.findall(name)}
    for text in _DATE.findall(_NO_DATE.sub(" ", name)):
        with suppress(RuigoError):  # 950101 may as well be a serial number
            years.add(year_of(text))
    return {year for year in years if year and year in _YEARS}
