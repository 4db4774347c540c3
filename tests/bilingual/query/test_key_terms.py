"""The order of key terms."""

import json

import pytest

from ruigo import RuigoError, build_clusters, open_terms

# Each case is two concepts that are as frequent as each other, the better first.
BETTER_AND_WORSE = {
    "a word of the domain, and a general one": (("カーニング", "kerning"), ("時間", "time")),
    "a compound of the domain, and a general one": (("ベジエ曲線", "bezier curve"), ("次回", "next year")),
    "a word that is general only in Japanese": (("色相", "hue"), ("必要", "requisite")),
    "a term, and code": (("グリフ", "glyph"), ("hgap", "hgap")),
    "an acronym, and code": (("CMYK", "CMYK"), ("vgap", "vgap")),
    "a term, and a piece of it": (("ガウス型ぼかし", "gaussian blur"), ("ガウス型", "gaussian")),
    "a noun, and an adjective": (("楕円", "ellipse"), ("対数的", "logarithmic")),
}


@pytest.fixture(scope="module")
def ranked_run(spark, tmp_path_factory):
    links = [(*pair, 20) for pairs in BETTER_AND_WORSE.values() for pair in pairs]
    links += [("こと", "thing", 50_000), ("ラスター", "raster", 3)]
    folder = tmp_path_factory.mktemp("ranked") / "run"
    build_clusters(spark.createDataFrame(links, "ja string, en string, frequency long"), folder, quiet=True)
    return folder


@pytest.mark.parametrize("case", BETTER_AND_WORSE)
def test_the_domain_comes_first(ranked_run, case):
    scores = {(term.ja, term.en): term.score for term in open_terms(ranked_run).key_terms()}
    better, worse = BETTER_AND_WORSE[case]
    assert scores[better] > 1.2 * scores[worse]


def test_every_concept_is_ranked_once_under_its_own_names(term_run):
    model = open_terms(term_run)
    terms = model.key_terms()
    assert sorted((term.cluster, term.ja, term.en, term.frequency) for term in terms) == [
        (each.id, each.ja, each.en, sum(link.frequency for link in each.links)) for each in model.clusters()
    ]
    assert [term.score for term in terms] == sorted((term.score for term in terms), reverse=True)
    assert model.key_terms(5) == terms[:5]
    assert model.key_terms(10**20) == terms


def test_what_a_reference_has_as_often_is_general(ranked_run, catalogue_run):
    def scores(**reference):
        return {term.en: term.score for term in open_terms(ranked_run).key_terms(**reference)}

    plain, against = scores(), scores(reference=catalogue_run)
    assert against["glyph"] < plain["glyph"] / 10
    assert against["kerning"] == plain["kerning"]


def test_a_noun_run_is_a_reference_for_the_japanese(spark, noun_run, tmp_path):
    links = [("焼酎", "shochu", 5), ("合字", "ligature", 5), ("こと", "thing", 5000)]
    build_clusters(spark.createDataFrame(links, "ja string, en string, frequency long"), tmp_path, quiet=True)
    model = open_terms(tmp_path)
    plain, against = ({t.ja: t.score for t in model.key_terms(reference=each)} for each in (None, noun_run))
    assert against["焼酎"] < plain["焼酎"] / 2
    assert against["合字"] == plain["合字"]


def test_the_command(catalogue_run, ruigo, tmp_path):
    rows = [line.split("\t") for line in ruigo("terms", catalogue_run, "-n", 12)[1].splitlines()]
    assert len(rows) == 12 and ["レイヤーマスク", "layer mask"] in [row[:2] for row in rows]
    assert not {"name", "delete", "mask", "bounding"} & {row[1] for row in rows}
    (first,) = json.loads(ruigo("terms", catalogue_run, "-n", 1, "--json")[1])
    assert list(first)[:3] == ["ja", "en", "score"] and first["score"] == pytest.approx(float(rows[0][2]))
    status, _, errors = ruigo("terms", catalogue_run, "--reference", tmp_path)
    assert status == 1 and "not a Ruigo run" in errors
    with pytest.raises(RuigoError, match="0 or more"):
        open_terms(catalogue_run).key_terms(-1)


def test_a_corrected_term_takes_the_rank_of_the_one_that_it_replaces(spark, ruigo, tmp_path):
    links = "ピクセル\tpixel\t90\n合字\tligature\t4\n字形\tglyph\t3\nこと\tthing\t5000\n"
    (tmp_path / "links.tsv").write_text(links, "utf-8")
    sheet = "ja,en,decision,definition\nピクセル,pixel,forbidden term,\n"
    sheet += "画素,pixel,preferred,A dot\n合字,ligature,accept,\n"
    (tmp_path / "sheet.csv").write_text(sheet, "utf-8")
    build_clusters(tmp_path / "links.tsv", tmp_path / "run", glossary=tmp_path / "sheet.csv", quiet=True)
    first, *others = open_terms(tmp_path / "run").key_terms()
    assert (first.ja, first.frequency, len(others)) == ("画素", 90, 3)
    _, termbase, notice = ruigo("export", tmp_path / "run", "--to", "tbx", "--accepted", "--top", 1)
    assert '<descrip type="definition">A dot</descrip>' in termbase and "ligature" not in termbase
    assert notice == "--top 1 leaves out 1 of the approved concepts\n"
