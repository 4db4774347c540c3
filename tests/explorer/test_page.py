"""The page, in Chromium."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from tests.runs import KINDS_OF_KEY

from ruigo import open_nouns, open_terms
from ruigo.explorer.server import STATIC


@pytest.fixture
def view(visit, server):
    return lambda name, options=None, **query: visit(
        f"{server.url}#/{name}?{urlencode(query)}", **options or {}
    )


def card(page, title):
    return page.locator(".card", has=page.locator("h2", has_text=title))


def test_search_by_keyboard_then_back(view):
    page = view("home", run="nouns")
    page.keyboard.type("ビー")
    expect(page.get_by_role("option").first).to_contain_text("ビール")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("ビール")
    page.keyboard.press("/")
    page.keyboard.type("電車")
    page.keyboard.press("Enter")
    expect(page).to_have_title("電車 · nouns · Ruigo")
    page.go_back()
    expect(page.locator("h1")).to_have_text("ビール")


def test_an_ime_gets_suggestions_and_keeps_its_keys(view):
    page = view("home", run="nouns")
    address, ime = page.url, page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "ビーｒ", "selectionStart": 3, "selectionEnd": 3})
    expect(page.get_by_role("option").first).to_contain_text("ビール")
    for key in ("ArrowDown", "Enter"):
        ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})
    ime.send("Input.insertText", {"text": "ビール"})
    ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    expect(page.get_by_role("combobox")).to_have_value("ビール")
    assert page.url == address
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("ビール")


def test_a_noun_has_neighbours_a_place_and_a_sketch_with_sentences(view, noun_run):
    page = view("word", run="nouns", q="ビール")
    nearest = [near.word for near in open_nouns(noun_run).similar("ビール", 5)]
    assert page.locator(".neighbour .label").all_inner_texts()[:5] == nearest
    assert page.locator(".tree .step").all_inner_texts() == ["生産物", "飲食物", "酒"]
    objects = card(page, "ビールを…")
    objects.locator("summary", has_text="飲む").press("Enter")
    expect(objects.locator("details[open] mark").first).to_have_text("ビール")
    page.get_by_label("by count").check()
    commonest = open_nouns(noun_run).sketch("ビール", 8, sort="count").collocations
    expect(objects.locator(".label")).to_have_text([each.word for each in commonest if each.relation == "を"])
    page.get_by_label("Filter").fill("飲")
    expect(page.locator(".sketch .label")).to_have_text(["飲む"])


def test_two_nouns_side_by_side(view, noun_run):
    page = view("word", run="nouns", q="ビール")
    page.get_by_label("Compare with…").fill("紅茶")
    page.keyboard.press("Enter")
    explanation = open_nouns(noun_run).explain("ビール", "紅茶")
    expect(page.locator(".distance")).to_have_text(f"{explanation.distance.value:.3f}")
    expect(page.locator(".shared .label").first).to_have_text(explanation.shared[0].first.phrase)
    shared = explanation.shared[0]
    counts = [str(shared.first.count), str(shared.second.count)]
    expect(page.locator(".shared summary").first.locator(".count")).to_have_text(counts)
    page.get_by_label("〜を…").check()
    assert {label[:2] for label in page.locator(".compare .label").all_inner_texts()} == {"〜を"}


def test_an_unknown_word_offers_near_spellings(view):
    page = view("word", run="terms", q="machine translaton")
    card(page, "Near spellings").get_by_role("link", name="machine translation").click()
    expect(card(page, "Translations")).to_contain_text("機械翻訳")


def test_a_term_has_synonyms_and_example_titles(view):
    page = view("word", run="terms", q="文書検索")
    expect(card(page, "Synonyms")).to_contain_text("文献検索")
    expect(page.locator("blockquote mark").first).to_have_text("文書検索")
    page.locator(".graph").get_by_role("link", name="文献検索").click()
    expect(page.locator(".graph [aria-current]")).to_have_text("文献検索")


def test_senses_come_commonest_first_each_with_its_own_share_and_cluster(view):
    page = view("word", run="senses", q="bank")
    expect(page.locator(".headword")).to_contain_text("2 senses")
    expect(page.locator(".senses button")).to_have_text(["銀行75%", "川岸25%"])
    expect(page.locator(".sense > summary")).to_have_text(["Sense 1: 銀行75%", "Sense 2: 川岸25%"])
    money, river = page.locator(".sense").all()
    expect(money.locator(".link .label a")).to_have_text(["銀行"])
    expect(river.locator(".link .label a")).to_have_text(["川岸"])
    expect(river.locator(".node span")).to_have_text(["川岸", "bank"])
    expect(money).to_contain_text("中央銀行 · central bank")
    expect(river).not_to_contain_text("Narrower")


def test_the_list_of_senses_opens_a_folded_one(view):
    page = view("word", run="senses", q="bank")
    river = page.locator(".sense").last
    river.locator("h2").first.click()
    expect(river.locator(".graph")).to_be_hidden()
    page.get_by_role("button", name="川岸").press("Enter")
    expect(river.locator(".graph")).to_be_in_viewport()
    expect(river.locator("summary").first).to_be_focused()


def test_a_term_of_one_sense_says_nothing_of_senses(view):
    page = view("word", run="senses", q="中央銀行")
    expect(page.locator("h2")).to_have_text([re.compile("Cluster"), "Broader concept", "Translations"])
    expect(page.locator(".headword p")).to_have_text("Japanese · frequency 40")
    expect(page.locator(".sense, .senses, .share, .notice")).to_have_count(0)


def test_concepts_link_up_and_down_and_a_long_list_is_one_click_away(view):
    page = view("word", run="senses", q="secret key")
    card(page, "Broader concept").get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("鍵 · key")
    kinds = [f"{ja}鍵 · {en} key" for ja, en in KINDS_OF_KEY.items()]
    links = card(page, "Narrower concepts").get_by_role("link")
    expect(links).to_have_text(kinds[:8])
    page.get_by_role("button", name="Show all 9").click()
    expect(links).to_have_text(kinds)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("<b>太字鍵 · <b>bold key")
    expect(card(page, "Broader concept").get_by_role("link")).to_have_text(["鍵 · key"])


@pytest.mark.parametrize(
    ("ja", "title", "share"), [("川岸", "bank: sense 2 of 2", "25%"), ("春", "spring: sense 1 of 2", "100%")]
)
def test_a_cluster_marks_the_terms_that_have_other_senses(view, sense_run, ja, title, share):
    page = view("cluster", run="senses", id=open_terms(sense_run).lookup(ja)[0].cluster.id)
    expect(page.locator(".node .share")).to_have_text([share])
    expect(page.get_by_title(title)).to_contain_text(share)


def test_a_share_is_never_rounded_to_none_or_all(view):
    shown = "all => import('./language.js').then(({percent}) => all.map(percent))"
    assert view("home").evaluate(shown, [0, 0.004, 0.316, 0.996, 1]) == ["0%", "<1%", "32%", ">99%", "100%"]


def test_spellings_have_their_counts(view, term_run):
    counts = open_terms(term_run).lookup("サーバ")[0].spellings
    facts = view("word", run="terms", q="サーバ").locator(".headword p")
    for spelling in ("サーバ", "サーバー"):
        expect(facts).to_contain_text(f"{spelling} ({counts[spelling]})")


def test_an_outdated_run_says_so_in_either_language_and_still_answers(view):
    page = view("word", run="outdated", q="サーバ")
    expect(page.get_by_role("note")).to_contain_text("outdated was built by Ruigo 0.1")
    expect(page.locator(".headword p")).to_have_text("Japanese · frequency 13 · also spelled サーバー")
    expect(card(page, "Translations")).to_contain_text("server")
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_role("note")).to_contain_text("outdated は Ruigo 0.1 で作成された")


def test_the_graph_draws_each_link_with_its_weight_and_kind(view, awkward_run):
    cluster = open_terms(awkward_run).lookup("文書検索")[0].cluster
    page = view("cluster", run="awkward", id=cluster.id)
    expect(page.locator(".node.outside")).to_have_text(["evaluation of quality"])
    drawn = page.locator(".graph text").evaluate_all("all => all.map(t => [t.classList[0], t.textContent])")
    assert sorted(drawn) == sorted(
        ["cut" if link.cut else "protected" if link.protected else "kept", str(link.frequency)]
        for link in cluster.links
    )
    inside = page.locator(".node:not(.outside)").all_inner_texts()
    assert sorted(inside) == sorted(term.text for term in cluster.terms)


def test_a_large_cluster_shows_the_links_nearest_the_term_first(view):
    chain = [{"ja": f"語{(at + 1) // 2}", "en": f"word {at // 2}", "frequency": at} for at in range(100)]
    nearest = "links => import('./parts/layout.js').then(layout => layout.nearestLinks(links, 'ja:語0', 10))"
    assert view("home").evaluate(nearest, chain) == chain[:10]


def test_corpus_text_stays_text(view):
    term = "<img src=x onerror=alert(1)> & ]]>"
    page = view("word", run="awkward", q="<r>印&</r>")
    page.locator(".graph").get_by_role("link", name=term).click()
    expect(page.locator("h1")).to_have_text(term)
    page.get_by_role("combobox").fill("<img")
    expect(page.get_by_role("option")).to_contain_text([term])
    expect(page.locator("main img, main r, .search img")).to_have_count(0)


def test_the_language_follows_the_browser_and_then_the_reader(view):
    page = view("word", {"locale": "ja-JP"}, run="nouns", q="ビール")
    expect(page.locator("h2").first).to_have_text("近い語")
    page.get_by_role("button", name="English").click()
    expect(page.locator("h2").first).to_have_text("Neighbours")
    page.reload()
    expect(page.locator("h2").first).to_have_text("Neighbours")


def test_every_phrase_of_the_page_has_its_japanese(view):
    code = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    phrases = set(re.findall(r'(?:\bt\(|(?:name|nameFromOther|title): )"([^"]+)"', code))
    phrases -= {"relation", "order", "particle"}  # the names of radio buttons
    page = view("home", {"locale": "ja-JP"})
    japanese = page.evaluate(
        "all => import('./language.js').then(({t}) => all.map(one => t(one)))", [*phrases]
    )
    assert len(phrases) > 40
    assert [phrase for phrase in japanese if phrase.isascii()] == []


def test_what_the_server_says_of_senses_has_its_japanese(view):
    phrases = [
        "terms with several senses",
        "clusters with a broader one",
        "rows that seem misaligned",
        "cut: overlap",
        "protected: well attested",
        "row seems misaligned",
        "too light",
        "too little evidence beside its terms' other pairs",
    ]
    translate = "all => import('./language.js').then(({translated}) => all.map(translated))"
    japanese = view("home", {"locale": "ja-JP"}).evaluate(translate, phrases)
    assert [phrase for phrase in japanese if re.search("[a-z]", phrase)] == []


@pytest.mark.parametrize("run", ["nouns", "terms"])
def test_the_reports_titles_have_their_japanese(view, run):
    titles = view("report", {"locale": "ja-JP"}, run=run).locator("h2").all_inner_texts()
    assert len(titles) > 3
    assert [title for title in titles if title.isascii()] == []


def test_a_sampled_cluster_of_the_report_opens(view):
    page = view("report", run="terms")
    row = card(page, "Sample of small clusters").locator("tbody tr").first
    _, ja, en = row.locator("td").all_inner_texts()
    row.get_by_role("link").click()
    expect(page.locator("h1")).to_have_text(f"{ja} · {en}")


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("word", {"run": "nouns", "q": "ビール"}),
        ("compare", {"run": "nouns", "q": "ビール", "with": "紅茶"}),
        ("word", {"run": "awkward", "q": "関西国際空港"}),
        ("word", {"run": "senses", "q": "bank"}),
        ("word", {"run": "outdated", "q": "server"}),
        ("report", {"run": "nouns"}),
        ("report", {"run": "terms"}),
    ],
)
def test_every_view_fits_a_narrow_window(view, name, query):
    page = view(name, {"viewport": {"width": 360, "height": 700}}, **query)
    expect(page.locator(".error")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_wrong_address_says_so(view):
    expect(view("cluster", run="nouns", id=1).get_by_role("alert")).to_contain_text("not here")
