"""Japanese words that were spelled in several ways: フィルター and フィルタ, らせん and 螺旋."""

import re
from collections.abc import Collection, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import DisjointSet

from ruigo.bilingual.query.check.drafts import SPELLING, Draft, by_count
from ruigo.bilingual.query.occurrences import Use
from ruigo.bilingual.units.affixes import Mask
from ruigo.bilingual.units.content_words import TOUCHING, VERBAL
from ruigo.bilingual.units.side import LOANWORD, Side
from ruigo.store.run import Run
from ruigo.text.english import ADJECTIVE, ADVERB, NOUN
from ruigo.text.scripts import KANJI
from ruigo.text.variants import japanese_keys

# How sure a finding is. Set by hand.
_SAME_KEY = 0.95  # a long vowel or okurigana
_SAME_LEMMA = 0.8  # by the dictionary, which also joins words that only sound alike: 形, 型

_UNINFLECTED = NOUN + VERBAL + ADJECTIVE + ADVERB
# One kanji has many readings, and two kana are many words.
_TELLING = f"^[^ -~]{{3,}}$|^[{KANJI}][^ -~]$|^[^ -~][{KANJI}]$"
_LENGTH_MARKS = re.compile("[ーッンウイ]")  # in which a loanword's spellings differ; ガラス is not グラス
Word = tuple[str, str, str]  # spelling, lemma and reading


def spelled_differently(run: Run) -> Iterator[Draft]:
    """Wherever they stand: they need not have been aligned."""
    words: set[Word] = set()
    openers: set[str] = set()  # the words that are seen outside a run of katakana, or at its start
    for _, side in _read(run):
        words.update(_words(side, _is_comparable(side)))
        openers.update(spelling for spelling, *_ in _words(side, ~_continues_katakana(side)))
    groups = spelling_groups(words)
    rows: dict[str, set[int]] = {spelling: set() for group in groups for spelling in group}
    for ids, side in _read(run):
        # MeCab finds ラスタ in ラスタライズ, but ライズ is no word of this text.
        is_cut = np.roll(_continues_katakana(side) & ~_is_among(side, openers), -1)
        used = _is_comparable(side) & _is_among(side, rows) & ~is_cut
        for kind, row in zip(side.kinds[used].tolist(), ids[side.rows[used]].tolist(), strict=True):
            rows[side.spellings[kind]].add(row)
    for group in groups:
        if len(seen := [text for text in group if rows[text]]) > 1:
            variants = by_count({text: [Use(row, text, "") for row in rows[text]] for text in seen})
            sureness = _SAME_KEY if len(set(japanese_keys(seen))) < len(seen) else _SAME_LEMMA
            yield Draft(variants[0].text, SPELLING, sureness, variants)


def _read(run: Run) -> Iterator[tuple[NDArray[np.int64], Side]]:
    """Batches of rows: their ids, and their Japanese words."""
    for batch in run.batches("rows", ["row", "ja_words"]):
        yield batch["row"].to_numpy(), Side.unpack("ja", batch["ja_words"])


def _is_comparable(side: Side) -> Mask:
    return side.tagged(_UNINFLECTED) & side.where(_TELLING)


def _continues_katakana(side: Side) -> Mask:
    katakana = side.where(LOANWORD)
    return katakana & np.roll(katakana, 1) & side.joined(TOUCHING)


def _is_among(side: Side, spellings: Collection[str]) -> Mask:
    return np.array([spelling in spellings for spelling in side.spellings], np.bool_)[side.kinds]


def _words(side: Side, used: Mask) -> Iterator[Word]:
    kinds = np.unique(side.kinds[used]).tolist()
    return ((side.spellings[kind], side.lemmas[kind], side.readings[kind]) for kind in kinds)


def spelling_groups(words: set[Word]) -> list[list[str]]:
    """Spellings belong together if they have one key, or the dictionary has them as one word."""
    ordered = sorted(words)
    spellings = [spelling for spelling, *_ in ordered]
    same = DisjointSet(spellings)
    firsts: dict[tuple[str, ...], str] = {}
    for (spelling, lemma, reading), key in zip(ordered, japanese_keys(spellings), strict=True):
        same.merge(spelling, firsts.setdefault((key,), spelling))
        if reading:
            sound = _LENGTH_MARKS.sub("", spelling) if re.match(LOANWORD, lemma) else ""
            same.merge(spelling, firsts.setdefault((lemma, reading, sound), spelling))
    return [sorted(group) for group in same.subsets() if len(group) > 1]
