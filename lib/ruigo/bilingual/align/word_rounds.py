"""Runs the rounds of the word alignment (word_model.py) on Spark.

The rows are dealt into blocks. After each step a block sends its counts to the shards that own their keys,
and gets the sums back, so no task and no driver ever holds the whole model. Messages cross the shuffle as
single values, and all the steps make one Spark job.
"""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StructType

from ruigo.arrays import Batches, numbered
from ruigo.bilingual.align.counting import block_matches
from ruigo.bilingual.align.matches import MATCHES, gather_matches
from ruigo.bilingual.align.word_model import Block, Counts, first_counts, next_counts
from ruigo.engine.session import cores
from ruigo.engine.stage import Output
from ruigo.settings.bilingual import AlignmentSettings, UnitSettings

_BLOCK_BYTES = 12 * 2**20  # of Japanese words: some 400,000, and 8 million cells at most
_MESSAGES = pa.schema(
    [("to", pa.int32()), ("block", pa.int32()), ("shard", pa.int32()), ("content", pa.binary())]
)
_MESSAGES_DDL = "to int, block int, shard int, content binary"
_STATE = -1  # in place of a shard: the block itself, on its way to its next step


def match_by_words(rows: DataFrame, *, units: UnitSettings, alignment: AlignmentSettings) -> Output:
    tasks = cores(rows.sparkSession)
    (size,) = rows.agg(F.sum(F.octet_length("ja_words"))).collect()[0]
    blocks = tasks * max(1, ceil(size / _BLOCK_BYTES / tasks))
    dealt = rows.select("row", "ja_words", "en_words", F.pmod("row", F.lit(blocks)).cast("int").alias("to"))

    def deliver(
        messages: DataFrame, function: Callable[[Batches], Batches], schema: str | StructType = _MESSAGES_DDL
    ) -> DataFrame:
        return messages.repartitionById(blocks, "to").mapInArrow(function, schema)

    summed = deliver(deliver(dealt, partial(_first_step, alignment, blocks)), _sum)
    for _ in range(alignment.rounds):
        summed = deliver(deliver(summed, partial(_next_step, alignment, blocks)), _sum)
    matches = deliver(summed, partial(_last_step, alignment, units), from_arrow_schema(MATCHES))
    return gather_matches(matches, keeps_rows=alignment.examples)


def _first_step(settings: AlignmentSettings, shards: int, batches: Batches) -> Batches:
    if received := list(batches):
        rows = pa.Table.from_batches(received)
        # In order of id, and a repeated row once.
        rows = rows.take(np.unique(rows["row"].to_numpy(), return_index=True)[1])
        yield from _requests(rows["to"][0].as_py(), *first_counts(rows, settings), shards)


def _next_step(settings: AlignmentSettings, shards: int, batches: Batches) -> Batches:
    for number, block, sums in _replies(batches):
        yield from _requests(number, *next_counts(block, sums, settings), shards)


def _last_step(settings: AlignmentSettings, units: UnitSettings, batches: Batches) -> Batches:
    for _, block, sums in _replies(batches):
        yield from block_matches(block, sums, units, settings)


def _requests(number: int, block: Block, counts: Counts, shards: int) -> Batches:
    keys, amounts = counts
    owners = (keys % shards).astype(np.min_scalar_type(shards))
    yield _message(number, number, _STATE, (block, owners))
    parts = np.split(np.argsort(owners, kind="stable"), np.cumsum(np.bincount(owners))[:-1])
    for shard, part in enumerate(parts):
        yield _message(shard, number, shard, (keys[part], amounts[part]))


def _sum(batches: Batches) -> Batches:
    requests = []
    for number, shard, content in _opened(batches):
        if shard == _STATE:
            yield _message(number, number, shard, content)
        else:
            requests.append((number, shard, *content))
    if requests:
        numbers, shards, keys, amounts = zip(*requests, strict=True)
        ids = numbered(np.concatenate(keys))[1]
        sums = np.bincount(ids, np.concatenate(amounts)).astype(np.int64)[ids]
        for number, part in zip(numbers, np.split(sums, np.cumsum(list(map(len, keys)))), strict=False):
            yield _message(number, number, shards[0], part)


def _replies(batches: Batches) -> Iterator[tuple[int, Block, NDArray[np.int64]]]:
    received: dict[int, dict[int, Any]] = defaultdict(dict)
    for number, shard, content in _opened(batches):
        received[number][shard] = content
    for number, parts in received.items():
        block, owners = parts.pop(_STATE)
        sums = np.empty(len(owners), np.int64)
        sums[np.argsort(owners, kind="stable")] = np.concatenate([parts[shard] for shard in sorted(parts)])
        yield number, block, sums


def _message(to: int, block: int, shard: int, content: object) -> pa.RecordBatch:
    return pa.record_batch([[to], [block], [shard], [pickle.dumps(content, protocol=5)]], schema=_MESSAGES)


def _opened(batches: Batches) -> Iterator[tuple[int, int, Any]]:
    for batch in batches:
        for block, shard, content in zip(
            batch["block"].to_pylist(), batch["shard"].to_pylist(), batch["content"], strict=True
        ):
            yield block, shard, pickle.loads(content.as_buffer())
