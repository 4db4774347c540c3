"""One batch of text, analysed: a row for each occurrence of a triple or a noun, and the examples' text."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.nouns.triples.examples import excerpts_of
from ruigo.nouns.triples.names import PARTICLES
from ruigo.nouns.triples.occurrences import occurrences
from ruigo.nouns.triples.packing import packed
from ruigo.nouns.triples.phrases import Indexes, Phrases, Role
from ruigo.nouns.triples.relations import Relations, Triples
from ruigo.nouns.triples.side_by_side import Matches, side_by_side
from ruigo.nouns.triples.topics import nearby_topics, packed_topics
from ruigo.nouns.triples.trust import trust_of
from ruigo.nouns.triples.windows import particle_windows
from ruigo.settings.nouns import TripleSettings
from ruigo.text.characters import END, encode, excerpts, split_sentences
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

_COUNTS = pa.schema(
    {
        "file": pa.int64(),
        "noun": pa.string(),
        "relation": pa.string(),
        "context": pa.string(),
        "count": pa.int64(),
    }
)
_NO_TOPICS = pa.schema(
    {"file": pa.int64(), "noun": pa.string(), "count": pa.int64(), "topics": pa.binary()}
).empty_table()


class Rows(NamedTuple):
    triples: pa.Table  # file, noun, relation, context, count, trust, examples
    others: pa.Table  # the same less the last two, for glosses, series and occurrences
    topics: pa.Table  # file, noun, count, topics
    excerpts: pa.Table  # file, excerpt, line, text


class AnalysedText:
    def __init__(self, batch: pa.RecordBatch, settings: TripleSettings, dictionary: Dictionary) -> None:
        self._batch, self._settings = batch, settings
        self._codes, self._records = split_sentences(encode(batch["text"].to_pylist()))
        self._ends = np.flatnonzero(self._codes == END)
        # MeCab is given pieces of the text, which are sentences or windows.
        analysed, self._piece_starts = self._codes, np.append(0, self._ends[:-1] + 1)
        needs_sentences = settings.dependencies or settings.surroundings
        if settings.windows and not needs_sentences and set(settings.relations) <= set(PARTICLES):
            self._piece_starts, stops = particle_windows(self._codes, settings.relations)
            analysed = excerpts(self._codes, self._piece_starts, stops)
        self._phrases = Phrases(analyser(dictionary).tokens_of_codes(analysed))

    def rows(self) -> Rows:
        settings, phrases = self._settings, self._phrases
        relations = Relations(phrases, settings)
        triples = relations.triples()
        examples, texts = self._examples(triples if settings.examples else [])
        table = self._table(
            [Matches(each.relation, each.nouns.last, each.nouns.text, each.contexts.text) for each in triples]
        )
        table = table.append_column("trust", [np.concatenate([trust_of(each, phrases) for each in triples])])
        one_each = np.arange(table.num_rows + 1) * settings.examples
        others = [*(side_by_side(phrases) if settings.surroundings else ())]
        others += occurrences(phrases, relations.dependencies.full_verbs()) if relations.dependencies else ()
        topics = self._topics() if settings.surroundings else _NO_TOPICS
        return Rows(
            table.append_column("examples", packed(examples, one_each)), self._table(others), topics, texts
        )

    def _table(self, found: Sequence[Matches]) -> pa.Table:
        def columns(matches: Matches) -> list[pa.Array]:
            relations, ones = (pa.repeat(value, len(matches.nouns)) for value in (matches.relation, 1))
            return [self._files(matches.positions), matches.nouns, relations, matches.contexts, ones]

        return pa.Table.from_batches(
            [pa.record_batch(columns(each), schema=_COUNTS) for each in found], _COUNTS
        )

    def _topics(self) -> pa.Table:
        positions, nouns, topics = self._nearby_topics
        ones = np.ones(len(positions), np.int64)
        return pa.table(
            [self._files(positions), nouns, ones, packed_topics(topics)], schema=_NO_TOPICS.schema
        )

    def _examples(self, triples: Sequence[Triples]) -> tuple[NDArray, pa.Table]:
        found = excerpts_of(self._codes, np.vstack([np.empty((0, 4), np.int64), *map(self._marks, triples)]))
        records = self._records[np.searchsorted(self._ends, found.starts)]
        places = self._batch.select(["file", "position", "line"]).take(records)
        # A file's number is a hash, so its keys meet no other file's; within it, they follow the text.
        earlier_in_record = np.arange(len(records)) - np.searchsorted(records, records)
        keys = places["file"].to_numpy() + places["position"].to_numpy() + earlier_in_record
        found.examples["excerpt"] = keys[found.of_triple]
        columns = {"file": places["file"], "excerpt": keys, "line": places["line"], "text": found.texts}
        return found.examples, pa.table(columns)

    def _marks(self, triples: Triples) -> Indexes:
        starts, stops = self._token_bounds
        noun = starts[triples.nouns.first]
        noun_end = noun + pc.utf8_length(triples.nouns.text).to_numpy()
        first, last = triples.contexts.first, triples.contexts.last
        last = last - (self._phrases.has(Role.ET_CETERA)[last] & (first < last))
        return np.column_stack([noun, noun_end, starts[first], stops[last]])

    def _files(self, tokens: Indexes) -> pa.Array:
        return self._batch["file"].take(self._records_of(tokens))

    def _records_of(self, tokens: Indexes) -> Indexes:
        return self._record_of_piece[self._piece_of_token[tokens]]

    @cached_property
    def _nearby_topics(self) -> tuple[Indexes, pa.Array, NDArray]:
        return nearby_topics(self._phrases)

    @cached_property
    def _record_of_piece(self) -> Indexes:
        return self._records[np.searchsorted(self._ends, self._piece_starts)]

    @cached_property
    def _piece_of_token(self) -> Indexes:
        is_end = self._phrases.has(Role.END)
        return np.cumsum(is_end) - is_end

    @cached_property
    def _token_bounds(self) -> tuple[Indexes, Indexes]:
        """Where in the text each token starts and stops."""
        offsets = self._phrases.spaced_offsets
        before_piece = np.append(0, offsets[1:][self._phrases.has(Role.END)])[:-1]
        shifts = (self._piece_starts - before_piece)[self._piece_of_token]
        return offsets[:-1] + self._phrases.has(Role.SPACED) + shifts, offsets[1:] + shifts
