import json
import subprocess
import sys

import pytest

from ruigo import open_nouns


def cells(output):
    return [line.split("\t") for line in output.splitlines()]


def test_distance_prints_words_distance_and_source(ruigo, noun_run):
    status, output, errors = ruigo("distance", noun_run, "ビール", "ワイン")
    ((first, second, value, source),) = cells(output)
    assert (status, errors, first, second, source) == (0, "", "ビール", "ワイン", "corpus and thesaurus")
    assert float(value) == pytest.approx(open_nouns(noun_run).distance("ビール", "ワイン").value)


def test_an_unknown_word_has_an_empty_distance_and_near_spellings(ruigo, noun_run):
    status, output, errors = ruigo("distance", noun_run, "ビーグ", "ワイン")
    assert (status, output) == (0, "ビーグ\tワイン\t\tunknown\n")
    assert "near spellings: ビール" in errors
    assert ruigo("similar", noun_run, "ビーグ")[:2] == (1, "")


def test_pairs_keep_their_order_and_spelling(ruigo, paper_run, tmp_path):
    file = tmp_path / "pairs.csv"
    file.write_bytes("word1,word2\r\nﾋﾞｰﾙ,ワイン\r\nほげ,犬\r\n犬,犬\r\n".encode("cp932"))
    assert cells(ruigo("distance", paper_run, "--pairs", file)[1]) == [
        ["ﾋﾞｰﾙ", "ワイン", "0", "same class"],
        ["ほげ", "犬", "", "unknown"],
        ["犬", "犬", "0", "same word"],
    ]
    assert ruigo("distance", paper_run, "犬")[::2] == (
        1,
        "ruigo: distance takes two words, or --pairs FILE\n",
    )


def test_similar_explain_and_sense_print_rows_or_json(ruigo, any_run, sample):
    nearest = [each.word for each in open_nouns(any_run).similar("新聞", 3)]
    assert [row[0] for row in cells(ruigo("similar", any_run, "新聞", "-n", 3)[1])] == nearest
    assert [
        row["word"] for row in json.loads(ruigo("similar", any_run, "新聞", "-n", 3, "--json")[1])
    ] == nearest
    rows = cells(ruigo("explain", any_run, "ビール", "紅茶")[1])
    assert ["shared", "〜を飲む"] in [row[:2] for row in rows] and {len(row) for row in rows} == {6}
    found = json.loads(ruigo("explain", any_run, "ビール", "紅茶", "--json")[1])
    assert found["distance"]["value"] == pytest.approx(float(rows[0][2]))
    output = ruigo("sense", any_run, "紅茶", "を", "いれる", "--examples", sample / "senses.tsv")[1]
    assert cells(output)[0][0] == "brew"


def test_queries_import_nothing_slow(noun_run, paper_run):
    for run in (noun_run, paper_run):
        command = [sys.executable, "-X", "importtime", "-m", "ruigo", "explain", run, "輸入ワイン", "紅茶"]
        imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert " numpy." in imports and not any(
            f" {name}." in imports for name in ("pyspark", "scipy", "pandas")
        )
