"""The stage `part_frequencies`: how often each noun, verb and adjective occurs in each part."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from ruigo.arrays import Batches
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.lexicon.frequencies import BATCH_ROWS, occurrences_of
from ruigo.nouns.matrices import as_lists
from ruigo.nouns.periods.parts import in_parts
from ruigo.nouns.triples.by_label import COUNT_CELL
from ruigo.nouns.triples.names import ADJECTIVE, NOUN, VERB
from ruigo.nouns.triples.occurrences import words_within
from ruigo.readers.batches import gathered

_SCHEMA = "id int, parts array<int>, counts array<long>"


def count_by_part(*, surroundings: Table, words: Table, predicates: Table, parts: Table) -> Output:
    """A predicate's id follows those of the nouns."""
    counter = _Counter(words.arrow(["spellings"]), predicates.arrow(), parts.arrow())
    shared = words.session().sparkContext.broadcast(counter)
    rows = occurrences_of(surroundings.frame, NOUN, VERB, ADJECTIVE).select("noun", "context", "labels")
    partial_sums = rows.mapInArrow(lambda batches: shared.value.count(batches), _SCHEMA)
    summed = partial_sums.repartition("id").mapInArrow(lambda batches: shared.value.add_up(batches), _SCHEMA)
    return Output(summed, lookup="id", is_ordered=True)


class _Counter:
    def __init__(self, words: pa.Table, predicates: pa.Table, parts: pa.Table) -> None:
        # An adjective with な is counted among the nouns.
        kinds = pc.if_else(predicates["takes_na"], NOUN, predicates["kind"])
        kinds = pa.concat_arrays([pa.repeat(NOUN, words.num_rows), kinds.combine_chunks()])
        lists = pa.chunked_array(
            [*words["spellings"].chunks, *predicates["spellings"].chunks]
        ).combine_chunks()
        owners, texts = pc.list_parent_indices(lists), lists.flatten().dictionary_encode()
        self._parts, self._shape = parts, (len(lists), parts.num_rows)
        self._spellings = texts.dictionary
        self._words_by_spelling = {}
        for kind in (NOUN, VERB, ADJECTIVE):
            is_kind = pc.equal(kinds.take(owners), kind)
            cells = owners.filter(is_kind).to_numpy(), texts.indices.filter(is_kind).to_numpy()
            self._words_by_spelling[kind] = _counted(cells, (len(lists), len(self._spellings)))

    def count(self, batches: Batches) -> Iterator[pa.RecordBatch]:
        totals = csr_array(self._shape, dtype=np.int64)
        for table in map(pa.Table.from_batches, gathered(batches, len, BATCH_ROWS)):
            for kind, words in self._words_by_spelling.items():
                rows = table.filter(pc.equal(table["context"], kind))
                cells, owners = in_parts(self._parts, rows["labels"], COUNT_CELL)
                by_part = _counted((owners, cells["label"]), (rows.num_rows, self._shape[1]), cells["count"])
                found = words_within(rows["noun"].combine_chunks(), self._spellings)
                totals += words @ (_counted(found, (len(self._spellings), rows.num_rows)) @ by_part)
        yield _as_rows(totals)

    def add_up(self, batches: Batches) -> Iterator[pa.RecordBatch]:
        totals = csr_array(self._shape, dtype=np.int64)
        for batch in map(pa.concat_batches, gathered(batches, len, BATCH_ROWS)):
            ids = batch["id"].take(pc.list_parent_indices(batch["parts"])).to_numpy()
            parts, counts = (batch[name].flatten().to_numpy() for name in ("parts", "counts"))
            totals += _counted((ids, parts), self._shape, counts)
        yield _as_rows(totals)


def _counted(cells: tuple, shape: tuple[int, int], counts: np.ndarray | int = 1) -> csr_array:
    return csr_array((np.broadcast_to(counts, len(cells[0])).astype(np.int64), cells), shape=shape)


def _as_rows(counts: csr_array) -> pa.RecordBatch:
    counts.sort_indices()
    columns = {
        "id": np.arange(counts.shape[0], dtype=np.int32),
        "parts": as_lists(counts, counts.indices.astype(np.int32)),
        "counts": as_lists(counts, counts.data),
    }
    return pa.record_batch(columns).filter(np.diff(counts.indptr) > 0)
