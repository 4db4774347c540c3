from pathlib import Path

import pytest
from tests.runs import awkward_run, noun_run, term_run  # noqa: F401

from ruigo.cli.main import main
from ruigo.run.settings import load_settings


@pytest.fixture(scope="session")
def spark():
    """One real session for all tests; builds started by `ruigo` below find it running."""
    from ruigo.run.jars import load_graphframes
    from ruigo.run.session import start_session

    session = start_session(load_settings().spark, "local[2]")
    session.conf.set("spark.sql.shuffle.partitions", "2")
    load_graphframes(session, [])
    yield session
    session.stop()


@pytest.fixture
def ruigo(capsys):
    """Runs the command in this process, and returns its status, output and error output."""

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def sample():
    """The demo's model-written data."""
    return Path(__file__).parents[1] / "scripts" / "sample"
