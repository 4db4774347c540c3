"""Each word's weighted contexts. The default measures by them; the paper only shows them."""

from functools import partial

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from ruigo.arrays import numbered
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.nouns.by_word.associations import smoothed_association, strongest, unit_rows
from ruigo.nouns.cells import map_partitions, numbered_cells
from ruigo.nouns.matrices import as_lists, context_table
from ruigo.nouns.sparse import Ids

_SCHEMA = "id int, contexts array<int>, weights array<float>, counts array<long>"


def weigh_words(*, counts: Table, words: Table, contexts: Table, limit: int) -> Output:
    table = contexts.arrow()
    totals = table["frequency"].to_numpy()
    _, relations = numbered(table["relation"].to_pylist())
    weigh = partial(_weigh, words=words.rows, totals=totals, relations=relations, limit=limit)
    cells = numbered_cells(counts, words, contexts)
    return Output(map_partitions(cells, "word", counts.rows, weigh, _SCHEMA), lookup="id")


def _weigh(cells: pa.Table, *, words: int, totals: Ids, relations: Ids, limit: int) -> pa.Table:
    ids, contexts, amounts = (cells[name].to_numpy() for name in ("word", "context", "count"))
    counts = csr_array((amounts, (ids, contexts)), shape=(words, len(totals)))
    weights = unit_rows(strongest(smoothed_association(counts, totals, relations), limit))
    kept = counts.multiply(weights > 0)
    return context_table(np.arange(words), weights, counts=as_lists(kept, kept.data))
