from pathlib import Path

import pytest
from tests.runs import (  # noqa: F401
    any_run,
    awkward_run,
    catalogue_run,
    dated_run,
    noun_run,
    outdated_run,
    paper_run,
    sense_run,
    term_run,
    treeless_run,
)

from ruigo.cli.main import main
from ruigo.settings.profiles import load_settings


def pytest_collection_modifyitems(items):
    for item in items:
        # Some tests take the name of a run's fixture as a parameter.
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        names = {*item.fixturenames, *(value for value in parameters if isinstance(value, str))}
        if any(name in ("spark", "shell") or name.endswith("_run") for name in names):
            item.add_marker(pytest.mark.spark)


@pytest.fixture(scope="session")
def spark():
    """One real session for all tests; builds started by `ruigo` below find it running."""
    from ruigo.engine.jars import load_graphframes
    from ruigo.engine.session import start_session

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
