import json
import random

import pytest
from tests.readers.reading import parquet, texts, workbook

from ruigo.errors import RuigoError
from ruigo.readers.source import Tally

A, B = "朝に新聞を読む。", "駅で, バスを待つ。"
AOZORA = """見本
作者

-------------------------------------------------------
【テキスト中に現れる記号について】

《》：ルビ
（例）手紙《てがみ》
-------------------------------------------------------

［＃３字下げ］一［＃「一」は中見出し］
　長い｜手紙《てがみ》を［＃「を」に傍点］書く。
　縄を※［＃「てへん＋丑」、第4水準2-12-93］じる［＃「※［＃「てへん＋丑」、第4水準2-12-93］じる」に傍点］。
　※［＃始め二重山括弧、1-1-52］題※［＃終わり二重山括弧、1-1-53］と※［＃「口＋七」、U+20B9F、1-2］と※［＃「不明」、9-9］

底本：「見本集」
入力：なし
青空文庫作成ファイル：
このファイルは、インターネットの図書館、青空文庫で作られました。
"""
AOZORA_TEXT = ["一", "長い手紙を書く。", "縄を扭じる。", "《題》と𠮟と〓"]


def test_a_line_is_a_record_and_odd_characters_stay():
    lines = [
        "あ\0本を読む",
        "\t本を読む",
        "＼本を読む",
        " " * 70_000 + "本を読む",
        "本を読む" * 250_000,
        "本を",
        "読む",
    ]
    assert texts("\n".join(lines)) == lines


def test_lines_without_japanese_are_counted_but_blank_ones_are_not():
    tally = Tally()
    assert texts(f"{A}\n\n　\nhello\n---\n", tally=tally) == [A]
    assert (tally.dropped, tally.examples) == ({"no Japanese": 2}, {"no Japanese": ["hello", "---"]})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", "\n".join(json.dumps({"title": "題", "text": text}) for text in (A, B))),
        ("a.txt", json.dumps({"id": 1, "doc": {"paragraphs": [A, B]}}, ensure_ascii=False)),
        ("a.csv", f'id,text\n1,{A}\n2,"{B}"\n'),
        ("a.CSV", f"記事一覧;\n\n日付;本文\n2020;{A}\n;\n2021;{B}\n"),
        ("a.csv", f'1,{A}\n2,"{B}"\n'),
        ("a.csv", f'番号,発言\n1,{A}\n2,"{B}"\n'),
        ("a.csv", f'{A}\n"{B}"\n'),
        ("a.tsv", f"{A}\tThe paper\n{B}\tThe bus\n"),
        ("asahi.txt", f'発行日,見出し,本文\r\n20200101,見出しの語,"{A}\r\n{B}"\r\n'.encode("cp932")),
        ("excel.txt", f"id\t本文\r\n1\t{A}\r\n2\t{B}\r\n".encode("utf-16")),
        ("part-0", parquet([{"vector": [0.5], "body": text} for text in (A, B)])),
        ("a.xlsx", workbook({"1": [["本文"], [A]], "2": [["id", "text"], [1, B]]})),
    ],
    ids=range(12),
)
def test_tables_give_their_text_column(name, content):
    assert texts(content, name) == [A, B]


def test_a_comma_in_a_table_of_one_column_is_text():
    assert texts(f"text\n{A}\n1,000円を払う。\n", "a.csv") == [A, "1,000円を払う。"]


def test_rival_columns_are_listed_and_an_option_chooses():
    table = f"質問,回答\n{A},{A[::-1]}\n"
    with pytest.raises(RuigoError, match="1 '質問', 2 '回答'.*--text-column"):
        texts(table, "a.csv")
    assert texts(table, "a.txt", text_column="回答") == texts(table, "a.csv", text_column="2") == [A[::-1]]
    with pytest.raises(RuigoError, match="no column '本文'"):
        texts(table, "a.csv", text_column="本文")


def test_a_column_option_leaves_plain_text_alone():
    assert texts(B, text_column="body") == [B]


def test_a_few_broken_records_are_counted_and_many_are_an_error():
    good, tally = json.dumps({"text": A}) + "\n", Tally()
    assert (
        texts(good * 3 + '{"text": \n{"text": "\\ud800"}\n{"text": null, "id": 1}\n', tally=tally) == [A] * 3
    )
    assert tally.dropped == {"not a JSON object": 2, "no text": 1}
    with pytest.raises(RuigoError, match="input.txt: 2 of 3 records are unreadable as jsonl"):
        texts(good + "[1]\nnonsense\n")


@pytest.mark.parametrize(
    ("content", "settings", "message"),
    [
        ('[{"text": "本"}]', {}, "an object a line"),
        ("<!DOCTYPE html><p>本</p>", {}, "XML or HTML"),
        (A, {"format": "tmx"}, "--format for a corpus"),
        (A, {"format": "parquet"}, "not Parquet"),
        (A, {"format": "newspaper"}, "no tag"),
        ('<doc id="1" url="u" title="本">\n本を読む', {}, "truncated"),
    ],
)
def test_other_things_are_refused(content, settings, message):
    with pytest.raises(RuigoError, match=message):
        texts(content, **settings)


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp", "utf-8"])
@pytest.mark.parametrize(("headline", "body"), [("Ｔ１", "Ｔ２"), ("ＴＩＮ", "ＨＯＮ")])
def test_newspaper_layouts(headline, body, encoding):
    content = (
        f"＼ＩＤ＼００１\r\n＼{headline}＼見出し\r\n＼{body}＼　記号＼の後で本を読む。\r\n＼ＫＢ＼索引語\r\n"
        f"＼ＩＤ＼００２\r\n＼{body}＼【現在著作権交渉中の為、本文は表示できません】\r\n\x1a"
    )
    tally = Tally()
    assert texts(content.encode(encoding), tally=tally) == ["見出し", "記号＼の後で本を読む。"]
    assert (tally.format, tally.dropped) == ("newspaper", {"withheld for copyright": 1})


def test_both_forms_of_wikiextractor_agree():
    body = "Q&amp;Aの&lt;a href=&quot;x&quot;&gt;本&lt;/a&gt;を読む。\n1 &lt; 2 を示す。"
    url = "https://example.org/wiki?curid=1"
    blocks = f'<doc id="1" url="{url}" title="題 &amp; 名">\n題 &amp; 名\n\n{body}\n\n</doc>\n'
    lines = json.dumps({"id": "1", "revid": "2", "url": url, "title": "題", "text": body})
    assert texts(blocks, "wiki_00") == texts(lines, "wiki_00") == ["Q&Aの本を読む。", "1 < 2 を示す。"]


def test_aozora_gives_the_work_alone():
    assert texts(AOZORA.replace("\n", "\r\n").encode("cp932")) == AOZORA_TEXT


def test_aozora_works_joined_into_one_file_are_all_read():
    assert texts(AOZORA * 30) == AOZORA_TEXT * 30


def test_double_angle_brackets_in_plain_text_are_no_ruby():
    assert texts("絵画《睡蓮》を見る。") == ["絵画《睡蓮》を見る。"]


@pytest.mark.parametrize("seed", range(20))
def test_aozora_markup_anywhere_leaves_the_text(seed):
    chance = random.Random(seed)
    lines = ["".join(chance.choices("本を読む山川、。", k=30)) for _ in range(10)]
    marks = ["", "", "《よみ》", "｜", "［＃改ページ］", "［＃「※［＃「外字」、1-2-3］」に傍点］"]
    marked = ["".join(letter + chance.choice(marks) for letter in line) for line in lines]
    assert texts("\n".join(marked), format="aozora") == lines


@pytest.mark.parametrize("seed", range(20))
def test_wrapped_paragraphs_are_noticed_and_joined_on_request(seed):
    chance = random.Random(seed)
    sentences = [A, "遠くの町から来た友人に長い手紙を書く。", "駅で傘を買う。"]
    paragraphs = ["".join(chance.choices(sentences, k=chance.randrange(12, 30))) for _ in range(5)]
    width, indent = chance.randrange(20, 41), chance.choice(["　", "\n"])
    wrapped = "".join(
        indent + "".join(text[at : at + width] + "\n" for at in range(0, len(text), width))
        for text in paragraphs
    )
    assert texts(wrapped, wrapped=True) == paragraphs
    noticed, quiet = Tally(), Tally()
    texts(wrapped, tally=noticed)
    texts("\n".join(paragraphs + ["同じ長さの見出しがここに並ぶ"] * 20), tally=quiet)
    assert "--wrapped" in noticed.warnings[0]
    assert not quiet.warnings


def test_wrapping_never_joins_two_records_of_a_table():
    assert texts('{"text": "古い\\n本を"}\n{"text": "読む"}\n', wrapped=True) == ["古い本を", "読む"]
