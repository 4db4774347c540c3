"""The spellings that the corpus has for each word, and which of them are safe to treat as one."""

from collections.abc import Collection
from itertools import chain

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.lexicon.spellings import KANA
from ruigo.nouns.synonyms.pairs import SPELLING, Pair, Synonym, unordered

# Fewer kana were merged with just the likeliest of their words: タナ with 棚, かたち with 形.
_TELLING_KANA = 4
_DOUBTFUL_STRENGTH = 0.2  # about that of a middling pair of neighbours


class Variants:
    def __init__(self, words: pa.Table, accepted: Collection[Pair], rejected: Collection[Pair]) -> None:
        """The user's pairs are unordered. A rejected one is never in one word, even through a third."""
        self._accepted, self._rejected = accepted, rejected
        seen = words.filter(pc.field("triples") > 0)
        spellings, counts = seen["spellings"].to_pylist(), seen["spelling_counts"].to_pylist()
        self.heads = [texts[0] for texts in spellings]  # the commonest spelling, by a word's id
        self.frequencies = dict(zip(chain(*spellings), chain(*counts), strict=True))
        self.head_of: dict[str, str] = {}  # for each safe spelling but the commonest
        self.pairs: list[Synonym] = []
        for texts in spellings:
            if len(texts) > 1:
                self._add([text for text in texts if self.frequencies[text]])

    def head(self, text: str) -> str:
        return self.head_of.get(text, text)

    def _add(self, texts: list[str]) -> None:
        head, *others = texts
        safe, usual = [head], self.frequencies[head]
        for text in others:
            count = self.frequencies[text]
            is_sure = unordered(head, text) in self._accepted or not _may_be_two_words(head, text)
            is_sure &= not any(unordered(each, text) in self._rejected for each in safe)
            if is_sure:
                safe.append(text)
                self.head_of[text] = head
                self.frequencies[head] += count
            evidence = f"one word in the dictionary, written so {usual:,} and {count:,} times"
            strength = 1.0 if is_sure else _DOUBTFUL_STRENGTH
            self.pairs.append(Synonym(head, text, SPELLING, is_sure, evidence, strength, count))


def _may_be_two_words(one: str, other: str) -> bool:
    """A lone kanji is also a piece of many words, and a search for 話 should not be one for 話し."""
    return any(len(text) < (_TELLING_KANA if KANA.fullmatch(text) else 2) for text in (one, other))
