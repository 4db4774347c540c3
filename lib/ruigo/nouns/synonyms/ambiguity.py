"""Which short forms also stand for something else, so that a search for a full form must not find them."""

from collections import defaultdict
from collections.abc import Sequence

from ruigo.nouns.synonyms.pairs import ABBREVIATION, ACCEPT, LISTED, REJECT, SPELLING, Synonym

_RIVAL_STRENGTH = 0.5  # of the pair's own, for a doubtful full form to count as another sense. Set by hand
_SAME_THING = 0.6  # the share of the shorter name's characters that two names of one thing have in common


def with_ambiguity(pairs: Sequence[Synonym]) -> list[Synonym]:
    """A lone character (米) is always ambiguous. So is a short form with unlike full forms (EPA)."""
    full_forms: dict[str, list[Synonym]] = defaultdict(list)
    for each in pairs:
        if each.kind in (ABBREVIATION, LISTED) and each.decision != REJECT:
            full_forms[each.second].append(each)
    synonyms = {each.pair for each in pairs if each.sure}

    def is_rival(own: Synonym, other: Synonym) -> bool:
        counts = other.sure or (own.decision != ACCEPT and other.strength >= _RIVAL_STRENGTH * own.strength)
        names = sorted((own.first, other.first))
        return counts and tuple(names) not in synonyms and not _name_one_thing(*names)

    def is_ambiguous(own: Synonym) -> bool:
        rivals = full_forms.get(own.second, []) if own.kind in (ABBREVIATION, LISTED) else []
        return len(own.second) == 1 or any(is_rival(own, other) for other in rivals)

    return [
        each._replace(ambiguous=each.sure and each.kind != SPELLING and is_ambiguous(each)) for each in pairs
    ]


def _name_one_thing(one: str, other: str) -> bool:
    """核不拡散条約 and 核拡散防止条約."""
    shared = len(set(one) & set(other))
    return shared >= _SAME_THING * min(len(set(one)), len(set(other)))
