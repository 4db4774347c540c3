"""A noun's topics: the content words near it in its sentence, whatever their relation to it.

There are several for each triple, too many for a row each. So a topic is the hash of a lemma, and a noun's
counts are packed into one binary value. Neither keeps any of the text.
"""

from functools import lru_cache
from zlib import crc32

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.packing import packed, unpacked
from ruigo.nouns.triples.phrases import Indexes, Phrases, Role
from ruigo.text.japanese import Word

TOPICS = 2**16  # hash values. Two common lemmas seldom share one, and more scored no better
# What the nearest content word on each side counts for, then the next. Set by hand.
WINDOW = (2, 1)
CELL = np.dtype([("topic", "<u2"), ("count", "u1")])
_MOST_IN_A_CELL = 255  # a larger count takes several cells
_NO_TOPIC = -1
_CACHED_WORDS = 400_000  # distinct tokens whose topics a worker remembers


@lru_cache(_CACHED_WORDS)
def topic_of(word: Word) -> int:
    major, minor = word.pos[:2]
    is_content = major in ("名詞", "形状詞", "動詞", "形容詞")
    if not is_content or minor in ("数詞", "助動詞語幹", "非自立可能"):
        return _NO_TOPIC
    return crc32(word.lemma.encode()) % TOPICS


def nearby_topics(phrases: Phrases) -> tuple[Indexes, pa.Array, Ids]:
    """For each whole noun, and then each inside a compound: its position, its text and its topics."""
    nouns, (parts, _) = phrases.all_nouns, phrases.inner_words
    topics = phrases.tokens.map(topic_of, np.int32)
    last_of_noun = np.full(len(topics), -1)
    last_of_noun[nouns.first] = nouns.last
    inside = np.flatnonzero(last_of_noun[parts.first] != parts.last)
    first = np.concatenate([nouns.first, parts.first[inside]])
    last = np.concatenate([nouns.last, parts.last[inside]])

    # The content words alone, with enough gaps after each sentence that no window reaches across.
    places = np.cumsum((topics != _NO_TOPIC) + phrases.has(Role.END) * len(WINDOW)) + len(WINDOW)
    line = np.full(places[-1] + 1, _NO_TOPIC)
    line[places[topics != _NO_TOPIC]] = topics[topics != _NO_TOPIC]
    before, after = places[first] - (topics[first] != _NO_TOPIC), places[last] + 1
    steps = np.arange(len(WINDOW))
    near = line[np.hstack([before[:, None] - steps, after[:, None] + steps])]
    return first, pa.concat_arrays([nouns.text, parts.text.take(inside)]), near


def packed_topics(near: Ids) -> pa.Array:
    cells = np.empty(near.shape, CELL)
    cells["topic"], cells["count"] = near, np.where(near == _NO_TOPIC, 0, WINDOW * 2)
    return packed(cells.ravel(), np.arange(len(near) + 1) * near.shape[1])


def topic_counts(values: pa.ChunkedArray, rows: Ids, size: int) -> csr_array:
    """A matrix of `size` rows by topic, in which each packed value is added to its row."""
    cells, lengths = unpacked(values, CELL)
    coordinates = np.repeat(rows.astype(np.int32), lengths), cells["topic"].astype(np.int32)
    counts = csr_array((cells["count"].astype(np.int64), coordinates), shape=(size, TOPICS))
    counts.eliminate_zeros()
    return counts


def packed_rows(counts: csr_array) -> pa.Array:
    full, rest = np.divmod(counts.data - 1, _MOST_IN_A_CELL)
    ends = np.cumsum(full + 1)
    cells = np.empty(counts.nnz + full.sum(), CELL)
    cells["topic"], cells["count"] = np.repeat(counts.indices, full + 1), _MOST_IN_A_CELL
    cells["count"][ends - 1] = rest + 1
    return packed(cells, np.append(0, ends)[counts.indptr])
