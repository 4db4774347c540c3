"""A noun run's exports, and the rounds of review that change them."""

import json
import shutil
from itertools import combinations

import pytest
from openpyxl import load_workbook
from tests.export.test_review import fill_in
from tests.export.test_solr import search
from tests.export.test_sudachi import groups_of
from tests.runs import AWKWARD_LINKS

from ruigo import RuigoError, Run, build_nouns
from ruigo.export import export

ACCEPTED = [
    ("米国", "米"),
    ("国労機", "ILO"),
    ("自動車", "クルマ"),
    ("自動車", "四輪"),
    ("取組", "施策"),
    *(link[:2] for link in AWKWARD_LINKS if link[0] != link[1]),
]


def rebuilt(run, folder, **files):
    shutil.copytree(run, folder / "run", dirs_exist_ok=True)
    build_nouns(run.parent / "corpus.txt", folder / "run", quiet=True, **files)
    return folder / "run"


def rows_of(sheet):
    return list(load_workbook(sheet).active.iter_rows(min_row=2, values_only=True))


def pairs_in(content):
    return {frozenset(pair) for group in groups_of(content).values() for pair in combinations(group, 2)}


@pytest.fixture(scope="module")
def listed_run(synonym_run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("listed")
    rows = (json.dumps({"word1": one, "word2": other}) for one, other in ACCEPTED)
    (glossary := folder / "glossary.jsonl").write_text("\n".join(rows), "utf-8")
    return rebuilt(synonym_run, folder, glossary=glossary)


SEARCHES = {
    "日銀": "日銀 日本銀行",
    "TPP": "TPP 環太平洋パートナーシップ協定",
    "EPA": "EPA 経済連携協定 環境保護庁",
    "環境保護庁": "環境保護庁",
    "米": "米 米国",
    "米国": "米国",
    "世界保健機関": "世界保健機関",
    "クルマ": "クルマ 自動車",
    "施策": "施策 取組 取り組み",
    "勝訴": "勝訴",
    "シープラスプラス": "シープラスプラス",
    "含意=>結論": "含意=>結論 premise_=>_conclusion",
}


def test_lucene_finds_synonyms_and_no_other_sense(listed_run, tmp_path):
    left_out = export(listed_run, "solr", tmp_path / "synonyms.txt").left_out
    expected = {
        query: {word.replace("_", " ") for word in found.split()} for query, found in SEARCHES.items()
    }
    documents = sorted({"who", "四輪", "敗訴", "C"}.union(*expected.values()))
    assert search(tmp_path, documents, list(expected)) == expected
    assert sorted(left_out.values()) == [1, 3, 3]


def test_sudachi_flags(listed_run, exported):
    groups = list(groups_of(exported(listed_run, "sudachi")).values())
    # Noun, expansion, lexeme, form, abbreviation, spelling.
    usual = (1, 0, 1, 0, 0, 0)
    assert {"日本銀行": usual, "日銀": (1, 0, 1, 0, 2, 0)} in groups
    assert {"国際労働機関": usual, "ILO": (1, 0, 1, 0, 1, 0), "国労機": (1, 0, 1, 0, 2, 0)} in groups
    assert {"経済連携協定": usual, "EPA": (1, 1, 1, 0, 1, 0)} in groups
    assert {"オーディン": usual, "Odin": (1, 0, 1, 0, 0, 1)} in groups
    assert {"賞賛": usual, "称賛": (1, 0, 2, 0, 0, 0)} in groups
    assert (1, 0, 0, 0, 2) in [group["取組"][:2] + group["取組"][3:] for group in groups if "施策" in group]


def test_pairs_do_not_chain(listed_run, exported):
    pairs = pairs_in(exported(listed_run, "sudachi"))
    assert {"自動車", "クルマ"} in pairs and {"自動車", "四輪"} in pairs
    assert {"クルマ", "四輪"} not in pairs and {"経済連携協定", "環境保護庁"} not in pairs


def test_the_users_text_stays_text_and_reads_back(synonym_run, listed_run, tmp_path):
    export(listed_run, "review", sheet := tmp_path / "review.xlsx")
    cells = [cell for row in load_workbook(sheet).active.iter_rows(min_row=2, max_col=2) for cell in row]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    again = rebuilt(synonym_run, tmp_path, glossary=sheet)
    assert Run(again).table("synonyms") == Run(listed_run).table("synonyms")


def test_decisions_last_and_redo_only_the_last_stage(synonym_run, ruigo, exported, tmp_path):
    export(synonym_run, "review", first := tmp_path / "1.xlsx")
    statuses = [row[3] for row in rows_of(first)]
    assert statuses == sorted(statuses, key=lambda status: status != "doubtful") and statuses[0] == "doubtful"
    decisions = {"タナ": "accept", "取組": "reject", "日銀": "×"}
    fill_in(first, lambda _, second: decisions.get(second), [("猫", "ニャンコ", "採用")])
    (forbid := tmp_path / "forbid.tsv").write_text("環境保護庁\tepa\n", "utf-8")
    run = shutil.copytree(synonym_run, tmp_path / "run")
    command = "nouns", synonym_run.parent / "corpus.txt", "--out", run
    assert ruigo(*command, "--glossary", first, "--forbid", forbid)[0] == 0
    before, after = Run(synonym_run).stages, Run(run).stages
    assert [name for name in after if after[name]["key"] != before[name]["key"]] == ["synonyms"]

    old, new = (pairs_in(exported(each, "sudachi")) for each in (synonym_run, run))
    assert new - old == {frozenset(pair) for pair in [("棚", "タナ"), ("猫", "ニャンコ")]}
    assert old - new == set(
        map(frozenset, [("取組", "取り組み"), ("日銀", "日本銀行"), ("環境保護庁", "EPA")])
    )
    rules = exported(run, "solr")
    assert "経済連携協定, EPA\n" in rules.decode()

    export(run, "review", second := tmp_path / "2.xlsx", min_frequency=10**6)
    assert [bool(row[2]) for row in rows_of(second)] == [True] * 5
    assert ruigo(*command, "--glossary", second)[0] == 0
    assert exported(run, "solr") == rules


def test_a_pair_decided_both_ways_under_two_spellings_is_refused(synonym_run, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text(
        "word1,word2,decision\n取組,施策,accept\n施策,取り組み,reject\n", "utf-8"
    )
    with pytest.raises(RuigoError, match="accepted in one spelling and rejected in another"):
        rebuilt(synonym_run, tmp_path, glossary=sheet)


def test_the_papers_method_takes_no_glossary(sample, ruigo, tmp_path):
    options = "--thesaurus", sample / "tree.tsv", "--profile", "paper", "--glossary", sample / "senses.tsv"
    status, _, errors = ruigo("nouns", sample / "corpus.txt", "--out", tmp_path / "run", *options)
    assert (status, errors.count("\n"), list(tmp_path.iterdir())) == (1, 1, [])
    assert "finds no synonyms" in errors


def test_a_run_from_before_synonyms_is_told_to_rebuild(synonym_run, ruigo, tmp_path):
    run = shutil.copytree(synonym_run, tmp_path / "run")
    manifest = json.loads((run / "manifest.json").read_text("utf-8"))
    del manifest["stages"]["synonyms"]
    (run / "manifest.json").write_text(json.dumps(manifest | {"ruigo_format": 1}), "utf-8")
    status, output, errors = ruigo("export", run, "--to", "solr")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "rebuild" in errors
