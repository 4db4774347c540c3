from math import log2

import numpy as np
import pytest

import ruigo
from ruigo import RuigoError, open_nouns

TREE = """word	class
ビール	物/飲み物/酒
ワイン	物/飲み物/酒
紅茶	物/飲み物/茶
牛乳	物/飲み物/乳
雑誌	物/読み物/雑誌
辞書	物/読み物/本
"""
SENTENCES = {
    "ビールを飲んだ。": 4,
    "冷凍ワインを飲む。": 2,
    "ワインを買う。": 2,
    "紅茶を飲みます。": 6,
    "紅茶を買った。": 2,
    "雑誌を買う。": 12,
    "雑誌を読んでいる。": 4,
    "辞書を飲む。": 1,  # seen once
    "辞書を引く。": 3,  # a rare verb
    "魑魅を買う。": 5,  # not listed
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worked")
    lines = [sentence for sentence, count in SENTENCES.items() for _ in range(count)]
    for part in (0, 1):  # so that some triples are seen once in each file
        (folder / f"corpus{part}.txt").write_text("\n".join(lines[part::2]), encoding="utf-8")
    (folder / "tree.tsv").write_text(TREE, encoding="utf-8")
    return folder


def build(files, out, **options):
    options = {"thesaurus": files / "tree.tsv", "quiet": True, **options}
    ruigo.build_nouns(sorted(files.glob("corpus*")), out, **options)
    return open_nouns(out)


def test_the_papers_four_steps_on_a_worked_example(spark, files, tmp_path):
    model = build(files, tmp_path, profile="paper", settings={"counts.min_context": 4})
    # 酒 and 茶 both have MI 1 with 飲む and -1 with 買う; 雑誌 has log2(1.5) with 買う and 1 with 読む.
    (magazines,) = model.stored.classes.row(model.matches(["雑誌"])[0].id)
    (row,) = model.run.rows("class_contexts", [magazines]).to_pylist()
    verbs = model.run.table("contexts")["word"].take(row["contexts"]).to_pylist()
    assert dict(zip(zip(verbs, row["counts"], strict=True), row["weights"], strict=True)) == {
        ("読む", 4): pytest.approx(1),
        ("買う", 12): pytest.approx(log2(1.5)),
    }
    assert model.distance("ビール", "紅茶") == (pytest.approx(0.5), "measured")
    assert model.distance("ビール", "冷凍ワイン") == (0, "same class")
    assert model.distance("牛乳", "紅茶") == (pytest.approx(0.5), "estimated 1a")
    assert model.distance("雑誌", "紅茶") == (pytest.approx(0.5), "estimated 2a")
    assert model.distance("雑誌", "辞書") == (pytest.approx(0.5), "estimated 2b")
    assert model.distance("魑魅", "紅茶") == (None, "unknown")
    assert model.run.stages["counts"]["dropped"] == {"rare triple": 1}
    assert model.run.stages["contexts"]["dropped"] == {"rare context": 1}
    assert [each.kind for each in model.explain("牛乳", "紅茶").evidence] == ["SIM", "origin"]


def test_another_thesaurus_reuses_the_counts_and_caps_keep_the_commonest(spark, files, tmp_path):
    before = build(files, tmp_path, settings={"counts.max_nouns": 2}).run.stages
    model = build(files, tmp_path, thesaurus=None, settings={"counts.max_nouns": 2})
    assert [name for name in before if before[name] == model.run.stages[name]] == [
        "triples",
        "surroundings",
        "excerpts",
        "files",
        "predicates",
    ]
    assert model.search("") == [("雑誌", 16), ("紅茶", 8)]


def build_from(spark, sentences, listed, folder, **settings):
    (folder / "tree.tsv").write_text(
        "word\tclass\n" + "".join(f"{word}\t物/{word}\n" for word in listed), encoding="utf-8"
    )
    text = spark.createDataFrame(
        [(each,) for each, count in sentences.items() for _ in range(count)], "text string"
    )
    settings = {f"counts.{name}": value for name, value in settings.items()}
    ruigo.build_nouns(text, folder / "run", thesaurus=folder / "tree.tsv", quiet=True, settings=settings)
    return open_nouns(folder / "run")


def test_the_caps_spare_listed_nouns_and_count_what_they_cut(spark, tmp_path):
    sentences = {
        "雑誌を読む。": 5,
        "漫画を買う。": 4,
        "新聞を読む。": 2,
        "地元を歩く。": 1,
        "手紙を読む。": 1,
    }
    model = build_from(spark, sentences, ["新聞", "地もと"], tmp_path, max_nouns=1, max_contexts=2)
    assert model.search("") == [("雑誌", 5), ("新聞", 2), ("地元", 1)]
    assert model.run.stages["frequencies"]["dropped"] == {
        "rare noun, over counts.max_nouns": 2,
        "rare context, over counts.max_contexts": 1,
    }
    for pair in (("地もと", "地元"), ("シンブン", "新聞"), ("ザッシ", "雑誌")):
        assert model.distance(*pair) == (0, "same word")


def test_a_piece_that_never_stands_alone_is_no_noun(spark, tmp_path):
    sentences = {"経済産業省が動く。": 40, "菅総理が話す。": 40, "積極財政を選ぶ。": 40, "総理が動く。": 9}
    sentences |= {"米政府が動く。": 40, "千葉県知事と県議会が話す。": 40}
    model = build_from(spark, sentences, ["経済", "財政"], tmp_path)
    assert {"経済産業省", "菅", "積極", "米", "県"} <= {word for word, _ in model.search("", 40)}
    assert model.search("産業省") == []
    assert model.run.stages["words"]["dropped"] == {"scrap of a longer word": 1}


def test_a_corpus_too_small_for_the_thresholds_says_which_to_lower(spark, files, tmp_path):
    with pytest.raises(RuigoError, match="counts.min_context=1"):
        build(files, tmp_path, profile="paper", settings={"counts.min_context": 100})


def test_the_paper_needs_a_thesaurus(files, tmp_path):
    with pytest.raises(RuigoError, match="add --thesaurus"):
        build(files, tmp_path / "run", profile="paper", thesaurus=None)
    assert not (tmp_path / "run").exists()


def test_one_sentence_leaves_the_tree_to_give_the_distances(spark, files, tmp_path):
    text = spark.createDataFrame([("ビールを飲む。",)], "text string")
    ruigo.build_nouns(text, tmp_path, thesaurus=files / "tree.tsv", quiet=True)
    model = open_nouns(tmp_path)
    distances, sources = model.distances(["ビール"] * 3, ["ワイン", "紅茶", "辞書"])
    assert (np.diff(distances) > 0).all() and set(sources) == {"thesaurus"}
    assert model.similar("ビール") == [] and model.is_thin("ビール")
    assert model.similar("ビール", 1, everything=True)[0].word == "ワイン"
    assert ruigo.run_report(model.run)


@pytest.mark.parametrize("profile", ["default", "paper"])
def test_a_thesaurus_of_one_class_and_a_run_without_examples(spark, files, tmp_path, profile):
    (tmp_path / "one.tsv").write_text("word\tclass\nビール\t酒\nワイン\t酒\n", encoding="utf-8")
    settings = {"counts.min_context": 1, "triples.examples": False}
    model = build(files, tmp_path / "run", thesaurus=tmp_path / "one.tsv", profile=profile, settings=settings)
    assert "ワイン" in [each.word for each in model.similar("ビール", everything=True)]
    assert {each.example for each in model.explain("ビール", "ワイン").first.contexts} == {None}
    assert list(model.class_distances()) == []
    assert ruigo.run_report(model.run)
