import pytest

from ruigo.text.english import END, tag


def tagged(text):
    result = tag([text])
    return {result.words[index]: chr(code) for index, code in zip(result.ids, result.tags, strict=True)}


@pytest.mark.parametrize(
    "name",
    [
        "C++",
        "C#",
        ".NET",
        "Node.js",
        "X.Org",
        "I/O",
        "UTF-8",
        "mb_strlen",
        "Pdo::query",
        "GTK+",
        "Tōkyō",
        "3D",
    ],
)
def test_names_stay_whole(name):
    assert tagged(f"Tools for {name}, and more.")[name] == "N"


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Machine Learning for Document Search", "Learning", "N"),
        ("Machine Learning for Document Search", "Search", "N"),
        ("Query Processing", "Processing", "N"),
        ("How to search documents", "search", "V"),
        ("Returns the height", "Returns", "V"),
        ("The file is locked", "locked", "V"),
        ("A distributed system", "distributed", "P"),
        ("Statistical Methods", "Statistical", "A"),
        ("Built-in functions", "in", "N"),
        ("Functions in modules", "in", "f"),
        ("Version 2.5", "2.5", "D"),
    ],
)
def test_tags(text, word, expected):
    assert tagged(text)[word] == expected


def test_a_record_is_tagged_alike_whatever_stands_around_it():
    records = ["Ready to", "Search the", "", "Convert images.", "- list"]
    together = bytes(tag(records).tags).decode()
    assert together == "".join(bytes(tag([record]).tags).decode() for record in records)
    assert together.count(END) == len(records)
