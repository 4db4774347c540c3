import pytest

import ruigo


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


@pytest.fixture(params=["noun_run", "paper_run", "treeless_run"])
def any_run(request):
    return request.getfixturevalue(request.param)
