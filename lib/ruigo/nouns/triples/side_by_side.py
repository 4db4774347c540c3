"""Nouns that the text sets side by side: as two names of one thing, or as two things."""

from collections.abc import Iterator

import numpy as np

from ruigo.nouns.triples.phrases import Phrases, is_one_of
from ruigo.nouns.triples.relations import Matches

GLOSS = "gloss"  # 経済連携協定(EPA)
SERIES = "series"  # 千葉県や静岡県
# What stands between the two nouns.
_OPENS_A_GLOSS = "( 」( (以下 (以下、 (以下「"
_CLOSES_A_GLOSS = ") 」"
_JOINS_A_SERIES = "と や ・ 及び および 又は または 並びに あるいは 、あるいは とか とか、"
_MOST_TOKENS_BETWEEN = 3


def side_by_side(phrases: Phrases) -> Iterator[Matches]:
    nouns = phrases.nouns()
    gaps = nouns.first[1:] - nouns.last[:-1] - 1
    left = np.flatnonzero((gaps >= 1) & (gaps <= _MOST_TOKENS_BETWEEN))
    between = phrases.spans(nouns.last[left] + 1, nouns.first[left + 1] - 1).text
    is_closed = phrases.spelled(_CLOSES_A_GLOSS)[nouns.last[left + 1] + 1]
    for relation, marks in (
        (GLOSS, is_one_of(between, _OPENS_A_GLOSS) & is_closed),
        (SERIES, is_one_of(between, _JOINS_A_SERIES)),
    ):
        found = left[marks]
        yield Matches(relation, nouns.last[found], nouns.text.take(found), nouns.text.take(found + 1))
