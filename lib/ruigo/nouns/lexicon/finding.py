"""Finds the word that stands for a text: itself, another spelling, or its longest known ending."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.nouns.lexicon.spellings import (
    KANA,
    NAME,
    ONE_KANJI,
    SINO_JAPANESE,
    Spelling,
    lemma_key,
    likely_lemmas,
    spelling_of,
    spellings_of,
)
from ruigo.text.characters import hiragana
from ruigo.text.japanese import Analyser, Entry, Word
from ruigo.text.scripts import KANJI

# How a text matched a word.
EXACT = "exact"
VARIANT = "variant"
READING = "reading"
ENDING = "ending"
# Begins the spelling of a word that the thesaurus lists only as the end of others: 〜師.
SUFFIX_MARK = "〜"
# No noun is longer, and the search for an ending takes time that grows with the square of the length.
MAX_WORD_CHARACTERS = 100

_KANJI = re.compile(f"[{KANJI}]")
_UNBROKEN = re.compile("[ぁ-ゖ]{2}|[A-Za-z0-9]{2}")
_NOUN_PARTS = ("名詞", "接尾辞", "代名詞")
# Fewer kana than this match some reading by chance, unless the dictionary confirms it: カフカ, 可不可.
_TELLING_KANA = 4
# Above this cost in MeCab, hiragana are not how a word is usually written: いし, unlike ほか. Set by hand.
_UNUSUAL_COST = 7000
_FEW_KANA = 2  # so few are the reading of several words, as a rule
# A thesaurus avoids a kanji that it uses in fewer words than this. Set by hand, on the WLSP.
_AVOIDED_KANJI_WORDS = 6


class Match(NamedTuple):
    id: int
    kind: str
    lemma: str = ""  # the text's own, if the matched word only stands in for it

    @property
    def is_same_word(self) -> bool:
        return self.kind in (EXACT, VARIANT)


def lemma_of(tokens: Sequence[Word]) -> str:
    return "".join([token.lemma for token in tokens])


def _ends_a_noun(token: Word) -> bool:
    return token.pos[0] in _NOUN_PARTS or (token.pos[0] == "動詞" and token.form == "連用形-一般")


def _is_scrap(before: Word, ending: str) -> bool:
    """MeCab cuts a word that it does not know into scraps, which say nothing of its meaning."""
    if _KANJI.search(ending) or before.pos[0] == "接頭辞" or _KANJI.search(before.surface):
        return False
    return len(ending) == 1 or bool(_UNBROKEN.match(before.surface[-1:] + ending))


def sole_owners(readings: Sequence[str | None]) -> dict[str, int | None]:
    """A reading that several words share stands for none of them."""
    found: dict[str, int | None] = {}
    for at, reading in enumerate(readings):
        if reading:
            found[reading] = None if reading in found else at
    return found


class Lexicon:
    """Words are numbered by position. The other columns of their table are fetched only when needed."""

    def __init__(
        self, words: Sequence[str], column: Callable[[str], pa.ChunkedArray], analyser: Callable[[], Analyser]
    ) -> None:
        self.ids = dict(zip(words, range(len(words)), strict=True))
        self._words, self._column, self._analyser = words, column, analyser

    def find(self, texts: Sequence[str]) -> list[Match | None]:
        """The texts must be normalised."""
        return [
            self._whole(each) or self._by_ending(each) for each in (self._spellings(texts) if texts else ())
        ]

    def same_word(self, spelling: Spelling) -> Match | None:
        if spelling.text in self.ids:
            return Match(self.ids[spelling.text], EXACT)
        found = self._variants.get(spelling.text)
        if found is None:
            is_kana = KANA.fullmatch(spelling.text)
            found = self._spelled_in_kana(spelling) if is_kana else self._lemmas.get(spelling.key)
        return None if found is None else Match(found, VARIANT)

    def stand_in(self, spelling: Spelling) -> Match | None:
        """Another word, whose classes will do for this one."""
        return self._akin(spelling) or self._by_ending(spelling)

    def homophones(self, spelling: Spelling) -> list[int]:
        """The words that ambiguous kana may be, the likeliest first: かぜ is 風邪 or 風."""
        text = spelling.text
        if spelling.key != text or not spelling.is_common_noun or len(text) == 1 or not KANA.fullmatch(text):
            return []
        words = map(self._spelled, likely_lemmas(text, self._analyser()))
        return [word for word in words if word is not None]

    def _spellings(self, texts: Sequence[str]) -> list[Spelling]:
        return spellings_of(texts, self._analyser())

    def _whole(self, spelling: Spelling) -> Match | None:
        return self.same_word(spelling) or self._akin(spelling)

    def _part(self, text: str, tokens: Sequence[Word]) -> Match | None:
        """An ending's first sound may be voiced: づくり."""
        return self._whole(spelling_of(text, tokens, self._analyser(), follows=True))

    def _spelled_in_kana(self, spelling: Spelling) -> int | None:
        """The one word that kana can be."""
        kana, entries = spelling.reading, self._analyser().entries(spelling.text)
        if (found := self._lemmas.get(spelling.key)) is not None:
            is_certain = hiragana(self._words[found]) == kana or not self._has_homophones(kana, entries)
            return found if is_certain else None
        if (found := self._readings.get(kana)) is None:
            return None
        first = spelling.tokens[0]
        if spelling.key == lemma_key(first) and self._spelled(first.lemma) == found:
            return found  # MeCab read the kanji by themselves in another way
        (word,) = self._spellings([self._words[found]])
        if not ONE_KANJI.search(word.text):  # ユネスコ for UNESCO
            return found if len(kana) >= _TELLING_KANA else None
        if entries:  # the dictionary has a word of its own for these kana, unless both are one name
            is_name = word.is_name and all(entry.pos[1] == NAME for entry in entries)
            return found if is_name and len(kana) >= _TELLING_KANA else None
        return found if len(kana) >= _TELLING_KANA or self._spellings([kana])[0].key == word.key else None

    def _has_homophones(self, kana: str, entries: Sequence[Entry]) -> bool:
        """The dictionary lacks most unusual kana spellings: it has ほご for 保護, but not for 反故."""
        if any(entry.origin == SINO_JAPANESE for entry in entries):
            return self._readings.get(kana, 0) is None
        is_unusual = len(kana) <= _FEW_KANA and all(entry.cost > _UNUSUAL_COST for entry in entries)
        return is_unusual and self._listed_readings[kana] > 1

    def _akin(self, spelling: Spelling) -> Match | None:
        """A word of the same lemma that is no mere spelling (足元, 足下), or one listed in kana."""
        if not spelling.is_common_noun or spelling.text.isascii():
            return None
        text, (token,) = spelling.text, spelling.tokens
        found = None
        if not KANA.fullmatch(text):
            found = self._of_lemma(token)
            if found is None and any(map(self._is_avoided, ONE_KANJI.findall(text))):
                found = self._listed_in_kana(token)
        elif spelling.key == lemma_key(token):  # のち is one reading of 後
            found = self._lemmas.get(spelling.key, self._spelled(token.lemma))
        elif token.lemma == token.reading and len(text) >= _TELLING_KANA:  # a loanword: エナジー
            found = self._lemmas.get(lemma_key(token))
        is_native_kana = hiragana(text) == hiragana(token.reading) and token.lemma != token.reading
        if found is None and is_native_kana and len(text) > 1:
            found = self._listed_in_kana(token)  # アリ, listed as あり
        if found is None:
            found = next(iter(self.homophones(spelling)), None)
        return None if found is None else Match(found, READING, spelling.key)

    def _of_lemma(self, token: Word) -> int | None:
        """The word that is the token's lemma, or else another of the forms that the dictionary gives it."""
        if (found := self._lemmas.get(lemma_key(token))) is not None:
            return found
        if (found := self._readings.get(hiragana(token.reading))) is None:
            return None
        lemmas = {entry.lemma for entry in self._analyser().entries(self._words[found])}
        return found if token.lemma in lemmas else None

    def _spelled(self, text: str) -> int | None:
        return self.ids.get(text, self._variants.get(text))

    def _listed_in_kana(self, token: Word) -> int | None:
        """Thesauri spell rare kanji in kana: 蝶 is listed as ちょう. But 特区 is not とっく."""
        for kana in (hiragana(token.reading), token.reading):
            found = self.ids.get(kana)
            if found is not None and self._listed[found]:
                entries = self._analyser().entries
                lemmas = {entry.lemma for entry in entries(hiragana(kana)) + entries(token.reading)}
                return found if token.lemma in lemmas else None
        return None

    def _is_avoided(self, kanji: str) -> bool:
        return self._listed_text.count(kanji) < _AVOIDED_KANJI_WORDS

    def _by_ending(self, spelling: Spelling) -> Match | None:
        tokens = spelling.tokens
        found = self._ending(tokens) if tokens and _ends_a_noun(tokens[-1]) else None
        return None if found is None else Match(found, ENDING, spelling.key)

    def _ending(self, tokens: Sequence[Word]) -> int | None:
        for start in range(1, len(tokens)):
            ending = "".join([token.surface for token in tokens[start:]])
            if _is_scrap(tokens[start - 1], ending):
                continue
            suffix = self.ids.get(SUFFIX_MARK + ending)
            is_free = suffix is None or tokens[start].pos[0] != "接尾辞"
            if is_free and (match := self._part(ending, tokens[start:])):
                return match.id
            if suffix is not None:
                return suffix
        last = tokens[-1]
        if last.reading and last.pos[1] == "普通名詞":  # a compound that MeCab knows whole: 土壁
            endings = (last.surface[start:] for start in range(1, len(last.surface)))
            known = (self._spelled(each) for each in endings if _KANJI.match(each))
            return next((found for found in known if found is not None), None)
        return None

    @cached_property
    def _variants(self) -> Mapping[str, int]:
        """The spellings of the words that have several."""
        lists = self._column("spellings").combine_chunks()
        lengths = np.diff(lists.offsets.to_numpy())
        owners = np.repeat(np.arange(len(lengths)), lengths)
        several = lengths[owners] > 1
        texts = lists.values.to_numpy(zero_copy_only=False)[several]
        return dict(zip(texts.tolist(), owners[several].tolist(), strict=True))

    @cached_property
    def _listed(self) -> NDArray[np.bool_]:
        return self._column("listed").to_numpy()

    @cached_property
    def _listed_text(self) -> str:
        """As the thesaurus spells them, or the corpus where that differs."""
        return "".join(compress(self._words, self._listed.tolist()))

    @cached_property
    def _lemmas(self) -> Mapping[str | None, int]:
        return dict(zip(self._column("lemma").to_numpy().tolist(), count()))

    @cached_property
    def _readings(self) -> Mapping[str, int | None]:
        return sole_owners(self._column("reading").to_numpy().tolist())

    @cached_property
    def _listed_readings(self) -> Counter[str]:
        return Counter(self._column("reading").to_numpy()[self._listed].tolist())
