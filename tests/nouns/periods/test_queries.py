"""Trends, keywords and changes in the sample, where ネット moves from the garden to the web."""

import json
from collections import Counter
from math import log2

import numpy as np
import pytest
from scipy import stats

from ruigo import open_nouns
from ruigo.nouns.query.trends import are_fragments

NETS, WEB = {"網", "ロープ", "テント"}, {"サイト", "ウェブ", "掲示板"}


@pytest.fixture(scope="module")
def model(dated_run):
    return open_nouns(dated_run)


@pytest.fixture(scope="module")
def lines(sample):
    return (sample / "dated.tsv").read_text("utf-8").splitlines()


@pytest.fixture
def periods(ruigo, dated_run):
    return lambda command, *arguments: ruigo(command, dated_run, *arguments)


@pytest.mark.parametrize(
    ("word", "written"), [("ネット", "ネット"), ("スマホ", "スマホ"), ("張る", "張った"), ("便利", "便利")]
)
def test_a_trend_counts_the_text_of_each_year(model, lines, word, written):
    points, sizes = model.trend(word).points, {part.part: part.words for part in model.parts()}
    wanted = Counter(line[:4] for line in lines for _ in range(line.count(written)))
    assert [(point.part, point.frequency) for point in points] == [(year, wanted[year]) for year in sizes]
    assert [point.per_million for point in points] == pytest.approx(
        [1e6 * wanted[year] / sizes[year] for year in sizes]
    )


def test_neighbours_and_distances_move_with_the_word(model):
    early, late = model.trend("ネット", 3, parts=["1990s", "2016,2019"]).points
    assert (set(early.nearest), set(late.nearest)) == (NETS, WEB)
    assert model.distance("ネット", "網", part=1996).value < model.distance("ネット", "網", part=2019).value
    neighbours = model.similar("ネット", 3, part="2016,2019")
    assert [each.word for each in neighbours] == late.nearest
    distances = model.matrix(["ネット", *late.nearest], part="2010s")[0]
    assert list(distances) == pytest.approx([0, *(each.distance for each in neighbours)], abs=1e-6)
    kept, everything = (model.similar("ネット", 20, part=2019, everything=each) for each in (False, True))
    assert max(each.distance for each in kept) <= 0.5 < everything[-1].distance
    assert all(each.frequency >= 30 for each in model.similar("ネット", part="2010s", min_frequency=30))


def test_a_word_that_a_part_lacks_has_no_distance_there(model, periods):
    assert model.distance("スマホ", "電話", part=1996) == (None, "unknown")
    assert model.trend("スマホ").points[0] == ("1996", 0, 0, [])
    assert model.sketch("スマホ", part=1996).collocations == []
    for command in (["similar", "スマホ"], ["distance", "スマホ", "電話"]):
        assert "too rare in 1996" in periods(*command, "--part", "1996")[2]


def test_keywords_have_their_effect_size_and_test(model):
    first, *others = model.keywords("2010s", "1990s")
    sizes = [sum(part.words for part in model.parts() if part.part[:3] == start) for start in ("201", "199")]
    counts = np.array([first.frequency, first.other_frequency])
    assert (first.word, first.other_frequency) == ("スマホ", 0)
    assert first.score == pytest.approx(log2((1e6 * counts[0] / sizes[0] + 10) / 10))
    test = stats.chi2_contingency([counts, sizes - counts], correction=False, lambda_="log-likelihood")
    assert first.log_likelihood == pytest.approx(test.statistic)
    assert test.pvalue <= first.q <= 0.05
    assert all(each.q <= 0.05 and 0 < each.score <= first.score for each in others)
    assert model.keywords("1990s")[0].word == "ポケベル"
    assert model.keywords("1990s") == model.keywords("1996-1999", "2000-2030")
    assert len(model.keywords(1996, 1999)) == 0 < len(model.keywords(1996, 1999, fdr=1))


def test_a_keyword_that_is_only_part_of_a_longer_one_is_left_to_that():
    rates = {
        "緊急事態宣言": (900, 0),
        "宣言": (920, 9),
        "コロナ禍": (300, 0),
        "禍": (500, 0),
        "新型コロナ": (5000, 0),
    }
    rates |= {"コロナ": (5300, 0), "新型": (5400, 300), "事態": (1500, 50), "急事": (20, 0)}
    marked = are_fragments(list(rates), np.array(list(rates.values()), float).T)
    assert [word for word, is_fragment in zip(rates, marked, strict=True) if is_fragment] == [
        "宣言",
        "禍",
        "新型",
    ]


def test_a_change_has_its_gains_losses_and_examples(model, lines):
    found = model.changes("1990s", "2010s")
    (change,) = found.changes
    assert (change.word, found.reliable) == ("ネット", 1)
    assert (set(change.lost_neighbours), set(change.gained_neighbours)) == (NETS, WEB)
    assert "〜を張る" in [each.phrase for each in change.lost]
    for contexts, years in ((change.lost, "199"), (change.gained, "201")):
        assert len(contexts) == 3
        for each in contexts:
            assert lines[each.line - 1].startswith(years) and each.example in lines[each.line - 1]
            assert each.example[slice(*each.marks[:2])] == "ネット"
            assert (each.first_count > each.second_count) == (years == "199")
    (back,) = model.changes("2010s", "1990s").changes
    assert (back.score, back.gained_neighbours) == (pytest.approx(change.score), change.lost_neighbours)


def test_everything_that_was_tested_comes_by_falling_score(model):
    found = model.changes("1990s", "2010s", None, everything=True)
    scores = [each.score for each in found.changes]
    assert len(scores) == found.tested > found.reliable
    assert scores == sorted(scores, reverse=True)
    assert "1 of" in repr(found) and list(found.to_pandas()["word"])[0] == "ネット"
    assert model.changes(1996, 1999).changes == model.changes("1990s", "2010s", 0).changes == []


def test_examples_come_from_the_part(model, lines):
    examples = model.examples("ネット", "張る", part="1990s")
    assert sorted(lines[each.line - 1][:4] for each in examples) == ["1996", "1999"]


@pytest.mark.parametrize(
    "name", ["2000-2009", "2000s", "2000年代", "２００５〜２００８", "2005, 2008", "2008-2005"]
)
def test_the_ways_to_name_a_range(model, name):
    assert model.stored.parts.select(name).ids == (2, 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["keywords", "1980s"], "no part '1980s'; it has 1996, 1999"),
        (["keywords", "1990-2020"], "leaves none to compare"),
        (["keywords", ""], "no part ''"),
        (["changes", "1990s", "1999-2005"], "overlap in 1999"),
        (["changes", "1996", "2019", "--fdr", "5"], "at most 1"),
        (["similar", "ネット", "--senses", "--part", "1996"], "drop --part"),
        (["similar", "張る", "--part", "1996"], "only nouns"),
        (["trend", "魑魅魍魎"], "nothing is known"),
    ],
)
def test_a_question_that_has_no_answer_gets_one_line(periods, arguments, message):
    status, out, error = periods(*arguments)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert message in error


def test_the_commands_first_columns(model, periods):
    def rows(*arguments):
        return [line.split("\t") for line in periods(*arguments)[1].splitlines()]

    point, (change,) = model.trend("ネット").points[0], model.changes("1990s", "2010s").changes
    assert rows("trend", "ネット")[0] == [
        "1996",
        str(point.frequency),
        f"{point.per_million:.9g}",
        ", ".join(point.nearest),
    ]
    assert [row[0] for row in rows("parts")] == [part.part for part in model.parts()]
    assert rows("keywords", "2010s")[0][:2] == ["スマホ", f"{model.keywords('2010s')[0].score:.9g}"]
    (row,) = rows("changes", "1990s", "2010s")
    assert [*row[:2], *row[-2:]] == [
        "ネット",
        f"{change.score:.9g}",
        change.gained[0].example,
        change.lost[0].example,
    ]
    assert len(rows("changes", "1990s", "2010s", "--all")) > 1
    assert (
        json.loads(periods("changes", "1990s", "2010s", "--json")[1])[0]["lost"][0]["line"]
        == change.lost[0].line
    )
    assert rows("sketch", "ネット", "--part", "1996") != rows("sketch", "ネット")


@pytest.mark.parametrize(
    "arguments", [["changes", "1990s", "2010s", "--all"], ["keywords", "2010s"], ["trend", "ネット"]]
)
def test_a_terminal_gets_tables(periods, monkeypatch, arguments):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    status, out, _ = periods(*arguments)
    assert (status, "\t" in out, "──" in out) == (0, False, True)


@pytest.mark.parametrize("run", ["noun_run", "paper_run"])
def test_a_run_without_parts_says_how_to_get_them(request, ruigo, run):
    for command, *arguments in (
        ["trend", "本"],
        ["keywords", "a"],
        ["changes", "a", "b"],
        ["sketch", "本", "--part", "a"],
    ):
        assert "rebuild it with --by" in ruigo(command, request.getfixturevalue(run), *arguments)[2]
