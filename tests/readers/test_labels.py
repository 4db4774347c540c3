"""Each record's label: its year, its folder or a cell of its row."""

import json
import random
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from tests.readers.reading import parquet, read, source, texts, workbook
from tests.readers.test_corpus import AOZORA

from ruigo.errors import RuigoError
from ruigo.readers import compression
from ruigo.readers.corpus import CORPUS, block
from ruigo.readers.corpus.labels import MAX_PARTS
from ruigo.readers.source import Tally
from ruigo.settings.input import PERIOD_YEARS
from ruigo.settings.profiles import load_settings

A, B, C = "朝に新聞を読む。", "駅でバスを待つ。", "友人に手紙を書く。"


def labelled(content, name="a.csv", by="year", tally=None, **settings):
    records = read(CORPUS, [source(content, name)], tally, by=by, **settings)
    return [(text, label) for text, _, _, label in records]


def json_lines(records):
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)


def dated(*dates, key="date"):
    return [{key: value, "text": text} for value, text in zip(dates, [A, B, C], strict=True)]


@pytest.mark.parametrize("by", PERIOD_YEARS)
@pytest.mark.parametrize(
    "content",
    [
        f"date,text\n2016-01-05,{A}\n,{B}\n1995/3/1,{C}\n",
        f"記事一覧\n\n本文\t掲載日\n{A}\tH28.1.5\n{B}\t不明\n本文\t掲載日\n{C}\t平成7年\n",
        f"年,本文\n2016,{A}\n,{B}\n1995,{C}\n",
        f"日付,本文\n42374,{A}\n,{B}\n34759,{C}\n",
        f"2016/1/5,1901,{A}\n,1902,{B}\n1995/3/1,1903,{C}\n",
        f"id,when,text\n1901,20160105,{A}\n1902,,{B}\n1903,19950301,{C}\n",
        f"year,date,text\n2016,,{A}\n,,{B}\n1995,1995-03-01,{C}\n",
        f"年,日付,本文\n28,H28.1.5,{A}\n,,{B}\n7,H7.3.1,{C}\n",
        f"date,born,text\n2016,1950-01-01,{A}\n,1950-01-01,{B}\n1995,1950-01-01,{C}\n",
        json_lines(dated(1451574000, None, 794000000, key="created_at")),
        json_lines(dated({"year": 2016}, {}, {"year": 1995}, key="meta")),
        workbook(
            {"1": [["日付", "本文"], [datetime(2016, 1, 5, 9), A], [None, B]], "2": [[date(1995, 3, 1), C]]}
        ),
        parquet(dated(date(2016, 1, 5), None, date(1995, 3, 1))),
        parquet(
            dated(datetime(2016, 1, 1, tzinfo=ZoneInfo("Asia/Tokyo")), None, datetime(1995, 3, 1, tzinfo=UTC))
        ),
        parquet(dated({"at": datetime(2016, 1, 5)}, None, {"at": datetime(1995, 3, 1)}, key="meta")),
    ],
    ids=range(15),
)
def test_a_tables_dates_come_before_its_path(content, by):
    assert labelled(content, "2024/a.csv", by) == [(A, "2016"), (B, ""), (C, "1995")]


@pytest.mark.parametrize(
    ("content", "settings"),
    [
        (f"{A}\n{B}\n", {}),
        (f"{A[:3]}\n{A[3:]}\n\n{B}\n", {"wrapped": True}),
        (f"id,price,grade,text\n1901,42374,M1,{A}\n1902,2016.125,M2,{B}\n", {}),
        (f'<doc id="1" title="題">\n題\n{A}&#10;{B}\n</doc>\n', {}),
        (f"＼ＩＤ＼１\n＼Ｔ１＼{A}\n＼Ｔ２＼{B}\n", {}),
        (AOZORA, {}),
    ],
    ids=["text", "wrapped", "table", "wikiextractor", "newspaper", "aozora"],
)
@pytest.mark.parametrize(
    ("name", "by", "label"),
    [
        ("/c/1995/a", "year", "1995 /c/1995"),
        ("/c/1995/a1996", "year", "1996"),
        ("/c/a", "decade", ""),
        ("/c/1995/a", "folder", "/c/1995"),
        ("1995/a", "", ""),
    ],
)
def test_the_path_labels_the_rest(content, settings, name, by, label):
    plain = texts(content, name, **settings)
    assert len(plain) >= 2
    assert labelled(content, name, by, **settings) == [(text, label) for text in plain]


def test_an_articles_date_holds_across_blocks(monkeypatch):
    monkeypatch.setattr(compression, "CHUNK_BYTES", 200)
    codes = {"９５０１０１００１": "1995", "000229001": "2000", None: "2003", "９５１３４５００１": "2003"}
    content = "".join(
        "＼ＩＤ＼１\n" + (f"＼Ｃ０＼{code}\n" if code else "") + f"＼Ｔ２＼{A}\n" * 500 for code in codes
    )
    assert labelled(content, "mai2003.txt") == [(A, year) for year in codes.values() for _ in range(500)]
    assert set(labelled(content, "c/mai2003.txt", "folder")) == {(A, "c")}


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_every_line_keeps_its_rows_label(seed, wrapped, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(block, "BATCH_CHARACTERS", chance.randrange(1, 500))
    rows = [
        {
            "党": chance.choice(["甲", "乙", None]),
            "text": "\n".join(chance.choices([A, B, "", "hello"], k=at % 5)),
        }
        for at in range(1500)
    ]
    content = source(json_lines(rows))
    assert read(CORPUS, [content], by="党", wrapped=wrapped) == [
        (text, line, position, rows[line - 1]["党"] or "")
        for text, line, position, _ in read(CORPUS, [content], wrapped=wrapped)
    ]


@pytest.mark.parametrize("by", ["地域", "1"])
def test_a_cell_is_tidied(by):
    content = f'地域,本文\n" 九州　\n 沖縄",{A}\nしか\u3099,{B}\n,{C}\n'
    assert labelled(content, by=by) == [(A, "九州 沖縄"), (B, "しが"), (C, "")]


def test_a_folder_whose_name_is_not_utf8():
    assert labelled(A, "c/\udc8bL/a.txt", "folder") == [(A, "c/\\udc8bL")]


def test_parquet_keeps_its_column_numbers_with_dates():
    assert labelled(parquet(dated(*[date(2016, 1, 5)] * 3)), text_column="1")[0] == (A, "2016")


TWO_DATES = f"created_at,published_at,text\n2015-12-31,2016-01-05,{A}\n"


@pytest.mark.parametrize(("column", "year"), [("created_at", "2015"), ("2", "2016")])
def test_an_option_chooses_the_dates(column, year):
    tally = Tally()
    assert labelled(TWO_DATES, tally=tally, date_column=column) == [(A, year)]
    assert tally.columns[1].startswith("date = ") and column in tally.columns[1]


def numbered_rows(count, cell="{}"):
    return "key,text\n" + "".join(f"{cell.format(at)},{A}\n" for at in range(1700, 1700 + count))


def test_as_many_parts_as_the_limit_are_read():
    assert len(set(labelled(numbered_rows(MAX_PARTS) + f",{B}\n", by="key"))) == MAX_PARTS + 1


@pytest.mark.parametrize(
    ("content", "settings", "message"),
    [
        (f"date,text\n2016-01-05,{A}\n16/1/5,{B}\n", {}, "a.csv, row 3: the date '16/1/5' is ambiguous"),
        (f"28.1.5,{A}\n", {}, "a.csv, row 1: the date '28.1.5' is ambiguous"),
        (
            f"date,text\n2016,{A}\n1月5日,{B}\n春,{C}\n",
            {},
            "column 1 'date' are no dates, such as '1月5日' in row 3",
        ),
        (numbered_rows(2000, "x{}") + '"', {"date_column": "key"}, "are no dates"),
        (TWO_DATES, {}, r"\(1 'created_at', 2 'published_at'\); name one with --date-column"),
        (TWO_DATES, {"date_column": "day"}, "no column 'day'; it has 1 'created_at'"),
        (
            TWO_DATES,
            {"by": "month"},
            "no column 'month'; it has 1 'created_at'.* year, 5years, decade, folder",
        ),
        (TWO_DATES, {"by": "years"}, "--by takes year, 5years"),
        (A, {"by": "region", "format": "text"}, "not as a table, so it has no column 'region'"),
        (
            workbook({"1": [["党", "text"], ["甲", A]], "2": [["text"], [B]]}),
            {"by": "党"},
            "sheet '2' has no",
        ),
        (numbered_rows(2000) + '"', {"by": "key"}, "column 1 'key' has more than 250 [^;]*$"),
        (numbered_rows(MAX_PARTS + 1, "{}-01-05"), {"by": "key"}, "for dates, use --by year"),
        (f"id,text\n1,{A * 13}\n", {"by": "text"}, "row 2: column 2 'text' has over 100 characters"),
    ],
    ids=range(13),
)
def test_refusals(content, settings, message):
    with pytest.raises(RuigoError, match=message):
        labelled(content, **settings)


@pytest.mark.parametrize("by", ["", "folder", "region"])
def test_a_date_column_needs_a_period(by):
    with pytest.raises(RuigoError, match="date_column .* needs --by year"):
        load_settings(overrides={"input.by": by, "input.date_column": "date"})
