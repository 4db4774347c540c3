"""Compiled gettext catalogues."""

import gzip
import random
import struct

import pytest
from tests.readers.reading import DEFAULTS, pairs, source, texts

from ruigo.errors import RuigoError
from ruigo.readers.likely_kind import likely_kind
from ruigo.readers.parallel import PAIRS
from ruigo.readers.source import Tally

ENTRIES = {
    "Bad charset=ascii": "不正な表",
    "dog\0dogs": "犬",
    "farm\x04cow\0cows": "牛",
    "verb\x04fish": "釣る",
}


def compiled(entries=ENTRIES, order="<", charset="UTF-8", encoding="utf-8", language="ja"):
    entries = {"": f"Language: {language}\nContent-Type: text/plain; charset={charset}\n"} | entries
    index, strings, count = b"", b"", len(entries)
    for text in [*entries, *entries.values()]:
        index += struct.pack(f"{order}2I", len(text.encode(encoding)), 28 + 16 * count + len(strings))
        strings += text.encode(encoding) + b"\0"
    return struct.pack(f"{order}7I", 0x950412DE, 0, count, 28, 28 + 8 * count, 0, 0) + index + strings


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("charset", "encoding"),
    [("UTF-8", "utf-8"), ("CHARSET", "utf-8"), ("EUC-JP", "euc-jp"), ("Shift_JIS", "cp932")],
)
def test_contexts_and_plurals_in_any_byte_order_and_charset(order, pack, charset, encoding):
    content, tally = pack(compiled(ENTRIES, order, charset, encoding)), Tally()
    assert pairs(content, tally=tally, columns=PAIRS.schema.names) == [
        ("不正な表", "Bad charset=ascii", None, "#1", "en"),
        ("犬", "dog", None, "#2", "en"),
        ("牛", "cow", None, "farm", "en"),
        ("釣る", "fish", None, "verb", "en"),
    ]
    assert (tally.format, tally.encoding) == ("mo", encoding)
    assert likely_kind(source(content), DEFAULTS) == "pairs"


def test_a_catalogue_cut_anywhere_is_refused():
    content = compiled()
    for size in range(len(content)):
        with pytest.raises(RuigoError, match="^ja.mo is truncated[^\n]*$"):
            pairs(content[:size], "ja.mo")


def test_a_damaged_catalogue_is_read_or_refused_in_one_line():
    chance, refusals = random.Random(0), []
    for _ in range(500):
        content = bytearray(compiled())
        content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            assert len(pairs(bytes(content), "ja.mo")) <= len(ENTRIES)
        except RuigoError as refusal:
            refusals.append(str(refusal))
    assert len(refusals) > 100
    assert all(refusal.startswith("ja.mo") and "\n" not in refusal for refusal in refusals)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (compiled(charset="klingon"), "unknown encoding: klingon"),
        (compiled(encoding="euc-jp"), "can't decode"),
        (compiled(language="ko"), "into ko"),
        (compiled()[:8] + b"\xff" * 4 + compiled()[12:], "index runs past its end"),
        ("犬\tdog\n", "does not start as one"),
    ],
    ids=range(5),
)
def test_a_refusal_says_why(content, message):
    with pytest.raises(RuigoError, match=message):
        pairs(content, format="mo")


def test_a_catalogue_is_neither_a_corpus_nor_half_of_an_aligned_pair():
    with pytest.raises(RuigoError, match="binary file"):
        texts(compiled())
    assert PAIRS.group(["en/a.mo", "ja/a.mo"], DEFAULTS) == [("en/a.mo",), ("ja/a.mo",)]
