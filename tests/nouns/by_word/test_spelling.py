import random

import numpy as np
import pytest

from ruigo.nouns.by_word.spelling import Spellings

PAIR = np.array([0]), np.array([1])


def likeness(*words):
    return Spellings(words).likeness(*PAIR)[0]


def test_a_shared_beginning_counts_for_more_than_a_shared_ending():
    assert 1 > likeness("税金", "税収") > likeness("税金", "料金") > likeness("税金", "給与") == 0
    assert likeness("スマホ", "スマートフォン") > likeness("スマホ", "ステーキ") == 0
    assert likeness("人々", "山々") == likeness("こと", "ことば") == 0


def test_a_kind_of_a_thing_is_not_spelled_like_it():
    assert likeness("新聞", "朝日新聞") == 0


@pytest.mark.parametrize(
    ("compound", "word", "expected"),
    [("朝日新聞", "新聞", True), ("新聞報道", "新聞", True), ("税金", "税", False), ("新聞", "新聞", False)],
)
def test_compounds_of_a_word(compound, word, expected):
    assert Spellings([compound, word]).is_compound_of(*PAIR)[0] == expected


def test_abbreviations_agree_with_a_plain_search():
    def abbreviates(short, long):
        rest = iter(long)
        return len(short) > 1 and short[0] == long[0] and short not in long and all(c in rest for c in short)

    rng = random.Random(0)
    words = [
        "原発",
        "原子力発電所",
        *("".join(rng.choices("原子発電𠮷", k=rng.randint(1, 9))) for _ in range(80)),
    ]
    first, second = np.divmod(np.arange(len(words) ** 2), len(words))
    expected = [abbreviates(a, b) or abbreviates(b, a) for a in words for b in words]
    spellings = Spellings(words)
    assert expected[1] and spellings.abbreviates(first, second).tolist() == expected
    assert spellings.likeness(first, second) == pytest.approx(spellings.likeness(second, first))
