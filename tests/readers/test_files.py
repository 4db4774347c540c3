"""Compression, encodings and damage, which all formats share."""

import bz2
import gzip
import lzma
import random
import zipfile
from io import BytesIO

import pytest
from tests.readers.reading import DEFAULTS, pairs, parquet, source, texts, workbook

from ruigo.errors import RuigoError
from ruigo.readers import compression
from ruigo.readers.corpus import CORPUS
from ruigo.readers.source import Tally

LINES = ["本を読む。", "ﾊﾞｽを待つ。", "表の予算を申請する。"]
TEXT = "\n".join(LINES) + "\n"
PAST_A_CHUNK = compression.CHUNK_BYTES + 1000


def zipped(*members):
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return saved.getvalue()


PACKERS = [
    gzip.compress,
    bz2.compress,
    lzma.compress,
    lambda text: zipped(("a.txt", text), ("fig.png", b"x")),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "euc-jp", "utf-16", "utf-32"])
def test_every_encoding_and_line_end_equals_the_clean_file(encoding, line_end):
    assert texts(TEXT.replace("\n", line_end).encode(encoding)) == LINES


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp", "utf-8"])
@pytest.mark.parametrize(
    "line", ["本を読む", "ﾊﾞｽを待つ", "バスを待つ", "東京", "あいうえお", "情報検索\tsearch"]
)
def test_a_few_characters_are_enough(line, encoding):
    assert texts(line.encode(encoding)) == [line]


@pytest.mark.parametrize("named", ["auto", "shift_jis", "SJIS", "Windows-31J", "ms932"])
def test_shift_jis_includes_microsofts_characters(named):
    assert texts("①髙島屋を訪れる\n".encode("cp932"), encoding=named) == ["①髙島屋を訪れる"]


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp", "utf-8"])
@pytest.mark.parametrize("ascii_bytes", [compression.CHUNK_BYTES - 1, 2 * PAST_A_CHUNK])
def test_the_first_japanese_may_come_late(encoding, ascii_bytes):
    tally = Tally()
    assert texts(b"x" * (ascii_bytes - 1) + b"\n" + TEXT.encode(encoding), tally=tally) == LINES
    assert (tally.encoding, tally.dropped) == (encoding, {"no Japanese": 1})


def test_replacement_characters_that_the_text_holds_do_not_mislead():
    assert texts("\ufffd\ufffd本\n") == ["\ufffd\ufffd本"]


@pytest.mark.parametrize("lines_before", [30, 100_000])
@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_a_bad_byte_is_an_error_wherever_it_is(encoding, lines_before):
    good = "新しい本を読む。\n".encode(encoding)
    line = f", line {lines_before + 1:,}," if encoding == "utf-8" or lines_before > 30 else ""
    with pytest.raises(RuigoError, match=f"input.txt{line} is not"):
        texts(good * lines_before + b"\x81\x20\n" + good)


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        (TEXT.encode()[:-2], "auto", "truncated"),
        ("本を読む".encode(), "cp932", "is utf-8, not cp932"),
        (TEXT.encode("utf-16"), "utf-8", "is utf-16, not utf-8"),
        (TEXT.encode("cp932"), "utf-8", "not valid utf-8"),
        ("ｶﾒﾗ\nﾃｽﾄ\n".encode("euc-jp"), "auto", "could be CP932 or EUC-JP"),
        ("バス\nテスト\n".encode("utf-16-le"), "auto", "utf-16-le"),
        ("这是一个用简体中文写成的句子，我们不应该把它读成日语。\n".encode("gbk") * 5, "auto", "--encoding"),
    ],
)
def test_text_is_refused_and_not_garbled(content, encoding, message):
    with pytest.raises(RuigoError, match=message):
        texts(content, encoding=encoding)


@pytest.mark.parametrize("encoding", ["iso-2022-jp", "utf-16-be", "euc-jis-2004"])
def test_other_encodings_can_be_named(encoding):
    assert texts("本を読む。\n".encode(encoding), encoding=encoding) == ["本を読む。"]


@pytest.mark.parametrize("pack", PACKERS)
def test_compression_is_told_by_content(pack):
    assert texts(pack(TEXT.encode("cp932"))) == LINES


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress])
def test_joined_archives_are_read_to_the_end(pack):
    assert texts(pack(TEXT.encode()) * 2) == LINES * 2


@pytest.mark.parametrize("pack", PACKERS)
def test_an_archive_cut_anywhere_is_an_error(pack):
    packed = pack(TEXT.encode() * 20)
    for length in [0, 1, *range(6, len(packed))]:
        with pytest.raises(RuigoError, match=r"cut\.gz"):
            texts(packed[:length], "cut.gz")


@pytest.mark.parametrize(
    "content",
    [
        b"\x89PNG\r\n\x1a\n" + bytes(20),
        b"%PDF-1.7\n1 0 obj\n",
        bytes(5000),
        bytes(range(128)),
        b"a.txt".ljust(257, b"\0") + b"ustar\0".ljust(255, b"\0") + TEXT.encode() * 1000,
        zipped(("a.txt", TEXT), ("b.txt", TEXT)),
        zipped(("[Content_Types].xml", ""), ("word/document.xml", TEXT)),
        *(random.Random(seed).randbytes(size) for seed in range(3) for size in (200, 5000)),
    ],
    ids=lambda content: content[:4].hex(),
)
def test_a_binary_file_is_an_error_that_names_it(content):
    with pytest.raises(RuigoError, match=r"^stray\.txt"):
        texts(content, "stray.txt")


@pytest.mark.parametrize("seed", range(20))
def test_where_chunks_end_changes_nothing(seed, monkeypatch):
    chance = random.Random(seed)
    lines = ["本を" + "".join(chance.choices('あ漢アa ,"表', k=chance.randrange(900))) for _ in range(80)]
    content = "".join(line + chance.choice(["\n", "\r\n", "\n\n"]) for line in lines)
    monkeypatch.setattr(compression, "CHUNK_BYTES", chance.randrange(301, 999))
    assert texts(content.encode(chance.choice(["utf-8", "cp932", "euc-jp", "utf-16"]))) == lines


def test_a_zip_that_is_a_spreadsheet_is_read_as_one():
    cells = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        for text in ("犬", "dog")
    )
    ods = zipped(
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            f'<table:table table:name="a"><table:table-row>{cells}</table:table-row></table:table>',
        ),
    )
    assert pairs(ods) == [("犬", "dog")]


def test_batches_are_bounded():
    batches = CORPUS.read([source(gzip.compress(("読" * 3333 + "\n").encode() * 1000))], DEFAULTS, Tally())
    sizes = [(batch.num_rows, batch.nbytes) for batch in batches]
    assert sum(rows for rows, _ in sizes) == 1000
    assert max(size for _, size in sizes) < 3 * compression.CHUNK_BYTES


def test_an_endless_line_is_refused():
    with pytest.raises(RuigoError, match="over 20,000,000 characters"):
        texts(gzip.compress(b"a" * 22_000_000, 1))


@pytest.mark.parametrize(
    "content",
    [
        workbook({"a": [["ja", "en"], ["犬", "dog"]]}),
        parquet([{"ja": "犬", "en": "dog"}]),
        'ja,en\n"犬",dog\n猫,"a ""cat"""\n'.encode(),
        '{"ja": "犬", "en": "dog"}\n{"ja": "猫", "en": ["cat"]}\n'.encode(),
        'msgid ""\nmsgstr "Language: ja\\n"\n\n#, fuzzy\nmsgid "dog"\nmsgstr "犬"\n'.encode(),
        '<tmx><tu><tuv lang="ja"><seg>犬</seg></tuv><tuv lang="en"><seg>dog</seg></tuv></tu></tmx>'.encode(),
    ],
    ids=["xlsx", "parquet", "csv", "jsonl", "po", "tmx"],
)
def test_random_damage_never_escapes_as_another_error(content):
    chance, refused = random.Random(1), 0
    for _ in range(150):
        damaged = bytearray(content)
        at = chance.randrange(len(damaged))
        damaged[at : at + chance.choice([1, 1, 5, 10_000])] = chance.choice(
            [b"", b'"', b"\n", chance.randbytes(1)]
        )
        for reader in (pairs, texts):
            try:
                reader(bytes(damaged))
            except RuigoError as error:
                assert "input.txt" in str(error)
                refused += 1
    assert refused
