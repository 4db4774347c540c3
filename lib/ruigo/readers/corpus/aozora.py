"""Aozora Bunko's text files: the work itself, without its legend, colophon, ruby and notes."""

import re
from collections.abc import Iterator

from ruigo.readers.file import File

_REACH = 5000
_LEGEND = re.compile(r"^-{10,} *\n(?=\s*[【《［●].*(記号|ルビ|表記|注)).*?^-{10,} *$", re.M | re.S)
_COLOPHON = re.compile(r"^(底本[：:]|［＃本文終わり］)", re.M)
_RUBY = re.compile("《[^《》\n]*》|｜")
_KANA_RUBY = re.compile("[一-鿿々]《[ぁ-ゖー]+》")
_NOTE = re.compile("(※?)［＃([^［］\n]*)］")
_JIS_POSITION = re.compile(r"(?<![\d-])([12])-(\d\d?)-(\d\d?)(?![\d-])")
_CODE_POINT = re.compile(r"U\+([0-9A-F]{4,5})")
_ESCAPED = "《》｜［］＃※"  # the notation's own marks, which a note can name as characters of the work
_SHELTER = 0xF0000
_SHELTERED = {_SHELTER + at: mark for at, mark in enumerate(_ESCAPED)}


def is_aozora(file: File) -> bool:
    start = file.start[:_REACH]
    if "テキスト中に現れる記号について" in start and _LEGEND.search(start):
        return True
    end = file.start[-_REACH:]
    if "青空文庫" in end and _COLOPHON.search(end):
        return True
    return "《" in start and len(_KANA_RUBY.findall(start)) >= (1 if "［＃" in start else 10)


def aozora_text(file: File) -> Iterator[str]:
    for index, block in enumerate(file.blocks()):
        if index == 0 and (legend := _LEGEND.search(block[:_REACH])):
            block = block[legend.end() :]  # the title and the author stand above it
        colophon = _COLOPHON.search(block)
        yield _plain(block[: colophon.start()] if colophon else block)
        if colophon:
            break
    for _ in file.chunks():  # damage further on is still an error
        pass


def _plain(text: str) -> str:
    replaced = 1
    while replaced:  # a note may quote another
        text, replaced = _NOTE.subn(lambda note: _character(note[2]) if note[1] else "", text)
    return "\n".join(line.strip() for line in _RUBY.sub("", text).translate(_SHELTERED).split("\n"))


def _character(description: str) -> str:
    """A character that Shift_JIS lacks, by its place in JIS X 0213 or Unicode."""
    character = "〓"
    if code := _CODE_POINT.search(description):
        character = chr(int(code[1], 16)).encode("utf-8", "ignore").decode() or character
    elif place := _JIS_POSITION.search(description):
        plane, row, cell = map(int, place.groups())
        stored = b"\x8f" * (plane - 1) + bytes([0xA0 + min(row, 95), 0xA0 + min(cell, 95)])
        character = stored.decode("euc_jis_2004", "ignore") or character
    return chr(_SHELTER + _ESCAPED.index(character)) if character in set(_ESCAPED) else character
