"""Finds a run's verbs and adjectives, in any spelling or inflection."""

from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.lexicon.finding import MAX_WORD_CHARACTERS
from ruigo.nouns.lexicon.predicates import dictionary_form, predicate_keys
from ruigo.nouns.query.results import Neighbour
from ruigo.nouns.sparse import Ids
from ruigo.store.run import Run
from ruigo.text.characters import normalise_query
from ruigo.text.japanese import analyser

_SOURCE = "corpus"  # of every distance between predicates


class Predicates:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.table = run.table("predicates").combine_chunks()

    def row(self, predicate: int) -> dict:
        return self.table.slice(predicate, 1).to_pylist()[0]

    def spelled(self, text: str) -> list[int]:
        """Those of which the corpus has this very form."""
        found: set[int] = set()
        for lists in (self.table["spellings"], self.table["forms"]):
            found.update(
                pc.list_parent_indices(lists).filter(pc.equal(pc.list_flatten(lists), text)).to_pylist()
            )
        return sorted(found)

    def find(self, text: str) -> list[int]:
        """The commonest first."""
        text = normalise_query(text)
        if not text or len(text) > MAX_WORD_CHARACTERS:
            return []
        if found := self.spelled(text):
            return found
        words = analyser(self._run.dictionary)
        if not (plain := dictionary_form(text, words)):
            return []
        key = predicate_keys([plain], words)[plain].lemma
        return self.spelled(plain) or np.flatnonzero(pc.equal(self.table["lemma"], key)).tolist()

    def of_contexts(self, kinds: pa.ChunkedArray, contexts: pa.ChunkedArray) -> pa.ChunkedArray:
        """The predicate of each context, or null."""
        keys, owners = self._contexts
        return owners.take(pc.index_in(pc.binary_join_element_wise(kinds, contexts, " "), keys))

    def similar(self, predicate: int, count: int, min_frequency: int) -> list[Neighbour]:
        (row,) = self._run.rows("predicate_neighbours", [predicate]).to_pylist()
        others = self.table.take(pa.array(row["others"], pa.int32()))
        columns = row["distances"], row["others"], others["word"].to_pylist(), others["frequency"].to_pylist()
        return [
            Neighbour(word, distance, _SOURCE, frequency)
            for distance, _, word, frequency in sorted(zip(*columns, strict=True))
            if frequency >= min_frequency
        ][:count]

    @cached_property
    def frequencies(self) -> Ids:
        return self.table["frequency"].to_numpy()

    @cached_property
    def taking_na(self) -> set[str]:
        return set(self.table["word"].filter(self.table["takes_na"]).to_pylist())

    @cached_property
    def _contexts(self) -> tuple[pa.ChunkedArray, pa.ChunkedArray]:
        lists = self.table["contexts"]
        owners = pc.list_parent_indices(lists)
        return pc.binary_join_element_wise(
            self.table["kind"].take(owners), pc.list_flatten(lists), " "
        ), owners
