"""The stages of the paper's method."""

from functools import partial

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError
from ruigo.nouns.block_join import block_join
from ruigo.nouns.by_class.class_counts import UNIT, class_counts
from ruigo.nouns.by_class.similarity import hindle, mutual_information
from ruigo.nouns.cells import map_partitions, numbered_cells
from ruigo.nouns.lexicon.tree import Tree
from ruigo.nouns.matrices import as_lists, as_scipy, context_table, with_values
from ruigo.nouns.sparse import Sparse


def weigh_classes(*, counts: Table, words: Table, contexts: Table, tree: Table, min_share: float) -> Output:
    """Class counts on the executors, each verb in one task, and then their MI on the driver."""
    classes = as_scipy(Sparse.of_lists(words.arrow()["classes"], tree.rows))
    share = partial(_share, width=contexts.rows, classes=classes, tree=tree.arrow(), min_share=min_share)
    cells = numbered_cells(counts, words, contexts)
    shares = map_partitions(cells, "context", counts.rows, share, "id int, context int, units long").toArrow()
    if not shares.num_rows:
        raise RuigoError("the thesaurus lists none of the corpus's nouns")
    ids, verbs, units = (column.to_numpy() for column in shares.columns)
    shared = csr_array((units, (ids, verbs)), shape=(tree.rows, contexts.rows))
    weights = with_values(shared, mutual_information(shared).astype(np.float32))
    table = context_table(np.arange(tree.rows), weights, counts=as_lists(shared, shared.data / UNIT))
    return Output(table, facts={"triples": int(units.sum()) // UNIT, "pairs": len(units)}, lookup="id")


def measure_classes(*, classes: Table, contexts: Table) -> Output:
    return block_join(classes, contexts, hindle)


def _share(cells: pa.Table, *, width: int, classes: csr_array, tree: pa.Table, min_share: float) -> pa.Table:
    verbs, words, amounts = (cells[name].to_numpy() for name in ("context", "word", "count"))
    counts = csr_array((amounts, (verbs, words)), shape=(width, classes.shape[0]))
    shared = class_counts(counts, classes, Tree(tree), min_share).tocoo()
    ids, verbs = shared.col.astype(np.int32), shared.row.astype(np.int32)
    return pa.table({"id": ids, "context": verbs, "units": shared.data})
