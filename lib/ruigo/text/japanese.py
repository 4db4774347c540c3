"""Morphological analysis in bulk, with a Python object per kind of word and none per token.

MeCab prints just a surface and its context ids for each token, which costs little more than splitting
the text. The features of each distinct pair are then looked up once.
"""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import fugashi
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import DTypeLike, NDArray

from ruigo.errors import RuigoError
from ruigo.text.characters import Codes, decode, encode, normalise
from ruigo.text.dictionary import Dictionary

# A call over 8,000 bytes leaks, and a character takes up to four.
_CALL_CHARACTERS = 1900
_OVERLAP_TOKENS = 12  # of context, on each side of a cut in a longer record
_CACHED_WORDS = 400_000  # kinds of word whose features a process keeps
# A token prints as its key, `surface,left id.right id`. The text's own ASCII is widened, so , and | are safe.
_TOKEN_FORMAT = '-O "" -F "%M,%phl.%phr|" -U "%M,%phl.%phr|" -E "$|"'
# Every entry that matches the text: its surface, context ids, cost and features.
_ENTRY_FORMAT = r'-a -O "" -F "%m\t%phl.%phr\t%c\t%H\n" -U "%m\t%phl.%phr\t%c\t%H\n" -B "" -E ""'
_END_KEY = "$"
_UNIDIC_FIELDS = 11  # up to the written base form; an unknown word has fewer
_ORIGIN_FIELD = 12
_COMMON_NOUN = "名詞,普通名詞,一般,*,*,*"
_WIDENED = {code: code - ord("!") + ord("！") for code in range(ord("!"), ord("~") + 1)}

LIGHT_VERBS = ("為る", "出来る", "致す", "為さる")  # lemmas that make a verb of the noun before them


class Word(NamedTuple):
    """A kind of token. Its spellings are normalised."""

    surface: str
    pos: tuple[str, ...]  # UniDic's four levels
    form: str  # conjugated form, such as 連用形-一般
    base: str  # dictionary form as written here: 帰る, 子ども
    lemma: str  # shared by spelling variants, and by some homophones: 返る, 子供
    reading: str  # of the lemma, in katakana; empty if the dictionary lacks the word
    spaced: bool  # whether a space stands before it


class Entry(NamedTuple):
    """One of the words that the dictionary has for a spelling."""

    pos: tuple[str, ...]
    lemma: str  # with its gloss, if any: バス-bus
    reading: str
    origin: str  # 和 native, 漢 Sino-Japanese, 外 borrowed, and so on
    cost: int  # the lower, the likelier


END_OF_RECORD = Word("", ("END", "*", "*", "*"), "*", "", "", "", False)


@dataclass(frozen=True)
class Tokens:
    """Records as one run of indexes into `words`, with END_OF_RECORD after each record."""

    words: list[Word]
    ids: NDArray[np.int32]

    def map(self, feature: Callable[[Word], object], dtype: DTypeLike = np.bool_) -> NDArray:
        """A feature of each token, computed once for each kind of word."""
        return np.array([feature(word) for word in self.words], dtype=dtype)[self.ids]

    def records(self) -> Iterator[list[Word]]:
        words = [self.words[index] for index in self.ids.tolist()]
        start = 0
        for end in np.flatnonzero(self.map(lambda word: word is END_OF_RECORD)).tolist():
            yield words[start:end]
            start = end + 1


class Analyser:
    def __init__(self, dictionary: Dictionary) -> None:
        try:
            self._split = fugashi.GenericTagger(f"{dictionary.mecab_arguments} {_TOKEN_FORMAT}").parse
            self._entries = fugashi.GenericTagger(f"{dictionary.mecab_arguments} {_ENTRY_FORMAT}").parse
        except RuntimeError:
            raise RuigoError(
                f"MeCab cannot load the dictionary {dictionary.name}; "
                "a user dictionary must be compiled against that same dictionary"
            ) from None
        self._word = lru_cache(_CACHED_WORDS)(self._look_up)

    def words(self, text: str) -> list[Word]:
        """The words of one short text."""
        return [self._word(key) for key in self._keys(self._parse(decode(encode([text]))[0]))]

    def entries(self, spelling: str) -> list[Entry]:
        """Every word that the dictionary spells so. The spelling is short and normalised."""
        wide = spelling.translate(_WIDENED)
        lines = (rest.partition("\n")[0] for rest in f"\n{self._entries(wide)}".split(f"\n{wide}\t")[1:])
        rows = ((int(cost), rest.split(",")) for _, cost, rest in (line.split("\t", 2) for line in lines))
        return [
            Entry(tuple(fields[:4]), fields[7], fields[6], fields[_ORIGIN_FIELD], cost)
            for cost, fields in rows
            if len(fields) > _ORIGIN_FIELD
        ]

    def tokens(self, records: Sequence[str]) -> Tokens:
        return self.tokens_of_codes(encode(records))

    def tokens_of_codes(self, codes: Codes) -> Tokens:
        parsed = pa.array([self._parse(record) for record in decode(codes)], pa.large_string())
        keys = pc.split_pattern(pc.utf8_rtrim(parsed, "|"), "|").flatten().dictionary_encode()
        return Tokens([self._word(key) for key in keys.dictionary.to_pylist()], keys.indices.to_numpy())

    def _parse(self, record: str) -> str:
        if len(record) <= _CALL_CHARACTERS:
            return self._split(record)
        return "|".join([*self._parse_in_pieces(record), _END_KEY, ""])

    def _parse_in_pieces(self, record: str) -> Iterator[str]:
        """Pieces overlap, so that every token is analysed with its neighbours on both sides."""
        start = done = 0
        while True:
            keys = self._keys(self._split(record[start : start + _CALL_CHARACTERS]))
            is_last = start + _CALL_CHARACTERS >= len(record)
            if not is_last and len(keys) > 3 * _OVERLAP_TOKENS:
                del keys[-_OVERLAP_TOKENS:]
            ends = (start + np.cumsum([key.rindex(",") for key in keys])).tolist()
            yield from (key for key, end in zip(keys, ends, strict=True) if end > done)
            if is_last:
                return
            done = ends[-1]
            start = ends[-_OVERLAP_TOKENS] if len(ends) > 2 * _OVERLAP_TOKENS else done

    @staticmethod
    def _keys(parsed: str) -> list[str]:
        return parsed.split("|")[:-2]

    def _look_up(self, key: str) -> Word:
        if key == _END_KEY:
            return END_OF_RECORD
        written, _, context = key.rpartition(",")
        wide = written.lstrip(" ")
        lattice = f"\n{self._entries(wide)}".split(f"\n{wide}\t{context}\t")
        entries = [rest.partition("\n")[0].partition("\t") for rest in lattice[1:]]
        # Of entries that connect alike, MeCab took the cheapest.
        features = min(entries, key=lambda entry: int(entry[0]))[2] if entries else _COMMON_NOUN
        fields = next(csv.reader([features]))
        surface, pos, spaced = normalise(wide), tuple(fields[:4]), wide != written
        if len(fields) < _UNIDIC_FIELDS or fields[10] == "*":
            return Word(surface, (*pos, "*", "*", "*")[:4], "*", surface, surface, "", spaced)
        base = surface if fields[10] == wide else normalise(fields[10])
        # The lemma of a name is its reading, and other lemmas may carry a gloss: バス-bus.
        lemma = base if pos[1] == "固有名詞" else normalise(fields[7].partition("-")[0]) or base
        return Word(surface, pos, fields[5], base, lemma, fields[6], spaced)


@cache
def analyser(dictionary: Dictionary) -> Analyser:
    """This process's analyser: taggers do not pickle, and workers are reused."""
    return Analyser(dictionary)
