"""Judges mutual neighbours. Most are siblings or opposites, so nearness alone never makes a pair sure."""

from collections.abc import Iterator

from ruigo.nouns.synonyms import forms
from ruigo.nouns.synonyms.evidence import Evidence
from ruigo.nouns.synonyms.near import Near
from ruigo.nouns.synonyms.pairs import ABBREVIATION, NEIGHBOURS, Pair, Synonym

# Set by hand, on samples. The first six are cosines.
_TOPICS_OF_A_CLIPPING = 0.7  # where several words are clipped, which is seldom chance: 日本銀行, 日銀
_CONTEXTS_OF_A_CLIPPING = 0.05  # though it does happen: 会津戦争, 会戦
_CONTEXTS_OF_A_TRIM = 0.3  # where one is, or a suffix is dropped: 衆議院, 衆院
_CONTEXTS_OF_SYNONYMS = 0.25  # for words that are no abbreviations
_TOPICS_OF_SYNONYMS = 0.8
_CONTEXTS_TO_REVIEW = 0.1  # to be doubtful at all...
_REVIEWED_RANK = 2  # ...with this place in both lists
_DOUBT = 0.5  # what is left of a pair's strength after each sign of siblings
_WELL_ATTESTED = 60  # triples; a rarer word may just not have met its sibling in a series yet


def neighbour_pairs(evidence: Evidence) -> Iterator[Synonym]:
    candidates = {pair: near for pair, near in evidence.near.items() if _is_candidate(pair, near, evidence)}
    evidence.analyse(candidates)
    for pair, near in candidates.items():
        short, long = sorted(pair, key=len)
        numerals = [forms.numerals(evidence.tokens[text]) for text in pair]
        if numerals[0] != numerals[1] or not evidence.stand_alone(*pair):
            continue
        # A run without topics has counted no series either, so nothing could speak against a pair.
        is_fit = near.topics > 0 and not any(text.isascii() for text in pair)
        is_contrast = evidence.differ_by_a_contrast(*pair)
        strength = near.contexts / near.rank * _DOUBT**is_contrast
        if _may_abbreviate(short, long):
            is_sure = is_fit and _abbreviates(short, long, near, is_contrast, evidence)
            yield evidence.synonym(long, short, ABBREVIATION, is_sure, strength)
        elif not any(forms.has_name(evidence.tokens[text]) for text in pair):  # near names are siblings
            is_sure = is_fit and not is_contrast and _mean_the_same(pair, near, evidence)
            strength *= _DOUBT ** ((short[-1] == long[-1]) + (not near.share_class))
            yield evidence.synonym(*evidence.commoner_first(pair), NEIGHBOURS, is_sure, strength)


def _is_candidate(pair: Pair, near: Near, evidence: Evidence) -> bool:
    is_close = near.rank <= _REVIEWED_RANK and near.contexts >= _CONTEXTS_TO_REVIEW
    is_likely = (is_close and not forms.is_nested(*pair)) or _may_abbreviate(*sorted(pair, key=len))
    return is_likely and not evidence.are_coordinated(*pair) and not any(map(evidence.is_cut, pair))


def _may_abbreviate(short: str, long: str) -> bool:
    is_clipped_loan = long.startswith(short) and bool(forms.ONLY_KATAKANA.fullmatch(long))  # インフル
    return is_clipped_loan or (short[0] == long[0] and forms.is_shortening(short, long))


def _abbreviates(short: str, long: str, near: Near, is_contrast: bool, evidence: Evidence) -> bool:
    if long.startswith(short) and evidence.frequency(long.removeprefix(short)):
        return False  # the short form is a word of its own in a compound: ハンド and ボール
    clipped, thinned, dropped = forms.clipping(short, evidence.tokens[long])
    if clipped > 1:
        return near.topics >= _TOPICS_OF_A_CLIPPING and near.contexts >= (
            _CONTEXTS_OF_A_TRIM if dropped else _CONTEXTS_OF_A_CLIPPING
        )
    # A word that is thinned or dropped mostly changes the scope: 祖父母 and 祖母, 国際人道法 and 国際法.
    return near.rank == 1 and near.contexts >= _CONTEXTS_OF_A_TRIM and not (thinned or dropped or is_contrast)


def _mean_the_same(pair: Pair, near: Near, evidence: Evidence) -> bool:
    one, other = pair
    tokens = [evidence.tokens[text] for text in pair]
    if near.rank > 1 or min(map(len, pair)) < 2:
        return False
    if evidence.are_coordinated(*pair, by_commas=True):
        return False
    if near.contexts < _CONTEXTS_OF_SYNONYMS or near.topics < _TOPICS_OF_SYNONYMS:
        return False
    if forms.reading(tokens[0]) == forms.reading(tokens[1]):
        return True
    # A compound ends in its kind, so words that end alike are mostly siblings or opposites: 勝訴, 敗訴.
    return near.share_class and one[-1] != other[-1] and evidence.frequency(*pair) >= _WELL_ATTESTED
