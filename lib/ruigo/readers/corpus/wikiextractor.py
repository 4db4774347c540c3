"""WikiExtractor's output: <doc> blocks, which are not valid XML, or JSON Lines. Both escape HTML."""

import html
import re
from collections.abc import Iterator

from ruigo.errors import RuigoError
from ruigo.readers.corpus.block import Block, Numbered, in_blocks
from ruigo.readers.file import File
from ruigo.readers.tables.json_lines import json_sheet
from ruigo.text.markup import without_wiki_markup

_DOC_START = re.compile(r'\s*<doc id="')
_JSON_START = re.compile(r'\s*\{"(id|revid|url|title|text)": ?"')
_JSON_KEYS = ('"url":', '"title":', '"text":', "curid=")
# The title is repeated as the block's first line; the JSON form has it only as a field.
_OPENING = re.compile(r'<doc id=".*?title="(.*)">\s*$')


def is_wikiextractor(file: File) -> bool:
    if _JSON_START.match(file.start):
        first = file.start.lstrip().partition("\n")[0]
        return all(key in first for key in _JSON_KEYS)
    return bool(_DOC_START.match(file.start))


def wikiextractor_text(file: File) -> Iterator[Block]:
    texts = _json_texts(file) if file.start.lstrip().startswith("{") else _doc_lines(file)
    return (block.edited(without_wiki_markup) for block in in_blocks(texts))


def _json_texts(file: File) -> Iterator[Numbered]:
    sheet = json_sheet(file)
    if "text" not in sheet.header:
        raise RuigoError(f"{file.name} is not WikiExtractor's JSON: it has no key text")
    return ((number, text) for number, (text,) in sheet.rows([sheet.header.index("text")]))


def _doc_lines(file: File) -> Iterator[Numbered]:
    is_inside, title = False, None
    for number, line in enumerate(file.lines(), 1):
        if line.startswith("<doc ") and (opening := _OPENING.match(line)):
            is_inside, title = True, html.unescape(opening[1])
        elif line.rstrip() == "</doc>":
            is_inside = False
        elif line.strip():
            if not is_inside:
                file.tally.drop("outside any <doc>", line, unreadable=True)
            elif title is None or html.unescape(line.strip()) != title:
                yield number, line
            title = None
    if is_inside:
        raise RuigoError(f"{file.name} is truncated: its last <doc> never ends")
