"""Builds with --by."""

import csv
import random
from datetime import date

import pytest

import ruigo
from ruigo import RuigoError, open_nouns
from ruigo.engine.ingest import scheduling


@pytest.fixture(scope="module")
def records(sample):
    with (sample / "dated.tsv").open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def write(path, texts):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(texts), encoding="utf-8")


def build(corpus, out, by, **settings):
    ruigo.build_nouns(corpus, out, by=by, settings=settings, quiet=True)
    return open_nouns(out)


def answers(model):
    """All but where the examples stand."""
    changes = model.changes("1990s", "2010s", everything=True).to_pandas().to_dict("records")
    sketches = [model.sketch(word, part="2000s") for word in ("ネット", "張る")]
    return model.parts(), model.trend("ネット"), model.keywords(2019), changes, sketches


def test_a_year_is_added_alone_and_decades_need_no_analysis(spark, records, dated_run, tmp_path):
    corpus, out = tmp_path / "2024" / "corpus", tmp_path / "run"
    for year in ("1996", "1999", "2005", "2008", "2016", "2019"):
        if year == "2019":
            build(corpus, out, "year")
        write(corpus / year / "a.txt", [row["text"] for row in records if row["date"].startswith(year)])
    years = build(corpus, out, "year")
    assert years.run.stages["triples"]["facts"]["files_analysed"] == 1
    assert answers(years) == answers(open_nouns(dated_run))

    keywords, stages = years.keywords("2010-2019", "1990s"), years.run.stages
    decades = build(corpus, out, "decade")
    assert decades.run.stages["triples"] == stages["triples"]
    assert [part.part for part in decades.parts()] == ["1990-1999", "2000-2009", "2010-2019"]
    assert decades.keywords("2016-2019", "1990-1999") == keywords
    with pytest.raises(RuigoError, match="2016 cuts the part 2010-2019"):
        decades.keywords(2016)


@pytest.mark.parametrize("form", [date.fromisoformat, lambda text: f"H{int(text[:4]) - 1988}.1.5"])
def test_a_dataframe_in_any_order_gives_what_its_file_does(spark, records, dated_run, tmp_path, form):
    rows = [(row["text"], form(row["date"])) for row in random.Random(0).sample(records, len(records))]
    frame = spark.createDataFrame(rows, ["text", "掲載日"]).repartition(3)
    assert answers(build(frame, tmp_path, "year")) == answers(open_nouns(dated_run))


def test_so_does_a_file_that_is_dealt_out_in_pieces(spark, sample, dated_run, tmp_path, monkeypatch):
    monkeypatch.setattr(scheduling, "_SPREAD_FROM_BYTES", 1000)
    monkeypatch.setattr(scheduling, "_WHOLE_UP_TO_BYTES", 20_000)
    assert answers(build(sample / "dated.tsv", tmp_path, "year")) == answers(open_nouns(dated_run))


def test_the_whole_and_a_part_answer_as_plain_builds_of_their_text(
    spark, sample, records, dated_run, tmp_path
):
    model, plain = open_nouns(dated_run), build(sample / "dated.tsv", tmp_path / "whole", None)
    write(tmp_path / "a.txt", [row["text"] for row in records if row["date"].startswith("200")])
    alone = build(tmp_path / "a.txt", tmp_path / "alone", None)
    for word in ("ネット", "ビール", "新聞", "張る", "古い", "便利"):
        assert (model.sketch(word), model.similar(word)) == (plain.sketch(word), plain.similar(word))
        assert model.sketch(word, part="2000-2009") == alone.sketch(word)
    with pytest.raises(RuigoError, match="has no parts; rebuild it with --by"):
        plain.trend("ネット")


def test_a_repeated_story_and_a_new_spelling_are_no_change(spark, records, tmp_path):
    chance = random.Random(0)
    sentences = [f"{text}。" for row in records for text in row["text"].split("。")[:-1]]
    halves = {"a": [], "b": []}
    for sentence in sentences:
        halves[chance.choice("ab")].append(sentence.replace("網", "子供"))
    story = [f"{day}日、警察は火事の現場で新聞に油をかけた男を逮捕した。" for day in range(300)]
    respelled = [each.replace("子供", "子ども").replace("干した", "ほした") for each in halves["b"]]
    frames = ("{}が株価を暴落させた。", "{}の合併を報道した。", "倒産した{}を買収した。")
    subjects = [
        f"{who}の{frame}"
        for who in ["東京", "大阪", "地方", "海外", "大手", "老舗", "新興", "業界", "外資", "都市"]
        for frame in frames
    ]
    write(tmp_path / "c/a/x.txt", halves["a"])
    write(tmp_path / "c/b/y/x.txt", [*respelled, *story, *(each.format("ビール") for each in subjects)])
    write(tmp_path / "c/b/z/x.txt", [each.format(noun) for each in subjects for noun in ("銀行", "会社")])
    write(tmp_path / "c/loose.txt", sentences[:5])
    model = build(tmp_path / "c", tmp_path / "run", "folder")
    assert {"新聞", "子供"} <= {each.word for each in model.changes("a", "b", everything=True).changes}
    assert [each.word for each in model.changes("a", "b").changes] == ["ビール"]
    assert model.run.stages["parts"]["dropped"] == {
        "record with no folder, which counts in the whole only": 5
    }
    assert "子ども" not in [each.word for each in model.keywords("b")]


def test_a_column_with_gaps_and_a_run_without_text(spark, records, tmp_path):
    names = {"技術": " 技術,<b> ", "文化": None, "暮らし": "暮らし"}
    frame = spark.createDataFrame([(row["text"], names[row["section"]]) for row in records], ["text", "a.b"])
    model = build(frame, tmp_path, "a.b", **{"triples.examples": False})
    gaps = sum(row["section"] == "文化" for row in records)
    assert [part.part for part in model.parts()] == ["技術,<b>", "暮らし"]
    assert sum(part.records for part in model.parts()) == len(records) - gaps
    assert list(model.run.stages["parts"]["dropped"].values()) == [gaps]
    assert model.profile("小説").frequency > 0 == sum(point.frequency for point in model.trend("小説").points)
    (change,) = (each for each in model.changes("暮らし", "技術,<b>").changes if each.word == "ネット")
    assert {
        each.example
        for each in (*change.gained, *change.lost, *model.sketch("ビール", part="暮らし").collocations)
    } == {None}


def test_two_sentences_give_frequencies_and_no_more(spark, tmp_path):
    write(tmp_path / "c/a/x.txt", ["本を読む。"])
    write(tmp_path / "c/b/x.txt", ["悪い猫を見た。" * 3 + "悪な猫の悪を見た。"])
    model = build(tmp_path / "c", tmp_path / "run", "folder", **{"neighbours.floor": 9})
    assert [point.frequency for point in model.trend("本").points] == [1, 0]
    assert model.trend("悪い", parts="a,b").points[0].frequency == model.sketch("悪い").frequency == 3
    assert (model.changes("a", "b").tested, model.distance("本", "猫", part="a").value) == (0, None)


@pytest.mark.parametrize(
    ("rows", "by", "message"),
    [
        ([("16/1/5",)], "year", "'16/1/5' is ambiguous"),
        ([("不明",)], "year", "no dates, such as '不明'"),
        ([("2016",)], "region", "needs a column region"),
        ([(str(number),) for number in range(251)], "date", "more than 250"),
    ],
)
def test_a_dataframe_is_refused_before_it_is_analysed(spark, tmp_path, rows, by, message):
    frame = spark.createDataFrame([(*row, "本を読む。") for row in rows], ["date", "text"])
    with pytest.raises(RuigoError, match=message):
        build(frame, tmp_path / "run", by)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("folders", "options", "message"),
    [
        (251, (), "more than 250"),
        (1, (), "two folders"),
        (2, ("--set", "triples.surroundings=false"), "default profile"),
    ],
)
def test_folders_are_refused_before_they_are_read(ruigo, tmp_path, folders, options, message):
    for number in range(folders):
        write(tmp_path / "c" / f"f{number}" / "a.txt", ["本を読む。"])
    status, _, error = ruigo("nouns", tmp_path / "c", "--by", "folder", "--out", tmp_path / "run", *options)
    assert (status, message in error, (tmp_path / "run").exists()) == (1, True, False)
