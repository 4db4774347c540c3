"""The tagged layout of the Mainichi and Yomiuri data discs: one ＼TAG＼value a line."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from ruigo.readers.corpus.block import Block, file_blocks
from ruigo.readers.file import File

# Only the first two backslashes are markup. Converters may have narrowed them, or made them yen signs.
_TAGGED = re.compile(r"\s*[＼\\¥]([A-ZＡ-Ｚ][A-ZＡ-Ｚ0-9０-９]{1,2})[＼\\¥]")
_START = re.compile(r"(?m)^[＼\\¥](ＩＤ|ID|[ＴT][12１２]|ＴＩＮ|TIN|ＨＯＮ|HON)[＼\\¥]")
_TEXT_TAGS = {"T1", "T2", "TIN", "HON"}  # headline and paragraph; up to 1993, the latter two
_WITHHELD = "現在著作権交渉中の為、本文は表示できません"
_REACH = 2000  # characters, within which the first article starts


def is_newspaper(file: File) -> bool:
    start = file.start[:_REACH]
    return any(mark in start for mark in "＼\\¥") and bool(_START.search(start))


def newspaper_text(file: File) -> Iterator[Block]:
    for block in file_blocks(file):
        texts = []
        for number, line in block:
            if not (tagged := _TAGGED.match(line.lstrip("\ufeff"))):
                if line.strip("\x1a \u3000\t"):
                    file.tally.drop("no tag", line, unreadable=True)
            elif _is_text(tagged[1]):
                if _WITHHELD in line:
                    file.tally.drop("withheld for copyright", line)
                else:
                    texts.append((number, tagged.string[tagged.end() :].strip()))
        yield Block.of_texts(texts)


@lru_cache(256)
def _is_text(tag: str) -> bool:
    return unicodedata.normalize("NFKC", tag) in _TEXT_TAGS
