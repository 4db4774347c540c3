"""Nouns and verbs as spans of tokens: 環境問題, 利用者, 発表する."""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntFlag, auto
from functools import cached_property, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.arrays import ranges
from ruigo.text.characters import hiragana
from ruigo.text.japanese import END_OF_RECORD, LIGHT_VERBS, Tokens, Word
from ruigo.text.scripts import HIRAGANA, KANJI, KATAKANA

Indexes = NDArray[np.int64]
Marks = NDArray[np.bool_]

# A longer compound is cut down to the whole words at its end. Set by hand.
MAX_NOUN_CHARACTERS = 12
_CACHED_WORDS = 400_000  # distinct tokens whose roles a worker remembers

# Nouns that serve as adverbs, and so make no compound with the noun after them: 今子供が, 一切手を.
_ADVERBIAL = re.compile("今|昨日|今日|本日|先程|先日|今回|今後|今度|現在|当時|一切|殆ど|全て")
_CONJUNCTIVE = ("ため", "とき", "ほか", "際", "さっき")  # the same, by surface: 事故のため病院に
_ET_CETERA = ("等", "等々", "ら", "たち", "とも")
_PERIOD_ENDINGS = ("会", "期", "季", "年度", "世紀", "場所", "シーズン")
_DIGITS = re.compile("[0-9]+")  # UniDic takes some for nouns: 10 is テン
_LATIN = re.compile("[A-Za-z]+[0-9]*")
_LONE_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}ー]")
_NATIVE_SCRIPT = re.compile(f"[{KANJI}{HIRAGANA}]")
# Inside a compound, these may end the word before (東京大教授) or begin the next (東日本大震災).
_EITHER_AFFIX = ("大", "小")


class Role(IntFlag):
    NOUN = auto()
    PRONOUN = auto()
    ADVERBIAL = auto()
    NUMERAL = auto()
    KANJI_DIGIT = auto()
    PREFIX = auto()
    HONORIFIC = auto()
    SUFFIX = auto()
    ET_CETERA = auto()  # 等 or たち, which is no more a part of the noun than など is
    STEM = auto()  # makes a noun with a suffix: 高 of 高さ, 考え of 考え方
    NA_ADJECTIVE = auto()
    NA_SUFFIX = auto()  # 的
    ADJECTIVE = auto()
    VERB = auto()
    LIGHT_VERB = auto()
    VERBAL = auto()  # makes a verb with する
    ATTRIBUTIVE = auto()
    CONTINUATIVE = auto()
    PARTICLE = auto()
    AUXILIARY = auto()
    HELPING_VERB = auto()
    SPACED = auto()
    END = auto()
    PERIOD = auto()  # 年度, 国会
    DIGITS = auto()
    LATIN = auto()
    HYPHEN = auto()
    COUNTER = auto()  # may be the unit of an amount: 年, 円
    FOREIGN_UNIT = auto()  # %, ドル
    EITHER_AFFIX = auto()
    LONE_KANA = auto()
    MARK = auto()  # punctuation, which MeCab takes for a noun if the dictionary lacks it


def _is_voiced(word: Word) -> bool:
    """Whether hiragana are voiced as they are only after another word: づくり, どおり."""
    parts = unicodedata.normalize("NFD", word.surface[0])
    return len(parts) > 1 and parts[0] == hiragana(word.reading[:1])


@lru_cache(_CACHED_WORDS)
def role_of(word: Word) -> int:
    major, minor, detail = word.pos[:3]
    is_digits = bool(_DIGITS.fullmatch(word.surface))
    is_numeral = minor == "数詞" or is_digits
    is_counter = detail.startswith("助数詞")
    roles = {
        Role.NOUN: (major == "名詞" and not is_numeral and minor != "助動詞語幹")
        or (major == "記号" and word.surface.isalpha()),
        Role.PRONOUN: major == "代名詞",
        Role.ADVERBIAL: major == "名詞"
        and (word.surface in _CONJUNCTIVE or bool(_ADVERBIAL.fullmatch(word.lemma))),
        Role.NUMERAL: is_numeral,
        Role.KANJI_DIGIT: is_numeral and word.surface in "一二三四五六七八九",
        Role.PREFIX: major == "接頭辞",
        Role.HONORIFIC: major == "接頭辞" and word.lemma == "御",
        Role.SUFFIX: (major == "接尾辞" and minor == "名詞的") or (major == "名詞" and _is_voiced(word)),
        Role.ET_CETERA: major == "接尾辞" and word.surface in _ET_CETERA,
        Role.STEM: word.form.startswith("語幹") or (major == "動詞" and word.form == "連用形-一般"),
        Role.NA_ADJECTIVE: (major == "形状詞" and minor != "助動詞語幹") or minor == "形状詞的",
        Role.NA_SUFFIX: minor == "形状詞的",
        Role.ADJECTIVE: major == "形容詞",
        Role.VERB: major == "動詞",
        Role.LIGHT_VERB: major == "動詞" and word.lemma in LIGHT_VERBS,
        Role.VERBAL: detail.startswith("サ変"),
        Role.ATTRIBUTIVE: word.form.startswith("連体形"),
        Role.CONTINUATIVE: word.form.startswith("連用形"),
        Role.PARTICLE: minor in ("格助詞", "係助詞"),
        Role.AUXILIARY: major == "助動詞",
        Role.HELPING_VERB: major == "動詞" and minor == "非自立可能",
        Role.SPACED: word.spaced,
        Role.END: word is END_OF_RECORD,
        Role.PERIOD: is_counter or detail == "副詞可能" or word.surface.endswith(_PERIOD_ENDINGS),
        Role.DIGITS: is_digits,
        Role.LATIN: bool(_LATIN.fullmatch(word.surface)),
        Role.HYPHEN: word.surface == "-",
        Role.COUNTER: is_counter,
        Role.FOREIGN_UNIT: is_counter and not _NATIVE_SCRIPT.match(word.surface),
        Role.EITHER_AFFIX: major == "接尾辞" and word.surface in _EITHER_AFFIX,
        Role.LONE_KANA: bool(_LONE_KANA.fullmatch(word.surface)),
        Role.MARK: not is_counter and not any(map(str.isalnum, word.surface)),
    }
    return sum(role.value for role, holds in roles.items() if holds)


def before(values: NDArray, steps: int = 1) -> NDArray:
    """For each token, the value of the one before it. The first gets the last's, an end of record."""
    return np.roll(values, steps)


def after(values: NDArray, steps: int = 1) -> NDArray:
    return np.roll(values, -steps)


def _step_back(positions: Indexes, marked: Marks) -> Indexes:
    return np.where(marked[positions], positions - 1, positions)


def _runs_from(starts: Marks, through: Marks) -> Marks:
    """The starts, each with the unbroken run of `through` that follows it."""
    reached = starts.copy()
    edge = np.flatnonzero(starts)
    while len(edge := edge[through[edge + 1] & ~reached[edge + 1]] + 1):
        reached[edge] = True
    return reached


def is_one_of(words: pa.Array, listed: str) -> Marks:
    """`listed` has spaces between its words."""
    return pc.is_in(words, pa.array(listed.split(), pa.string())).to_numpy(zero_copy_only=False)


@dataclass(frozen=True)
class Spans:
    """Ranges of tokens, in order, with their text. `last` is inclusive."""

    first: Indexes
    last: Indexes
    text: pa.Array

    def take(self, indexes: Indexes) -> "Spans":
        return Spans(self.first[indexes], self.last[indexes], self.text.take(indexes))


class Phrases:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self._roles = tokens.map(role_of, np.uint32)
        self._surfaces = pa.array([word.surface for word in tokens.words], pa.string())
        self._bases = pa.array([word.base for word in tokens.words], pa.string())

    def has(self, roles: Role) -> Marks:
        return (self._roles & np.uint32(roles)) != 0

    def spelled(self, surfaces: str) -> Marks:
        return is_one_of(self._surfaces, surfaces)[self.tokens.ids]

    def base(self, positions: Indexes) -> Spans:
        """Single tokens in dictionary form."""
        return Spans(positions, positions, self._bases.take(self.tokens.ids[positions]))

    def spans(self, first: Indexes, last: Indexes) -> Spans:
        """Joins each range's surfaces, by laying them end to end and keeping only the outer offsets."""
        lengths = last - first + 1
        bounds = np.concatenate([[0], np.cumsum(lengths)])
        pieces = self._surfaces.take(self.tokens.ids[ranges(first, lengths)])
        offsets = np.frombuffer(pieces.buffers()[1], np.int32)[bounds]
        text = pa.StringArray.from_buffers(len(first), pa.py_buffer(offsets), pieces.buffers()[2])
        return Spans(first, last, text)

    def characters(self, first: Indexes, last: Indexes) -> Indexes:
        """The length of each range as written, with the spaces in and before it."""
        return self.spaced_offsets[last + 1] - self.spaced_offsets[first]

    @cached_property
    def spaced_offsets(self) -> Indexes:
        """The characters before each token, and then all of them. A space belongs to the token after it."""
        return self._offsets + np.concatenate([[0], np.cumsum(self.has(Role.SPACED))])

    @cached_property
    def _offsets(self) -> Indexes:
        """Where each token starts, in characters other than spaces."""
        return np.concatenate([[0], np.cumsum(pc.utf8_length(self._surfaces).to_numpy()[self.tokens.ids])])

    @cached_property
    def _code_tail(self) -> Marks:
        """All but the first piece of a name in Latin letters, which MeCab cuts up: ALPS, G7, COVID-19."""
        latin, unspaced = self.has(Role.LATIN), ~self.has(Role.SPACED)
        piece = self.has(Role.LATIN | Role.DIGITS) & unspaced
        hyphen = self.has(Role.HYPHEN) & unspaced & after(piece)
        return _runs_from(before(latin) & (piece | hyphen), piece | hyphen)

    @cached_property
    def in_noun(self) -> Marks:
        numeral, suffix = self.has(Role.NUMERAL), self.has(Role.SUFFIX)
        # 三 belongs to 第三者, but amounts would make every noun that follows them a new word.
        lone_digit = self.has(Role.KANJI_DIGIT) & ~before(numeral) & ~after(numeral)
        lone_digit &= ~after(self.has(Role.FOREIGN_UNIT))
        inner = self.has(Role.NOUN | Role.PRONOUN | Role.SUFFIX | Role.NA_ADJECTIVE) & ~self.has(Role.MARK)
        inner |= lone_digit | self._code_tail | (self.has(Role.STEM) & after(suffix))
        # MeCab takes the adverb of 今政府が for the prefix of 今国会.
        prefix = self.has(Role.PREFIX) & (~self.spelled("今") | after(self.has(Role.PERIOD)))
        # The 第 of 第3条 and the 約 of 約20 go with their numbers.
        return inner | (prefix & after(inner | (prefix & after(inner))))

    @cached_property
    def _leftovers(self) -> Marks:
        """The unit and suffixes of what is no part of a noun: 年目 of 10年目, ら after a bracket."""
        suffix, counter = self.has(Role.SUFFIX), self.has(Role.COUNTER)
        unit = counter & before(self.has(Role.NUMERAL))
        return _runs_from((unit | suffix) & ~before(self.in_noun), suffix | counter)

    @cached_property
    def _continues(self) -> Marks:
        """Whether a token belongs to the same compound as the one before it."""
        apart = self.has(Role.SPACED | Role.PRONOUN | Role.STEM | Role.HONORIFIC)
        apart |= before(self.has(Role.PRONOUN | Role.ADVERBIAL)) & ~self.has(Role.SUFFIX)
        apart |= before(self._leftovers) & ~self._leftovers
        # 我が国経済 holds no 国経済.
        apart |= before(self.spelled("我が わが"), 2) & ~self.has(Role.SUFFIX)
        return self.in_noun & before(self.in_noun) & ~apart

    @cached_property
    def _word_starts(self) -> Indexes:
        """Where a word begins, affixes included."""
        bound = self._continues & (self.has(Role.SUFFIX) | before(self.has(Role.PREFIX)) | self._code_tail)
        bound |= self._continues & self._leftovers
        return np.flatnonzero(self.in_noun & ~bound)

    def nouns(self, wanted_ends: Marks | None = None, *, as_written: bool = False) -> Spans:
        """Whole compounds; with `wanted_ends`, just those that end at a marked token.

        Unless they are wanted `as_written`, they lose a final 等 or たち.
        """
        first = np.flatnonzero(self.in_noun & ~self._continues)
        last = np.flatnonzero(self.in_noun & ~after(self._continues))
        ends = self.has(Role.NOUN | Role.PRONOUN | Role.SUFFIX) | self._code_tail
        is_noun = (ends if wanted_ends is None else ends & wanted_ends)[last] & ~self._is_scrap(first, last)
        first, last = first[is_noun], last[is_noun]
        # A long compound starts at its first word within reach of the end, and keeps at least its head.
        offsets = self._offsets
        long = np.flatnonzero(offsets[last + 1] - offsets[first] > MAX_NOUN_CHARACTERS)
        within_reach = np.searchsorted(offsets, offsets[last[long] + 1] - MAX_NOUN_CHARACTERS)
        starts = self._word_starts
        start = starts.take(np.searchsorted(starts, within_reach), mode="clip")
        head = self._head_starts(last[long])
        first[long] = np.where(start < within_reach, head, np.minimum(start, head))
        return self.spans(first, last) if as_written else self._noun_spans(first, last)

    @cached_property
    def all_nouns(self) -> Spans:
        return self.nouns()

    def uncut(self, nouns: Spans) -> Spans:
        """The same compounds from their very beginnings, however long."""
        starts = np.flatnonzero(self.in_noun & ~self._continues)
        return self._noun_spans(starts[np.searchsorted(starts, nouns.last, side="right") - 1], nouns.last)

    def heads(self, nouns: Spans, *, two_characters: bool) -> Spans:
        """The last word of each compound: 問題 of 環境問題, 利用者 of 施設利用者.

        With `two_characters`, a lone one brings the word before it: 自治体 of 地方自治体.
        """
        first = self._head_starts(nouns.last)
        if two_characters:
            is_lone = np.flatnonzero((first > nouns.first) & (self.characters(first, nouns.last) == 1))
            first[is_lone] = self._head_starts(first[is_lone] - 1)
        return self._noun_spans(first, nouns.last)

    @cached_property
    def inner_words(self) -> tuple[Spans, Marks]:
        """Every word of every compound but the scraps, and whether it directly follows the one before."""
        first = self._word_starts
        is_last = self.in_noun & ~after(self._continues)
        is_last[first[self._continues[first]] - 1] = True
        last = np.flatnonzero(is_last)
        unfinished = self.has(Role.PREFIX | Role.KANJI_DIGIT)  # 約一 of 約一割
        unfinished |= self.has(Role.EITHER_AFFIX) & after(self._continues)
        kept = ~self._is_scrap(first, last) & ~unfinished[last]
        return self._noun_spans(first[kept], last[kept]), (self._continues[first] & before(kept))[kept]

    def _noun_spans(self, first: Indexes, last: Indexes) -> Spans:
        """The range of 整備等 reaches its particle, but its text is 整備."""
        et_cetera = self.has(Role.ET_CETERA) & before(self.has(Role.NOUN | Role.SUFFIX))
        return Spans(first, last, self.spans(first, last - (et_cetera[last] & (first < last))).text)

    def _is_scrap(self, first: Indexes, last: Indexes) -> Marks:
        """A lone kana or a leftover, unless that is just the unit of an amount: 円 of 530円."""
        is_single = first == last
        is_unit = is_single & self.has(Role.NUMERAL)[first - 1]
        return (is_single & self.has(Role.LONE_KANA)[first]) | (self._leftovers[first] & ~is_unit)

    def _head_starts(self, last: Indexes) -> Indexes:
        return self._word_starts[np.searchsorted(self._word_starts, last, side="right") - 1]

    @cached_property
    def verbs(self) -> Spans:
        """Verbs in dictionary form; a verbal noun with する, できる or いたす is its する verb."""
        honorific, suffix = self.has(Role.HONORIFIC), self.has(Role.SUFFIX)
        light = self.has(Role.LIGHT_VERB)
        is_stem = self.has(Role.VERBAL) & after(light)
        stem_last = np.flatnonzero(is_stem)
        stem_first = _step_back(stem_last, suffix & self._continues)  # 具体 of 具体化する
        stem_first = _step_back(stem_first, before(self.has(Role.PREFIX) & ~honorific))  # 再 of 再検討する
        stems = self.spans(stem_first, stem_last).text
        plain = np.flatnonzero(self.has(Role.VERB) & ~before(is_stem) & ~self.in_noun)
        first, last = np.concatenate([stem_first, plain]), np.concatenate([stem_last + 1, plain])
        text = pa.concat_arrays([pc.binary_join_element_wise(stems, "する", ""), self.base(plain).text])
        order = np.argsort(last)
        return Spans(_step_back(first, before(honorific))[order], last[order], text.take(order))

    @cached_property
    def mended_verbs(self) -> Spans:
        """MeCab cuts the 相 off 相次ぐ, joins 今 to 担当する, and often reads を行った as a form of 行く."""
        first, last, text = self.verbs.first, self.verbs.last, self.verbs.text
        is_cut = self.spelled("相")[first - 1] & self.has(Role.PREFIX)[first - 1]
        text = pc.if_else(is_cut, pc.binary_join_element_wise("相", text, ""), text)
        is_joined = self.spelled("今")[first]
        text = pc.if_else(is_joined, pc.utf8_slice_codeunits(text, 1), text)
        is_misread = self.spelled("を")[first - 1] & self.spelled("行っ 行つ")[first]
        return Spans(first - is_cut + is_joined, last, pc.if_else(is_misread, "行う", text))
