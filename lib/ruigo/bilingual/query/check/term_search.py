"""Finds a glossary's terms in text, which need not have been aligned."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ruigo.text.english import WORD
from ruigo.text.markup import blanked
from ruigo.text.scripts import HIRAGANA, KANJI, KATAKANA
from ruigo.text.variants import singular

_ENGLISH_TOKEN = re.compile(rf"{WORD}|[^\s-]")
# A run of one script is taken for a word, so that 線 is not found in 直線.
_JAPANESE_TOKEN = re.compile(rf"[{KANJI}]+|[{KATAKANA}ー]+|[A-Za-z0-9]+|[^\s・]")
_VERBAL_NOUN = re.compile("(?<=[^ -~]{2})[いきぎしちびみりえけげせてねべめれ]$")  # 塗りつぶし, of 塗りつぶす
_ENGLISH_ENDINGS = "(?:e?s|e?d|ing|ies|ied|e|y)?"


class SourceTerms:
    """Where terms overlap, the first and then the longest counts: "layer mask" is no "layer"."""

    def __init__(self, language: str, terms: Iterable[str]) -> None:
        self._token = _JAPANESE_TOKEN if language == "ja" else _ENGLISH_TOKEN
        self._terms: dict[tuple[str, ...], str] = {}
        self._sizes: dict[str, list[int]] = defaultdict(list)  # by a term's first word, the longest first
        for term in sorted(terms):
            self._terms.setdefault(self._words(term), term)
        for words in sorted(filter(None, self._terms), key=len, reverse=True):
            self._sizes[words[0]].append(len(words))

    def listed_as(self, term: str) -> str:
        """One name for terms that differ only in case, number or hyphens."""
        return self._terms[self._words(term)]

    def in_text(self, text: str) -> Iterator[str]:
        words, end = self._words(blanked(text, " , ")), 0
        for at, word in enumerate(words):
            if word in self._sizes and at >= end:
                spans = (words[at : at + size] for size in self._sizes[word])
                if span := next((each for each in spans if each in self._terms), None):
                    end = at + len(span)
                    yield self._terms[span]

    def _words(self, text: str) -> tuple[str, ...]:
        return tuple(map(_plain, self._token.findall(text)))


def rendering_pattern(text: str) -> re.Pattern[str]:
    """A rendering in any inflection, but in its own spelling: フィルタ is not found in フィルター."""
    if text.isascii():
        stem = re.sub("(?<=[a-z]{3})[ey]$", "", text)
        return re.compile(rf"(?<![A-Za-z]){re.escape(stem)}{_ENGLISH_ENDINGS}(?![A-Za-z])", re.IGNORECASE)
    stem, is_verbal = _VERBAL_NOUN.subn("", text)
    written = " ?".join(map(re.escape, stem.replace(" ", "")))
    return re.compile(written + (f"[{HIRAGANA}]" if is_verbal else "(?!ー)"), re.IGNORECASE)


@lru_cache(200_000)
def _plain(word: str) -> str:
    return singular(word.lower())
