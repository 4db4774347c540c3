"""A noun's neighbours by sense. sense_groups.py finds the senses, and sense_contexts.py their contexts.

    share(s) = the word's count in the contexts of s / its count in the contexts of all of its senses

Only the word's stored contexts count, which are its most telling. Each goes whole to one sense, or to none.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ruigo.nouns.by_word.lists import few_compounds
from ruigo.nouns.by_word.spelling import Spellings
from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.lexicon.finding import Match
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query import describe
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.query.lists import NeighbourLists, Wanted
from ruigo.nouns.query.results import Context, Neighbour, NounSense
from ruigo.nouns.query.sense_contexts import Usage, divide, sense_fits
from ruigo.nouns.query.sense_groups import choose_witnesses, sense_centres
from ruigo.nouns.sparse import Ids, Reals

_TELLING_CONTEXTS = 6  # given for each sense
# Nouns that only take the same names in compounds (神奈川新聞, 神奈川県警) would pass for a sense.
_COMPOUND_WEIGHT = 0.55
_LEAST_SHARED = 4  # contexts, for a noun to be a witness
_SHARERS = 3000  # nouns with the most overlap, among which witnesses and neighbours are sought
_CANDIDATES = 100  # sharers measured for each sense, or twice the neighbours wanted if that is more


class _Sharers(NamedTuple):
    words: Ids
    shared: Reals  # their weights of the word's contexts


class SenseLists:
    def __init__(self, measure: WordMeasure, lists: NeighbourLists) -> None:
        self._measure, self._stored, self._lists = measure, measure.stored, lists

    def of(self, match: Match, wanted: Wanted) -> list[NounSense]:
        """The largest share first. What is `wanted` changes the neighbours, and never the senses."""
        word, words = match.id, np.array([match.id])
        # An ending's senses are not those of the word that it stands in for: 輸入米 is never America.
        stands_in = not match.is_same_word
        contexts = {} if stands_in else describe.contexts_of(self._stored, "word_contexts", word, word)
        is_divisible = contexts and not self._lists.is_thin(words)[0]
        if is_divisible and (senses := self._several(word, contexts, wanted)):
            return senses
        telling = self._most_telling(word, contexts.values(), [each.weight for each in contexts.values()])
        (neighbours,) = self._lists.of(words, wanted, indirect=stands_in)
        return [NounSense(1.0 if contexts else None, telling, neighbours)]

    def _several(self, word: int, by_id: dict[int, Context], wanted: Wanted) -> list[NounSense]:
        """Empty for a word of one sense."""
        contexts = list(by_id.values())
        scaled = [each.weight * (_COMPOUND_WEIGHT if each.relation == "compound" else 1) for each in contexts]
        weights = unit(np.array([scaled], np.float32))[0]
        sharers = self._sharers(word, np.array(list(by_id)), weights)
        vectors = self._vectors(sharers.words)
        # Compounds that borrow the word's classes have its vector in theirs, whichever sense they are of.
        trust = self._trust(sharers.words) * (self._stored.lenders[sharers.words] != word)
        witnesses = choose_witnesses(weights, sharers.shared, trust)
        centres = sense_centres(weights, sharers.shared[witnesses], vectors[witnesses])
        precedes = np.array([each.phrase.endswith("〜") for each in contexts])
        division = divide(Usage(weights, precedes, sharers.shared, vectors, trust), centres)
        if division is None:
            return []
        owns = division.overlaps > 0
        counts = owns @ np.array([each.count for each in contexts])
        candidates = self._candidates(word, sharers, weights * owns, wanted)
        belong = sense_fits(division.centres, self._vectors(candidates)) > 0
        return [
            NounSense(
                float(counts[sense] / counts.sum()),
                self._most_telling(word, contexts, division.overlaps[sense].tolist()),
                self._nearest(word, candidates[belong[sense]], wanted),
            )
            for sense in np.argsort(-counts, kind="stable").tolist()
        ]

    def _sharers(self, word: int, contexts: Ids, weights: Reals) -> _Sharers:
        """The join over shared contexts, for one word."""
        attested = self._stored.attested
        rows = self._measure.space.contexts(np.arange(attested))
        is_own, slots = np.zeros(rows.width, np.bool_), np.zeros(rows.width, np.int64)
        is_own[contexts], slots[contexts] = True, np.arange(len(contexts))
        cells = np.flatnonzero(is_own[rows.columns[: rows.starts[attested]]])
        lengths = np.diff(np.searchsorted(cells, rows.starts[: attested + 1]))
        others, columns = np.repeat(np.arange(attested), lengths), slots[rows.columns[cells]]
        overlaps = np.bincount(others, rows.values[cells] * weights[columns], attested)
        offered = np.flatnonzero((lengths >= _LEAST_SHARED) & self._stored.is_free[:attested])
        offered = offered[offered != word]
        scores = overlaps[offered] * self._trust(offered)
        best = np.sort(offered[np.argsort(-scores, kind="stable")[:_SHARERS]])
        kept = np.isin(others, best)
        shared = np.zeros((len(best), len(contexts)), np.float32)
        shared[np.repeat(np.arange(len(best)), lengths[best]), columns[kept]] = rows.values[cells[kept]]
        return _Sharers(best, shared)

    def _candidates(self, word: int, sharers: _Sharers, owned: Reals, wanted: Wanted) -> Ids:
        """A lesser sense's neighbours lie far down the plain list, so its contexts and classes offer more."""
        stored = self._stored
        length = max(wanted.length, stored.run.settings["neighbours"]["stored"])
        (plain,) = self._lists.of(np.array([word]), wanted._replace(length=length))
        nearest = [match.id for match in stored.matches([each.word for each in plain]) if match]
        found = [np.array(nearest, np.int64), stored.members.take(stored.classes.row(word)).columns]
        is_frequent = stored.frequencies[sharers.words] >= wanted.min_frequency
        for overlaps in owned @ sharers.shared[is_frequent].T:
            best = np.argsort(-overlaps, kind="stable")[: max(_CANDIDATES, 2 * wanted.length)]
            found.append(sharers.words[is_frequent][best])
        others = np.unique(np.concatenate(found))
        kept = stored.may_neighbour(word, others) & (stored.frequencies[others] >= wanted.min_frequency)
        return others[kept & (others != word) & (wanted.everything | (others < stored.attested))]

    def _nearest(self, word: int, others: Ids, wanted: Wanted) -> list[Neighbour]:
        if not len(others):
            return []
        stored, owners = self._stored, np.full(len(others), word)
        distances, sources = self._measure.between_words(
            Pairs(owners, others, np.zeros(len(others), np.bool_))
        )
        order = np.argsort(distances, kind="stable")[: np.count_nonzero(~np.isnan(distances))]
        if not wanted.everything:
            spellings = Spellings([stored.spellings[each] for each in (word, *others.tolist())])
            order = order[
                few_compounds(owners[order], spellings.is_compound_of(order + 1, np.zeros_like(order)))
            ]
        columns = (each[order[: wanted.length]].tolist() for each in (others, distances, sources))
        return [
            Neighbour(
                stored.spellings[other], distance, self._measure.source(code), int(stored.frequencies[other])
            )
            for other, distance, code in zip(*columns, strict=True)
        ]

    def _trust(self, words: Ids) -> Reals:
        """A rare noun has so few contexts that any which it shares look weighty."""
        return self._measure.space.evidence[words].astype(np.float32)

    def _vectors(self, words: Ids) -> Reals:
        return unit(self._measure.space.joint_vectors(words))

    def _most_telling(self, word: int, contexts: Iterable[Context], scores: list[float]) -> list[Context]:
        ranked = sorted(zip(scores, contexts, strict=True), key=lambda pair: -pair[0])
        telling = [context for score, context in ranked[:_TELLING_CONTEXTS] if score > 0]
        return describe.illustrated(self._stored, word, telling)
