"""Default runs on the sample, built once for all tests. Tests only read them."""

import pytest

import ruigo


@pytest.fixture(scope="session")
def noun_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "nouns"
    ruigo.build_nouns(sample / "corpus.txt", folder, thesaurus=sample / "tree.tsv", quiet=True)
    return folder


@pytest.fixture(scope="session")
def term_run(spark, sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "terms"
    ruigo.build_bilingual(sample / "titles.tsv", folder, quiet=True)
    return folder
