import io

import pytest
from tests.export.reviewed import reviewed_run  # noqa: F401
from tests.nouns.synonyms.corpus import synonym_run  # noqa: F401

from ruigo import open_terms
from ruigo.export import export


@pytest.fixture(params=["term_run", "awkward_run", "sense_run", "outdated_run"])
def any_terms(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def clusters(any_terms):
    return list(open_terms(any_terms).clusters())


@pytest.fixture(scope="session")
def cluster_of(sense_run):
    """The ids of that run's clusters, by preferred Japanese term."""
    return {cluster.ja: cluster.id for cluster in open_terms(sense_run).clusters()}


@pytest.fixture(scope="session")
def exported():
    def content(run, to, **options):
        export(run, to, file := io.BytesIO(), **options)
        return file.getvalue()

    return content
