"""Acronyms and their full forms: 経済連携協定(EPA), or in speech 国際原子力機関、IAEA."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ruigo.nouns.synonyms.evidence import Evidence
from ruigo.nouns.synonyms.forms import has_personal_name, is_acronym
from ruigo.nouns.synonyms.mentions import Mentions
from ruigo.nouns.synonyms.pairs import ABBREVIATION, Synonym

# Set by hand, on samples. A pair's weight is its glosses in brackets, with the weaker signs at a discount.
_WEAK_SIGN = 0.5  # いわゆる, or a comma, which may just as well part two items of a list
_ESTABLISHED = 2  # above this weight, a pair with a bracket among its signs needs no telling form
_LETTERS_PER_NOUN = 2  # but with so many, its full form is just the end of a phrase: 開発目標(SDGs)
_OWN_SHARE = 0.5  # of its acronym's weight, for any other pair
_LEAST_FULL_FORM = 5  # characters; a shorter one is mostly the kind of thing meant: 条約(CSC)
_LEAST_UNBRACKETED = 6  # characters, since any word may stand before a comma
_LEAST_WORDS = 3  # in the full form of three letters or more, which else names a source: お知らせ(PDF)


def acronym_pairs(evidence: Evidence) -> Iterator[Synonym]:
    candidates = list(_candidates(evidence))
    evidence.analyse((full,) for _, full, _ in candidates)
    forms: dict[str, dict[str, float]] = defaultdict(dict)  # the weight of each full form, by acronym
    totals: Counter[str] = Counter()  # the brackets of each full form, with any acronym
    for acronym, full, counts in candidates:
        if evidence.stand_alone(full):
            forms[acronym][full] = _weight(counts)
            totals[full] += counts.brackets
    for acronym, weights in forms.items():
        ranked = sorted(weights, key=lambda full: (-weights[full], len(full), full))
        total = sum(weights.values())
        for at, full in enumerate(ranked):
            counts, weight = evidence.counts(acronym, full), weights[full]
            if counts.brackets and weight > _ESTABLISHED:
                is_sure = _nouns(full, evidence) * _LETTERS_PER_NOUN > sum(map(str.isalpha, acronym))
                is_sure &= not _differs_in_scope(full, ranked[:at])
            else:
                is_sure = weight > _OWN_SHARE * total and _is_telling(acronym, full, evidence)
            is_sure &= counts.brackets >= _OWN_SHARE * totals[full] and acronym not in full
            is_sure &= counts.series <= counts.brackets + counts.so_called
            yield evidence.synonym(full, acronym, ABBREVIATION, is_sure, weight / (total + _ESTABLISHED))


def _candidates(evidence: Evidence) -> Iterator[tuple[str, str, Mentions]]:
    for pair, counts in evidence.mentions.items():
        acronym, full = pair if pair[0].isascii() else pair[::-1]
        least = 2 if counts.brackets else _LEAST_UNBRACKETED
        if is_acronym(acronym) and not full.isascii() and len(full) >= least and _weight(counts) >= 1:
            yield acronym, full, counts


def _weight(counts: Mentions) -> float:
    """Commas count for nothing between words that are also joined by と or や."""
    return counts.brackets + _WEAK_SIGN * (counts.so_called + counts.commas * (not counts.series))


def _nouns(full: str, evidence: Evidence) -> int:
    return sum(token.pos[0] == "名詞" for token in evidence.tokens[full])


def _differs_in_scope(full: str, commoner: Sequence[str]) -> bool:
    """日韓経済連携協定 is just one 経済連携協定."""
    return any(full.endswith(other) or other.endswith(full) for other in commoner)


def _is_telling(acronym: str, full: str, evidence: Evidence) -> bool:
    """Whether the forms make up for a weak gloss."""
    weight, tokens = _weight(evidence.counts(acronym, full)), evidence.tokens[full]
    # Two letters stand for many things, and a number mostly marks a model or a meeting: 迎撃ミサイル、PAC3.
    is_specific = (len(acronym) > 2 and acronym.isalpha()) or weight > 2 * _ESTABLISHED
    is_spelled_out = len(tokens) >= min(_LEAST_WORDS, len(acronym))
    # With many more nouns than letters, it is mostly a branch of what the acronym names.
    is_spelled_out &= _nouns(full, evidence) <= len(acronym) + weight
    is_spelled_out &= len(full) >= max(_LEAST_FULL_FORM, len(acronym))
    if not (is_specific and is_spelled_out) or has_personal_name(tokens):  # a player's team, say
        return False
    return evidence.is_usual_sense(acronym, full, weight)
