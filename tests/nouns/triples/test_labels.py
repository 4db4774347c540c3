"""Counts by label, and the samples of uses."""

import random
from collections import Counter, defaultdict

import numpy as np
import pyarrow as pa
import pytest
from tests.nouns.triples.batches import batch

from ruigo.nouns.triples import counting, uses
from ruigo.nouns.triples.by_label import COUNT_CELL, TRIPLE_CELL, label_number
from ruigo.nouns.triples.examples import EXAMPLE
from ruigo.nouns.triples.uses import USE
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary

SETTINGS = load_settings()


def counted(batches, labelled=True):
    options = {"settings": SETTINGS.triples, "dictionary": Dictionary(SETTINGS.text.dictionary)}
    rows = pa.Table.from_batches(counting.count_batches(batches, **options, labelled=labelled)).to_pylist()
    return {(row["noun"], row["relation"], row["context"], row["excerpt"]): row for row in rows}


def uses_of(noun, records):
    rows = counted([batch(records, labels=["a"] * len(records))])
    return np.frombuffer(rows[noun, counting.TOPIC, "", None]["uses"], USE)


@pytest.fixture(scope="module")
def records(sample):
    lines = (sample / "corpus.txt").read_text("utf-8").splitlines()[:300]
    return lines, random.Random(0).choices(["1995", "東 京", ""], k=len(lines))


@pytest.mark.parametrize("label", ["1995", "東 京"])
def test_a_labels_cells_are_the_counts_of_its_records_alone(records, label):
    rows = counted([batch(records[0], labels=records[1])])
    own = [text for text, each in zip(*records, strict=True) if each == label]
    alone, found = counted([batch(own)], labelled=False), {}
    for key, row in rows.items():
        kind = TRIPLE_CELL if row["table"] == "triples" else COUNT_CELL
        cells = np.frombuffer(row["labels"] or b"", kind)
        for cell in cells[cells["label"] == label_number(label)]:
            found[key] = cell
    wanted = {key: row for key, row in alone.items() if row["relation"] not in (None, counting.TOPIC)}
    assert {key: cell["count"] for key, cell in found.items()} == {
        key: row["count"] for key, row in wanted.items()
    }
    for key, row in ((key, row) for key, row in wanted.items() if row["table"] == "triples"):
        best = np.frombuffer(row["examples"], EXAMPLE)[0]
        assert (found[key]["trust"], found[key]["rank"]) == (row["trust"], best["rank"])
        text = alone[None, None, None, best["excerpt"]]["text"]
        assert rows[None, None, None, found[key]["excerpt"]]["text"] == text
    assert rows[label, "size", "records", None]["count"] == len(own)


def test_words_are_counted_without_punctuation():
    rows = counted([batch(["本を読む。", "「猫」が、いる!"], labels=["a", ""])])
    assert [rows[label, "size", "words", None]["count"] for label in ("a", "")] == [3, 3]


def test_no_order_or_batching_changes_the_rows(records, monkeypatch):
    monkeypatch.setattr(uses, "KEPT_USES", 4)
    whole = counted([batch(records[0], labels=records[1])])
    assert max(len(row["uses"] or b"") for row in whole.values()) == 2 * 4 * USE.itemsize
    monkeypatch.setattr(counting, "_HELD_ROWS", 100)
    pieces = [batch(records[0][at : at + 30], 0, at, records[1][at : at + 30]) for at in range(0, 300, 30)]
    random.Random(1).shuffle(pieces)
    assert counted(pieces) == whole


@pytest.mark.parametrize("seed", range(5))
def test_a_sample_is_the_lowest_lots_of_the_distinct_uses(seed, monkeypatch):
    monkeypatch.setattr(uses, "KEPT_USES", 6)
    chance, cells = np.random.default_rng(seed), np.zeros(400, USE)
    cells["label"], cells["lot"] = chance.choice([-7, 3, 2**40], 400), chance.integers(150, size=400)
    cells["tokens"][:, 1, 2], cells["topics"][:, 0, 1] = chance.integers(3, size=(2, 400))
    owners, lowest = chance.integers(8, size=400), defaultdict(dict)
    for owner, cell in sorted(zip(owners, cells, strict=True), key=lambda pair: pair[1]["lot"]):
        lowest[owner, cell["label"]].setdefault(
            (cell["tokens"].tobytes(), cell["topics"].tobytes()), cell["lot"]
        )
    wanted = [(*key, lot) for key in sorted(lowest) for lot in list(lowest[key].values())[:6]]
    kept, kept_owners = uses.sample(cells, owners)
    assert list(zip(kept_owners, kept["label"], kept["lot"], strict=True)) == wanted
    assert uses.sample(cells[::-1].copy(), owners[::-1])[0].tobytes() == kept.tobytes()


@pytest.mark.parametrize(
    ("records", "count"),
    [
        (["庭で猫を見た。", "駅で猫を見た。"], 2),
        (["庭で猫を見た。"] * 9, 1),
        ([f"{day}日、警察は駅前の公園で猫を保護したと{day}時に発表した。" for day in range(1, 9)], 1),
        (["子供が猫を見た。", "子どもが猫を見た。"], 1),
        (["庭で猫を見た。駅で猫が鳴く。"], 1),
        (["三毛猫を見た。猫舌だ。"], 0),
    ],
    ids=["two", "a repeat", "a story retold", "a spelling", "one record", "compounds"],
)
def test_what_counts_as_one_use(records, count):
    assert len(uses_of("猫", records)) == count


def test_a_use_sees_only_its_own_sentence():
    (alone,), (among,) = uses_of("猫", ["猫が鳴く。"]), uses_of("猫", ["雨が降る。猫が鳴く。犬も来た。"])
    assert alone == among
    assert Counter(alone["tokens"][0]) == {uses.NOTHING: uses.REACH}
    assert (alone["has_case"], uses_of("猫", ["猫は鳴く。"])[0]["has_case"]) == (True, False)
