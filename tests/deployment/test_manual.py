"""The demo, and the commands and code that the manual shows."""

import re
import shlex

import pytest
from openpyxl import load_workbook
from translate.storage.tbx import tbxfile


def blocks(path, language):
    return re.findall(rf"```{language}\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)


def run_commands(ruigo, block):
    for program, *arguments in map(shlex.split, filter(None, block.splitlines())):
        status, output, errors = ruigo(*arguments)
        assert (program, status) == ("ruigo", 0), errors
        assert output or "--out" in arguments


@pytest.fixture(scope="module")
def demo(shell, root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    (folder / "scripts").symlink_to(root / "scripts")
    return folder, shell("scripts/demo", folder / "out")


def test_the_demo_gives_sensible_answers(demo):
    shown = dict(re.findall(r"^\$ ruigo (\w+) .*\n((?:.+\n)*)", demo[1], re.MULTILINE))
    assert shown["similar"].split("\t")[0] in ("雑誌", "朝刊", "夕刊", "週刊誌")
    assert shown["sense"].startswith("brew\t")
    assert [line.split("\t")[0] for line in shown["trend"].splitlines()] == [
        "1990-1999",
        "2000-2009",
        "2010-2019",
    ]
    assert shown["changes"].startswith("ネット\t")
    assert {"機械翻訳", "自動翻訳"} <= set(shown["lookup"].split())


@pytest.mark.parametrize("name", ["README.md", "README.ja.md", "docs/noun-periods.md"])
def test_the_pages_commands(spark, demo, root, ruigo, monkeypatch, name):
    monkeypatch.chdir(demo[0])
    run_commands(ruigo, blocks(root / name, "sh")[0])


def test_the_termbase_page(spark, root, ruigo, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scripts").symlink_to(root / "scripts")
    first_look, first_sheet, second_round, delivery = blocks(root / "docs/termbase.md", "sh")
    run_commands(ruigo, first_look + first_sheet)
    book = load_workbook("round1.xlsx")
    decisions = {
        "グリフ": "accept",
        "色空間": "preferred",
        "カラースペース": "forbidden term",
        "名前": "not a term",
    }
    for ja, _, decision, *_ in book.active.iter_rows(min_row=2):
        decision.value = decisions.get(ja.value, decision.value)
    book.save("round1.xlsx")
    run_commands(ruigo, second_round + delivery)
    assert {unit.source: unit.target for unit in tbxfile.parsefile("terms.tbx").units} == {
        "グリフ": "glyph",
        "色空間": "color space",
        "デフォルト": "default",
        "レイヤー": "layer",
    }
    findings = load_workbook("to-fix.xlsx")["findings"].iter_rows(min_row=2, values_only=True)
    assert {row[2:5] for row in findings if row[4] not in ("usual", "approved")} == {
        ("カラースペース", 3, "forbidden"),
        ("既定", 5, "forbidden"),
        ("フィルタ", 2, "other"),
        ("階層", 1, "other"),
    }


def test_the_api_page(spark, demo, root, monkeypatch):
    monkeypatch.chdir(demo[0])
    before = spark.conf.getAll
    names = {}
    # The JVM does not follow this process into another folder.
    exec("\n".join(blocks(root / "docs/api.md", "python")).replace('"scripts/', f'"{root}/scripts/'), names)
    assert names["matrix"][0, 1] == pytest.approx(names["value"])
    assert names["matrix"][0, 1] < names["matrix"][0, 2]
    assert (names["sense"], names["translation"], names["synonyms"]) == (
        "brew",
        "document retrieval",
        ["文献検索"],
    )
    assert (names["rising"][0], names["changed"][0][0]) == ("スマホ", "ネット")
    assert [ja for ja, _ in names["shares"]] == ["対訳", "並列"]
    assert names["ruigo"].open_nouns("out/paper").distance("ビール", "ワイン").source == "same class"
    assert spark.conf.getAll == before


def test_links_in_the_manual_lead_somewhere(root):
    for page in [*root.glob("*.md"), *root.glob("docs/*.md")]:
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
