"""Runs on the sample, built once for all tests. Tests only read them."""

import json
import os
import shutil

import pytest

import ruigo


@pytest.fixture(scope="session")
def noun_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "nouns"
    ruigo.build_nouns(sample / "corpus.txt", folder, thesaurus=sample / "tree.tsv", quiet=True)
    return folder


@pytest.fixture(scope="session")
def paper_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "paper"
    ruigo.build_nouns(
        sample / "corpus.txt", folder, thesaurus=sample / "tree.tsv", profile="paper", quiet=True
    )
    return folder


@pytest.fixture(scope="session")
def treeless_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "treeless"
    ruigo.build_nouns(sample / "corpus.txt", folder, quiet=True)
    return folder


@pytest.fixture(scope="session")
def dated_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "dated"
    ruigo.build_nouns(sample / "dated.tsv", folder, by="year", quiet=True)
    return folder


@pytest.fixture(params=["noun_run", "paper_run", "treeless_run"])
def any_run(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def term_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "terms"
    ruigo.build_bilingual(sample / "titles.tsv", folder, quiet=True)
    return folder


@pytest.fixture(scope="session")
def catalogue_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "catalogues"
    ruigo.build_bilingual(sample / "catalogues", folder, quiet=True)
    return folder


# Japanese, English, frequency. Each line is to become a cluster of its own, but for those that share a term.
AWKWARD_LINKS = [
    ("文書検索", "document retrieval", 19),
    ("文献検索", "document retrieval", 11),
    ("文献検索", "literature search", 9),
    ("関西国際空港", "Kansai International Airport", 8),
    ("品質の評価", "evaluation of quality", 7),
    ("読み書き", "read, write", 6),
    ("含意=>結論", "premise => conclusion", 6),
    ("#話題", "#topic", 6),
    ("逆斜線\\", "back\\slash\\", 6),
    ("<r>印&</r>", "<img src=x onerror=alert(1)> & ]]>", 6),
    ('"引用"符', 'say "cheese', 6),
    ("=合計(A1)", "=SUM(A1)", 6),
    ("欠損値", "#N/A", 6),
    ("諜報員", "007", 6),
    ("改行_x000A_", "line_x000A_feed", 6),
    ("𠮷野家", "Yoshinoya", 6),
    ("矢印", "=>", 6),
    ("矢印", "arrow", 7),
    ("★", "<&>", 6),
    ("PHP", "PHP", 6),
    ("シープラスプラス", "C++", 6),
    ("シーシャープ", "C#", 6),
    ("ドットネット", ".NET", 6),
    ("C++処理系", "C++ compiler", 6),
]
CUT_LINK = ("文献検索", "evaluation of quality", 1)


@pytest.fixture(scope="session")
def awkward_run(spark, tmp_path_factory):
    """Terms that are syntax somewhere."""
    folder = tmp_path_factory.mktemp("runs") / "awkward"
    links = spark.createDataFrame([*AWKWARD_LINKS, CUT_LINK], "ja string, en string, frequency long")
    ruigo.build_clusters(links, folder, quiet=True)
    return folder


# "bank" is 銀行 in three rows of four, and 鍵 has more narrower concepts than a page shows at first.
KINDS_OF_KEY = {
    "秘密": "secret",
    "公開": "public",
    "共通": "common",
    "暗号": "cipher",
    "署名": "signature",
    "認証": "authentication",
    "複製": "duplicate",
    "予備": "spare",
    "<b>太字": "<b>bold",
}
SENSE_LINKS = [
    ("銀行", "bank", 60),
    ("川岸", "bank", 20),
    ("中央銀行", "central bank", 40),
    ("鍵", "key", 30),
    *((f"{ja}鍵", f"{en} key", 50 - rank) for rank, (ja, en) in enumerate(KINDS_OF_KEY.items())),
    ("春", "spring", 25),
]
UNSEEN_SENSE = ("ばね", "spring")  # only the glossary has it, so its share is 0


@pytest.fixture(scope="session")
def sense_run(spark, tmp_path_factory):
    """Terms with several senses, and broader concepts."""
    folder = tmp_path_factory.mktemp("runs")
    (glossary := folder / "glossary.tsv").write_text("\t".join(UNSEEN_SENSE), "utf-8")
    links = spark.createDataFrame(SENSE_LINKS, "ja string, en string, frequency long")
    ruigo.build_clusters(links, folder / "senses", glossary=glossary, quiet=True)
    return folder / "senses"


@pytest.fixture(scope="session")
def outdated_run(spark, tmp_path_factory):
    """Marked as format 1, so that it is read without senses, spelling counts and broader concepts."""
    folder = tmp_path_factory.mktemp("runs") / "outdated"
    rows = [("サーバ", "server", 9), ("サーバー", "server", 4), ("鍵", "key", 9), ("秘密鍵", "secret key", 5)]
    ruigo.build_clusters(
        spark.createDataFrame(rows, "ja string, en string, frequency long"), folder, quiet=True
    )
    manifest = json.loads((folder / "manifest.json").read_text("utf-8"))
    del manifest["stages"]["broader"]
    (folder / "manifest.json").write_text(json.dumps(manifest | {"ruigo_format": 1}), "utf-8")
    return folder


def require(program, package):
    """The program's path. A test without it is skipped, except in CI."""
    path = shutil.which(program)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {program}; install {package}")
    return path
