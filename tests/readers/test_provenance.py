"""Where each pair stands in its file, and which language it was translated from."""

import pytest
from tests.readers.reading import pairs, read, source, workbook

from ruigo.readers.parallel import PAIRS

COLUMNS = ["en", "line", "unit", "source"]


def origins(content, name="input.txt", **settings):
    return pairs(content, name, columns=COLUMNS, **settings)


def test_a_po_entry_has_the_line_of_its_msgid_and_its_context():
    content = r"""msgid ""
msgstr "Language: ja\n"

#~ msgid "cow"
#~ msgstr "牛"

#: zoo.c:3
#| msgid "hound"
msgctxt "animal"
msgid ""
"dog"
msgstr "犬"
msgid "cat"
msgid_plural "cats"
msgstr[0] "猫"
"""
    assert origins(content) == [("dog", 10, "animal", "en"), ("cat", 13, None, "en")]
    assert origins('# no header\nmsgid "犬"\nmsgstr "dog"\n') == [("dog", 2, None, "ja")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_tmx_unit_may_override_the_headers_source_language(line_end):
    both = '<tuv xml:lang="ja"><seg>犬</seg></tuv>\n<tuv xml:lang="en"><seg>dog</seg></tuv></tu>\n'
    content = (
        '\n\n<?xml version="1.0"?>\n<tmx><header srclang="en-US"/><body>\n'
        f'<tu\ntuid="a7">{both}<tu srclang="ja-JP">{both}<tu srclang="*all*">{both}</body></tmx>'
    )
    assert origins(content.replace("\n", line_end)) == [
        ("dog", 5, "a7", "en"),
        ("dog", 8, None, "ja"),
        ("dog", 10, None, None),
    ]


def test_xliff_1_names_the_sentences_of_a_unit_that_has_several():
    def marked(*texts):
        return "".join(f'<mrk mtype="seg" mid="{mid}">{text}</mrk>' for mid, text in enumerate(texts, 4))

    def unit(attributes, en, ja):
        sides = f"<source>x</source><seg-source>{marked(*en)}</seg-source><target>{marked(*ja)}</target>"
        return f"\n<trans-unit {attributes}>{sides}</trans-unit>"

    units = unit('id="a"', ["dog"], "犬") + unit('id="b"', ["cat", "cow"], "猫牛") + unit("", ["hen"], "鶏")
    assert origins(f'<xliff><file source-language="en"><group id="g">{units}</group></file></xliff>') == [
        ("dog", 2, "a", "en"),
        ("cat", 3, "b/4", "en"),
        ("cow", 3, "b/5", "en"),
        ("hen", 4, None, "en"),
    ]


@pytest.mark.parametrize(("languages", "stated"), [('srcLang="ja" trgLang="en"', "ja"), ("", None)])
def test_xliff_2_names_the_segments_of_a_unit_that_has_several(languages, stated):
    content = f"""<xliff {languages}><file id="f"><unit id="a">
    <segment id="s1"><source>犬</source><target>dog</target></segment></unit><unit id="b">
    <segment id="s1"><source>猫</source><target>cat</target></segment>
    <segment><source>牛</source><target>cow</target></segment></unit></file></xliff>"""
    assert origins(content) == [
        ("dog", 2, "a", stated),
        ("cat", 3, "b/s1", stated),
        ("cow", 4, "b/2", stated),
    ]


def test_blank_lines_and_headers_count():
    expected = [("dog", 2, None, None), ("cat", 4, None, None)]
    assert origins("ja\ten\n犬\tdog\n\n猫\tcat\n") == expected
    aligned = [source("\n犬\n\n猫\n", "a.ja"), source("\ndog\n\ncat\n", "a.en")]
    assert read(PAIRS, aligned, columns=COLUMNS) == expected


def test_a_sheet_is_named_if_the_workbook_has_several():
    pets, farm = [["ja", "en"], ["犬", "dog"]], [["ja", "en"], [], ["牛", "cow"]]
    both = workbook({"pets": pets, "農場": farm})
    assert origins(both) == [("dog", 2, "pets", None), ("cow", 3, "農場", None)]
    assert origins(both, sheet="2") == [("cow", 3, "農場", None)]
    assert origins(workbook({"pets": pets})) == [("dog", 2, None, None)]
