"""Key terms, inconsistencies and the rows behind a pair, in Chromium."""

import re
import shutil
from threading import Event
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from tests import polysemy

import ruigo
from ruigo.bilingual.query.model import TermModel
from ruigo.bilingual.query.results import Finding, KeyTerm, Rendering

first_release = polysemy.first_release
MARKUP = "<img src=x onerror=alert(1)>"
UNCLOSED = MARKUP[:-1]  # a whole tag is taken out of a row when it is read
THINGS = {"画像": "image", "文書": "document", "図形": "shape", "背景": "background", "模様": "pattern"}
THINGS |= {"写真": "photo", "表": "table", "枠": "frame"}
ACTS = {"削除": "Delete", "追加": "Add", "保存": "Save", "複製": "Duplicate", "選択": "Select"}
ACTS |= {"移動": "Move", "表示": "Show", "編集": "Edit"}
FILTER_ROWS = len(THINGS) * len(ACTS)
# Each planted slip is in the second catalogue: context, English, Japanese.
SLIPS = [
    ("<b>menu</b>", f"Apply the filter (.* {UNCLOSED}", f"フィルタを適用 (.* {UNCLOSED}"),
    ("", "Filter and filter list", "フィルタとフィルター一覧"),
    *(("", f"{en} the color profile", f"色特性を{ja}") for ja, en in list(ACTS.items())[:5]),
    ("", "Hide the ruler", "隠す"),
    ("", "Lock the ruler", "物差しを固定"),
]
GLOSSARY = "ja\ten\tdecision\nルーラー\truler\taccept\n物差し\truler\tforbidden term\n"


def catalogue(path, messages):
    entries = (
        (f'msgctxt "{context}"\n' if context else "") + f'msgid "{en}"\nmsgstr "{ja}"\n\n'
        for context, en, ja in messages
    )
    path.parent.mkdir()
    path.write_text('msgid ""\nmsgstr "Language: ja\\n"\n\n' + "".join(entries), "utf-8")
    return path


@pytest.fixture(scope="module")
def planted_run(spark, tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    usual = [
        ("", f"{act} the {thing} filter", f"{ja_thing}のフィルターを{ja_act}")
        for ja_thing, thing in THINGS.items()
        for ja_act, act in ACTS.items()
    ]
    for ja, en in (("カラープロファイル", "color profile"), ("定規", "ruler")):
        usual += [("", f"{act} the {en}", f"{ja}を{ja_act}") for ja_act, act in ACTS.items()]
    files = [catalogue(folder / "paint" / "ja.po", usual), catalogue(folder / "draw" / "ja.po", SLIPS)]
    (glossary := folder / "glossary.tsv").write_text(GLOSSARY, "utf-8")
    ruigo.build_bilingual(files, folder / "planted", glossary=glossary, quiet=True)
    return folder / "planted"


@pytest.fixture
def view(visit, serving, planted_run, awkward_run, first_release):
    """Each test has its own server, which has computed nothing yet."""
    with serving(planted_run, awkward_run, first_release / "terms-default") as server:
        yield lambda name, options=None, **query: visit(
            f"{server.url}#/{name}?{urlencode(query)}", **options or {}
        )


def finding(page, term):
    return page.locator(".finding", has=page.get_by_role("heading", name=term, exact=True))


def lines(card):
    return [" ".join(text.split()) for text in card.locator(".rendering").all_inner_texts()]


def found_as(monkeypatch, findings):
    monkeypatch.setattr(TermModel, "check", lambda model: findings)


@pytest.mark.parametrize("run", ["planted", "awkward", "terms-default"])
def test_the_home_lists_key_terms_that_lead_to_their_concepts(
    view, run, planted_run, awkward_run, first_release
):
    folder = {"planted": planted_run, "awkward": awkward_run}.get(run, first_release / run)
    terms = ruigo.open_terms(folder).key_terms(100)
    page = view("home", run=run)
    rows = page.locator("a.key-term")
    assert rows.evaluate_all(
        "all => all.map(row => [...row.children].slice(0, 4).map(x => x.textContent))"
    ) == [[str(rank), term.ja, term.en, str(term.frequency)] for rank, term in enumerate(terms, 1)]
    expect(page.locator("main img")).to_have_count(0)
    rows.nth(1).press("Enter")
    expect(page.locator("h1")).to_have_text(f"{terms[1].ja} · {terms[1].en}")


def test_key_terms_are_ranked_once_and_come_a_page_at_a_time(view, monkeypatch):
    rankings = [[KeyTerm(f"語{at}", f"word {at}", 200 - at, 5, 1, 0) for at in range(150)]]
    monkeypatch.setattr(TermModel, "key_terms", lambda model: rankings.pop())
    page = view("home")
    expect(page.locator("a.key-term")).to_have_count(100)
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".pager")).to_have_text("← Previous101–150 of 150")
    first = page.locator("a.key-term").first
    expect(first).to_contain_text("101語100")
    expect(first.locator(".meter span")).to_have_attribute("style", "width: 50%;")
    first.click()
    expect(page.locator(".pager")).to_have_count(0)
    page.go_back()
    expect(first).to_contain_text("101語100")
    expect(view("home", **{"from": 999}).locator(".pager")).to_contain_text("The list ends at 150.")
    expect(view("home", **{"from": "-x"}).locator(".pager")).to_contain_text("1–100 of 150")


def test_findings_come_in_order_and_say_in_words_what_to_fix(view, planted_run):
    page = view("home")
    page.get_by_role("link", name="Find inconsistent").click()
    expect(page.locator(".finding h2")).to_have_text(
        [each.term for each in ruigo.open_terms(planted_run).check()]
    )
    assert lines(finding(page, "フィルター")) == [
        f"✓ Keep フィルター commonest {FILTER_ROWS + 1} rows",
        "✗ Fix フィルタ 2 rows",
    ]
    assert lines(finding(page, "color profile")) == [
        "✓ Keep カラープロファイル commonest 8 rows",
        "✗ Fix 色特性 5 rows",
    ]
    assert lines(finding(page, "ruler")) == [
        "✓ Keep ルーラー in the glossary 0 rows",
        "✗ Fix 定規 8 rows",
        "✗ Fix 物差し forbidden term 1 row",
        "✗ Fix No approved term reworded, left out or not aligned 1 row",
    ]
    finding(page, "color profile").get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("color profile")


def test_the_kind_is_kept_in_the_address(view):
    page = view("inconsistencies")
    page.get_by_role("link", name="Spelling 1").press("Enter")
    expect(page).to_have_url(re.compile("kind=spelling$"))
    page.reload()
    expect(page.locator(".finding h2")).to_have_text(["フィルター"])
    expect(page.locator("main [aria-current]")).to_have_text("Spelling 1")
    expect(view("inconsistencies", kind="constructor").locator(".finding")).to_have_count(3)


def test_a_rendering_opens_to_its_marked_rows_and_places_which_stay_text(view):
    page = view("inconsistencies", kind="spelling")
    page.locator("summary", has_text="Fix").press("Enter")
    expect(page.locator("cite")).to_have_text(
        [re.compile(r"^draw/ja\.po:\d+ \[<b>menu</b>]$"), "draw/ja.po:8"]
    )
    expect(page.locator("blockquote [lang=en]").first).to_have_text(SLIPS[0][1])
    expect(page.locator("mark")).to_have_text(["フィルタ", "フィルタ"])  # and not in フィルター
    expect(page.locator("main :is(img, b)")).to_have_count(0)


def test_a_renderings_rows_come_a_few_at_a_time_and_survive_a_failure(view):
    page = view("inconsistencies", kind="spelling")
    page.locator("summary", has_text="Keep").click()
    rows, more = page.locator("blockquote"), page.get_by_role("button", name="Show more")
    expect(rows).to_have_count(10)
    page.route("**/api/finding-rows?*", lambda route: route.abort(), times=1)
    more.click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    more.press("Enter")
    expect(rows).to_have_count(60)
    expect(rows.nth(10)).to_be_focused()
    more.click()
    expect(more).to_have_count(0)
    assert len(set(page.locator("cite").all_inner_texts())) == rows.count() == FILTER_ROWS + 1


def test_a_translations_examples_have_places_and_extend_to_all_its_rows(view):
    page = view("word", q="カラープロファイル")
    link = page.locator("details[open]").first
    expect(link.locator("cite")).to_have_text([re.compile(r"^paint/ja\.po:\d+$")] * 3)
    link.get_by_role("button", name="Show more (5)").click()
    expect(link.locator("mark")).to_have_text(["カラープロファイル", "color profile"] * len(ACTS))


def test_examples_say_what_an_old_or_a_clustered_run_lacks(view, first_release):
    page = view(
        "word", run="terms-default", q=ruigo.open_terms(first_release / "terms-default").key_terms(1)[0].ja
    )
    examples = page.locator(".examples").first
    expect(examples).to_contain_text("terms-default was built by Ruigo 0.1, which kept three rows")
    expect(examples.locator("mark").first).to_be_visible()
    expect(examples.locator("cite, button")).to_have_count(0)
    examples = view("word", run="awkward", q="文書検索").locator(".examples").first
    expect(examples).to_have_text("awkward was clustered from ready links, which have no rows")


@pytest.mark.parametrize(
    ("run", "english", "japanese"),
    [
        ("awkward", "was clustered from ready links", "は既存のリンク"),
        ("terms-default", "was built by", "は Ruigo 0.1"),
    ],
)
def test_a_run_that_cannot_be_checked_says_why_in_either_language(view, run, english, japanese):
    page = view("inconsistencies", run=run)
    expect(page.get_by_role("status")).to_have_text(re.compile(f"^{run} {english}"))
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_role("status")).to_have_text(re.compile(f"^{run} {japanese}"))


def test_no_findings_says_so(view, monkeypatch):
    found_as(monkeypatch, [])
    expect(view("inconsistencies").get_by_role("status")).to_have_text("No inconsistencies were found.")


def test_many_findings_are_paged_and_an_unknown_term_is_no_link(view, monkeypatch):
    renderings = [Rendering("甲", 2, "usual", []), Rendering("乙", 2, "other", [])]
    found_as(monkeypatch, [Finding(f"{MARKUP}{at}", "spelling", 1, renderings) for at in range(30)])
    page = view("inconsistencies", run="awkward", kind="spelling")
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".finding h2")).to_have_text([f"{MARKUP}{at}" for at in range(25, 30)])
    expect(page.locator("main [aria-current]")).to_have_text("Spelling 30")
    expect(page.locator(".finding :is(a, img)")).to_have_count(0)
    assert lines(page.locator(".finding").first)[0] == "✓ Keep 甲 no clear majority 2 rows"
    page.get_by_role("link", name="Translation 0").click()
    expect(page.get_by_role("status")).to_have_text("None of this kind were found.")
    page = view("inconsistencies", run="awkward", kind="glossary")
    expect(page.get_by_role("status")).to_have_text("This run was built without a glossary.")


def test_a_slow_check_runs_once_and_holds_up_nothing_else(view, monkeypatch):
    done, checks = Event(), []

    def check(model):
        checks.append(model)
        done.wait(60)
        return []

    monkeypatch.setattr(TermModel, "check", check)
    page = view("home")
    try:
        for turn in range(7):  # more than the connections that a browser has
            with page.expect_request("**/api/findings?*"):
                page.evaluate(f"location.hash = '#/inconsistencies?from={turn + 1}'")
        expect(page.locator("main[aria-busy]")).to_have_attribute("data-waiting", "Checking every row…")
        page.get_by_role("combobox").fill("定規")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("定規")
    finally:
        done.set()
    page.get_by_role("link", name="Inconsistencies").click()
    expect(page.get_by_role("status")).to_have_text("No inconsistencies were found.")
    assert len(checks) == 1


def test_rows_of_a_finding_that_a_rebuild_removed_are_refused(
    visit, serving, planted_run, term_run, tmp_path
):
    folder = shutil.copytree(planted_run, tmp_path / "terms")
    with serving(folder) as server:
        page = visit(f"{server.url}#/inconsistencies")
        shutil.rmtree(folder)
        shutil.copytree(term_run, folder)
        page.locator("summary").first.click()
        expect(page.get_by_role("alert")).to_contain_text("reload the page")


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_both_pages_fit_a_narrow_window(view, locale):
    options = {"locale": locale, "viewport": {"width": 360, "height": 700}}
    home, page = view("home", options, run="awkward"), view("inconsistencies", options)
    finding(page, "フィルター").locator("summary").last.click()
    expect(page.locator("cite")).to_have_count(2)
    assert [each.evaluate("document.documentElement.scrollWidth") for each in (home, page)] == [360, 360]
