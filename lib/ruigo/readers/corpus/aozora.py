"""Aozora Bunko's text files: the work itself, without its legend, colophon, ruby and notes."""

import re
from collections.abc import Iterator

from ruigo.readers.corpus.block import Block, Numbered, in_blocks
from ruigo.readers.file import File, Lookahead
from ruigo.text.scripts import HIRAGANA, KANJI

_REACH = 5000  # characters at either end of a file, in which its layout shows
_MARGIN_LINES = 200  # the longest that a legend or a colophon can be
_LAST_LINE = "このファイルは、インターネットの図書館"
_LEGEND = re.compile(r"^-{10,} *\n(?=\s*[【《［●].*(記号|ルビ|表記|注)).*?^-{10,} *$", re.M | re.S)
_COLOPHON = re.compile(r"^(底本[：:]|［＃本文終わり］)", re.M)
_RUBY = re.compile("《[^《》\n]*》|｜")
_KANA_RUBY = re.compile(f"[{KANJI}]《[{HIRAGANA}ー]+》")
_NOTE = re.compile("(※?)［＃([^［］\n]*)］")
_JIS_POSITION = re.compile(r"(?<![\d-])([12])-(\d\d?)-(\d\d?)(?![\d-])")
_CODE_POINT = re.compile(r"U\+([0-9A-F]{4,5})")
_ESCAPED = "《》｜［］＃※"  # the notation's own marks, which a note can name as characters of the work
_SHELTER = 0xF0000  # private-use characters from here stand for them while the ruby is removed
_SHELTERED = {_SHELTER + at: mark for at, mark in enumerate(_ESCAPED)}


def is_aozora(file: File) -> bool:
    start = file.start[:_REACH]
    if "テキスト中に現れる記号について" in start and _LEGEND.search(start):
        return True
    end = file.start[-_REACH:]
    if "青空文庫" in end and _COLOPHON.search(end):
        return True
    return "《" in start and len(_KANA_RUBY.findall(start)) >= (1 if "［＃" in start else 10)


def aozora_text(file: File) -> Iterator[Block]:
    return (block.edited(_plain) for block in in_blocks(_bodies(Lookahead(file.lines()))))


def _bodies(lines: Lookahead) -> Iterator[Numbered]:
    """Works may follow one another, as `cat` joins them."""
    lines.skip(_opening_lines(lines.peek(0, _MARGIN_LINES)))
    for line in lines:
        if _COLOPHON.match(line):
            lines.skip(_colophon_lines(lines.peek(0, _MARGIN_LINES)))
            lines.skip(_opening_lines(lines.peek(0, _MARGIN_LINES)))
        else:
            yield lines.taken, line


def _opening_lines(lines: list[str]) -> int:
    """The title, the author and the legend, if there is a legend."""
    text = "\n".join(lines)[:_REACH]
    legend = _LEGEND.search(text)
    if not legend or _COLOPHON.search(text[: legend.start()]):
        return 0
    return text.count("\n", 0, legend.end()) + 1


def _colophon_lines(lines: list[str]) -> int:
    """Without its usual last line, a colophon runs to the end of the file, if that is near."""
    ends = (at + 1 for at, line in enumerate(lines) if line.startswith(_LAST_LINE))
    return next(ends, len(lines) if len(lines) < _MARGIN_LINES else 0)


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
        shift = b"\x8f" if plane == 2 else b""
        stored = shift + bytes([0xA0 + min(row, 95), 0xA0 + min(cell, 95)])
        character = stored.decode("euc_jis_2004", "ignore") or character
    return chr(_SHELTER + _ESCAPED.index(character)) if character in set(_ESCAPED) else character
