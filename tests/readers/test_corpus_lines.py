"""Each record's line leads to its text in the file, and its position counts the records before it."""

import gzip
import json
import random
from itertools import accumulate

import pytest
from tests.readers.reading import parquet, read, source, workbook
from tests.readers.test_corpus import AOZORA, AOZORA_TEXT

from ruigo.readers import compression
from ruigo.readers.corpus import CORPUS, block

A, B, C = "朝に新聞を読む。", "駅でバスを待つ。", "𠮷田に手紙を書く。"
URL = "https://example.org/wiki?curid=1"


@pytest.fixture(autouse=True, params=[1, block.BATCH_CHARACTERS], ids=["small blocks", "usual blocks"])
def _block_size(request, monkeypatch):
    monkeypatch.setattr(block, "BATCH_CHARACTERS", request.param)


def numbered(content, name="input.txt", **settings):
    records = read(CORPUS, [source(content, name)], **settings)
    starts = list(accumulate((len(text) + 1 for text, *_ in records), initial=0))
    assert [position for _, _, position, _ in records] == starts[:-1]
    return [(line, text) for text, line, *_ in records]


def lines_holding(content, texts):
    lines = list(enumerate(content.split("\n"), 1))
    return [(number, text) for number, line in lines for text in texts if text in line]


def as_json(**fields):
    return json.dumps(fields, ensure_ascii=False)


@pytest.mark.parametrize("seed", range(20))
def test_plain_text_counts_every_line_across_blocks(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(compression, "CHUNK_BYTES", chance.randrange(50, 500))
    others = ["", "", "　", "hello", "\f", "a\u2028b\x85c"]
    lines = [
        chance.choice(others) if chance.random() < 0.6 else f"{at}番の" + chance.choice([A, C]) * (at % 9)
        for at in range(3000)
    ]
    text = "".join(line + chance.choice(["\n", "\r\n"]) for line in lines) + chance.choice(["", "end"])
    content = chance.choice([bytes, gzip.compress])(text.encode(chance.choice(["utf-8", "utf-8-sig"])))
    assert numbered(content) == [(at, line) for at, line in enumerate(lines, 1) if line not in others]


def test_a_lone_carriage_return_ends_a_line():
    assert numbered(f"{A}\r\r{B}\r") == [(1, A), (3, B)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "content",
    [
        f"\n{A}\nhello\n\n{B}\n{C}",
        f"＼ＩＤ＼１\n＼Ｔ１＼{A}\n\nstray\n＼Ｔ２＼現在著作権交渉中の為、本文は表示できません\n＼Ｔ２＼{B}\n＼Ｔ２＼{C}\n",
        f'<doc id="1" title="題">\n題\n\n{A}\n</doc>\n<doc id="2" title="名">\n名\n{B}\n\n{C}\n</doc>\n',
        f'<doc id="1" title="題">\n題\n\n{A}&#10;{B}\n{C}&lt;br&gt;\n</doc>\n',
        "\n\n".join(as_json(id="1", url=URL, title="題", text=text) for text in (f"{A}\n{B}", "", C)),
        "\n".join(["", as_json(text=f"{A}\n\n{B}"), "{broken", as_json(id=1), "", as_json(text=C)]),
        f"id,text\n\n1,{A}\n2,\nid,text\n3,{B}\n4,{C}\n",
        f'id\ttext\n\n"1\n2"\t\n3\t{A}\n4\t{B}\n5\t{C}\n',
        f"{A}※［＃U+000A］{B}\n\n{C}［＃改ページ］\n［＃「山《やま》」に傍点］",
    ],
    ids=["text", "newspaper", "doc", "doc escape", "wiki json", "jsonl", "csv", "tsv", "aozora escape"],
)
def test_the_line_holds_the_record(content, encoding, line_end):
    assert numbered(content.replace("\n", line_end).encode(encoding)) == lines_holding(content, [A, B, C])


def test_aozora_counts_legends_and_colophons():
    length = AOZORA.count("\n")
    assert AOZORA.split("\n")[10].startswith("［＃３字下げ］一")
    assert numbered(AOZORA * 30) == [
        (work * length + line, text) for work in range(30) for line, text in enumerate(AOZORA_TEXT, 11)
    ]


def test_a_wrapped_paragraph_has_its_first_line():
    content = f"\n\n{A[:3]}\n{A[3:]}\n　{B[:3]}\n{B[3:]}\n{A}\n\nhello\n\n{C}\n"
    assert numbered(content, wrapped=True) == [(3, A), (5, B + A), (11, C)]


def test_wrapped_cells_keep_their_rows():
    content = "\n".join([as_json(text=f"{A}\n{B}\n\n{C}"), "", as_json(text=A)])
    assert numbered(content, wrapped=True) == [(1, A + B), (1, C), (3, A)]


@pytest.mark.parametrize("separator", ",;\t")
def test_a_delimited_row_has_the_line_on_which_it_starts(separator):
    content = f'sep=,\n記事一覧,\n\nid,text\n1,"{A}\n\n{B}"\n2,{C}\n'.replace(",", separator)
    assert numbered(content, "a.csv") == [(5, A), (5, B), (8, C)]


def test_a_workbook_has_each_sheets_own_rows():
    sheets = {"1": [[], [], [None, "本文"], [None, f"{A}\n{B}"], [], [None, C]], "2": [["text"], [A]]}
    assert numbered(workbook(sheets)) == [(4, A), (4, B), (6, C), (2, A)]


def test_parquet_counts_rows_from_one():
    rows = [{"text": text} for text in [f"{A}\n{B}", *[None] * 5000, C]]
    assert numbered(parquet(rows)) == [(1, A), (1, B), (5002, C)]
