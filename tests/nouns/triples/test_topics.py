import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pytest
from scipy.sparse import csr_array
from tests.nouns.triples.batches import FILE_STEP, batch

from ruigo import Run, build_nouns
from ruigo.nouns.triples import counting
from ruigo.nouns.triples.counting import KEYS, TOPIC, count_batches
from ruigo.nouns.triples.topics import TOPICS, packed_rows, topic_counts, topic_of
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

DEFAULT = load_settings().triples
NOUNS = ["犬", "猫", "新聞", "電車", "紅茶", "椅子"]


def topics_by_noun(batches, settings=DEFAULT):
    rows = pa.Table.from_batches(count_batches(batches, settings=settings, dictionary=Dictionary()))
    found = {}
    for row in (row for row in rows.to_pylist() if row["relation"] == TOPIC):
        counts = topic_counts(pa.chunked_array([[row["topics"]]]), np.array([0]), 1)
        assert (row["file"], row["noun"]) not in found
        found[row["file"], row["noun"]] = dict(
            zip(counts.indices.tolist(), counts.data.tolist(), strict=True)
        )
    return found


def hashed(**counts):
    return {topic_of(analyser(Dictionary()).words(word)[0]): count for word, count in counts.items()}


def test_topics_are_the_nearest_content_words_within_the_sentence():
    found = topics_by_noun([batch(["椅子。昨年は3匹の犬が環境問題を静かに考えていた。猫。"])])
    assert found[0, "犬"] == hashed(昨年=2, 環境=2, 問題=1)
    assert found[0, "環境問題"] == hashed(昨年=1, 犬=2, 静か=2, 考える=1)
    assert found[0, "問題"] == hashed(犬=1, 環境=2, 静か=2, 考える=1)
    assert found[0, "椅子"] == found[0, "猫"] == {}


@pytest.mark.parametrize("seed", range(3))
def test_topics_add_up_by_file_whatever_the_batches(seed, monkeypatch):
    monkeypatch.setattr(counting, "_HELD_ROWS", 50)
    rng = random.Random(seed)
    files = [[rng.choices(NOUNS, k=rng.randint(1, 6)) for _ in range(300)] for _ in range(3)]
    expected = {}
    for file, sentences in enumerate(files):
        for nouns in sentences:
            for at, noun in enumerate(nouns):
                near = expected.setdefault((file * FILE_STEP, noun), Counter())
                for other in range(max(0, at - 2), min(len(nouns), at + 3)):
                    near[nouns[other]] += (0, 2, 1)[abs(at - other)]
    size = rng.randint(1, 40)
    batches = (
        batch(["と".join(nouns) + "。" for nouns in sentences[start : start + size]], file)
        for file, sentences in enumerate(files)
        for start in range(0, len(sentences), size)
    )
    assert topics_by_noun(batches) == {key: hashed(**counts) for key, counts in expected.items()}


def test_packing_keeps_counts_of_any_size():
    counts = csr_array(([1, 255, 256, 510, 70_000], ([0, 0, 2, 2, 2], [0, 9, 3, 4, TOPICS - 1])), (4, TOPICS))
    packed = packed_rows(counts)
    assert (topic_counts(pa.chunked_array([packed[:1], packed[1:]]), np.arange(4), 4) != counts).nnz == 0


def test_only_triples_no_topic_is_counted():
    assert topics_by_noun([batch(["犬が走る。"])], replace(DEFAULT, surroundings=False)) == {}


def test_the_pieces_of_a_file_add_up_to_the_whole(spark, sample, tmp_path):
    lines = [(line,) for line in (sample / "corpus.txt").read_text("utf-8").splitlines()]
    build_nouns(spark.createDataFrame(lines, "text string").repartition(5), tmp_path, quiet=True)
    whole = count_batches([batch([line for (line,) in lines])], settings=DEFAULT, dictionary=Dictionary())

    expected = pa.Table.from_batches(whole)
    for name, columns in (("triples", [*KEYS, "count"]), ("surroundings", [*KEYS, "count", "topics"])):
        sides = Run(tmp_path).table(name), expected.filter(pc.field("table") == name)
        stored, counted = (sorted(map(str, side.select(columns).to_pylist())) for side in sides)
        assert stored == counted
