"""A noun's senses and lists, in Chromium."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from tests import polysemy
from tests.polysemy import MARKUP, RARE_ANIMAL, THIN_ANIMAL

from ruigo import open_nouns

polysemous_run, first_release = polysemy.polysemous_run, polysemy.first_release
ALL = "Include rare and unsure neighbours"


@pytest.fixture(scope="module")
def noun_server(serving, polysemous_run, noun_run, first_release):
    old = (first_release / name for name in ("nouns-default", "nouns-paper"))
    with serving(polysemous_run, noun_run, *old) as server:
        yield server


@pytest.fixture
def noun(visit, noun_server):
    return lambda word, run="polysemous", **options: visit(
        f"{noun_server.url}#/word?{urlencode({'run': run, 'q': word})}", **options
    )


def test_each_sense_has_its_share_neighbours_and_contexts(noun, polysemous_run):
    page = noun("マウス")
    expect(page.locator("h2").first).to_contain_text("2 sensesA share is")
    expect(page.locator(".noun-senses header .number")).to_have_text(["60%", "40%"])
    senses = open_nouns(polysemous_run).senses("マウス", 6)
    for card, sense in zip(page.locator(".noun-senses .card").all(), senses, strict=True):
        expect(card.locator(".neighbour .label")).to_have_text([each.word for each in sense.neighbours])
        expect(card.locator(".context .label")).to_have_text([each.phrase for each in sense.contexts])
    page.locator(".noun-senses .label a").first.click()
    expect(page.locator("h1")).to_have_text(senses[0].neighbours[0].word)
    expect(page.locator(".noun-senses, .notice")).to_have_count(0)


def test_a_senses_context_opens_to_a_sentence_that_stays_text(noun):
    page = noun("マウス")
    page.locator(".noun-senses summary").first.press("Enter")
    expect(page.locator(".noun-senses details[open] .example").first).to_contain_text(MARKUP[:10])
    expect(page.locator("main img")).to_have_count(0)


def test_the_control_adds_rare_words_to_both_lists_and_lasts(noun):
    page = noun("マウス")
    rare = page.get_by_role("link", name=RARE_ANIMAL, exact=True)

    def unfold():
        while (more := page.locator(":is(.noun-senses, .stack) .more")).count():
            more.first.click()

    unfold()
    expect(rare).to_have_count(0)
    page.get_by_label(ALL).check()
    expect(page.locator(".noun-senses .more")).to_have_count(2)  # drawn anew
    expect(page.get_by_label(ALL)).to_be_focused()
    unfold()
    expect(rare).to_have_count(2)
    rare.first.click()
    expect(page.locator("h1")).to_have_text(RARE_ANIMAL)
    expect(page.get_by_label(ALL)).to_be_checked()


def test_the_control_says_when_the_server_is_gone(noun):
    page = noun("マウス")
    page.route("**/api/word?*", lambda route: route.abort())
    page.get_by_label(ALL).check()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")


def test_a_thin_word_says_so_in_either_language(noun):
    page = noun(THIN_ANIMAL)
    expect(page.get_by_role("status")).to_contain_text("only its surest neighbours")
    page.get_by_label(ALL).check()
    expect(page.get_by_role("status")).to_contain_text("some neighbours are unsure")
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_role("status")).to_contain_text("用例が少ない")


def test_an_outdated_run_says_so_and_has_no_control(noun):
    page = noun("ビール", "nouns-default")
    expect(page.get_by_role("note")).to_contain_text("nouns-default was built by Ruigo 0.1")
    expect(page.get_by_role("link", name="ワイン").first).to_be_visible()
    expect(page.get_by_label(ALL)).to_have_count(0)
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_role("note")).to_contain_text("nouns-default は Ruigo 0.1 で作成された")


def test_a_paper_run_has_its_plain_list_alone(noun):
    page = noun("ビール", "nouns-paper")
    expect(page.locator("h2").first).to_have_text("Neighbours")
    expect(page.locator(".notice, .error, .headword label")).to_have_count(0)


def test_every_term_of_a_distance_has_its_japanese(noun, noun_run):
    evidence = open_nouns(noun_run).explain("ビール", "紅茶").evidence
    assert {"topics", "spelling", "alias"} <= {each.kind for each in evidence}
    phrases = [text for each in evidence for text in (each.kind, each.detail)]
    translate = "all => import('./language.js').then(({translated}) => all.map(translated))"
    japanese = noun("ビール", "nouns", locale="ja-JP").evaluate(translate, phrases)
    assert [phrase for phrase in japanese if re.search("[a-z]", phrase)] == []


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_senses_fit_a_narrow_window(noun, locale):
    page = noun("マウス", locale=locale, viewport={"width": 360, "height": 700})
    expect(page.locator(".noun-senses .card")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
