import pytest
from tests.nouns.synonyms.corpus import synonym_run  # noqa: F401

from ruigo import Run, build_nouns
from ruigo.nouns.query.synonyms import read_synonyms


@pytest.fixture(scope="module")
def found(synonym_run):  # noqa: F811
    return {(each.first, each.second): each for each in read_synonyms(Run(synonym_run), doubtful=True)}


def test_just_these_pairs_are_sure(found):
    assert {pair: each.kind for pair, each in found.items() if each.sure} == {
        ("取り組み", "取組"): "spelling",
        ("オーディン", "Odin"): "transliteration",
        ("日本銀行", "日銀"): "abbreviation",
        ("経済連携協定", "EPA"): "abbreviation",
        ("環境保護庁", "EPA"): "abbreviation",
        ("環太平洋パートナーシップ協定", "TPP"): "abbreviation",
        ("世界保健機関", "WHO"): "abbreviation",
        ("国際原子力機関", "IAEA"): "abbreviation",
        ("国際労働機関", "ILO"): "abbreviation",
        ("国際労働機関", "国労機"): "abbreviation",
        ("破壊活動防止法", "破防法"): "abbreviation",
        ("弘法大師", "空海"): "gloss",
        ("賞賛", "称賛"): "neighbours",
    }


def test_short_kana_and_uncontrasted_opposites_are_only_doubtful(found):
    assert not found["棚", "タナ"].sure
    assert not found["勝訴", "敗訴"].sure


def test_siblings_in_a_series_readings_and_kinds_are_not_even_doubtful(found):
    assert not {"千葉県", "いわくら", "元号"} & {word for pair in found for word in pair}


def test_an_acronym_with_two_full_forms_is_ambiguous(found):
    assert {each.second for each in found.values() if each.sure and each.ambiguous} == {"EPA"}


def test_each_pair_has_its_evidence(found):
    assert found["弘法大師", "空海"].evidence.startswith("glossed, both ways ×4")
    assert "each other's nearest" in found["日本銀行", "日銀"].evidence


def test_row_order_and_partitions_change_nothing(spark, synonym_run, found, tmp_path):  # noqa: F811
    lines = (synonym_run.parent / "corpus.txt").read_text("utf-8").splitlines()
    text = spark.createDataFrame([(line,) for line in reversed(lines)], "text string").repartition(5)
    build_nouns(text, tmp_path / "run", quiet=True)
    assert read_synonyms(Run(tmp_path / "run"), doubtful=True) == list(found.values())


def test_the_classes_of_a_users_tree_make_no_synonyms(noun_run):
    pairs = read_synonyms(Run(noun_run), doubtful=True)
    assert pairs and not [each for each in pairs if each.sure and each.kind == "neighbours"]


def test_a_tiny_corpus_has_none(spark, ruigo, tmp_path):
    (corpus := tmp_path / "corpus.txt").write_text("本を読む。水を飲む。\n酒を飲む。", "utf-8")
    build_nouns(corpus, tmp_path / "run", quiet=True)
    assert read_synonyms(Run(tmp_path / "run"), doubtful=True) == []
    assert "found nothing of this kind" in ruigo("export", tmp_path / "run", "--to", "solr")[2]
