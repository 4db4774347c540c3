"""Counts the triples in batches of text, for each file."""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.arrays import Batches, numbered, paired
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Role
from ruigo.nouns.triples.relations import PARTICLES, find_relations
from ruigo.nouns.triples.side_by_side import GLOSS, SERIES, Matches, side_by_side
from ruigo.nouns.triples.topics import nearby_topics, packed_rows, topic_counts
from ruigo.nouns.triples.windows import particle_windows
from ruigo.settings.nouns import TripleSettings
from ruigo.text.characters import END, Codes, decode, encode, excerpts, narrowed, split_sentences
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

KEYS = ["file", "noun", "relation", "context"]
TOPIC = "topic"  # the relation of a row that holds a noun's packed topics, and how often the noun occurs
# Rows of these relations share the table with the triples, but are no contexts, and add to no frequency.
SURROUNDINGS = (TOPIC, GLOSS, SERIES)
# Short whole sentences read best as examples, and keep the table small.
EXAMPLE_CHARACTERS = range(8, 41)
_UNILLUSTRATED = ("compound", GLOSS, SERIES)  # each is its own example
_HELD_ROWS = 1_000_000  # occurrences gathered before they are summed
_BATCH_ROWS = 100_000  # rows handed to Spark at once


def count_batches(
    batches: Batches, *, settings: TripleSettings, dictionary: Dictionary
) -> Iterator[pa.RecordBatch]:
    """One row for each distinct triple of a file whose batches arrive together, and one for each noun."""
    triples, topics = _FileSums(_summed_triples), _FileSums(_summed_topics)
    for batch in batches:
        text = AnalysedText(batch, settings, dictionary)
        yield from triples.add(text.triples(), batch["file"][-1])
        if settings.surroundings:
            yield from topics.add(text.topics(), batch["file"][-1])
    yield from triples.rest()
    yield from topics.rest()


class AnalysedText:
    def __init__(self, batch: pa.RecordBatch, settings: TripleSettings, dictionary: Dictionary) -> None:
        self._settings = settings
        self._codes, records = split_sentences(encode(batch["text"].to_pylist()))
        self._files = batch["file"].take(records)  # of each sentence
        self._ends = np.flatnonzero(self._codes == END)
        analysed, self._sentences = self._codes, np.arange(len(self._ends))
        if settings.windows and not settings.surroundings and set(settings.relations) <= set(PARTICLES):
            starts, stops = particle_windows(self._codes, settings.relations)
            analysed = excerpts(self._codes, starts, stops)
            self._sentences = np.searchsorted(self._ends, starts)
        self._phrases = Phrases(analyser(dictionary).tokens_of_codes(analysed))

    def triples(self) -> pa.Table:
        """One row for each occurrence of a triple."""
        found = [
            Matches(each.relation, each.nouns.last, each.nouns.text, each.contexts.text)
            for each in find_relations(self._phrases, self._settings)
        ]
        if self._settings.surroundings:
            found += side_by_side(self._phrases)
        sentence = self._sentence_of_token[np.concatenate([each.positions for each in found])]
        relation = np.repeat(np.arange(len(found)), [len(each.positions) for each in found])
        illustrated = [self._settings.examples and each.relation not in _UNILLUSTRATED for each in found]
        return pa.table(
            {
                "file": self._files.take(sentence),
                "noun": pa.concat_arrays([each.nouns for each in found]),
                "relation": pa.array([each.relation for each in found]).take(relation),
                "context": pa.concat_arrays([each.contexts for each in found]),
                "count": np.ones(len(sentence), np.int64),
                "example": _examples(self._codes, self._ends, sentence, np.array(illustrated)[relation]),
            }
        )

    def topics(self) -> pa.Table:
        """One row for each occurrence of a noun."""
        positions, nouns, topics = nearby_topics(self._phrases)
        files = self._files.take(self._sentence_of_token[positions])
        return _topic_rows(files, nouns, np.ones(len(positions), np.int64), topics)

    @cached_property
    def _sentence_of_token(self) -> Indexes:
        is_end = self._phrases.has(Role.END)
        return self._sentences[np.cumsum(is_end) - is_end]


class _FileSums:
    """Gathers rows, sums them now and then, and gives up those of the files that are finished."""

    def __init__(self, summed: Callable[[pa.Table], pa.Table]) -> None:
        self._summed = summed
        self._held: list[pa.Table] = []
        self._limit = _HELD_ROWS

    def add(self, rows: pa.Table, current_file: pa.Scalar) -> Iterator[pa.RecordBatch]:
        self._held.append(rows)
        if sum(table.num_rows for table in self._held) > self._limit:
            counts = self._summed(pa.concat_tables(self._held))
            unfinished = pc.equal(counts["file"], current_file)
            yield from _batches(counts.filter(pc.invert(unfinished)))
            self._held = [counts.filter(unfinished)]
            # The limit grows with a large file's counts, lest they be summed again after every batch.
            self._limit = 2 * self._held[0].num_rows + _HELD_ROWS

    def rest(self) -> Iterator[pa.RecordBatch]:
        if self._held:
            yield from _batches(self._summed(pa.concat_tables(self._held)))


def _examples(codes: Codes, ends: Indexes, sentence: Indexes, wanted: Marks) -> pa.Array:
    starts = np.concatenate([[0], ends[:-1] + 1])
    lengths = ends - starts
    fits = np.zeros(len(ends), np.bool_)
    fits[sentence[wanted]] = True
    fits &= (lengths >= EXAMPLE_CHARACTERS.start) & (lengths < EXAMPLE_CHARACTERS.stop)
    texts = pa.array(decode(narrowed(excerpts(codes, starts[fits], ends[fits]))), pa.string())
    return texts.take(pa.array((np.cumsum(fits) - 1)[sentence], mask=~(fits[sentence] & wanted)))


def _summed_triples(rows: pa.Table) -> pa.Table:
    # The greatest example is the same whatever the order of the rows.
    summed = rows.group_by(KEYS, use_threads=False).aggregate([("count", "sum"), ("example", "max")])
    return summed.select([*KEYS, "count_sum", "example_max"]).rename_columns([*KEYS, "count", "example"])


def _summed_topics(rows: pa.Table) -> pa.Table:
    files, file_numbers = numbered(rows["file"].to_numpy())
    nouns = rows["noun"].combine_chunks().dictionary_encode()
    keys, groups = numbered(paired(file_numbers, nouns.indices.to_numpy()))
    file, noun = np.divmod(keys.to_numpy(), 2**32)
    counts = np.bincount(groups, rows["count"].to_numpy()).astype(np.int64)
    topics = packed_rows(topic_counts(rows["topics"], groups, len(keys)))
    return _topic_rows(files.take(file), nouns.dictionary.take(noun), counts, topics)


def _topic_rows(files: pa.Array, nouns: pa.Array, counts: Indexes, topics: pa.Array) -> pa.Table:
    return pa.table({"file": files, "noun": nouns, "count": counts, "topics": topics})


def _batches(rows: pa.Table) -> list[pa.RecordBatch]:
    """Rows of either kind, with the columns of both."""
    size = rows.num_rows
    if "topics" in rows.column_names:
        others = {"relation": pa.repeat(TOPIC, size), "context": pa.repeat("", size)}
        others["example"] = pa.nulls(size, pa.string())
    else:
        others = {"topics": pa.nulls(size, pa.binary())}
    columns = dict(zip(rows.column_names, rows.columns, strict=True)) | others
    return pa.table(columns).select([*KEYS, "count", "example", "topics"]).to_batches(_BATCH_ROWS)
