import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest
from tests.nouns.triples.batches import FILE_STEP, batch

from ruigo.nouns.query.excerpts import around
from ruigo.nouns.triples import counting
from ruigo.nouns.triples.counting import count_batches
from ruigo.nouns.triples.examples import EXAMPLE, best_examples
from ruigo.nouns.triples.occurrences import count_within
from ruigo.nouns.triples.packing import packed
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary

DEFAULT, PAPER = load_settings().triples, load_settings("paper").triples
both_profiles = pytest.mark.parametrize("settings", [DEFAULT, PAPER], ids=["default", "paper"])


def counted(batches, settings=DEFAULT):
    """For each triple of each file: its count, and each example's text, line and two marked words."""
    rows = [
        row
        for each in count_batches(batches, settings=settings, dictionary=Dictionary())
        for row in each.to_pylist()
    ]
    excerpts, found, used = {row["excerpt"]: row for row in rows if row["text"]}, {}, set()
    for row in (row for row in rows if row["table"] == "triples"):
        examples = []
        for _, key, marks in np.frombuffer(row["examples"], EXAMPLE).tolist():
            text, (start, end, other_start, other_end) = excerpts[key]["text"], marks.to_bytes(4, "little")
            examples.append((text, excerpts[key]["line"], text[start:end], text[other_start:other_end]))
            used.add(key)
        triple = row["file"], row["noun"], row["relation"], row["context"]
        assert triple not in found
        found[triple] = row["count"], examples
    assert used == excerpts.keys()  # no text is kept that no example shows
    return found


@both_profiles
@pytest.mark.parametrize(
    ("text", "shown", "noun", "verb"),
    [
        ("各紙が取組を報じています。", "各紙が取組を報じています。", "取組", "報じています"),
        ("前の文。ＩＢＭを訪れた。次の文", "IBMを訪れた。", "IBM", "訪れた"),
        ("𠮷田は　ﾊﾞｽ を 待った", "𠮷田は バス を 待った", "バス", "待った"),
        ("㍿の計画を発表した。", "株式会社の計画を発表した。", "計画", "発表した"),
    ],
)
def test_marks_cover_both_words_whole(text, shown, noun, verb, settings):
    found = counted([batch(["関係のない行", text])], settings)
    assert [examples for key, (_, examples) in found.items() if key[2] == "を"] == [[(shown, 2, noun, verb)]]


def test_other_relations_mark_just_their_words():
    found = counted([batch(["高かった山の整備等と環境問題"])])
    assert {key[1:]: examples[0][2:] for key, (_, examples) in found.items()} == {
        ("山", "adjective", "高い"): ("山", "高かった"),
        ("山", "の", "整備"): ("山", "整備"),
        ("整備", "の-head", "山"): ("整備", "山"),
        ("環境", "compound", "〜問題"): ("環境", "問題"),
        ("問題", "compound", "環境〜"): ("問題", "環境"),
    }


@both_profiles
@pytest.mark.parametrize("seed", range(3))
def test_every_triple_of_an_endless_sentence_has_an_example(seed, settings):
    rng = random.Random(seed)
    nouns = ["".join(rng.choices("ABCDEFGH", k=5)) for _ in range(400)]
    text = "".join(f"{'とても' * rng.randrange(3)}、{noun}を読んで、" for noun in nouns)
    found = {
        key[1]: examples
        for key, (_, examples) in counted([batch([text])], settings).items()
        if key[2] == "を"
    }
    assert len(found) > 390
    for noun, examples in found.items():
        assert {example[2:] for example in examples} == {(noun, "読んで")}
        assert all(len(each[0]) <= 250 and each[0].strip("…") in text for each in examples)


def test_short_whole_sentences_with_adjacent_words_come_first():
    best, apart = (
        "兄は毎朝、駅の売店で買った新聞を読みます。",
        "兄は新聞を毎朝、駅のベンチでゆっくり読みます。",
    )
    fragment, long = "兄は毎朝、駅の売店で買った新聞を読み", "兄は" + "とても" * 30 + "古い新聞を読みます。"
    _, examples = counted([batch([long, apart, fragment, best])])[0, "新聞", "を", "読む"]
    assert [example[0] for example in examples] == [best, fragment, long, apart]


@both_profiles
@pytest.mark.parametrize("seed", range(3))
def test_counts_and_examples_ignore_order_and_batching(seed, settings, monkeypatch):
    monkeypatch.setattr(counting, "_HELD_ROWS", 20)
    rng = random.Random(seed)
    people, nouns = ["兄", "姉", "母", "父", "弟", "妹", "先生"], ["本", "新聞"]
    files = [
        [f"{rng.choice(people)}は{rng.choice(nouns)}を読みました。" for _ in range(40)] for _ in range(3)
    ]

    def objects(size):
        shuffled = [rng.sample(records, len(records)) for records in files]
        batches = (
            batch(records[start : start + size], file, start)
            for file, records in enumerate(shuffled)
            for start in range(0, len(records), size)
        )
        found = {}
        for (file, noun, _, _), (count, examples) in counted(batches, settings).items():
            records = shuffled[file // FILE_STEP]
            assert all(records.index(text) + 1 == line for text, line, _, _ in examples)
            assert count == sum(noun in record for record in records)
            assert len(examples) == min(5, len({record for record in records if noun in record}))
            found[file, noun] = [example[0] for example in examples]
        return found

    assert len(objects(40)) == 6 and objects(40) == objects(3)


@pytest.mark.parametrize("seed", range(5))
def test_the_best_examples_are_the_first_five_distinct_ranks(seed):
    rng = random.Random(seed)
    values = [
        [
            (rng.randrange(9) << 28, rng.randint(-3, 3), rng.choice([1, 2**32 - 1]))
            for _ in range(rng.randrange(6))
        ]
        for _ in range(40)
    ]
    groups = np.array([rng.randrange(12) for _ in values])
    cells = np.array([cell for value in values for cell in value], EXAMPLE)
    column = pa.chunked_array([packed(cells, np.cumsum([0, *map(len, values)]))])
    for group, best in enumerate(best_examples(column, groups, 13).to_pylist()):
        own = [cell for value, owner in zip(values, groups, strict=True) if owner == group for cell in value]
        expected = sorted({cell[0]: cell for cell in sorted(own, reverse=True)}.values())[:5]
        assert np.frombuffer(best, EXAMPLE).tolist() == expected


def test_examples_can_be_left_out():
    found = counted([batch(["兄は本を読みました。"])], replace(DEFAULT, examples=False))
    assert found == {(0, "本", "を", "読む"): (1, [])}


@pytest.mark.parametrize("seed", range(20))
def test_a_long_excerpt_is_cut_round_its_words(seed):
    rng = random.Random(seed)
    text = "".join(chr(ord("一") + at) for at in range(rng.randint(4, 250)))
    offsets = sorted(rng.sample(range(len(text) + 1), 4))
    shown, moved = around(text, offsets)
    assert shown[moved[0] : moved[3]] == text[offsets[0] : offsets[3]]
    assert np.diff(moved).tolist() == np.diff(offsets).tolist()
    assert (shown[0] == "…", shown[-1] == "…") == (text[0] not in shown, text[-1] not in shown)
    assert len(shown.strip("…")) <= max(90, offsets[3] - offsets[0] + 20)
    assert shown == text or len(text) > 90


@pytest.mark.parametrize("seed", range(5))
def test_a_word_is_counted_in_every_run_of_tokens_that_spells_it(seed):
    rng = random.Random(seed)
    compounds = [rng.choices(["新", "聞", "新聞", "社"], k=rng.randint(1, 6)) for _ in range(50)]
    counts = [rng.randint(1, 9) for _ in compounds]
    expected = Counter()
    for tokens, count in zip(compounds, counts, strict=True):
        for start in range(len(tokens)):
            for stop in range(start, len(tokens)):
                expected["".join(tokens[start : stop + 1])] += count
    words = ["新", "新聞", "新聞社", "聞社", "社新聞社", "雑誌"]
    found = count_within(pa.array(map(" ".join, compounds)), np.array(counts), pa.array(words))
    assert found.tolist() == [expected[word] for word in words]
