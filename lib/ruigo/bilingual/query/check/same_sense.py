"""How sure it is that two renderings of a term mean the same, so that one could stand for the other.

    sureness = evidence × alignment × √(the other's devotion) × ∜(the usual one's devotion) × standing alone

The evidence is that the term has the same neighbours under both, that the run has both in one concept, and
that the term has several words, as such terms seldom have two senses. Each removes a share of the doubt.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod

from ruigo.bilingual.query.check.renderings import Rendered
from ruigo.bilingual.query.occurrences import PlacedRows, Use
from ruigo.text.english import WORD_BREAK, is_content_word
from ruigo.text.scripts import KANJI, KATAKANA
from ruigo.text.variants import singular

COMPARED_ROWS = 100  # of a rendering, the shortest; more would tell little and cost time

# The share of the doubt that each sign removes. Set by hand, on the GIMP and Inkscape catalogues.
_ONE_CONCEPT = 0.35
_SEVERAL_WORDS = 0.8
_SAME_TEXT = 0.4  # two rows whose sources have the same words
_SAME_NEIGHBOUR = 0.25
_MOST_SIGNS = 6  # of each kind; any two common words share a few neighbours

_ONE_ROW = 0.3  # the chance that a single word's rendering in a single row is a misalignment
_OFTEN_WHOLE = 0.5  # a rendering that is whole in this share of its rows stands alone
_NEVER_WHOLE = 0.3  # what is left for a rendering that only compounds have, where custom decides: カラー, 色

_WORD = re.compile(f"[a-z]{{2,}}|[{KANJI}]+|[{KATAKANA}ー]+")
Context = tuple[str, ...]


def contexts(uses: Sequence[Use], rows: PlacedRows, source: str) -> list[set[Context]]:
    """For each use: the words on either side of the source term, and all the row's words."""
    found = []
    for use in uses[:COMPARED_ROWS]:
        head, _, tail = rows.text(use.row, source).lower().partition(getattr(use, source).lower())
        before, after = _words(head), _words(tail)
        beside = {("<", word) for word in before[-1:]} | {(">", word) for word in after[:1]}
        found.append({("=", *before, "|", *after), *beside})
    return found


def sureness(
    usual: Rendered, other: Rendered, usual_contexts: Iterable[set[Context]], own: Sequence[set[Context]]
) -> float:
    is_phrase = bool(WORD_BREAK.search(usual.term if usual.term.isascii() else usual.text))
    signs = [
        _likeness(set().union(*usual_contexts), own),
        _ONE_CONCEPT * (other.cluster is not None and other.cluster == usual.cluster),
        _SEVERAL_WORDS * is_phrase,
    ]
    evidence = 1 - prod(1 - sign for sign in signs)
    aligned = other.fit * (1 if is_phrase else 1 - _ONE_ROW / other.frequency)
    alone = (_NEVER_WHOLE + (1 - _NEVER_WHOLE) * min(1, each.whole / _OFTEN_WHOLE) for each in (usual, other))
    return evidence * aligned * other.devotion**0.5 * usual.devotion**0.25 * prod(alone) ** 0.5


def _likeness(known: set[Context], own: Sequence[set[Context]]) -> float:
    """By how many of a rendering's contexts are `known`, and in what share of its rows."""
    shared = Counter(_SAME_TEXT if each[0] == "=" else _SAME_NEIGHBOUR for each in known & set().union(*own))
    doubt = prod((1 - sign) ** min(count, _MOST_SIGNS) for sign, count in sorted(shared.items()))
    return (1 - doubt) * (sum(bool(each & known) for each in own) / len(own)) ** 0.5


def _words(text: str) -> list[str]:
    return [plain for word in _WORD.findall(text) if (plain := _content(word))]


@lru_cache(100_000)
def _content(word: str) -> str:
    """Empty for grammar."""
    return word if not word.isascii() else singular(word) if is_content_word(word) else ""
