"""--top, --reference and --accepted."""

import io
import json
import re
import shutil

import pytest
from rdflib import SKOS, Graph
from tests.export.reviewed import lines_of
from tests.runs import UNSEEN_SENSE

from ruigo import open_terms

APPROVED = {
    ("色", "color"), ("カラー", "color"), ("文献検索", "document retrieval"),
    ("機械翻訳", "machine translation"), ("自動翻訳", "machine translation"), ("右上端", "top right"),
    ("サーバー", "server"), ("鍵", "key"), ("錠", "key"), ("キー", "key"),
}  # fmt: skip
IDS = {
    "tbx": r'termEntry id="c(\d+)',
    "skos": r"\n:c(\d+) a",
    "clusters": r"(?m)^(\d+)\t",
    "sudachi": r"(?m)^(\d+),",
    "pairs": r"(?m)^(?:[^\t]*\t){4}(\d+)",
    "graphml": r'key="cluster">(\d+)',
}


def ids_in(content, to):
    return list(dict.fromkeys(map(int, re.findall(IDS[to], content.decode()))))


def best(run, **options):
    return [term.cluster for term in open_terms(run).key_terms(**options)]


@pytest.mark.parametrize("to", IDS)
def test_top_gives_the_best_concepts(any_terms, exported, to):
    found, wanted = ids_in(exported(any_terms, to, top=2), to), best(any_terms)[:2]
    assert sorted(found) == sorted(wanted) if to in ("pairs", "graphml") else found == wanted


def test_the_sheet_takes_top_and_a_reference(term_run, sense_run, exported):
    lines = lines_of(io.BytesIO(exported(term_run, "review", top=9, reference=sense_run)))
    heads = [(line["concept rank"], line["cluster"]) for line in lines if line["leads"]]
    assert heads == list(enumerate(best(term_run, n=9, reference=sense_run), 1))
    assert {line["status"] for line in lines} == {"kept"}


def test_top_comes_after_the_filters_and_says_when_there_are_fewer(reviewed_run, exported, ruigo):
    pairs = json.loads(exported(reviewed_run, "pairs", accepted=True, as_json=True))
    assert {(pair["ja"], pair["en"]) for pair in pairs} == APPROVED
    approved = [id for id in best(reviewed_run) if id in {pair["cluster"] for pair in pairs}]
    assert ids_in(exported(reviewed_run, "tbx", accepted=True, top=6), "tbx") == approved[:6]
    for top, notice in ((7, ""), (8, "--top 8: there are only 7 such concepts\n")):
        assert ruigo("export", reviewed_run, "--to", "skos", "--accepted", "--top", top)[2] == notice


@pytest.mark.parametrize("to", [*IDS, "solr"])
def test_no_format_holds_what_is_no_term_or_was_not_approved(reviewed_run, exported, to):
    whole, accepted = (exported(reviewed_run, to, accepted=each).decode() for each in (False, True))
    assert "銀行" in whole and not re.search("左下|右上隅|文書探索|eagle|giraffe", whole)
    assert "文献検索" in accepted and not re.search("銀行|資料検索|自然言語", accepted)
    assert ("文書検索" in accepted) == (to in ("tbx", "skos"))


def test_the_glossary_of_an_old_run_counts_as_approved(sense_run, exported, tmp_path):
    manifest = shutil.copytree(sense_run, tmp_path / "old") / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | {"ruigo_format": 1}), "utf-8")
    (line,) = lines_of(io.BytesIO(exported(manifest.parent, "review", accepted=True)))
    assert (line["ja"], line["en"], line["decision"], line["status"]) == (*UNSEEN_SENSE, "accept", "kept")


def test_skos_hides_forbidden_terms(reviewed_run, exported):
    graph = Graph().parse(data=exported(reviewed_run, "skos"), format="turtle")
    forbidden = {"文書検索", "サーバ", "字引", "natural language"}
    assert {kind for _, kind, text in graph if str(text) in forbidden} == {SKOS.hiddenLabel}
    assert forbidden <= set(map(str, graph.objects(None, SKOS.hiddenLabel)))
