"""The nouns whose use differs between two parts (periods/change.py), and what each gained and lost."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.by_word.lists import ranks_in_lists
from ruigo.nouns.periods.change import LEAST_USES, Side, compare_uses, false_discovery_rates
from ruigo.nouns.query.contrast import log_likelihood
from ruigo.nouns.query.part_measure import PartMeasure
from ruigo.nouns.query.parts import Selection
from ruigo.nouns.query.period_results import Change, ChangedContext, Changes
from ruigo.nouns.query.sketches import phrase_of
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.names import KEPT_EXAMPLES, SURE

DESCRIBED = 30  # words whose gains and losses are found, when no number of words is asked for
_CONTEXTS = 3  # gained, and lost
_NEIGHBOURS = 3  # the same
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
    order = np.argsort(-scores, kind="stable")
    listed = (order if everything else order[rates[order] <= fdr])[:count]
    described = words[listed[: DESCRIBED if count is None else count]]
    details = zip(*_contexts(stored, parts, described), *_neighbours(stored, sides, described), strict=True)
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


def _neighbours(stored: Stored, sides: list[PartMeasure], words: Ids) -> Iterator[list[list[str]]]:
    """Those that each word gained, and then those that it lost."""
    # In a tiny vocabulary, every word would be near.
    reach = min(_STILL_NEAR, *(int(side.are_common.sum()) // _NEAR_FRACTION for side in sides))
    lists = [[[other for other, _ in near] for near in side.nearest(words, reach)] for side in sides]
    for own, others in (lists[::-1], lists):
        yield [
            [stored.spellings[word] for word in near[:_NEAR] if word not in far][:_NEIGHBOURS]
            for near, far in zip(own, others, strict=True)
        ]


def _contexts(
    stored: Stored, parts: tuple[Selection, Selection], words: Ids
) -> Iterator[list[list[ChangedContext]]]:
    """Those that each word gained, and then those that it lost, by falling log-likelihood ratio."""
    columns = ["id", "relation", "context", "count", "excerpts", "parts"]
    rows = stored.run.rows("collocations", words.tolist(), columns).filter(pc.field("relation") != "compound")
    rows = rows.sort_by([(name, "ascending") for name in columns[:3]])
    owners, cells = rows["id"].to_numpy(), [part.triple_cells(rows["parts"]) for part in parts]
    counts, trust = (
        [np.bincount(at, each[name], rows.num_rows).astype(np.int64) for each, at in cells]
        for name in ("count", "trust")
    )
    distinct = [np.minimum(each, _most_sentences(rows)) for each in counts]
    totals = [np.bincount(owners, each)[owners] for each in distinct]
    ratios = log_likelihood(distinct[0], totals[0], distinct[1], totals[1])
    leaning = np.sign(distinct[1] * totals[0] - distinct[0] * totals[1])
    for side, sign in ((1, 1), (0, -1)):
        kept = np.flatnonzero((leaning == sign) & (trust[side] >= SURE))
        is_single = distinct[side] == 1  # and so listed only if there is no other
        kept = kept[np.lexsort((-ratios[kept], is_single[kept], owners[kept]))]
        kept = kept[ranks_in_lists(owners[kept]) < np.where(is_single[kept], 1, _CONTEXTS)]
        chosen = rows.take(kept)
        examples = stored.excerpts.in_part(chosen["parts"], parts[side], 1)
        found: dict[int, list[ChangedContext]] = {word: [] for word in words.tolist()}
        for at, row, best in zip(kept, chosen.select(columns[:3]).to_pylist(), examples, strict=True):
            shown = next(
                ((each.text, (*each.noun, *each.context), each.file, each.line) for each in best), (None,) * 4
            )
            phrase = phrase_of(stored, row["relation"], row["context"])
            both = int(counts[0][at]), int(counts[1][at])
            found[row["id"]].append(ChangedContext(row["relation"], row["context"], phrase, *both, *shown))
        yield list(found.values())


def _most_sentences(rows: pa.Table) -> Ids:
    """With fewer examples than could be kept, a collocation has no other sentences, however often seen."""
    examples = pc.list_value_length(rows["excerpts"]).to_numpy()
    return np.where((examples > 0) & (examples < KEPT_EXAMPLES), examples, rows["count"].to_numpy())
