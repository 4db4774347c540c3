"""From labels to parts."""

import pytest

from ruigo import RuigoError
from ruigo.nouns.periods.parts import common_folder, part_names

YEARS = ["1989", "1990", "1994 /c/1994", "1995", ""]


@pytest.mark.parametrize(
    ("labels", "by", "root", "names"),
    [
        (YEARS, "year", "/c", ["1989", "1990", "1994", "1995", None]),
        (YEARS, "5years", "/c", ["1985-1989", "1990-1994", "1990-1994", "1995-1999", None]),
        (YEARS, "decade", None, ["1980-1989", "1990-1999", "1990-1999", "1990-1999", None]),
        (["1995", "2024 /w/2024"], "year", "/w/2024/c", ["1995", None]),
        (["1995", "2024 /w/2024"], "year", "/w/2024b", ["1995", "2024"]),
        (["2024 /w/2024"], "year", "/w/2024", ["2024"]),
        (["/c/a/x", "/c/a/y", "/c/ab", "/c"], "folder", "/c", ["a", "a", "ab", None]),
        (["a/x", "a/y"], "folder", None, ["a/x", "a/y"]),
        (["東 京", "1995 年", ""], "region", "/c", ["東 京", "1995 年", None]),
    ],
)
def test_the_part_of_each_label(labels, by, root, names):
    assert list(map(part_names(labels, by, root).get, labels)) == names


def test_the_common_folder_has_whole_names():
    assert common_folder(["s3a://b/news/1995", "s3a://b/newsx/1995"]) == "s3a://b"


@pytest.mark.parametrize(
    ("labels", "by", "message"),
    [
        ([""], "year", "found no date"),
        (["/c"], "folder", "two folders"),
        ([""], "region", "region is empty"),
        ([f"/c/{number}" for number in range(251)], "folder", "more than 250"),
    ],
)
def test_no_parts_or_too_many(labels, by, message):
    with pytest.raises(RuigoError, match=message):
        part_names(labels, by, "/c")
