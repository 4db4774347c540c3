"""The year of a date, as people, spreadsheets and programs write it."""

import re
import unicodedata
from datetime import date, datetime, timedelta, timezone
from email.utils import parsedate
from functools import lru_cache

from ruigo.errors import RuigoError

YEARS = range(1600, 2100)  # outside these, a number is something else, or a placeholder such as 9999
_DATE_CHARACTERS = 80  # a longer cell is prose
_CACHED_DATES = 2**16  # every day of 179 years
_ERAS = {  # by name and by initial, the years of each
    name: range(first, last + 1)
    for *names, first, last in [
        ("明治", "M", 1868, 1912),
        ("大正", "T", 1912, 1926),
        ("昭和", "S", 1926, 1989),
        ("平成", "H", 1989, 2019),
        ("令和", "R", 2019, YEARS[-1]),
    ]
    for name in names
}
_DIGITS = str.maketrans("〇○一二三四五六七八九元−‐", "001234567891--")
_UNITS = {"千": 1000, "百": 100, "十": 10, "": 1}
_EXCEL_EPOCH = date(1899, 12, 30)
_JAPAN = timezone(timedelta(hours=9))
_NUMBER = re.compile(r"([0-9]+)(?:\.\d+|(?<=\d{8})[T _]\d\d.*)?")
_YEAR_FIRST = re.compile(
    rf"({'|'.join(_ERAS)})?\.? ?(\d{{4}}|\d\d?)"
    r"(?: ?[年/._ -] ?(\d\d?)(?: ?[月/._ -] ?(\d\d?)(?:\D.*)?)?)?"
    r"(?: ?[年月][^\d代]{0,3})?"  # 年度 and 月上旬 lie in one year, but 年代 does not
)
_YEAR_LAST = re.compile(r"(?:(\d\d?)[/.-])?(\d\d?)[/.-](\d{4})(?:[ ,].*)?")


@lru_cache(_CACHED_DATES)
def year_of(text: str) -> int | None:
    """None for what is no date. Raises RuigoError for a date whose year cannot be told."""
    if len(text) > _DATE_CHARACTERS:
        return None
    plain = _plain(text)
    if number := _NUMBER.fullmatch(plain):
        return _year_of_number(number[1], text)
    if found := _YEAR_LAST.fullmatch(plain):
        first, second, year = (int(field or 1) for field in found.groups())
        return _if_valid(year, first, second) or _if_valid(year, second, first)
    if found := _YEAR_FIRST.fullmatch(plain):
        year, month, day = (int(field or 1) for field in found.groups()[1:])
        if era := _ERAS.get(found[1]):
            return _if_valid(era[year - 1], month, day) if 1 <= year <= len(era) else None
        if len(found[2]) <= 2 and (found[4] or (found[3] and "年" in plain)):
            raise _ambiguous(text)
        return _if_valid(year, month, day)
    return _year_in_english(plain, text)


def _plain(text: str) -> str:
    """In ASCII digits and capitals, without a weekday or a second calendar's year in brackets."""
    text = unicodedata.normalize("NFKC", text).upper().translate(_DIGITS)
    text = re.sub(r"\(.*?\)|西暦|^\s*'", "", text)
    return " ".join(re.sub(r"(?:\d?[千百十])+\d?", _sum_of_units, text).split())


def _sum_of_units(numeral: re.Match[str]) -> str:
    terms = re.findall(r"(?=.)(\d?)([千百十]?)", numeral[0])
    return str(sum(int(digit or 1) * _UNITS[unit] for digit, unit in terms))


def _year_of_number(digits: str, text: str) -> int | None:
    size = len(digits)
    if size == 4:
        return _if_valid(int(digits))
    if size == 5 and digits[0] != "0":
        return _if_valid((_EXCEL_EPOCH + timedelta(int(digits))).year)
    # 160105 is not May 1601.
    starts_with_year = size == 8 or (size in (6, 10, 12, 14) and digits.startswith(("19", "20")))
    if starts_with_year and (year := _if_valid(int(digits[:4]), int(digits[4:6]), int(digits[6:8] or 1))):
        return year
    if size == 6 and _if_valid(2000, int(digits[2:4]), int(digits[4:])):  # any leap year
        raise _ambiguous(text)
    if size in (9, 10, 12, 13) and digits[0] != "0":  # Unix time, in seconds or milliseconds
        return _if_valid(datetime.fromtimestamp(int(digits if size <= 10 else digits[:-3]), _JAPAN).year)
    return None


def _year_in_english(plain: str, text: str) -> int | None:
    """The parser of mail's dates wants a day and a time, so they are supplied."""
    words = re.sub(r"(?<=\d)(ST|ND|RD|TH)\b|(?<=SEP)T\b", "", plain)
    words = re.sub(r"(?<=[A-Z])[./-]|[/-](?=[A-Z])", " ", words)
    parsed = parsedate(words) or parsedate(f"{words} 0:00") or parsedate(f"1 {words} 0:00")
    year = _if_valid(*parsed[:3]) if parsed else None
    if year and str(year) not in plain:
        raise _ambiguous(text)
    return year


def _if_valid(year: int, month: int = 1, day: int = 1) -> int | None:
    try:
        return date(year, month, day).year if year in YEARS else None
    except (ValueError, OverflowError):
        return None


def _ambiguous(text: str) -> RuigoError:
    return RuigoError(
        f"the date {text!r} is ambiguous, as it has neither a four-digit year nor an era; "
        "write it like 2016-01-05 or H28.1.5"
    )
