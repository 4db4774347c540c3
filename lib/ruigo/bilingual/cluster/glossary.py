"""The user's decisions that shape the graph, under the keys that the run's terms have."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import pyarrow as pa
from scipy.cluster.hierarchy import DisjointSet

from ruigo.bilingual.align.matches import SPELLING, spelling_columns
from ruigo.bilingual.cluster.names import term_name
from ruigo.errors import RuigoError
from ruigo.readers.decisions import APPROVING, FORBIDDEN_TERM, PREFERRED, Decision, Pair
from ruigo.readers.glossary import Glossary
from ruigo.text.variants import english_readings, term_keys

# What the glossary's pairs have beside their spellings. A spelling with a greater claim is the headword.
_STANDING = pa.schema({"approved": pa.bool_(), "ja_claim": pa.int32(), "en_claim": pa.int32()})
GIVEN = pa.unify_schemas([SPELLING, _STANDING])
_APPROVED_CLAIM, _PREFERRED_CLAIM = 1, 2


@dataclass(frozen=True)
class Rules:
    """It holds no notes, as the clustering stages are redone whenever it changes."""

    # The columns of GIVEN, for true translations: approved or forbidden terms.
    accepted: Mapping[str, Sequence]
    forbidden: Sequence[tuple[str, str]]  # two terms' names, both ways round
    # The keys of accepted pairs that may share no sense, since in a chain they would join a forbidden pair.
    solitary: Sequence[tuple[str, str]]
    concepts: Sequence[Sequence[Pair]]  # the keys of the pairs that the user puts in one concept

    @classmethod
    def of(cls, glossary: Glossary, *, variants: bool) -> "Rules":
        rows = [row for row in glossary.rows if row.verdict in (*APPROVING, FORBIDDEN_TERM)]
        accepted = spelling_columns([row.one for row in rows], [row.other for row in rows], variants=variants)
        keys = list(zip(accepted["ja_key"], accepted["en_key"], strict=True))
        forbidden = sorted({names for pair in glossary.rejected for names in _names(*pair, variants)})
        solitary = _solitary(rows, keys, forbidden)
        return cls(_with_standing(rows, accepted), forbidden, solitary, _concepts(rows, keys))


def readings(text: str, *, variants: bool) -> set[str]:
    """The names that a term may have: one in Latin letters may belong to either language."""
    english = (term_name("en", key) for key in english_readings(text, variants=variants))
    return {term_name("ja", *term_keys("ja", [text], variants=variants)), *english}


def _with_standing(rows: Sequence[Decision], spellings: Mapping[str, Sequence]) -> dict[str, Sequence]:
    """Approved English is put in its dictionary form like any other, unless that may be a forbidden one."""
    keys = spellings["en_key"]
    doubtful = {key for row, key in zip(rows, keys, strict=True) if row.verdict == FORBIDDEN_TERM}
    claims = [
        _PREFERRED_CLAIM if row.verdict == PREFERRED else _APPROVED_CLAIM * (row.verdict in APPROVING)
        for row in rows
    ]
    english = [
        claim if claim == _PREFERRED_CLAIM or key in doubtful else 0
        for claim, key in zip(claims, keys, strict=True)
    ]
    forms = zip(rows, english, spellings["en_form"], strict=True)
    return {
        **spellings,
        "en_form": [row.other if claim else form for row, claim, form in forms],
        "approved": [row.verdict in APPROVING for row in rows],
        "ja_claim": claims,
        "en_claim": english,
    }


def _concepts(rows: Sequence[Decision], keys: Sequence[Pair]) -> list[list[Pair]]:
    """A pair is one link. So it joins the concepts that approve it, and stays out of one that forbids it."""
    taken = {pair for row, pair in zip(rows, keys, strict=True) if row.verdict in APPROVING}
    labelled: dict[str, list[Pair]] = defaultdict(list)
    for row, pair in zip(rows, keys, strict=True):
        if row.concept and (row.verdict in APPROVING or pair not in taken):
            labelled[row.concept].append(pair)
            taken.add(pair)  # nor may a pair that two concepts forbid join them
    joined = DisjointSet(pair for pairs in labelled.values() for pair in pairs)
    for first, *others in labelled.values():
        for other in others:
            joined.merge(first, other)
    return sorted(map(sorted, joined.subsets()))


def _names(one: str, other: str, variants: bool) -> Iterator[tuple[str, str]]:
    """Every way to read a forbidden pair."""
    ja_keys = term_keys("ja", [one, other], variants=variants)
    if ja_keys[0] == ja_keys[1] and not (one.isascii() or one.lower() == other.lower()):
        raise RuigoError(
            f"{one} and {other} are forbidden to meet, but count as spellings of one term; "
            "remove the pair, or --set units.variants=false"
        )
    for first, second in product(readings(one, variants=variants), readings(other, variants=variants)):
        if first != second:
            yield from ((first, second), (second, first))


def _solitary(
    rows: Sequence[Decision], keys: Sequence[Pair], forbidden: Sequence[tuple[str, str]]
) -> list[tuple[str, str]]:
    links = [(term_name("ja", ja), term_name("en", en)) for ja, en in keys]
    if clashes := set(links).intersection(forbidden):
        row = rows[links.index(min(clashes))]
        said = "accepted" if row.verdict in APPROVING else "a forbidden term"
        raise RuigoError(
            f"the pair {row.one} / {row.other} is {said} in one spelling "
            "and rejected in another; remove one of them"
        )
    chains = DisjointSet(name for pair in [*links, *forbidden] for name in pair)
    for link in links:
        chains.merge(*link)
    torn = {chains[one] for one, other in forbidden if chains.connected(one, other)}
    return [pair for pair, (ja, _) in zip(keys, links, strict=True) if chains[ja] in torn]
