"""What the written forms of two nouns say about them."""

import re
from collections.abc import Sequence
from os.path import commonprefix
from typing import NamedTuple

from ruigo.nouns.lexicon.spellings import KANA, NAME
from ruigo.nouns.synonyms.pairs import Pair, unordered
from ruigo.text.characters import hiragana
from ruigo.text.japanese import Word
from ruigo.text.scripts import HIRAGANA, KATAKANA

# EPA, IoT, SDGs or COP26, but no Roman numeral or grade (GIII). Spark matches this too.
ACRONYM = "^(?!G?[IVX]+$)[A-Z][a-z]?[A-Z]{1,6}(s|[0-9]{0,2})$"
ONLY_HIRAGANA = re.compile(f"[{HIRAGANA}ー]+")
ONLY_KATAKANA = re.compile(f"[{KATAKANA}ー]+")
_NOUN_PARTS = ("名詞", "接頭辞", "接尾辞", "形状詞", "記号")
# These place a name in its sentence, and MeCab joins them to it: 同国議会, 現テレビ朝日.
_POINTERS = ("同", "同国", "現", "旧", "元", "前", "対", "各", "両", "故")

Tokens = Sequence[Word]


class Clipping(NamedTuple):
    """What a short form does to the words of the long one."""

    clipped: int  # words cut down to their beginnings: 日本 and 銀行 in 日銀
    thinned: int  # words that lose other characters: 事業 in 課税業者
    dropped: int  # words left out, not counting suffixes: 発生 in 災害時


def is_acronym(text: str) -> bool:
    return text.isascii() and bool(re.match(ACRONYM, text))


def is_shortening(short: str, long: str) -> bool:
    """Some of the characters, in order and with gaps. Without gaps it is mostly a broader term."""
    remaining = iter(long)
    return len(short) > 1 and short not in long and all(character in remaining for character in short)


def clipping(short: str, long: Tokens) -> Clipping:
    clipped = thinned = dropped = 0
    for token in long:
        kept = ""
        for character in token.surface:
            if short.startswith(character):
                kept, short = kept + character, short[1:]
        if not kept:
            dropped += token.pos[0] != "接尾辞"
        elif not token.surface.startswith(kept):
            thinned += 1
        elif kept != token.surface:
            clipped += 1
    return Clipping(clipped, thinned, dropped)


def difference(one: str, other: str) -> Pair:
    """What is left without the common beginning and end: 上 and 下 of 引き上げ and 引き下げ."""
    for _ in range(2):
        shared = len(commonprefix([one, other]))
        one, other = one[shared:][::-1], other[shared:][::-1]
    return unordered(one, other)


def is_nested(one: str, other: str) -> bool:
    return one.lower() in other.lower() or other.lower() in one.lower()


def reading(tokens: Tokens) -> str:
    return hiragana("".join(token.reading or token.surface for token in tokens))


def is_reading(kana: str, other: Tokens) -> bool:
    """A name's reading is often not the dictionary's, so any hiragana are taken for one."""
    return bool(ONLY_HIRAGANA.fullmatch(kana) or (KANA.fullmatch(kana) and hiragana(kana) == reading(other)))


def stands_alone(tokens: Tokens) -> bool:
    """A noun with nothing of its sentence stuck to it, as there is in ため血液脳関門."""
    first = tokens[0]
    leans = first.pos[0] == "接尾辞" or first.surface in _POINTERS or "副詞可能" in first.pos[2]
    if len(tokens) == 1:
        return first.pos[0] != "代名詞"
    return not leans and all(token.pos[0] in _NOUN_PARTS for token in tokens)


def has_name(tokens: Tokens) -> bool:
    return any(token.pos[1] == NAME for token in tokens)


def has_personal_name(tokens: Tokens) -> bool:
    return any(token.pos[2] == "人名" for token in tokens)


def numerals(tokens: Tokens) -> list[str]:
    return [token.surface for token in tokens if token.pos[1] == "数詞"]
