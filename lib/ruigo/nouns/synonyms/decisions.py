"""The user's decisions, which overrule the evidence under any spelling of either word."""

from collections.abc import Iterator, Sequence

from ruigo.errors import RuigoError
from ruigo.nouns.synonyms.forms import is_acronym, is_shortening
from ruigo.nouns.synonyms.pairs import (
    ABBREVIATION,
    ACCEPT,
    LISTED,
    REJECT,
    SPELLING,
    Pair,
    Synonym,
    unordered,
)
from ruigo.nouns.synonyms.variants import Variants
from ruigo.readers.glossary import Glossary


def with_decisions(found: Sequence[Synonym], glossary: Glossary, variants: Variants) -> list[Synonym]:
    """Each decision has a row in the user's own spellings, in place of the row that it settles."""
    by_pair = {each.pair: each for each in found}
    decided = [_decided(pair, decision, by_pair, variants) for pair, decision in _decisions(glossary)]
    rejected = {_key(each.pair, variants) for each in decided if each.decision == REJECT}
    for each in decided:
        if each.sure and _key(each.pair, variants) in rejected:
            raise RuigoError(
                f"the pair {each.first} / {each.second} is accepted in one spelling "
                "and rejected in another; remove one of them"
            )
    own, settled = {each.pair for each in decided}, {_key(each.pair, variants) for each in decided}
    undecided = (each for each in found if each.pair not in own)
    # A word's safe spellings all have one key, and a decision on one of them settles no other.
    kept = [each for each in undecided if each.kind == SPELLING or _key(each.pair, variants) not in settled]
    return [*kept, *decided]


def _decisions(glossary: Glossary) -> Iterator[tuple[Pair, str]]:
    for decision, pairs in ((ACCEPT, glossary.accepted), (REJECT, glossary.rejected)):
        for pair in sorted({unordered(*pair) for pair in pairs if pair[0] != pair[1]}):
            yield pair, decision


def _key(pair: Pair, variants: Variants) -> Pair:
    return unordered(*(variants.head(text).casefold() for text in pair))


def _decided(pair: Pair, decision: str, found: dict[Pair, Synonym], variants: Variants) -> Synonym:
    short, long = sorted(pair, key=lambda text: (not is_acronym(text), len(text)))
    kind = ABBREVIATION if is_acronym(short) or is_shortening(short, long) else LISTED
    frequency = min(variants.frequencies.get(text, 0) for text in pair)
    row = Synonym(long, short, kind, False, "", 1.0, frequency)
    known = found.get(pair) or found.get(unordered(*map(variants.head, pair)))
    if known and known.kind != SPELLING:
        keeps_order = len(short) == 1 or variants.head(long) == known.first
        first, second = (long, short) if keeps_order else (short, long)
        row = known._replace(first=first, second=second)
    elif known and known.pair == pair:
        row = known
    return row._replace(sure=decision == ACCEPT, decision=decision)
