"""Sketches, examples, verbs and comparisons, in Chromium. The corpus is model-written."""

import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from tests import polysemy
from tests.polysemy import ANIMALS, DEVICES, FOODS, MARKUP

import ruigo
from ruigo import open_nouns

first_release = polysemy.first_release
FIRST_LINE = f"𠮷田さんは{MARKUP}新聞を毎日読んでいます。"  # 𠮷 is two UTF-16 units
SENTENCES = {
    "ビールが飲まれた。": 3,
    "ビールを飲んだ。": 30,
    "ビールを冷やす。": 30,
    **{f"ビールを{how}注ぐ。": 1 for how in ("毎日", "ゆっくり", "そっと", "また", "すぐ", "たっぷり")},
    "紅茶を飲んだ。": 30,
    "紅茶を冷やす。": 1,
    "安全を守る。": 5,
    "安全な場所を探す。": 3,
    "値段が高い。": 3,
    "高い山を登る。": 3,
    "珍品を買う。": 1,
    **{f"{noun}を買う。": 2 + rank % 5 for rank, noun in enumerate([*ANIMALS, *DEVICES, *FOODS])},
}


def build(folder, **options):
    # Numbered, so that no line repeats another.
    lines = [f"{sentence}{number}。" for sentence, times in SENTENCES.items() for number in range(times)]
    (corpus := folder.with_name("text.txt")).write_text("\n".join([FIRST_LINE, *lines]), "utf-8")
    ruigo.build_nouns(corpus, folder, quiet=True, **options)
    return folder


@pytest.fixture(scope="module")
def sketch_run(spark, sample, tmp_path_factory):
    return build(tmp_path_factory.mktemp("runs") / "sketches", thesaurus=sample / "tree.tsv")


@pytest.fixture(scope="module")
def textless_run(spark, tmp_path_factory):
    return build(tmp_path_factory.mktemp("runs") / "textless", settings={"triples.examples": False})


@pytest.fixture(scope="module")
def sketch_server(serving, sketch_run, textless_run, noun_run, paper_run, first_release):
    old = (first_release / name for name in ("nouns-default", "nouns-paper"))
    with serving(sketch_run, textless_run, noun_run, paper_run, *old) as server:
        yield server


@pytest.fixture
def word(visit, sketch_server):
    def open_word(word, run="sketches", other=None, **options):
        view, query = ("compare", {"with": other}) if other else ("word", {})
        return visit(f"{sketch_server.url}#/{view}?{urlencode({'run': run, 'q': word, **query})}", **options)

    return open_word


def listed(page, heading):
    return page.locator(".sketch .card", has=page.locator("h2", has_text=heading))


def test_a_row_opens_to_text_marked_by_its_offsets_and_leads_to_its_word(word):
    page = word("新聞")
    page.locator(".sketch summary").press("Enter")
    expect(page.locator(".example span")).to_have_text(FIRST_LINE)
    expect(page.locator(".example mark")).to_have_text(["新聞", "読んでいます"])
    expect(page.locator(".example cite")).to_have_text("text.txt:1")
    expect(page.locator("main img")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("読む")
    expect(page.locator(".kind")).to_have_text("verb")


def test_a_row_has_five_examples_at_most_and_asks_again_after_a_failure(word):
    page = word("ビール")
    row = page.locator("summary", has_text="注ぐ")
    page.route("**/api/examples?*", lambda route: route.abort(), times=1)
    row.click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    row.click()
    row.click()
    expect(page.locator(".example")).to_have_count(5)


@pytest.mark.parametrize(("label", "sort"), [("by logDice", "weight"), ("by count", "count")])
def test_a_list_grows_to_the_models_whole_list(word, sketch_run, label, sort):
    page, rows = word("買う"), open_nouns(sketch_run).sketch("買う", 100, sort=sort).collocations
    page.get_by_label(label).check()
    objects = listed(page, "…を買う")
    expect(objects.locator(".label")).to_have_text([each.word for each in rows[:8]])
    objects.get_by_role("button", name="Show more").press("Enter")
    expect(objects.locator(".count")).to_have_text([str(each.count) for each in rows])
    expect(objects.locator(".weight")).to_have_text([f"{each.weight:.1f}" for each in rows])
    expect(objects.locator("summary").nth(8)).to_be_focused()
    expect(objects.get_by_role("button")).to_have_count(0)


def test_the_filter_finds_a_collocate_that_its_list_leaves_out(word):
    page = word("買う")
    page.get_by_label("Filter").fill("珍")
    expect(page.locator(".sketch .label")).to_have_text(["珍品"])


def test_a_verb_is_found_by_search_and_its_lists_name_their_voices(word):
    page = word("新聞")
    page.get_by_label("Search for a word").fill("飲")
    page.get_by_role("option", name="飲む").click()
    expect(page.locator(".sketch h2")).to_have_text(
        ["…を飲むobjects", "…が飲まれるpassive, honorific or potential"]
    )
    expect(page.get_by_label("Compare with…")).to_have_count(0)


def test_a_verb_has_its_senses_and_similar_verbs(word, noun_run):
    page, model = word("いれる", "nouns"), open_nouns(noun_run)
    expect(page.locator(".neighbour .label")).to_have_text(
        [each.word for each in model.similar("いれる", 12)]
    )
    page.get_by_role("button", name="More senses").press("Enter")
    cards = page.locator(".verb-senses .card")
    expect(cards.nth(4).locator("summary").first).to_be_focused()
    for card, sense in zip(cards.all(), model.verb_senses("いれる", 4), strict=True):
        expect(card.locator("header .number")).to_have_text(f"{sense.share:.0%}")
        expect(card.locator(".label")).to_have_text([each.word for each in sense.objects])
        expect(card.locator(".best .example span").first).to_have_text(sense.objects[0].example)
    page.get_by_label("…に").check()
    (first, *_) = model.verb_senses("いれる", particle="に")
    expect(cards.locator(".label").first).to_have_text(first.objects[0].word)


def test_an_adjective_has_its_subjects_and_the_nouns_after_it(word):
    page = word("高い")
    expect(listed(page, "…が高い").locator(".label")).to_have_text(["値段"])
    expect(listed(page, "高い…").locator(".label")).to_have_text(["山"])


def test_a_word_of_two_kinds_switches_between_them(word):
    page = word("安全")
    expect(page.locator(".kinds [aria-current]")).to_have_text("noun")
    expect(listed(page, "安全を…")).to_contain_text("守る")
    page.get_by_role("link", name="adjective").press("Enter")
    expect(listed(page, "安全な…").locator(".label")).to_have_text(["場所"])
    expect(page.locator("h2").first).to_have_text("Similar adjectives")


def test_a_noun_without_a_sketch_says_why(word):
    expect(word("シャンパン", "nouns").locator("main")).to_contain_text("no collocations of this word")
    page = word("高級紅茶", "nouns")
    expect(page.locator(".headword")).to_contain_text("read by its ending 紅茶 · 紅茶: frequency")
    page.locator(".card", has_text="too little of 高級紅茶").get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("紅茶")


def test_a_typical_context_has_the_counts_of_both_words(word):
    page = word("ビール", other="紅茶")
    expect(page.locator("div.first summary", has_text="〜を冷やす").locator(".count")).to_have_text(
        ["30", "1"]
    )
    expect(page.locator("main")).to_contain_text("more than chance")


def test_a_verb_cannot_be_compared(word):
    expect(word("ビール", other="飲む").get_by_role("status")).to_contain_text("Only nouns")


@pytest.mark.parametrize(
    ("run", "names", "counts"),
    [
        ("paper", ["count", "class weight"], ["3", "2"]),
        ("nouns-paper", ["class count", "class weight"], ["10", "9"]),
    ],
)
def test_a_classs_figures_are_named_so(word, run, names, counts):
    shared = word("ビール", run, "紅茶").locator(".shared")
    expect(shared.locator(".heading .wing.first .number")).to_have_text(names)
    expect(shared.locator("summary", has_text="〜を飲む").locator(".count")).to_have_text(counts)


@pytest.mark.parametrize(("run", "name"), [("nouns", "Frequency"), ("paper", "Triples")])
def test_frequency_is_named_and_defined(word, run, name):
    page = word("ビール", run)
    expect(page.locator(".headword .legend")).to_contain_text(f"{name}: ")
    expect(page.locator(".neighbour.heading")).to_contain_text(name.lower())
    page.get_by_label("Search for a word").fill("ビ")
    expect(page.get_by_role("listbox")).to_have_attribute("data-note", page.inner_text(".headword .legend"))
    page.get_by_role("link", name="Ruigo").click()
    expect(page.locator(".home .legend")).to_contain_text(f"{name}: ")


@pytest.mark.parametrize("other", [None, "紅茶"])
def test_a_run_without_text_says_so(word, other):
    page = word("ビール", "textless", other)
    expect(page.locator("main")).to_contain_text("keeps no text")
    expect(page.locator(".context .label").first).to_be_visible()
    expect(page.locator("summary")).to_have_count(0)


@pytest.mark.parametrize("run", ["nouns-default", "nouns-paper"])
def test_a_first_release_keeps_its_contexts_and_asks_for_a_rebuild(word, first_release, run):
    page, contexts = word("ビール", run), open_nouns(first_release / run).profile("ビール").contexts
    expect(page.locator(".rebuild")).to_contain_text("Sketches need a rebuild")
    assert sorted(page.locator(".sketch .label").all_inner_texts()) == sorted(each.word for each in contexts)
    page.locator("summary", has_text="飲む").click()
    expect(page.locator(".example")).to_contain_text("ビールを飲")
    page.get_by_label("Filter").fill("を飲")
    expect(page.locator(".sketch .label")).to_have_text(["飲む"])


def test_errors_are_in_japanese(word, visit, serving, sketch_run, tmp_path):
    expect(word("あ" * 1001, locale="ja-JP").get_by_role("alert")).to_have_text(
        "検索語は 1,000 文字までです。"
    )
    with serving(folder := shutil.copytree(sketch_run, tmp_path / "gone")) as server:
        shutil.rmtree(folder)
        page = visit(server.url, locale="ja-JP")
        expect(page.get_by_role("alert")).to_contain_text("gone は Ruigo の実行結果ではありません")


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
@pytest.mark.parametrize(
    "query",
    [("いれる", "nouns"), ("安全",), ("ビール", "sketches", "紅茶"), ("ビール", "nouns-paper", "紅茶")],
)
def test_an_opened_row_fits_a_narrow_window(word, query, locale):
    page = word(*query, locale=locale, viewport={"width": 360, "height": 700})
    page.locator("summary .label").first.click()
    expect(page.locator("details .example").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
