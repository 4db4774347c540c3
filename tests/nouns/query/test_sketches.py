import json
import math
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import chi2_contingency

import ruigo
from ruigo import RuigoError, open_nouns
from ruigo.nouns.query import reliability
from ruigo.nouns.query.contrast import log_likelihood

SENTENCES = {
    "兄は新聞を毎日読む。": 3,
    "姉は「新聞」を読んだ。": 1,
    "新聞や雑誌をよみます。": 2,
    "新聞が広く読まれた。": 2,
    "新聞が届く。": 1,
    "スポーツ新聞社に入る。": 4,
    "スポーツ新聞、それだけだ。": 1,
    "古い新聞の記事。": 2,
    "電話をかける。": 3,
    "電話を掛けました。": 2,
    "子どもの声が高い。": 2,
    "子供の声。": 3,
    "頭を悩ませる。": 2,
    "家に帰る。": 1,
    "山に行く。": 1,
    "人が増えていく。": 2,
    "水岡委員が来る。": 4,
    "岡に登る。": 1,
    "水を汲む。": 1,
    "事故が相次ぐ。": 2,
    "事件が起こる。": 2,
    "事件がおこる。": 1,
    "父が怒る。": 1,
    "我に返る。": 1,
    "安全な道で安全を守る。": 2,
    "安全を守る。": 1,
    "問題が起きる。": 40,
    "問題が生ずる。": 12,
    "課題が生ずる。": 3,
    "課題が残る。": 20,
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sketches")
    lines = [sentence for sentence, count in SENTENCES.items() for _ in range(count)]
    random.Random(0).shuffle(lines)
    for part in (0, 1):
        (folder / f"corpus{part}.txt").write_text("\n\nEnglish\n".join(lines[part::2]), encoding="utf-8")
    (folder / "tree.tsv").write_text(
        "word\tclass\nスポーツ新聞\t物/読み物\n新聞\t物/読み物\n", encoding="utf-8"
    )
    return folder


@pytest.fixture(scope="module")
def model(spark, files):
    ruigo.build_nouns(sorted(files.glob("corpus*")), files / "run", thesaurus=files / "tree.tsv", quiet=True)
    return open_nouns(files / "run")


def counts(model, word, **options):
    return {(each.relation, each.word): each.count for each in model.sketch(word, **options).collocations}


def test_a_noun_has_a_list_for_each_relation(model):
    assert counts(model, "新聞") == {
        ("を", "読む"): 6,
        ("が", "読まれる"): 2,
        ("が", "届く"): 1,
        ("adjective", "古い"): 2,
        ("の", "記事"): 2,
        ("compound", "社"): 4,
        ("compound-head", "スポーツ"): 5,
    }
    phrases = [each.phrase for each in model.sketch("新聞").collocations]
    assert phrases == [
        "新聞を読む",
        "新聞が読まれる",
        "新聞が届く",
        "古い新聞",
        "新聞の記事",
        "新聞社",
        "スポーツ新聞",
    ]
    assert counts(model, "声") == {("が-adjective", "高い"): 2, ("の-head", "子供"): 5}


@pytest.mark.parametrize("word", ["読む", "よむ", "読んでいます", "読まれる"])
def test_a_verb_keeps_its_voices_apart_and_is_found_in_any_form(model, word):
    sketch = model.sketch(word)
    assert (sketch.entry, sketch.kind, sketch.frequency) == ("読む", "verb", 8)
    assert counts(model, word) == {("を", "新聞"): 6, ("を", "雑誌"): 2, ("が れる・られる", "新聞"): 2}


def test_spellings_count_together_but_homophones_do_not(model):
    assert counts(model, "掛ける") == counts(model, "かける") == {("を", "電話"): 5}
    assert [(each.word, each.count) for each in model.profile("電話").contexts] == [("かける", 5)]
    assert counts(model, "帰る") == {("に", "家"): 1}
    assert counts(model, "おこる") == {("が", "事件"): 3} and counts(model, "怒る") == {("が", "父"): 1}
    assert model.sketch("相次ぐ").frequency == 2
    assert model.sketch("行く").frequency == 1
    assert counts(model, "悩む") == {("を causative", "頭"): 2}


def test_a_large_run_lists_only_what_it_can_rely_on(model, monkeypatch):
    everything = counts(model, "新聞")
    monkeypatch.setattr(reliability, "_SMALL_RUN", 0)
    # 古い may describe 記事, and 届く is seen once, but right beside its noun.
    assert everything.keys() - counts(model, "新聞").keys() == {("adjective", "古い")}
    assert ("compound", "岡") in counts(model, "水", min_count=1).keys() - counts(model, "水").keys()
    monkeypatch.setattr(reliability, "_ENOUGH_COLLOCATIONS", 3)
    assert ("が", "届く") not in counts(model, "新聞") and ("を", "読む") in counts(model, "新聞")
    assert counts(model, "新聞", min_count=1) == everything


def test_a_word_of_two_kinds(model):
    noun, adjective = model.sketch("安全"), model.sketch("安全", kind="adjective")
    assert (noun.kind, noun.other_kinds, noun.frequency) == ("noun", ["adjective"], 5)
    assert [each.phrase for each in adjective.collocations] == ["安全な道"]
    assert counts(model, "高かった") == {("が-adjective", "声"): 2}
    with pytest.raises(RuigoError, match="only as noun"):
        model.sketch("新聞", kind="verb")


@pytest.mark.parametrize("word", ["新聞", "スポーツ新聞", "スポーツ", "問題", "電話"])
def test_a_frequency_is_what_a_search_of_the_text_finds(model, word):
    expected = sum(sentence.count(word) * count for sentence, count in SENTENCES.items())
    assert model.profile(word).frequency == model.sketch(word).frequency == expected
    assert (word, expected) in model.search(word)


def test_log_dice_is_the_same_from_either_word(model):
    expected = 14 + math.log2(2 * 6 / (model.sketch("新聞").frequency + 8))
    for word, other in (("新聞", "読む"), ("読む", "新聞")):
        weights = {(each.relation, each.word): each.weight for each in model.sketch(word).collocations}
        assert weights["を", other] == pytest.approx(expected)


def test_only_a_significant_difference_is_typical(model):
    found = model.explain("問題", "課題")
    assert [(each.phrase, each.count, each.other_count) for each in found.only_first] == [
        ("〜が起きる", 40, 0)
    ]
    assert [(each.phrase, each.example) for each in found.only_second] == [("〜が残る", "課題が残る。")]


@pytest.mark.parametrize("seed", range(5))
def test_the_log_likelihood_ratio_is_scipys(seed):
    table = np.random.default_rng(seed).integers(1, 500, (2, 2))
    table[0, 0] *= seed % 2
    expected = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    assert log_likelihood(table[0, :1], table[:1].sum(1), table[1, :1], table[1:].sum(1)) == pytest.approx(
        expected
    )


def test_examples_come_in_every_spelling_and_voice(model):
    found = {each.marked for each in model.examples("新聞", "よむ")}
    assert found == {
        "兄は【新聞】を毎日【読む】。",
        "姉は「【新聞】」を【読んだ】。",
        "【新聞】や雑誌を【よみます】。",
        "【新聞】が広く【読まれた】。",
    }
    (passive,) = model.examples("読む", "新聞", relation="が れる・られる")
    assert passive.text[passive.start : passive.end] == "読まれた"
    assert model.examples("新聞", "電話") == []


def test_every_collocation_has_examples_that_stand_where_they_say(any_run):
    model, checked = open_nouns(any_run), 0
    for word, _ in model.search("", 40, predicates=True):
        for each in model.sketch(word, 3).collocations:
            examples = model.examples(word, each.word, relation=each.relation, kind=model.kinds(word)[0])
            assert 1 <= len(examples) <= min(5, each.count)
            assert (examples[0].text, examples[0].marks) == (each.example, each.marks)
            for example in examples:
                assert example.text in Path(example.file).read_text("utf-8").split("\n")[example.line - 1]
                checked += 1
    assert checked > 100
    assert all(each.example for each in model.profile("ビール").contexts)


def test_lines_count_blank_and_dropped_ones(model):
    for example in model.examples("新聞"):
        assert Path(example.file).read_text("utf-8").split("\n")[example.line - 1] == example.text


def test_counts_are_those_of_the_triples_and_lists_are_sorted(noun_run):
    model, expected = open_nouns(noun_run), Counter()
    for row in model.run.table("triples", ["noun", "relation", "context", "count"]).to_pylist():
        if row["relation"] == "を" and row["context"] == "飲む":
            expected[row["noun"]] += row["count"]
    for sort in ("count", "weight"):
        objects = [
            each
            for each in model.sketch("飲む", 99, sort=sort, min_count=1).collocations
            if each.relation == "を"
        ]
        assert {each.word: each.count for each in objects} == expected
        assert (np.diff([getattr(each, sort) for each in objects]) <= 0).all()
    assert {each.count for each in model.sketch("飲む", min_count=3).collocations} <= set(range(3, 99))


def test_the_paper_never_shows_a_classs_count_as_a_words(paper_run):
    model = open_nouns(paper_run)
    own = {each.word: each.count for each in model.sketch("ビール", 99, min_count=1).collocations}
    shared = model.explain("ビール", "紅茶").shared
    assert shared and all(each.first.count == own.get(each.first.word, 0) for each in shared)


def test_a_verb_has_similar_verbs_and_senses(noun_run):
    model = open_nouns(noun_run)
    nearest = {each.word for each in model.similar("飲んだ", 4)}
    assert len(nearest & {"注ぐ", "味わう", "注文する", "温める", "冷やす"}) >= 3  # all take drinks
    senses = model.verb_senses("いれる", 99)
    sense_of = {each.word: number for number, sense in enumerate(senses) for each in sense.objects}
    assert sense_of["紅茶"] == sense_of["緑茶"] != sense_of["手紙"]
    assert sum(sense.share for sense in senses) == pytest.approx(1)
    assert all(each.example for sense in senses for each in sense.objects)
    assert sense_of[model.sense("麦茶", "を", "入れる")[0].example] == sense_of["紅茶"]
    with pytest.raises(RuigoError, match="no nouns with へ"):
        model.sense("麦茶", "へ", "いれる")


def test_the_commands(ruigo, model, files):
    run = files / "run"
    status, output, errors = ruigo("sketch", run, "電話")
    ((relation, word, count, weight, phrase, _),) = (line.split("\t") for line in output.splitlines())
    assert (status, errors, relation, word, count, weight, phrase) == (
        0,
        "",
        "を",
        "かける",
        "5",
        "14",
        "電話をかける",
    )
    assert "taken for 読む" in ruigo("sketch", run, "読んだ")[2]
    assert "--kind adjective" in ruigo("sketch", run, "安全")[2]
    assert json.loads(ruigo("sketch", run, "かける", "--senses", "--json")[1])[0]["share"] == 1
    text, file, line, *rest = ruigo("examples", run, "頭", "悩む")[1].rstrip("\n").split("\t")
    assert Path(file).read_text("utf-8").split("\n")[int(line) - 1] == text == "頭を悩ませる。"
    assert rest == ["0", "1", "2", "6", "を", "悩ませる"]
    assert ruigo("sense", run, "雑誌", "を", "読む")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("sketch", "ほげほげ"), "nothing is known"),
        (("sketch", ""), "nothing is known"),
        (("sketch", "\udcff"), "nothing is known"),
        (("sketch", "英字新聞"), "try 新聞"),
        (("sketch", "新聞", "--senses"), "not as verb"),
        (("examples", "新聞", "電話"), "no such collocation"),
        (("examples", "新聞", "\udcff"), "no such collocation"),
        (("examples", "新聞", "読む", "--relation", "に"), "only in を, が"),
        (("explain", "読む", "新聞"), "no noun"),
        (("similar", "読む", "--senses"), "sketch --senses"),
    ],
)
def test_a_mistake_gets_one_line(ruigo, model, files, arguments, message):
    status, output, errors = ruigo(arguments[0], files / "run", *arguments[1:])
    assert (status, output, errors.count("\n")) == (1, "", 1) and message in errors


def test_a_run_without_examples_holds_no_sentence(spark, files, tmp_path):
    ruigo.build_nouns(
        sorted(files.glob("corpus*")), tmp_path, settings={"triples.examples": False}, quiet=True
    )
    model = open_nouns(tmp_path)
    assert counts(model, "かける") == {("を", "電話"): 5}
    for stage in model.run.stages:
        assert "。" not in str(model.run.table(stage).to_pylist())
    with pytest.raises(RuigoError, match="keeps no text"):
        model.examples("電話")


def test_a_dataframe_gives_the_same_sketches_with_no_places(spark, model, tmp_path):
    rows = [(sentence,) for sentence, count in SENTENCES.items() for _ in range(count)]
    ruigo.build_nouns(spark.createDataFrame(rows, "text string").repartition(3), tmp_path, quiet=True)
    other = open_nouns(tmp_path)
    assert other.sketch("読む") == model.sketch("読む")
    assert {(each.file, each.line) for each in other.examples("新聞")} == {(None, None)}


def test_examples_survive_an_added_file(spark, model, files, tmp_path):
    tmp_path /= "year=1995 [1] 年"  # Spark reads such names as partitions and globs
    for inputs in ([files / "corpus0.txt"], sorted(files.glob("corpus*"))):
        ruigo.build_nouns(inputs, tmp_path, thesaurus=files / "tree.tsv", quiet=True)
    grown = open_nouns(tmp_path)
    assert grown.run.stages["triples"]["facts"]["files_analysed"] == 1
    assert grown.examples("新聞", "読む") == model.examples("新聞", "読む")
