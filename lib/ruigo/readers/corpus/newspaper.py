"""The tagged layout of the Mainichi and Yomiuri data discs: one ＼TAG＼value a line."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from ruigo.readers.corpus.block import Block, file_blocks
from ruigo.readers.corpus.dates import year_of
from ruigo.readers.corpus.labels import year_label
from ruigo.readers.corpus.path_dates import full_year
from ruigo.readers.file import File

# Only the first two backslashes are markup. Converters may have narrowed them, or made them yen signs.
_TAGGED = re.compile(r"\s*[＼\\¥]([A-ZＡ-Ｚ][A-ZＡ-Ｚ0-9０-９]{1,2})[＼\\¥]")
_START = re.compile(r"(?m)^[＼\\¥](ＩＤ|ID|[ＴT][12１２]|ＴＩＮ|TIN|ＨＯＮ|HON)[＼\\¥]")
_HAS_DATE = re.compile(r"[＼\\¥][ＣC][０0][＼\\¥]")
_TEXT_TAGS = {"T1", "T2", "TIN", "HON"}  # headline and paragraph; up to 1993, the latter two
_WITHHELD = "現在著作権交渉中の為、本文は表示できません"
_REACH = 2000  # characters, within which the first article starts


def is_newspaper(file: File) -> bool:
    start = file.start[:_REACH]
    return any(mark in start for mark in "＼\\¥") and bool(_START.search(start))


def newspaper_text(file: File, *, dated: bool = False) -> Iterator[Block]:
    """If `dated`, the lines have their articles' years as labels."""
    year = fallback = ""
    if dated and _HAS_DATE.search(file.start):
        file.tally.columns.append("date = the tag Ｃ０")
        year = fallback = year_label(file.name)
    else:
        dated = False
    for block in file_blocks(file):
        numbers, lines, labels = [], [], []
        for number, line in block:
            if not (tagged := _TAGGED.match(line.lstrip("\ufeff"))):
                if line.strip("\x1a \u3000\t"):
                    file.tally.drop("no tag", line, unreadable=True)
            elif (tag := _narrowed(tagged[1])) in _TEXT_TAGS:
                if _WITHHELD in line:
                    file.tally.drop("withheld for copyright", line)
                else:
                    numbers.append(number)
                    lines.append(tagged.string[tagged.end() :].strip())
                    labels.append(year)
            elif dated and tag == "ID":
                year = fallback
            elif dated and tag == "C0":
                year = _year(tagged.string[tagged.end() :].strip()) or fallback
        yield Block(numbers, lines, labels if dated else ())


def _year(code: str) -> str:
    """The code starts with YYMMDD."""
    digits = unicodedata.normalize("NFKC", code)[:6]
    return (
        str(year_of(f"{full_year(digits[:2])}{digits[2:]}") or "") if re.fullmatch(r"\d{6}", digits) else ""
    )


@lru_cache(256)
def _narrowed(tag: str) -> str:
    return unicodedata.normalize("NFKC", tag)
