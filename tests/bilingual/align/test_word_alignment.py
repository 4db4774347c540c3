import random
from dataclasses import replace

import pyarrow as pa
import pytest

from ruigo.bilingual.align import word_rounds
from ruigo.bilingual.units.content_words import analyse_rows
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary

DEFAULT = load_settings()
NOUNS = [("画像", "image"), ("辞書", "dictionary"), ("画面", "screen"), ("地図", "map"), ("写真", "photo")]


def analysed(pairs):
    ja, en = zip(*pairs, strict=True)
    origins = dict.fromkeys(("line", "unit", "source"), pa.nulls(len(ja)))
    batch = pa.record_batch({"file": [0] * len(ja), "ja": ja, "en": en} | origins)
    return pa.Table.from_batches(analyse_rows([batch], dictionary=Dictionary(), examples=False))


def matches(pairs, **changes):
    """The steps that Spark would run, on one block."""
    settings, rows = replace(DEFAULT.alignment, **changes), analysed(pairs)
    dealt = rows.append_column("to", pa.repeat(0, len(rows))).to_batches()
    summed = word_rounds._sum(word_rounds._first_step(settings, 1, dealt))
    for _ in range(settings.rounds):
        summed = word_rounds._sum(word_rounds._next_step(settings, 1, summed))
    return pa.Table.from_batches(word_rounds._last_step(settings, DEFAULT.units, summed)).to_pylist()


def best(found, ja):
    weights = {match["en"].lower(): match["weight"] for match in found if match["ja"] == ja}
    return max(weights, key=weights.get, default=None)


@pytest.fixture(scope="module")
def titles(sample):
    return [line.split("\t") for line in (sample / "titles.tsv").read_text(encoding="utf-8").splitlines()]


def test_a_compound_seen_once_is_found_by_its_parts_with_its_own_boundaries(titles):
    found = matches([*titles, ("特許画像検索の評価", "Evaluation of patent image retrieval")])
    assert best(found, "特許画像検索") == "patent image retrieval"
    assert best(found, "特許画像") == "patent image"
    assert best(found, "パターンマッチング") == "pattern matching"
    assert best(found, "パターン") == "pattern"


@pytest.mark.parametrize(
    ("setting", "row", "ja", "en"),
    [
        ("sounds", ("フィルターとカーネルとソケット", "sockets, filters and kernels"), "ソケット", "sockets"),
        ("readings", ("札幌と京都と横浜", "Yokohama, Sapporo and Kyoto"), "横浜", "yokohama"),
    ],
)
def test_sound_tells_apart_words_that_counts_cannot(titles, setting, row, ja, en):
    assert best(matches([*titles, row]), ja) == en
    assert best(matches([*titles, row], **{setting: False}), ja) != en


def test_terms_are_found_in_paragraphs(titles):
    groups = [titles[start : start + 4] for start in range(0, len(titles), 4)]
    found = matches(
        [("。".join(ja for ja, _ in group), ". ".join(en for _, en in group)) for group in groups]
    )
    assert best(found, "負荷分散") == "load balancing"


@pytest.mark.parametrize(
    "rows", [[("の", "the")], [("辞書", "the")], [("の", "dictionary")], [("走る", "42")]]
)
def test_rows_without_terms_give_nothing(rows):
    assert matches(rows) == []


def test_the_number_of_blocks_changes_nothing(spark, titles, monkeypatch):
    rows = spark.createDataFrame(analysed([*titles, *titles[:50], ("の", "the")]))
    monkeypatch.setattr(word_rounds, "cores", lambda _: 3)
    spread = word_rounds.match_by_words(rows, units=DEFAULT.units, alignment=DEFAULT.alignment).table
    spread = spread.withColumn("examples", spread["rows"]).drop("rows")
    assert sorted(spread.toArrow().to_pylist(), key=str) == sorted(matches(titles), key=str)


def test_an_affix_that_carries_meaning_is_never_dropped(titles):
    rows = [(f"不適切な{ja}", f"Invalid {en}") for ja, en in NOUNS]
    rows += [(f"{ja}の解像度", f"{en} resolution") for ja, en in NOUNS]
    found = matches([*titles, *rows])
    assert (best(found, "不適切"), best(found, "解像度")) == ("invalid", "resolution")
    assert (best(found, "適切"), best(found, "解像")) == (None, None)


def test_an_affix_that_is_mostly_grammar_stays_where_it_is_translated(titles):
    terms = [
        ("症候群", "syndrome"),
        ("全順序", "total order"),
        ("ファイル", "file"),
        ("全ファイル", "all files"),
    ]
    rows = [(f"{term}の{ja}", f"{en} of {name}") for term, name in terms for ja, en in NOUNS]
    found = matches([*titles, *rows, *((f"ファイルと{ja}", f"file and {en}") for ja, en in NOUNS)])
    assert (best(found, "症候群"), best(found, "全順序")) == ("syndrome", "total order")
    assert (best(found, "症候"), best(found, "全ファイル")) == (None, None)


def test_a_stem_may_leave_an_affix_that_has_its_own_translation(titles):
    names = [("京都", "Kyoto"), ("大阪", "Osaka")]
    rows = [(f"{place}府の{ja}", f"{en} in {name} Prefecture") for place, name in names for ja, en in NOUNS]
    found = matches([*titles, *rows])
    assert (best(found, "京都府"), best(found, "京都")) == ("kyoto prefecture", "kyoto")


@pytest.mark.parametrize("seed", range(3))
def test_rows_with_swapped_sides_are_counted_and_give_no_evidence(titles, seed):
    chance = random.Random(seed)
    swapped = [(chance.choice(titles)[0], chance.choice(titles)[1]) for _ in range(120)]

    def measured(rows, **changes):
        found = matches(rows, **changes)
        pairs = {(match["ja_key"], match["en_key"]) for match in found if match["ja_key"]}
        return pairs, sum(match["ja_key"] is None for match in found)

    clean, doubted = measured(titles)
    guarded, flagged = measured([*titles, *swapped])
    trusting, _ = measured([*titles, *swapped], misaligned=False)
    assert doubted == 0
    assert 80 <= flagged <= 120
    assert len(guarded - clean) < len(trusting - clean) / 3
