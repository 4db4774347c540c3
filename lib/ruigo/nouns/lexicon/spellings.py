"""Which word a spelling is, as far as the dictionary can tell without a sentence.

A UniDic lemma gathers more than spellings: 種 with 胤, エネルギー with エナジー, テン with 10 and 典. So a
spelling takes its lemma as its key only if it has the lemma's kanji or sound, and can hardly be another word.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from os.path import commonprefix
from typing import NamedTuple

from ruigo.text.characters import hiragana
from ruigo.text.japanese import Analyser, Word
from ruigo.text.scripts import HIRAGANA, KANJI, KATAKANA
from ruigo.text.variants import japanese_keys

KANA = re.compile(f"[{HIRAGANA}{KATAKANA}ー]+")
ONE_KANJI = re.compile(f"(?!々)[{KANJI}]")
NAME = "固有名詞"
SINO_JAPANESE = "漢"  # as UniDic marks a word's origin

_BORROWED = "外"
_LATIN = re.compile("[A-Za-z]")
_NOUNS = ("名詞", "代名詞")
_CACHED_WORDS = 400_000
# Margins in MeCab's costs, set by hand. Within the first, another noun is a likely meaning too: コメ is 米
# or a comment. Within the second, a name is: 菅, 鞍馬.
_RIVAL_MARGIN = 2000
_NAME_MARGIN = 1000
_NAME_CHARACTERS = 2  # a longer noun is seldom a name too, and is not looked up, which saves seconds
_SHORT_KANA = 3  # with so few, one that lacks a long vowel is another word: ストン, ストーン
_ACRONYM_LETTERS = 4  # WHO is not who, but DIGITAL is digital
_RARE_ROW = b"\xd0"  # in EUC-JP, where the common kanji of JIS level 1 end
_UNVOICED = str.maketrans(
    "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽ", "かきくけこさしすせそたちつてとはひふへほはひふへほ"
)
# The ways of writing one foreign sound, in the order in which they are undone.
_FOREIGN_SOUNDS = {
    "ゔぁ": "ば", "ゔぃ": "び", "ゔぇ": "べ", "ゔぉ": "ぼ", "ゔ": "ぶ",
    "ふぉ": "ほ", "てぃ": "ち", "でぃ": "じ",
    "ぁ": "あ", "ぃ": "い", "ぅ": "う", "ぇ": "え", "ぉ": "お", "や": "あ", "わ": "あ",
}  # fmt: skip
_LENGTHENING = re.compile("[ーっ]|(?<=[えけげせぜてでねへべぺめれ])い|(?<=[おこごそぞとどのほぼぽもろ])う")


class Spelling(NamedTuple):
    text: str
    tokens: Sequence[Word]
    key: str  # shared by the spellings of one word
    is_name: bool  # or at least as likely a name as a common noun

    @property
    def reading(self) -> str:
        if KANA.fullmatch(self.text):
            return hiragana(self.text)
        return hiragana("".join([token.reading or token.surface for token in self.tokens]))

    @property
    def name_kind(self) -> str | None:
        """For a person's or a place's name: 姓, 名, 人名 or 地名."""
        if not self.tokens or self.tokens[-1].pos[1] != NAME:
            return None
        kind, part = self.tokens[-1].pos[2:]
        return part if part in ("姓", "名") else kind if kind in ("人名", "地名") else None

    @property
    def is_known_word(self) -> bool:
        return len(self.tokens) == 1 and bool(self.tokens[0].reading)

    @property
    def is_common_noun(self) -> bool:
        return len(self.tokens) == 1 and self.tokens[0].pos[1] == "普通名詞" and not self.is_name


def noun_tokens(texts: Sequence[str], analyser: Analyser) -> list[list[Word]]:
    """Each text is analysed before を, since by itself 取り組み could be taken for a verb."""
    records = analyser.tokens([f"{text}を" for text in texts]).records()
    return [tokens[:-1] if tokens[-1].surface == "を" else tokens for tokens in records]


def spellings_of(texts: Sequence[str], analyser: Analyser) -> list[Spelling]:
    analysed = zip(texts, noun_tokens(texts, analyser), strict=True)
    return [spelling_of(text, tokens, analyser) for text, tokens in analysed]


def spelling_of(text: str, tokens: Sequence[Word], analyser: Analyser, *, follows: bool = False) -> Spelling:
    """If it `follows` another word in a compound, MeCab had a context by which to choose."""
    if _LATIN.search(text) and text.isascii() and not _is_unit(tokens[0]):
        is_acronym = len(text) <= _ACRONYM_LETTERS and not (len(text) > 2 and text[1:].islower())
        return Spelling(text, tokens, text if is_acronym else text.lower(), False)
    if len(tokens) == 1 and not (follows and tokens[0].pos[1] != NAME):
        is_name, has_rival = _doubts(tokens[0], analyser)
        if is_name or has_rival:
            return Spelling(text, tokens, text, is_name)
    parts = [key_part(token, follows or at > 0) for at, token in enumerate(tokens)]
    key = "".join([lemma for lemma, _ in parts]) + " " + "".join([reading for _, reading in parts])
    return Spelling(text, tokens, key, False)


def lemma_key(token: Word) -> str:
    """The key of the token's lemma, whether or not the token is a mere spelling of that."""
    return f"{token.lemma} {token.reading}"


def likely_lemmas(kana: str, analyser: Analyser) -> list[str]:
    """The common nouns that ambiguous kana may be, the likeliest first; none, if a loanword is among them."""
    nouns = [each for each in analyser.entries(kana) if each.pos[0] in _NOUNS and each.pos[1] != NAME]
    nouns.sort(key=lambda each: each.cost)
    likely = [each for each in nouns if each.cost < nouns[0].cost + _RIVAL_MARGIN]
    if any(each.origin == _BORROWED for each in likely):
        return []
    return [each.lemma for each in likely if hiragana(each.reading) == hiragana(kana)]


def usual_spellings(words: Sequence[str], analyser: Analyser) -> set[str]:
    """The words, also as the dictionary spells them and with the least okurigana: 地もと, 地元."""
    lemmas = ("".join([token.lemma for token in tokens]) for tokens in noun_tokens(words, analyser))
    return {*words, *lemmas, *japanese_keys([word for word in words if not word.isascii()])}


def _doubts(token: Word, analyser: Analyser) -> tuple[bool, bool]:
    """Whether a word by itself may well be a name, and whether it may well be another noun."""
    if token.pos[1] == NAME:
        return True, False
    text, is_lemma = token.surface, token.surface == token.lemma
    if len(text) == 1 and not is_lemma and (KANA.match(text) or len(token.lemma) > 1 and text.isalpha()):
        return False, True  # い, or 考 for 考え
    if is_lemma and len(text) > _NAME_CHARACTERS:
        return False, False
    nouns = [entry for entry in analyser.entries(text) if entry.pos[0] in _NOUNS]
    names = [entry.cost for entry in nouns if entry.pos[1] == NAME]
    own: list[int] = []
    rivals: list[int] = []
    for entry in nouns:
        if entry.pos[1] != NAME:
            is_own = (entry.lemma.partition("-")[0], entry.reading) == (token.lemma, token.reading)
            (own if is_own else rivals).append(entry.cost)
    if not own:
        return False, bool(rivals) and not is_lemma
    if (
        len(text) == 1
        and not is_lemma
        and text.isalpha()
        and all(each.origin != SINO_JAPANESE for each in nouns)
    ):
        rivals = own  # 圖 is an old form of 図, but 暈 only shares the native reading of 傘
    is_name = any(cost < min(own) + _NAME_MARGIN for cost in names)
    return is_name, not is_lemma and any(cost < min(own) + _RIVAL_MARGIN for cost in rivals)


@lru_cache(_CACHED_WORDS)
def key_part(token: Word, follows: bool) -> tuple[str, str]:
    """What a token adds to a key: its lemma if it is a spelling of that, and its reading."""
    if token.pos[1] == NAME or not token.reading:
        return token.surface, token.surface  # the reading of a name is a guess
    return token.lemma if _spells_its_lemma(token, follows) else token.surface, token.reading


def _spells_its_lemma(token: Word, follows: bool) -> bool:
    text, lemma = token.surface, token.lemma
    if token.pos[0] == "記号" or token.pos[1] == "数詞" or token.form not in ("*", "連用形-一般"):
        return False
    if text.isascii():
        return _is_unit(token)
    if KANA.fullmatch(text):
        return _sounds_like(hiragana(text), hiragana(token.reading), follows, is_loan=lemma == token.reading)
    if not ONE_KANJI.search(lemma):
        return len(ONE_KANJI.findall(text)) > 1  # 煙草 is タバコ, but 遁 is not トン
    return has_kanji_of(text, lemma)


def has_kanji_of(text: str, lemma: str) -> bool:
    """Whether the text has the lemma's kanji, or just some of them."""
    own, usual = ONE_KANJI.findall(text), ONE_KANJI.findall(lemma)
    if len(own) == len(usual):  # an old or rare form may stand for a kanji: 大學, 車輛
        return all(
            one == other or _is_rare(one) != _is_rare(other) for one, other in zip(own, usual, strict=True)
        )
    return len(own) < len(usual) and set(own) <= set(usual)


def _sounds_like(kana: str, reading: str, follows: bool, *, is_loan: bool) -> bool:
    if follows:  # the first sound may be voiced: 町づくり
        kana, reading = (each[0].translate(_UNVOICED) + each[1:] for each in (kana, reading))
    if kana == reading:
        return True
    if is_loan and min(len(kana), len(reading)) > _SHORT_KANA and _differs_once_inside(kana, reading):
        return True
    is_long = len(reading) >= _SHORT_KANA and len(kana) >= min(len(reading), _SHORT_KANA + 1)
    return is_long and _plain_sounds(kana) == _plain_sounds(reading)


def _differs_once_inside(one: str, other: str) -> bool:
    """アイデア and アイディア, but no plural: タイムズ."""
    start, end = len(commonprefix([one, other])), len(commonprefix([one[::-1], other[::-1]]))
    return start > 0 and end > 0 and start + end + 1 >= max(len(one), len(other))


def _plain_sounds(kana: str) -> str:
    for written, plain in _FOREIGN_SOUNDS.items():
        kana = kana.replace(written, plain)
    return _LENGTHENING.sub("", kana)


def _is_unit(token: Word) -> bool:
    """% or km, but not a letter that could stand for anything."""
    return token.pos[2].startswith("助数詞") and not _LATIN.fullmatch(token.surface)


@cache
def _is_rare(kanji: str) -> bool:
    code = kanji.encode("euc_jp", "ignore")
    return len(code) != 2 or code >= _RARE_ROW
