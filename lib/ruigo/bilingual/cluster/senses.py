"""Splits one term into senses, by grouping its partners in the other language.

This is ego-splitting (Epasto, Lattanzi and Paes Leme 2017; Watset, by Ustalov, Panchenko and Biemann 2017):
each group gets a copy of the term, so the links of different senses no longer chain. The groups are stars.
From the commonest partner down, each joins the first sense whose leading partner it is synonymous with, or
else leads a new one. A wrong split only hides a synonym, while a wrong join asserts one, so partners stay
apart unless something speaks for them.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel

from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser
from ruigo.text.scripts import KANJI
from ruigo.text.sounds import english_sounds, katakana_sounds

# Set by hand. Of the signs tried, these told best which partners Sudachi lists as synonyms.
_DEVOTED = 0.6  # a partner that gives the term this share of its own rows has little else to mean
_MAJOR = 0.08  # a loanword is taken to cover the senses that have this share of the English term's rows
_SOUNDS_ALIKE = 0.8  # the share of their letters that a loanword's sound has in common with its source's
_COMPARED_SENSES = 20  # bounds the time for a term with thousands of partners

_KANJI = re.compile(f"[{KANJI}]")


class Partner(NamedTuple):
    key: str
    text: str
    family: str  # of the link's English
    frequency: int  # of the link
    total: int  # of all the partner's links
    partners: list[str]  # the keys of its own commonest partners
    examples: list[int]  # the link's least row ids: links of the same rows share them
    stray: bool  # too weak to make a sense
    solitary: bool
    concept: int = 0  # from 1, if the user has put the link in a concept

    @property
    def is_devoted(self) -> bool:
        return self.frequency >= _DEVOTED * self.total


class Ego(NamedTuple):
    language: str
    key: str
    text: str
    frequency: int


def split(ego: Ego, partners: Sequence[Partner], is_forbidden: Callable[[str, str], bool]) -> list[int]:
    """The sense of each partner, from 0. The partners come commonest first."""
    senses: list[list[Partner]] = []
    numbers = []
    concepts: dict[int, int] = {}  # the sense of each of the user's concepts, which no other may share
    for partner in partners:
        fitting = (
            number
            for number, members in enumerate(senses[:_COMPARED_SENSES])
            if not (partner.concept and number in concepts.values())
            and (partner.stray or _may_join(ego, members, partner, is_forbidden))
        )
        numbers.append(
            concepts[partner.concept] if partner.concept in concepts else next(fitting, len(senses))
        )
        if partner.concept:
            concepts[partner.concept] = numbers[-1]
        if numbers[-1] == len(senses):
            senses.append([])
        senses[numbers[-1]].append(partner)
    return numbers


def _may_join(
    ego: Ego, members: list[Partner], partner: Partner, is_forbidden: Callable[[str, str], bool]
) -> bool:
    if partner.solitary or members[0].solitary or not _synonymous(ego, members[0], partner):
        return False
    return not any(is_forbidden(member.key, partner.key) for member in members[:_COMPARED_SENSES])


def _synonymous(ego: Ego, leader: Partner, other: Partner) -> bool:
    if set(leader.examples) & set(other.examples):  # pieces of one phrase: 母 and 集団 for "population"
        return False
    return (_english_synonyms if ego.language == "ja" else _japanese_synonyms)(ego, leader, other)


def _english_synonyms(ego: Ego, leader: Partner, other: Partner) -> bool:
    """A word of several kanji, or a compound, seldom means two things. A loanword may: バス."""
    if leader.family == other.family or leader.key.startswith(other.key) or _share_another(leader, other):
        return True
    if " " in leader.family and " " in other.family:
        return True
    return len(_KANJI.findall(ego.key)) > 1 and leader.is_devoted and other.is_devoted


def _japanese_synonyms(ego: Ego, leader: Partner, other: Partner) -> bool:
    shorter, longer = sorted((leader.key, other.key), key=len)
    if shorter in longer and longer[:-1] != shorter:  # 直線 is narrower than 線, where 緑色 is 緑
        return False
    if " " in other.family or _share_another(leader, other) or _reading(leader.text) == _reading(other.text):
        return True
    if not (leader.is_devoted and other.is_devoted):
        return False
    if _is_borrowed(other, ego) or _is_borrowed(leader, ego) and other.frequency >= _MAJOR * ego.frequency:
        return True
    # One kanji in the same place: 辞書 and 辞典, 書式 and 形式, but not 変数 and 可変.
    return any(leader.key[end] == other.key[end] and _KANJI.match(other.key[end]) for end in (0, -1))


def _share_another(one: Partner, other: Partner) -> bool:
    """Beside the term itself: ドキュメント and 文書 are both "document" and "documentation"."""
    return len(set(one.partners) & set(other.partners)) > 1


def _is_borrowed(partner: Partner, english: Ego) -> bool:
    """Whether the Japanese is the English word itself, in Latin letters or in katakana."""
    return partner.key == english.key or _sounds_like(partner.text, english.text)


@lru_cache(100_000)
def _sounds_like(ja: str, en: str) -> bool:
    if ja.isascii() or _KANJI.search(ja):
        return False
    return Indel.normalized_similarity(*katakana_sounds([ja]), *english_sounds([en])) >= _SOUNDS_ALIKE


@lru_cache(100_000)
def _reading(text: str) -> str:
    return "".join(word.reading or word.surface for word in analyser(Dictionary()).words(text))
