"""Senses from built runs, through the model, the command and the evaluation script."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from tests import polysemy
from tests.polysemy import ANIMALS, DEVICES, FOODS, RARE_ANIMAL, THIN_ANIMAL

from ruigo import open_nouns

polysemous_run, first_release = polysemy.polysemous_run, polysemy.first_release


def words(sense):
    return [each.word for each in sense.neighbours]


def test_a_word_of_two_senses_has_the_neighbours_contexts_and_share_of_each(polysemous_run):
    model = open_nouns(polysemous_run)
    device, animal = model.senses("マウス", 20)
    assert set(words(device)) == set(DEVICES) and set(words(animal)) == {*ANIMALS, THIN_ANIMAL}
    assert [device.share, animal.share] == pytest.approx([0.6, 0.4])
    for sense, noun in ((device, DEVICES[0]), (animal, ANIMALS[0])):
        phrases = {each.phrase for each in sense.contexts}
        assert len(phrases) == 6 and phrases <= {each.phrase for each in model.profile(noun).contexts}
        distances = [each.distance for each in sense.neighbours]
        assert distances == sorted(distances)
        assert distances == pytest.approx([model.distance("マウス", word).value for word in words(sense)])


def test_a_word_of_one_sense_keeps_its_plain_list(polysemous_run):
    model = open_nouns(polysemous_run)
    for word in ANIMALS + DEVICES + FOODS:
        (sense,) = model.senses(word, 5)
        assert (sense.share, sense.neighbours) == (1, model.similar(word, 5))
        assert sense.contexts == model.profile(word).contexts[:6]


def test_options_change_the_neighbours_and_never_the_senses(polysemous_run):
    model = open_nouns(polysemous_run)
    plain = model.senses("マウス", 20)
    short, everything = model.senses("マウス", 2), model.senses("マウス", 20, everything=True)
    frequent, none = (model.senses("マウス", 20, min_frequency=least) for least in (50, 10**6))
    for senses in (short, everything, frequent, none):
        assert [(each.share, each.contexts) for each in senses] == [
            (each.share, each.contexts) for each in plain
        ]
    assert [words(each) for each in short] == [words(each)[:2] for each in plain]
    assert set(words(everything[1])) - set(words(plain[1])) == {RARE_ANIMAL}
    assert set(words(frequent[1])) == set(ANIMALS)
    assert [each.neighbours for each in none] == [[], []]


def test_a_compound_does_not_take_the_senses_of_its_ending(noun_run):
    model = open_nouns(noun_run)
    (sense,) = model.senses("輸入ワイン")
    assert (sense.share, sense.contexts, sense.neighbours) == (None, [], model.similar("輸入ワイン"))


def test_a_word_that_the_corpus_lacks_has_neighbours_and_no_share(noun_run, ruigo):
    model = open_nouns(noun_run)
    word = next(word for word, frequency in model.search("", 10_000) if not frequency)
    status, output, errors = ruigo("similar", noun_run, word, "--senses", "--all", "-n", 1)
    assert (status, output.split("\t")[4:]) == (0, ["1", "", "\n"])
    assert errors == f"ruigo: the corpus says too little of {word} to tell senses apart\n"


def test_a_thin_word_says_that_it_is_not_divided(polysemous_run, ruigo):
    status, output, errors = ruigo("similar", polysemous_run, THIN_ANIMAL, "--senses")
    assert (status, {line.split("\t")[4] for line in output.splitlines()}) == (0, {"1"})
    assert "to tell senses apart" in errors and "--all" in errors and errors.count("\n") == 1


@pytest.mark.parametrize(("name", "cure"), [("nouns-paper", "default profile"), ("nouns-default", "rebuild")])
def test_a_run_without_senses_says_so_in_one_line(first_release, ruigo, name, cure):
    status, output, errors = ruigo("similar", first_release / name, "ビール", "--senses")
    assert (status, output, errors.count("\n")) == (1, "", 1) and cure in errors


def test_the_command_adds_its_columns_after_those_of_similar(polysemous_run, ruigo):
    command = ("similar", polysemous_run, "マウス", "--senses", "-n", 2)
    expected = [
        {
            **near._asdict(),
            "sense": number,
            "share": sense.share,
            "contexts": [c.phrase for c in sense.contexts],
        }
        for number, sense in enumerate(open_nouns(polysemous_run).senses("マウス", 2), 1)
        for near in sense.neighbours
    ]
    assert json.loads(ruigo(*command, "--json")[1]) == expected
    status, output, errors = ruigo(*command)
    assert (status, errors, len(expected)) == (0, "", 4)
    for line, row in zip(output.splitlines(), expected, strict=True):
        word, distance, source, frequency, sense, share, contexts = line.split("\t")
        cells = [word, float(distance), source, int(frequency), int(sense), float(share)]
        assert (cells, contexts.split(", ")) == (pytest.approx([*row.values()][:6]), row["contexts"])


def test_a_terminal_gets_a_table_for_each_sense_and_the_meaning_of_a_share(
    polysemous_run, ruigo, monkeypatch
):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    output = ruigo("similar", polysemous_run, "マウス", "--senses")[1]
    assert output.index("sense 1 of 2  60.0%") < output.index("カメラ") < output.index("sense 2 of 2  40.0%")
    assert output.splitlines()[-2].startswith("# a sense's share is")


def test_senses_import_nothing_slow_and_are_the_same_in_another_process(polysemous_run, ruigo):
    arguments = ["similar", polysemous_run, "マウス", "--senses"]
    command = [sys.executable, "-X", "importtime", "-m", "ruigo", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == ruigo(*arguments)[1]
    assert " numpy." in done.stderr and not any(f" {name}." in done.stderr for name in ("pyspark", "scipy"))


def test_the_evaluation_counts_senses_and_prints_them(polysemous_run):
    script = Path(__file__).parents[3] / "scripts" / "evaluation" / "noun_senses.py"
    command = [sys.executable, script, polysemous_run, "--split"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert lines[1:3] == ["# with 1 sense: 24 (96.0%)", "# with 2 senses: 1 (4.0%)"]
    assert [line.split("\t")[2:4] for line in lines[4:]] == [["1 of 2", "0.6"], ["2 of 2", "0.4"]]
