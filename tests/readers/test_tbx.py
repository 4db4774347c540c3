import pytest
from tests.readers.reading import source

from ruigo.errors import RuigoError
from ruigo.readers.glossary import SYNONYMS, Glossary, read_glossary
from ruigo.readers.source import Tally

MARTIF = '<?xml version="1.0"?><martif type="TBX"><text><body>{}</body></text></martif>'
V3 = (
    '<!-- no <martif> --><tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="http://www.tbxinfo.net/ns/min">'
    "<text><body>{}</body></text></tbx>"
)
NOTE = '<termNote type="{0}">{1}</termNote>'
# The file, an entry, a language, a term with its status, and the status.
STYLES = {
    "tig": (MARTIF, "termEntry", "langSet", "<tig><term>{}</term>{}</tig>", NOTE),
    "ntig": (MARTIF, "termEntry", "langSet", "<ntig><termGrp><term>{}</term>{}</termGrp></ntig>", NOTE),
    "dca": (V3, "conceptEntry", "langSec", "<termSec><term>{}</term>{}</termSec>", NOTE),
    "dct": (V3, "conceptEntry", "langSec", "<termSec><term>{}</term>{}</termSec>", "<min:{0}>{1}</min:{0}>"),
}


def termbase(*entries, style="tig", category="administrativeStatus"):
    """An entry has the terms of each language, as in {"ja": "鍵=preferred キー"}."""
    file, entry, language, term, status = STYLES[style]

    def terms(listed):
        split = (each.partition("=") for each in listed.split())
        return "".join(
            term.format(text, value and status.format(category, value)) for text, _, value in split
        )

    def languages(own):
        return "".join(f'<{language} xml:lang="{tag}">{terms(own[tag])}</{language}>' for tag in own)

    return file.format("".join(f"<{entry}>{languages(each)}</{entry}>" for each in entries))


def read(content, tally=None, **options):
    return read_glossary([source(content, "client")], tally or Tally(), **{"forbidden": False} | options)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("category", "best", "fine", "bad"),
    [
        (
            "administrativeStatus",
            "preferredTerm-admn-sts",
            "admittedTerm-admn-sts",
            "deprecatedTerm-admn-sts",
        ),
        ("administrativeStatus", "preferredTermAdmnSts", "legalTerm-admn-sts", "supersededTerm-admn-sts"),
        ("administrativeStatus", "Preferred", "", "forbidden"),
        ("normativeAuthorization", "preferredTerm", "standardizedTerm", "deprecatedTerm"),
        ("usageStatus", "preferred", "admitted", "notRecommended"),
        ("usageStatus", "preferred", "admitted", "obsolete"),
    ],
)
def test_every_style_gives_the_same_decisions(style, category, best, fine, bad):
    entry = {"de": "Bild", "en-US": f"picture={bad} image", "ja-JP": f"絵={bad} イメージ={fine} 画像={best}"}
    glossary = read(termbase(entry, style=style, category=category))
    assert glossary == Glossary(
        accepted=(("イメージ", "image"), ("画像", "image")),
        forbidden_terms=(("画像", "picture"), ("絵", "image")),
        preferred=(("画像", "image"),),
    )
    assert {row.concept for row in glossary.rows} == {"画像 / image"}


def test_what_gives_no_decision_is_counted():
    entries = {"ja": "犬"}, {"de": "Katze", "en": "cat"}, {"ja": "鳥 禽=proposed", "en": "bird"}
    assert read(termbase(*entries), tally := Tally()) == Glossary((("鳥", "bird"),))
    assert tally.dropped == {"entry lacks Japanese or English": 2, "term has an unknown status": 1}
    entries = {"ja": "犬=unprocessed", "en": "dog"}, {"ja": "猫=finalized", "en": "cat"}
    assert read(termbase(*entries, category="processStatus"), tally := Tally()).accepted == (("猫", "cat"),)
    assert tally.dropped == {"entry is not yet reviewed": 1}


def test_a_term_may_be_forbidden_in_one_entry_and_fine_in_another():
    entries = (
        {"ja": "鍵 キー=deprecated", "en": "key Key=deprecated"},
        {"ja": "キー 鍵=deprecated", "en": "key"},
    )
    assert read(termbase(*entries)) == Glossary((("キー", "key"), ("鍵", "key")), (), (("鍵", "Key"),))


def test_only_the_first_region_names_the_concept():
    entry = {"ja": "色", "en-US": "color=preferred", "en-GB": "colour=preferred color=deprecated"}
    assert read(termbase(entry)) == Glossary(
        (("色", "color"), ("色", "colour")), preferred=(("色", "color"),)
    )


def test_weblates_flag_forbids_the_entry():
    flagged = termbase({"en": "default", "ja": "既定"}).replace(
        "Entry>", 'Entry weblate-flags="x, forbidden">', 1
    )
    assert read(flagged) == Glossary(forbidden_terms=(("既定", "default"),))


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ('<?xml version="1.0"?><tmx/>', {}, "client is not TBX"),
        (termbase({"ja": "犬", "en": "dog"})[:-9], {}, "truncated"),
        (termbase({"ja": "犬", "en": "dog"}), {"forbidden": True}, "only as a bilingual --glossary"),
        (termbase({"ja": "犬", "en": "dog"}), {"sides": SYNONYMS}, "only as a bilingual --glossary"),
        (
            termbase(dict.fromkeys(("ja", "en"), " ".join(map(str, range(101))))),
            {},
            "entry 1 makes over 10,000",
        ),
    ],
    ids=["tmx", "truncated", "forbid", "nouns", "huge"],
)
def test_refusals(content, options, message):
    with pytest.raises(RuigoError, match=message):
        read(content, **options)


@pytest.mark.parametrize(
    ("style", "definition"),
    [
        ("tig", '<descrip type="definition">It opens</descrip>'),
        ("dct", "<min:definition>It opens</min:definition>"),
    ],
)
def test_a_definition_becomes_a_column_of_the_leading_pair(style, definition):
    content = termbase({"ja": "錠 鍵=preferred", "en": "key"}, style=style).replace(
        "Entry>", f"Entry>{definition}", 1
    )
    glossary = read(content)
    assert glossary.columns == ("definition",)
    assert {row.one: row.added for row in glossary.rows} == {"鍵": (("definition", "It opens"),), "錠": ()}
