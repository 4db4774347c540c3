"""Other names that the text gives in brackets or after いわゆる.

Most brackets hold something else: a reading, a place, a date or the kind of thing, as in 文化(元号). So a
gloss is sure only with a second sign: its form, its sound, or the same gloss the other way round.
"""

import re
from collections import Counter
from collections.abc import Iterator

from ruigo.nouns.synonyms import forms
from ruigo.nouns.synonyms.evidence import Evidence
from ruigo.nouns.synonyms.pairs import ABBREVIATION, GLOSS, TRANSLITERATION, Pair, Synonym
from ruigo.nouns.triples.side_by_side import CUT
from ruigo.text.sounds import english_sounds, katakana_sounds

# Set by hand, on samples.
_OWN_SHARE = 0.5  # of each word's glosses, for the pair; a place or a kind glosses many words
_REPEATED = 2  # glosses, to be no accident
_ONE_WAY = 0.2  # of its strength, for a gloss that is never turned round and so mostly names a kind
_LEAST_TERM = 3  # characters; a shorter common noun is glossed in some special sense: 帽子(親指)
_LEAST_LOANWORD = 4  # characters; the sounds of shorter words agree by chance
_LATIN = re.compile("[A-Za-z]")
_LATIN_WORD = re.compile("[A-Za-z][a-z]{3,}|[A-Z]{4,}")


def transliterations(evidence: Evidence) -> Iterator[Synonym]:
    pairs = [
        (kana, latin)
        for (latin, kana), counts in evidence.mentions.items()
        if counts.brackets and _LATIN_WORD.fullmatch(latin) and forms.ONLY_KATAKANA.fullmatch(kana)
    ]
    sounds = katakana_sounds([kana for kana, _ in pairs]), english_sounds([latin for _, latin in pairs])
    for (kana, latin), one, other in zip(pairs, *sounds, strict=True):
        if one == other:
            yield evidence.synonym(kana, latin, TRANSLITERATION, len(kana) >= _LEAST_LOANWORD, 1)


def gloss_pairs(evidence: Evidence) -> Iterator[Synonym]:
    glosses = {
        pair: count
        for pair, counts in evidence.mentions.items()
        if (count := counts.brackets + counts.so_called) and CUT not in pair
    }
    totals: Counter[str] = Counter()
    for (one, other), count in glosses.items():
        totals[one] += count
        totals[other] += count
    shares = {pair: count / max(totals[pair[0]], totals[pair[1]]) for pair, count in glosses.items()}
    candidates = [pair for pair in glosses if _is_candidate(pair, glosses[pair], shares[pair], evidence)]
    evidence.analyse(candidates)
    for pair in candidates:
        short, long = sorted(pair, key=len)
        strength = shares[pair] * glosses[pair] / (glosses[pair] + _REPEATED)
        if not evidence.stand_alone(*pair):
            continue
        is_fit = not evidence.are_coordinated(*pair)
        if forms.is_shortening(short, long):
            is_sure = is_fit and _abbreviates(short, long, evidence)
            yield evidence.synonym(long, short, ABBREVIATION, is_sure, strength)
        elif not any(forms.is_reading(one, evidence.tokens[other]) for one, other in (pair, pair[::-1])):
            is_sure = is_fit and _is_other_name(pair, shares[pair], evidence)
            if not evidence.mentions[pair].both_ways:
                strength *= _ONE_WAY
            yield evidence.synonym(*evidence.commoner_first(pair), GLOSS, is_sure, strength)


def _is_candidate(pair: Pair, count: int, share: float, evidence: Evidence) -> bool:
    if forms.is_shortening(*sorted(pair, key=len)):
        return True
    counts = evidence.mentions[pair]
    is_supported = pair in evidence.near or counts.both_ways
    return bool(is_supported or (count >= _REPEATED and share >= _OWN_SHARE)) and not forms.is_nested(*pair)


def _abbreviates(short: str, long: str, evidence: Evidence) -> bool:
    """The short form comes second. The other order mostly narrows: 食道癌(食道噴門癌)."""
    counts = evidence.counts(short, long)
    after_long = counts.so_called + (counts.forward if long < short else counts.backward)
    is_usual = evidence.is_usual_sense(short, long, counts.brackets + counts.so_called)
    # Merely to leave out a word may give a broader term: 婦人参政権運動(婦人運動).
    clipped, thinned, _ = forms.clipping(short, evidence.tokens[long])
    return after_long >= (1 if clipped or thinned else _REPEATED) and is_usual and not long.isascii()


def _is_other_name(pair: Pair, share: float, evidence: Evidence) -> bool:
    counts = evidence.mentions[pair]
    # A name in Latin letters beside another is mostly that of a site or a product: 読売新聞(YOMIURI).
    if min(map(len, pair)) < 2 or _LATIN.search("".join(pair)) or evidence.differ_by_a_contrast(*pair):
        return False
    if not counts.both_ways or share < _OWN_SHARE or not evidence.is_usual_sense(*pair, counts.brackets):
        return False
    # A loanword is mostly glossed by its translation, so once each way will do: ペスト(黒死病).
    is_loan = sum(bool(forms.ONLY_KATAKANA.fullmatch(text)) for text in pair) == 1
    has_name = any(forms.has_name(evidence.tokens[text]) for text in pair)
    is_specific = is_loan or has_name or min(map(len, pair)) >= _LEAST_TERM
    return is_specific and (counts.brackets > _REPEATED or (is_loan and not has_name))
