"""Timelines and the page of two parts, in Chromium."""

import re
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

import ruigo
from ruigo import open_nouns

# The parts of the run `labelled`, for the years of the sample. The first is the largest.
MARKUP, PUNCTUATION, FORMAT = "<img src=x onerror=alert(1)>", "a, \"b\" & 'c' #?%20+=", "{1} $& __proto__"
LABELS = {"2016": MARKUP, "2019": MARKUP, "1996": PUNCTUATION, "1999": PUNCTUATION, "2005": FORMAT}


@pytest.fixture(scope="module")
def labelled_run(spark, sample, tmp_path_factory):
    rows = [line.split("\t") for line in (sample / "dated.tsv").read_text("utf-8").splitlines()[1:]]
    labelled = [(LABELS[date[:4]], text) for date, _, text in rows if date[:4] in LABELS]
    folder = tmp_path_factory.mktemp("runs") / "labelled"
    ruigo.build_nouns(
        spark.createDataFrame(labelled, "party string, text string"), folder, by="party", quiet=True
    )
    return folder


@pytest.fixture(scope="module")
def period_server(serving, dated_run, labelled_run, noun_run):
    with serving(dated_run, labelled_run, noun_run) as server:
        yield server


@pytest.fixture
def view(visit, period_server):
    def open_view(name, options=None, **query):
        return visit(f"{period_server.url}#/{name}?{urlencode({'run': 'dated', **query})}", **options or {})

    return open_view


def parameters(page):
    return dict(parse_qsl(page.url.partition("?")[2]))


def card(page, title):
    return page.locator(".card", has=page.get_by_role("heading", name=title))


def test_a_timeline_has_the_models_figures_and_gaps_for_years_without_text(view, dated_run):
    page, points = view("word", q="スマホ"), open_nouns(dated_run).trend("スマホ").points
    rows = page.locator(".trend tbody tr")
    expect(rows.locator("th")).to_have_text([point.part for point in points])
    expect(rows.locator("td:nth-of-type(1)")).to_have_text([f"{point.per_million:,.1f}" for point in points])
    assert points[-1].nearest
    expect(rows.last.locator(".nearest a")).to_have_text(points[-1].nearest)
    boxes = [bar.bounding_box() for bar in page.locator(".bar").all()]
    years = [round((box["x"] - boxes[0]["x"]) / box["width"]) for box in boxes]
    assert years == [int(point.part) - 1996 for point in points]
    expect(page.locator(".bar").first.locator("span")).to_have_count(0)
    expect(page.locator(".timeline")).to_contain_text("a time with no text")


def test_a_part_chosen_by_keyboard_has_its_own_neighbours_sketch_and_examples(view, dated_run, sample):
    page, model = view("word", q="ネット"), open_nouns(dated_run)
    page.get_by_role("link", name="1996", exact=True).press("Enter")
    expect(page.locator(".within")).to_have_text("within 1996")
    assert parameters(page)["part"] == "1996"
    sketch = model.sketch("ネット", 8, part="1996")
    expect(page.locator(".headword")).to_contain_text(f"frequency {sketch.frequency}")
    assert sorted(page.locator(".sketch .label").all_inner_texts()) == sorted(
        each.word for each in sketch.collocations
    )
    nearest = [each.word for each in model.similar("ネット", 12, part="1996")]
    expect(page.locator(".neighbour .label")).to_have_text(nearest)

    page.locator(".sketch summary .label").first.click()
    expect(page.locator(".sketch cite").first).to_be_visible()
    lines = (sample / "dated.tsv").read_text("utf-8").splitlines()
    cited = [int(text.partition(":")[2]) for text in page.locator(".sketch cite").all_inner_texts()]
    assert {lines[number - 1][:4] for number in cited} == {"1996"}

    page.locator(".neighbour .label a").first.click()
    expect(page.locator("h1")).to_have_text(nearest[0])
    expect(page.locator(".within")).to_have_text("within 1996")
    page.get_by_role("link", name="Back to the whole corpus").click()
    expect(page.locator(".within")).to_have_count(0)


def test_a_verb_is_seen_within_a_range_or_a_bar(view):
    page = view("word", q="充電する")
    page.get_by_label("Part, from").select_option("2008")
    page.get_by_role("button", name="Show", exact=True).click()
    expect(page.locator("tr.chosen th")).to_have_text(["2008", "2016", "2019"])
    expect(card(page, "Similar verbs")).to_contain_text("in the whole corpus")
    expect(page.locator(".sketch")).to_contain_text("スマホ")
    page.locator(".bar").first.click()
    expect(page.locator(".within")).to_have_text("within 1996")
    expect(page.locator(".sketch")).not_to_contain_text("スマホ")


def test_a_word_that_a_part_lacks_gets_plain_sentences(view):
    page = view("word", q="スマホ", part="1990s")
    expect(card(page, "Neighbours")).to_contain_text("too seldom in 1990s")
    expect(card(page, "Sketch")).to_contain_text("no reliable collocations in 1990s")
    expect(page.get_by_role("alert")).to_have_count(0)
    page = view("word", q="激安スマホ", part="1990s")
    expect(page.locator(".timeline")).to_contain_text("too little of this word")
    expect(page.locator(".within, .error")).to_have_count(0)


def test_an_unknown_part_is_named_above_the_whole_corpus(view):
    page = view("word", q="ネット", part="1850")
    expect(page.get_by_role("alert")).to_contain_text("no part '1850'")
    expect(page.locator(".sketch .card").first).to_be_visible()


def test_a_run_without_parts_offers_none(view):
    page = view("word", run="nouns", q="ビール", part="1996")
    expect(page.locator(".sketch .card").first).to_be_visible()
    expect(page.locator(".timeline, .within, .error, a[href*=changes]")).to_have_count(0)
    expect(view("changes", run="nouns").get_by_role("status")).to_contain_text("--by year")


def test_the_bar_leads_to_the_earliest_and_latest_years_which_can_be_swapped(view):
    page = view("home")
    expect(page.get_by_role("link", name="Compare two of the corpus's 6 parts")).to_be_visible()
    page.get_by_role("link", name="Changes").click()
    expect(page.locator("h1")).to_have_text("1996-2005 → 2016-2019")
    expect(card(page, "Rising words")).to_contain_text("スマホ")
    expect(card(page, "Falling words")).to_contain_text("ポケベル")
    page.get_by_role("link", name="Swap").click()
    expect(card(page, "Rising words")).to_contain_text("ポケベル")
    page.get_by_label("Second part, to").select_option("1996")
    page.get_by_role("button", name="Show", exact=True).click()
    expect(page.locator("h1")).to_have_text("2016-2019 → 1996")
    assert parameters(page) == {"run": "dated", "first": "2016-2019", "second": "1996"}


def test_two_parts_have_the_models_figures_and_marked_examples(view, dated_run):
    page, model = view("changes", first="1990s", second="2010s"), open_nouns(dated_run)
    top = model.keywords("2010s", "1990s")[0]
    figures = [f"{number:,.1f}" for number in (top.other_per_million, top.per_million, top.score)]
    expect(card(page, "Rising words").locator(".keyword").nth(1).locator(".number")).to_have_text(figures)
    found = model.changes("1990s", "2010s")
    expect(page.get_by_role("status")).to_contain_text(
        f"{found.reliable} of {found.tested} nouns differ in use, at a false discovery rate of 5%"
    )
    change = next(each for each in found.changes if each.word == "ネット")
    sides = (
        ("first", change.lost, change.lost_neighbours),
        ("second", change.gained, change.gained_neighbours),
    )
    for name, contexts, neighbours in sides:
        side, best = card(page, "ネット").locator(f".side.{name}"), contexts[0]
        expect(side.locator(".label")).to_have_text([context.phrase for context in contexts])
        expect(side.locator(".shift").nth(1).locator(".number")).to_have_text(
            [str(best.first_count), str(best.second_count)]
        )
        expect(side.locator(".example").first.locator("mark", has_text="ネット")).to_have_text("ネット")
        expect(side.locator("cite").first).to_have_text(f"dated.tsv:{best.line}")
        expect(side.locator(".near a")).to_have_text(neighbours)


@pytest.mark.parametrize(
    ("second", "locale", "message"),
    [
        ("1999-2008", "en-GB", "1990s and 1999-2008 overlap in 1999"),
        ("1999-2008", "ja-JP", "1990s と 1999-2008 は 1999 で重なっています。"),
        ("1850", "ja-JP", "この実行結果に区分 '1850' はありません。"),
    ],
)
def test_a_wrong_pair_says_why_and_keeps_the_controls(view, second, locale, message):
    page = view("changes", {"locale": locale}, first="1990s", second=second)
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("select")).to_have_count(4)


def test_the_names_of_parts_stay_text(view):
    page = view("changes", run="labelled")
    expect(page.locator("h1 span")).to_have_text([MARKUP, PUNCTUATION])
    expect(card(page, f"Commoner in {PUNCTUATION}")).to_contain_text("ポケベル")
    page.get_by_label("First part").select_option(FORMAT)
    page.get_by_role("button", name="Show", exact=True).click()
    expect(card(page, f"Commoner in {FORMAT}")).to_be_visible()
    assert parameters(page) == {"run": "labelled", "first": FORMAT, "second": PUNCTUATION}

    page = view("word", run="labelled", q="ネット")
    expect(page.locator(".trend .meter")).to_have_count(3)
    for name in (MARKUP, PUNCTUATION, FORMAT):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator(".within")).to_have_text(f"within {name}")
        expect(page.locator("tr.chosen th")).to_have_text([name])
        expect(page.locator("main img, .chart, .error")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("word", {"q": "ネット", "part": "2016"}),
        ("word", {"run": "labelled", "q": "ネット", "part": MARKUP}),
        ("changes", {}),
        ("changes", {"run": "labelled"}),
    ],
)
def test_both_pages_fit_a_narrow_window(view, name, query):
    page = view(name, {"locale": "ja-JP", "viewport": {"width": 360, "height": 700}}, **query)
    expect(page.locator(".timeline, .changed")).to_contain_text(re.compile("区分"))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
