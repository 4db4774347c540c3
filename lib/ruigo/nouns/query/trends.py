"""Frequencies from part to part: one word's trend, and the keywords of a part.

    score = log2( (per million here + 10) / (per million there + 10) )

This is the logarithm of Kilgarriff's (2009) simple maths. The test is Dunning's (1993) log-likelihood ratio.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.nouns.periods.change import false_discovery_rates, normal_tail
from ruigo.nouns.query.contrast import log_likelihood
from ruigo.nouns.query.part_measure import PartMeasure
from ruigo.nouns.query.parts import Selection
from ruigo.nouns.query.period_results import Keyword, TrendPoint
from ruigo.nouns.query.sketches import Head
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Reals
from ruigo.nouns.triples.names import NOUN

_MILLION = 1_000_000
_SMOOTHING = 10  # per million; the larger, the commoner the keywords
_LEAST_TESTED = 5  # occurrences in the two parts together, below which G² is no chi-square
_NESTED_SHARE = 0.9  # a word so often inside one longer keyword is left to that...
_OWN_SCORE = 2  # ...unless the rest of its occurrences score as much
_LONE_SHARE = 0.5  # the same for one character, which is seldom a word: the 禍 of コロナ禍


def trend(stored: Stored, head: Head, parts: Sequence[Selection], nearest: int) -> list[TrendPoint]:
    counts = stored.parts.frequencies_of(head.id if head.kind == NOUN else stored.size + head.id)
    points = []
    for part in parts:
        frequency, words = int(counts[list(part.ids)].sum()), []
        if (
            nearest
            and frequency
            and head.kind == NOUN
            and (measure := PartMeasure(stored, part)).known[head.id]
        ):
            words = measure.nearest(head.id, nearest)
        points.append(TrendPoint(part.name, frequency, frequency * _MILLION / max(1, part.words), words))
    return points


def keywords(stored: Stored, part: Selection, other: Selection, count: int, fdr: float) -> list[Keyword]:
    """What is commoner in `part`, the highest score first; of equals, in the order of the run's words."""
    counts = np.stack([stored.parts.frequencies(each) for each in (part, other)])
    sizes = np.maximum([[part.words], [other.words]], 1)
    predicates, nouns = stored.predicates.table, stored.column("word")
    # A な adjective that is a noun too has one count, which is listed once.
    is_repeat = pc.and_(predicates["takes_na"], pc.is_in(predicates["word"], nouns)).to_numpy()
    ids = np.flatnonzero((counts.sum(axis=0) >= _LEAST_TESTED) & np.append(stored.is_free, ~is_repeat))
    counts = counts[:, ids]
    per_million, ratios = counts * _MILLION / sizes, log_likelihood(counts[0], sizes[0], counts[1], sizes[1])
    scores, rates = _scores(per_million), false_discovery_rates(2 * normal_tail(np.sqrt(abs(ratios))))

    kept = np.flatnonzero((scores > 0) & (rates <= fdr))
    kept = kept[np.argsort(-scores[kept], kind="stable")]
    words = pa.chunked_array([*nouns.chunks, *predicates["word"].chunks]).take(ids[kept]).to_pylist()
    listed = np.flatnonzero(~are_fragments(words, per_million[:, kept]))[:count]
    kept, kinds = kept[listed], [NOUN] * stored.size + predicates["kind"].to_pylist()
    figures = scores, counts[0], per_million[0], counts[1], per_million[1], ratios, rates
    columns = [words[at] for at in listed], *(each[kept].tolist() for each in figures)
    return list(map(Keyword, *columns, [kinds[at] for at in ids[kept]]))


def _scores(per_million: Reals) -> Reals:
    return np.log2((per_million[0] + _SMOOTHING) / (per_million[1] + _SMOOTHING))


def are_fragments(words: list[str], per_million: Reals) -> NDArray[np.bool_]:
    """A frequency counts compounds, so 緊急事態宣言 would bring 緊急事態, 緊急, 事態 and 宣言 along."""
    places = {word: at for at, word in enumerate(words)}
    nested = [
        (places[word[start:stop]], at)
        for at, word in enumerate(words)
        for start, stop in combinations(range(len(word) + 1), 2)
        if stop - start < len(word) and word[start:stop] in places
    ]
    inner, outer = np.array(nested, np.int64).reshape(-1, 2).T
    shares = per_million[0, outer] / per_million[0, inner]
    outside = _scores(np.maximum(per_million[:, inner] - per_million[:, outer], 0))
    is_lone = np.array([len(word) == 1 for word in words], np.bool_)[inner]
    is_fragment = np.where(is_lone, shares >= _LONE_SHARE, (shares >= _NESTED_SHARE) & (outside < _OWN_SCORE))
    return np.isin(np.arange(len(words)), inner[is_fragment & (shares <= 1)])
