"""The default method's stages. All but the joins run on the driver, bounded by the caps in [counts]."""

from dataclasses import asdict, dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError
from ruigo.nouns.block_join import block_join, class_weights, map_blocks
from ruigo.nouns.by_word import neighbours
from ruigo.nouns.by_word.associations import unit_rows
from ruigo.nouns.by_word.crowding import crowding
from ruigo.nouns.by_word.distance import WordSpace, gloss_matrix
from ruigo.nouns.by_word.embedding import own_vectors
from ruigo.nouns.by_word.evidence import WordEvidence
from ruigo.nouns.by_word.landmarks import cosine, landmark_contexts
from ruigo.nouns.by_word.lists import name_kinds, triple_floor
from ruigo.nouns.by_word.shrinkage import word_vectors
from ruigo.nouns.by_word.vectors import quantised
from ruigo.nouns.cells import with_word_ids
from ruigo.nouns.lexicon.tree import Tree
from ruigo.nouns.matrices import as_lists, as_scipy, context_table, read_matrix
from ruigo.nouns.sparse import Ids, Reals, Sparse
from ruigo.nouns.triples.side_by_side import GLOSS
from ruigo.nouns.triples.topics import TOPICS
from ruigo.settings.nouns import BlendSettings, NeighbourSettings, VectorSettings

MOST_GLOSSES = 200_000  # pairs of words, which the driver holds
_BLOCK_CELLS = 2**22  # pairs of words that a task scores at once


@dataclass(frozen=True)
class _AllRows:
    """Unlike a lambda, this can be broadcast."""

    rows: Sparse

    def __call__(self, ids: Ids) -> Sparse:
        return self.rows


def choose_landmarks(
    *, words: Table, word_contexts: Table, contexts: Table, tree: Table, count: int, half_evidence: float
) -> Output:
    if not word_contexts.rows:
        raise RuigoError("the corpus is too small: no context tells one of its nouns from another")
    known = _read_evidence(words, word_contexts, contexts, tree)
    ids, weights = landmark_contexts(known, Tree(tree.arrow()), count, half_evidence)
    return Output(context_table(ids, weights), lookup="id")


def measure_landmarks(*, landmarks: Table, contexts: Table) -> Output:
    return block_join(landmarks, contexts, cosine)


def estimate_vectors(
    *,
    words: Table,
    word_contexts: Table,
    word_topics: Table,
    contexts: Table,
    tree: Table,
    landmarks: Table,
    cosines: Table,
    settings: VectorSettings,
) -> pa.Table:
    known = _read_evidence(words, word_contexts, contexts, tree)
    ids, weights = class_weights(landmarks, contexts)
    pairs = read_matrix(cosines.arrow(), "others", "similarities", (ids.max() + 1, ids.max() + 1))
    square = pairs[ids][:, ids].toarray() + np.eye(len(ids), dtype=np.float32)
    own = own_vectors(known.contexts, weights, square, settings.dimensions)
    own_topics = _own_topics(word_topics, words.rows, len(ids), settings.topic_dimensions)
    estimated = word_vectors(known, Tree(tree.arrow()), own, own_topics, settings)
    vectors, topics = quantised(estimated.contexts), quantised(estimated.topics)
    attested = known.triples >= triple_floor(known.triples)
    crowds = [crowding(each, attested) for each in (vectors, topics) if each.size]
    columns = {
        "id": np.arange(len(vectors), dtype=np.int32),
        "vector": _as_binary(vectors),
        "crowding": np.mean(crowds, axis=0),
        "evidence": known.evidence(settings.half_evidence),
        "topics": _as_binary(topics),
        "supports": as_lists(known.classes, estimated.supports),
    }
    return pa.table(columns)


def glossed_words(surroundings: DataFrame, *, words: Table) -> Output:
    """The pairs of words of which the text most often glosses one by the other."""
    rows = with_word_ids(surroundings.where(F.col("relation") == GLOSS), words)
    rows = with_word_ids(
        rows.select(F.col("word").alias("glossed"), F.col("context").alias("noun"), "count"), words
    )
    ends = F.least("glossed", "word").alias("first"), F.greatest("glossed", "word").alias("second")
    pairs = rows.where(F.col("glossed") != F.col("word")).groupBy(*ends).agg(F.sum("count").alias("count"))
    kept = pairs.orderBy(F.desc("count"), "first", "second").limit(MOST_GLOSSES).toArrow()
    cut = pairs.count() - MOST_GLOSSES if kept.num_rows == MOST_GLOSSES else 0
    return Output(kept, dropped={"rare gloss, over the cap": cut})


def find_neighbours(
    *,
    words: Table,
    word_contexts: Table,
    contexts: Table,
    tree: Table,
    vectors: Table,
    glosses: Table,
    blend: BlendSettings,
    settings: NeighbourSettings,
) -> Output:
    table = words.arrow(["word", "triples", "listed", "classes", "name"])
    triples = table["triples"].to_numpy()
    floor = max(1, settings.floor or triple_floor(triples))
    size = int(np.count_nonzero(triples >= floor))
    table, kept = table.slice(0, size), np.arange(size)
    weights = word_contexts.arrow(["id", "contexts", "weights"])
    rows = Sparse.of_table(weights, "contexts", "weights", (words.rows, contexts.rows)).take(kept)
    space = WordSpace(
        asdict(blend),
        vectors.arrow().take(kept).combine_chunks(),
        _AllRows(rows),
        Sparse.of_lists(table["classes"], tree.rows),
        table["listed"].to_numpy(),
        table["word"].to_pylist(),
        gloss_matrix(glosses.arrow(), words.rows),
        Tree(tree.arrow()),
    )
    search = neighbours.NeighbourSearch(space, name_kinds(table["name"]), settings.stored)
    lists = map_blocks(words.session(), search, size, max(1, _BLOCK_CELLS // max(1, size)), neighbours.SCHEMA)
    return Output(lists, facts={"floor": floor}, lookup="id")


def _own_topics(word_topics: Table, words: int, landmarks: int, dimensions: int) -> Reals:
    """The landmarks are the commonest words and never classes, so that the corpus alone decides."""
    if not word_topics.rows:
        return np.zeros((words, 0), np.float32)
    topics = unit_rows(read_matrix(word_topics.arrow(), "contexts", "weights", (words, TOPICS)))
    commonest = topics[np.flatnonzero(np.diff(topics.indptr))[:landmarks]]
    return own_vectors(topics, commonest, cosine(commonest, commonest.T), dimensions)


def _as_binary(vectors: NDArray[np.int8]) -> pa.Array:
    offsets = np.arange(len(vectors) + 1, dtype=np.int32) * vectors.shape[1]
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(vectors.tobytes())]
    return pa.BinaryArray.from_buffers(pa.binary(), len(vectors), buffers)


def _read_evidence(words: Table, word_contexts: Table, contexts: Table, tree: Table) -> WordEvidence:
    table = words.arrow(["word", "triples", "listed", "classes"])
    weights = word_contexts.arrow(["id", "contexts", "weights"])
    return WordEvidence(
        table["word"].to_pylist(),
        table["triples"].to_numpy(),
        table["listed"].to_numpy(),
        as_scipy(Sparse.of_lists(table["classes"], tree.rows)),
        read_matrix(weights, "contexts", "weights", (words.rows, contexts.rows)),
    )
