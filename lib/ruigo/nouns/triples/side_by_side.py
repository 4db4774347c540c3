"""Nouns that the text sets side by side: as two names of one thing, or as two things.

A gloss holds whole compounds, however long, since a piece of a name is no synonym of its acronym. A name that
the text states to be another's (以下「JR」という) is counted both ways round. Weaker evidence has a mark
before its context, so that it is never taken for a word.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Role, Spans, before, is_one_of

GLOSS = "gloss"  # 経済連携協定(EPA)
SERIES = "series"  # 千葉県や静岡県
SO_CALLED = "~"  # marks the gloss after いわゆる, which is as often an example as a name
COMMA = "、"  # marks a series with just a comma, which may also be a gloss: 国際原子力機関、IAEA
CUT = "…"  # the whole gloss of a noun that is only the end of a long compound

# What stands between the two nouns.
_OPENS_A_GLOSS = "( 」( (「 」(「"
_SHORTENS = "略して 、略して 、略して「 、略して、"
_CALLS = "いわゆる 、いわゆる 、いわゆる「"
_JOINS_A_SERIES = (
    "と や ・ 及び および 、及び 、および 又は または 、又は 、または 並びに 若しくは もしくは あるいは "
    "、あるいは とか とか、 と、 や、 対 から か 」「 」と「 」や「 」、「"
)
_MOST_TOKENS_BETWEEN = 3
_JOINS_A_NAME = "・ = & . / + - ‐"  # so the noun after it is only a piece: 20か国・地域(G20)
# A bracket's text, with its end. A sentence is cut at the full stop of (以下「法」という。).
_STATED_NAME = (
    "^(?:以下|略称|通称|別名|別称|愛称|略して)は?[、,:・]?(?:単に)?「?(?P<name>[^、,:・「」()。]+?)」?"
    "(?:とも?(?:いう|言う|いいます|呼ぶ|称する|する|記す|略す|略記|表記|略)(?:する)?)?[)。]$"
)
_MOST_TOKENS_STATED = 16  # in such a bracket


class Matches(NamedTuple):
    relation: str
    positions: Indexes  # of a token in each match
    nouns: pa.Array
    contexts: pa.Array


def side_by_side(phrases: Phrases) -> Iterator[Matches]:
    nouns = phrases.all_nouns
    names = phrases.uncut(nouns)
    gaps = names.first[1:] - names.last[:-1] - 1
    left = np.flatnonzero((gaps >= 1) & (gaps <= _MOST_TOKENS_BETWEEN))
    between = phrases.spans(names.last[left] + 1, names.first[left + 1] - 1).text

    def matches(relation: str, spans: Spans, kept: Marks, mark: str = "") -> Matches:
        found = left[kept]
        contexts = pc.binary_join_element_wise(mark, spans.text.take(found + 1), "")
        return Matches(relation, spans.last[found], spans.text.take(found), contexts)

    is_whole = _is_whole(phrases, names)
    following = _past_quote(phrases, names)[left + 1]
    is_closed = phrases.spelled(")")[following]
    are_whole = is_whole[left] & ~phrases.spelled(f"の {_JOINS_A_NAME}")[following]
    yield matches(SERIES, nouns, is_one_of(between, _JOINS_A_SERIES))
    yield matches(SERIES, names, is_one_of(between, "、 ,") & are_whole, COMMA)
    yield matches(GLOSS, names, is_one_of(between, _OPENS_A_GLOSS) & is_whole[left] & is_closed)
    yield matches(GLOSS, names, is_one_of(between, _CALLS) & are_whole, SO_CALLED)
    shortened = matches(GLOSS, names, is_one_of(between, _SHORTENS) & is_whole[left])
    for stated in (shortened, _stated_in_brackets(phrases, names, is_whole)):
        yield stated
        yield stated._replace(nouns=stated.contexts, contexts=stated.nouns)

    cut = np.flatnonzero(names.first < nouns.first)
    yield Matches(GLOSS, nouns.last[cut], nouns.text.take(cut), pa.repeat(CUT, len(cut)))


def _is_whole(phrases: Phrases, names: Spans) -> Marks:
    """Not the last piece of a name that has numbers, dots or spaces, nor of a title in quotes."""
    is_piece = phrases.has(Role.NUMERAL | Role.LATIN | Role.COUNTER) | phrases.spelled(_JOINS_A_NAME)
    ends_a_title = phrases.spelled("」")[names.last + 1] & ~phrases.spelled("「")[names.first - 1]
    return ~is_piece[names.first - 1] & ~ends_a_title


def _past_quote(phrases: Phrases, names: Spans) -> Indexes:
    """The token after each name and its closing quote."""
    return names.last + 1 + phrases.spelled("」")[names.last + 1]


def _stated_in_brackets(phrases: Phrases, names: Spans, is_whole: Marks) -> Matches:
    """日本銀行(以下「日銀」という). MeCab would join 以下 or 通称 to the name, so the text is matched."""
    following = _past_quote(phrases, names)
    owners = np.flatnonzero(is_whole & phrases.spelled("(")[following])
    # A space between Latin words would be lost from the text, so it ends the search too.
    parts_words = phrases.has(Role.SPACED) & before(phrases.has(Role.LATIN))
    ends = np.flatnonzero(phrases.spelled(") 。") | phrases.has(Role.END) | parts_words)
    first = following[owners] + 1
    last = np.minimum(ends[np.searchsorted(ends, first)], first + _MOST_TOKENS_STATED)
    stated = pc.extract_regex(phrases.spans(first, last).text, _STATED_NAME)
    owners = owners[stated.is_valid().to_numpy(zero_copy_only=False)]
    return Matches(GLOSS, names.last[owners], names.text.take(owners), stated.drop_null().field("name"))
