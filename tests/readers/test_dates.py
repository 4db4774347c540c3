"""Years, from dates as people write them and from paths."""

import random
from datetime import datetime, timedelta, timezone
from email.utils import format_datetime

import pytest

from ruigo.errors import RuigoError
from ruigo.readers.corpus.dates import year_of
from ruigo.readers.corpus.path_dates import year_of_path

JAPAN = timezone(timedelta(hours=9))


def cases(table):
    return [(text, year) for year, rows in table.items() for row in rows for text in row.split("|")]


DATES = {
    2016: [
        "2016-01-05|2016/1/5|2016.1.5|20160105|201601|2016|2016.0|20160105.0|2016-01|2016/1| 2016 |'2016/1/5",
        "2016年1月5日(火)|2016年1月5日（火）朝刊|2016 年 1 月 5 日|2016年|2016年度|2016年1月号|西暦2016年",
        "２０１６／１／５|２０１６－０１－０５|二〇一六年|二千十六年十二月三十一日|2016年(平成28年)1月5日",
        "平成28年1月5日|平成二十八年|平成二八年一月五日|H28.1.5|h28/01/05|H.28.1.5|Ｈ２８|㍻28年|平成28(2016)年",
        "1/5/2016|31/12/2016|12/31/2016 11:59 PM|05.01.2016|1/2016",
        "Jan 5, 2016|January 5th, 2016|5 Jan 2016|05-Jan-2016|Jan. 5, 2016|January 2016|Sept 5, 2016",
        "Tue, 05 Jan 2016 09:00:00 +0900|Tue Jan 05 00:00:00 +0000 2016|Tuesday, January 5, 2016",
        "2016-01-05 00:00:00|2016-12-31T23:59:59Z|2016-01-01T00:00:00.123+09:00|20160105T120000Z",
        "20160105120000|201601051200|2016010512|42374|42374.5|1451574000|1451574000000|1451574000.25",
    ],
    2015: ["1451573999|1451573999999|42369"],
    2019: ["令和元年|令和元年5月1日|㋿元年|平成31年4月30日|R1.5.1"],
    2020: ["R2/4/1|R02.04.01|令和二年|2020-02-29"],
    2001: ["200101|999999999|999999999000"],
    1989: ["昭和64年1月7日|平成元年|S64.1.7"],
    1912: ["明治四十五年|大正元年"],
    None: [
        "| |不明|-|N/A|NULL|nan|0|12|123|0001|1234|9999-12-31|0000-00-00|12:30|1/5|1月5日|3.14|#####|May",
        "2016-13-45|2016-02-30|2019-02-29|20161345|201613|13/13/2016|Feb 30, 2016|平成45年|平成0年|昭和65年",
        "1995-1999|1990年代|2016円|2016年に駅前の店が開いた。|03-1234-5678|1.45195E+12|00042|" + "9" * 5000,
    ],
}
PATHS = {
    1995: [
        "1995/a.txt|/news/1995.txt.gz|mai95.txt|MAI95.TXT|mai95_utf8.txt|mai1995a.txt|news1995.csv|1995年/a",
        "1995/01/05/0001.txt|2016/1995/a.txt|1995/part-02016.parquet|year=1995/part-00.jsonl.gz|１９９５/a",
        "H7/a.txt|h07.csv|平成7年/a.txt|平成七年度.xlsx|1995-01-05.txt|19950105_001.txt|199501.txt|dec1995.txt",
        "1995_part2.txt|file-1995-01-05.txt|s3://bucket/1995/a.txt|19950101-19951231.txt|1995Q1.csv",
        "news19950105.txt|1995news/a.txt",
    ],
    2003: ["mai2003.txt|mai03.txt|mainichi-2003/a.txt"],
    2019: ["令和元年/a.txt|R1/a.txt"],
    None: [
        "a.txt|part-00.jsonl.gz|AA/wiki_95|0001.txt|file12.txt|part-01995.parquet|file1995.txt|part-1995.txt",
        "cards/000148/files/1995_ruby_123.txt|1995_14913.txt|2016_txt_20161/a.txt|950101.txt|42374.txt|95/a",
        "1995-1999/a.txt|2016/1995-1999/a.txt|1995-99/a.txt|1990s/a.txt|1990年代/a.txt|H7-H11/a.txt|2048/a",
        "3fa2016e9b/a.txt|abc1995.txt|1995abc.txt|news2000k.txt|part-00000-0a1b2c3d-1995-4e5f-8a9b-0c1d2e3f4a5b-c000.parquet",
        "hdfs://namenode:2020/a.txt|/mnt/s3/t1/r2/a.txt|samurai95.txt|jumai95.txt|data_00002016.txt",
    ],
}


@pytest.mark.parametrize(("text", "year"), cases(DATES), ids=lambda value: str(value)[:30])
def test_the_year_of_a_date(text, year):
    assert year_of(text) == year


@pytest.mark.parametrize(
    "text",
    ["16/1/5", "28.1.5", "28年1月5日", "28年1月", "01/02/03", "950101", "160105", "5-Jan-16", "1/5/16 9:00"],
)
def test_an_ambiguous_date_is_quoted(text):
    with pytest.raises(RuigoError, match=f"'{text}' is ambiguous"):
        year_of(text)


@pytest.mark.parametrize("seed", range(5))
def test_every_spelling_of_a_moment_has_its_year(seed):
    chance = random.Random(seed)
    layouts = ["%Y%m", "%Y%m%d", "%Y/%m/%d %H:%M", "%d/%m/%Y", "%m/%d/%Y", "%Y年%m月%d日", "%b %d, %Y"]
    for _ in range(200):
        seconds = chance.randrange(610_000_000, 1_550_000_000)  # within Heisei
        moment = datetime.fromtimestamp(seconds, JAPAN)
        spellings = [*map(moment.strftime, layouts), moment.isoformat(), format_datetime(moment)]
        spellings += [seconds, seconds * 1000, moment.toordinal() - datetime(1899, 12, 30).toordinal()]
        spellings.append(f"H{moment.year - 1988}.{moment.month}.{moment.day}")
        assert {text: year_of(str(text)) for text in spellings} == dict.fromkeys(spellings, moment.year)


@pytest.mark.parametrize("seed", range(5))
def test_scraps_of_dates_give_a_likely_year_none_or_a_message(seed):
    chance = random.Random(seed)
    scraps = [*"0159/-.:, +年月十千元HT()٣²", "2016", "00", "Jan", "Tue,", "平成", "GMT", "12:00"]
    for _ in range(4000):
        text = "".join(chance.choices(scraps, k=chance.randrange(9)))
        assert year_of_path(text)[0] in (None, *range(1868, 2040))
        try:
            assert year_of(text) in (None, *range(1600, 2100))
        except RuigoError as refusal:
            assert repr(text) in str(refusal)


@pytest.mark.parametrize(("path", "year"), cases(PATHS))
def test_the_year_of_a_path(path, year):
    assert year_of_path(path)[0] == year


def test_hashes_name_no_year():
    chance = random.Random(0)
    names = [f"{chance.getrandbits(4 * size):0{size}x}.txt" for size in (16, 32, 40) for _ in range(3000)]
    assert [name for name in names if year_of_path(name)[0]] == []
