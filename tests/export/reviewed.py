"""One run with every kind of decision, built once."""

import pytest
from openpyxl import load_workbook
from tests.readers.reading import workbook

import ruigo

LINKS = [
    ("色", "color", 90), ("カラー", "color", 40),
    ("文書検索", "document retrieval", 30), ("文献検索", "document retrieval", 20),
    ("資料検索", "document retrieval", 10), ("文書探索", "document retrieval", 5),
    ("機械翻訳", "machine translation", 50), ("自動翻訳", "machine translation", 9),
    ("自然言語", "natural language", 40), ("自然言語", "human language", 30),
    ("左下隅", "bottom left", 80), ("左下端", "bottom left", 30),
    ("右上隅", "top right", 80), ("右上端", "top right", 30),
    ("サーバ", "server", 60), ("サーバー", "server", 5),
    ("銀行", "bank", 60), ("川岸", "bank", 20), ("土手", "levee", 9), ("土手", "bank", 9),
    ("鷲", "eagle", 7), ("鍵", "key", 30), ("秘密鍵", "secret key", 9), ("辞書", "dictionary", 12),
]  # fmt: skip
HEADER = ["ja", "en", "decision", "note", "same concept", "=担当"]
TYPED = [
    ["色", "color", "accept"],
    ["カラー", "color", "preferred", "UI <only> & menus"],
    ["文書検索", "document retrieval", "forbidden term", "=old\nname", None, "007"],
    ["文献検索", "document retrieval", "accept"],
    ["資料検索", "document retrieval", None, "ask the client"],
    ["文書探索", "document retrieval", "not a term"],
    ["機械翻訳", "machine translation", "preferred"],
    ["自動翻訳", "machine translation", "preferred"],
    ["自然言語", "natural language", "forbidden term"],
    ["左下隅", "bottom left", "not a term"],
    ["右上隅", "top right", "not a term"],
    ["右上端", "top right", "accept"],
    ["サーバー", "server", "preferred"],
    ["サーバ", "server", "forbidden term"],
    ["土手", "bank", "reject"],
    ["鷲", "eagle", "forbidden term"],
    ["麒麟", "giraffe", "forbidden term"],
    ["獏", "tapir", "not a term"],
    ["字引", "dictionary", "forbidden term"],
    ["鍵", "key", "accept", None, "cipher"],
    ["キー", "key", "forbidden term", None, "cipher"],
    ["錠", "key", "accept", None, "cipher"],
    ["キー", "key", "accept", None, "keyboard"],
]


def build(folder, glossary, **options):
    """In `folder`, with the links beside it."""
    links = folder.parent / "links.tsv"
    if not links.exists():
        links.write_text("".join(f"{ja}\t{en}\t{rows}\n" for ja, en, rows in LINKS), "utf-8")
    ruigo.build_clusters(links, folder, glossary=glossary, **options)
    return folder


def with_sheet(folder, rows, **options):
    (sheet := folder.parent / "typed.xlsx").write_bytes(workbook({"review": [HEADER, *rows]}, as_text))
    return build(folder, sheet, **options)


def as_text(book):
    for cell in (cell for row in book.active for cell in row if cell.data_type == "f"):
        cell.data_type = "s"


def lines_of(file):
    """Each row by header, and whether it `leads`."""
    header, *rows = load_workbook(file).active
    names = [cell.value for cell in header]
    return [dict(zip(names, (cell.value for cell in row), strict=True), leads=row[0].font.b) for row in rows]


@pytest.fixture(scope="session")
def reviewed_run(spark, tmp_path_factory):
    return with_sheet(tmp_path_factory.mktemp("reviewed") / "run", TYPED, quiet=True)
