"""The nouns whose use differs between two parts (periods/change.py), and what each gained and lost."""

from collections.abc import Iterator

import numpy as np

from ruigo.nouns.periods.change import BEYOND_DOUBT, LEAST_USES, Side, compare_uses, false_discovery_rates
from ruigo.nouns.query.changed_contexts import ChangedContexts
from ruigo.nouns.query.part_measure import PartMeasure
from ruigo.nouns.query.parts import Selection
from ruigo.nouns.query.period_results import Change, Changes
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids

_DESCRIBED = 30  # words whose gains and losses are found, when no number of words is asked for
# A change that collocations bear out on both sides comes before one of topics alone; a noun with no
# collocations to show, such as ため, comes last of those beyond doubt. Set by reading lists.
_LEADING, _TURNOVER_WEIGHT = 100, 20
_NEIGHBOURS = 3  # gained, and lost
# A neighbour is gained if it is among so many nearest in one part, and not among so many in the other.
_NEAR, _STILL_NEAR = 10, 30
_NEAR_FRACTION = 8  # at most one in so many of a part's nouns is near


def changes(
    stored: Stored, parts: tuple[Selection, Selection], count: int | None, fdr: float, *, everything: bool
) -> Changes:
    sides = [PartMeasure(stored, part, ("vector", "moments")) for part in parts]
    words = np.flatnonzero(np.minimum(*(side.uses for side in sides)) >= LEAST_USES)
    if not len(words):
        return Changes(parts[0].name, parts[1].name, 0, 0, fdr, [])
    scores, chances = compare_uses(
        *(Side(side.uses[words], *np.hsplit(side.means("moments", words), 2)) for side in sides)
    )
    rates = false_discovery_rates(chances)
    # The collocations of every word would take too long to read.
    leading = np.argsort(-scores, kind="stable")[:_LEADING]
    contexts, excess = ChangedContexts(stored, parts, words[leading]), np.maximum(scores - BEYOND_DOUBT, 0)
    excess[leading] *= contexts.are_in_both(words[leading]) + _TURNOVER_WEIGHT * contexts.turnover(
        words[leading]
    )
    scores = np.minimum(scores, BEYOND_DOUBT) + BEYOND_DOUBT * np.log1p(excess / BEYOND_DOUBT)

    order = np.argsort(-scores, kind="stable")
    listed = (order if everything else order[rates[order] <= fdr])[:count]
    described = words[listed[: _DESCRIBED if count is None else count]]
    if not np.isin(described, words[leading]).all():
        contexts = ChangedContexts(stored, parts, described)
    gained, lost = (contexts.typical_of(side, described) for side in (1, 0))
    details = zip(gained, lost, *_neighbours(sides, described), strict=True)
    figures = (
        scores[listed],
        rates[listed],
        *(stored.parts.frequencies(part)[words[listed]] for part in parts),
    )
    found = [
        Change(stored.spellings[word], *row, *next(details, ([], [], [], [])))
        for word, *row in zip(words[listed].tolist(), *(each.tolist() for each in figures), strict=True)
    ]
    return Changes(parts[0].name, parts[1].name, len(words), int(np.count_nonzero(rates <= fdr)), fdr, found)


def _neighbours(sides: list[PartMeasure], words: Ids) -> Iterator[list[list[str]]]:
    """Those that each word gained, and then those that it lost."""
    # In a tiny vocabulary, every word would be near.
    reach = min(_STILL_NEAR, *(int(side.are_common.sum()) // _NEAR_FRACTION for side in sides))
    lists = [[side.nearest(word, reach) for word in words.tolist()] for side in sides]
    for own, others in (lists[::-1], lists):
        yield [
            [word for word in near[:_NEAR] if word not in far][:_NEIGHBOURS]
            for near, far in zip(own, others, strict=True)
        ]
