"""The collocations that some nouns have more of in one part than in another, by log-likelihood ratio."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.nouns.by_word.lists import ranks_in_lists
from ruigo.nouns.query.contrast import CRITICAL, log_likelihood
from ruigo.nouns.query.excerpts import Excerpt
from ruigo.nouns.query.parts import Selection
from ruigo.nouns.query.period_results import ChangedContext
from ruigo.nouns.query.sketches import phrase_of
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids, Reals
from ruigo.nouns.triples.names import KEPT_EXAMPLES, SURE

_LISTED = 3  # for each word and part
_KEYS = ["id", "relation", "context"]
_TELLING = 3.84  # the G² that chance exceeds once in twenty times
_LIGHT_VERBS = [
    "する",
    "なる",
    "ある",
    "いる",
    "できる",
]  # which say little without the rest of their sentence


class ChangedContexts:
    def __init__(self, stored: Stored, parts: tuple[Selection, Selection], words: Ids) -> None:
        self._stored, self._parts = stored, parts
        rows = stored.run.rows("collocations", words.tolist(), [*_KEYS, "count", "excerpts", "parts"])
        # The test of change is of nouns that stand alone.
        rows = rows.filter(pc.field("relation") != "compound")
        self._rows = rows = rows.sort_by([(name, "ascending") for name in _KEYS])
        self._owners, self._sums = rows["id"].to_numpy(), [part.sums(rows["parts"]) for part in parts]
        self._counts = [np.minimum(sums["count"], _most_sentences(rows)) for sums in self._sums]
        totals = [np.bincount(self._owners, counts)[self._owners] for counts in self._counts]
        self._ratios = log_likelihood(self._counts[0], totals[0], self._counts[1], totals[1])
        first, second = (
            counts / np.maximum(all_of, 1) for counts, all_of in zip(self._counts, totals, strict=True)
        )
        self._leads = first - second, second - first  # of each part, in its share of the word's collocations

    def are_in_both(self, words: Ids) -> NDArray[np.bool_]:
        """Whether a word has collocations in both parts."""
        first, second = (np.isin(words, self._owners[counts > 0]) for counts in self._counts)
        return first & second

    def turnover(self, words: Ids) -> Reals:
        """The geometric mean of the shares of a word's collocations that it significantly lost and gained."""
        lost, gained = (
            np.bincount(self._owners, np.maximum(leads, 0) * (self._ratios >= CRITICAL), self._stored.size)[
                words
            ]
            for leads in self._leads
        )
        return np.sqrt(lost * gained)

    def typical_of(self, side: int, words: Ids) -> list[list[ChangedContext]]:
        """For each word, those of the first part (0) or the second (1), with examples from there."""
        kept = self._most_typical(side)
        kept = kept[np.isin(self._owners[kept], words)]
        rows = self._rows.take(kept)
        examples = self._stored.excerpts.in_part(rows["parts"], self._parts[side], _LISTED)
        found: dict[int, list[ChangedContext]] = {word: [] for word in words.tolist()}
        for at, row, choice in zip(kept, rows.select(_KEYS).to_pylist(), examples, strict=True):
            phrase = phrase_of(self._stored, row["relation"], row["context"])
            first, second = (int(sums["count"][at]) for sums in self._sums)
            shown = _example(choice, found[row["id"]])
            found[row["id"]].append(
                ChangedContext(row["relation"], row["context"], phrase, first, second, *shown)
            )
        return list(found.values())

    def _most_typical(self, side: int) -> Ids:
        """A weak context is listed only if there is no other."""
        is_light = pc.is_in(self._rows["context"], pa.array(_LIGHT_VERBS)).to_numpy()
        is_weak = (self._counts[side] == 1) | (self._ratios < _TELLING) | is_light
        kept = np.flatnonzero((self._leads[side] > 0) & (self._sums[side]["trust"] >= SURE))
        kept = kept[np.lexsort((-self._ratios[kept], is_weak[kept], self._owners[kept]))]
        return kept[ranks_in_lists(self._owners[kept]) < np.where(is_weak[kept], 1, _LISTED)]


def _most_sentences(rows: pa.Table) -> Ids:
    """With fewer examples than could be kept, a collocation has no other sentences, however often seen."""
    examples = pc.list_value_length(rows["excerpts"]).to_numpy()
    return np.where((examples > 0) & (examples < KEPT_EXAMPLES), examples, rows["count"].to_numpy())


def _example(choice: list[Excerpt], earlier: list[ChangedContext]) -> tuple:
    """The best that no earlier context of the word has taken."""
    if not choice:
        return None, None, None, None
    taken = {context.example for context in earlier}
    text, file, line, noun, context = min(choice, key=lambda each: each.text in taken)
    return text, (*noun, *context), file, line
