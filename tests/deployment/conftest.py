import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from ruigo.nouns.triples.examples import EXAMPLE
from ruigo.store.run import Run

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def environment():
    """That of a user's shell with this virtual environment active."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYSPARK_")}
    return inherited | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "SPARK_LOCAL_IP": "127.0.0.1",
    }


@pytest.fixture(scope="session")
def shell(environment):
    def run(*command, cwd=ROOT, **variables):
        done = subprocess.run(
            list(map(str, command)),
            cwd=cwd,
            env=environment | variables,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout

    return run


@pytest.fixture(scope="session")
def tables():
    """Every table of a run in a form that compares, without what tells where its input files lay."""

    def read(folder):
        run = Run(folder)
        found = {name: run.table(name) for name in run.stages if name != "files"}
        rows = {
            name: table.drop_columns({"file"} & set(table.column_names)).to_pylist()
            for name, table in found.items()
        }
        # An excerpt's key holds its file's number, so its line stands for it.
        lines = {row.pop("excerpt"): row["line"] for row in rows.get("excerpts", [])}
        for row in rows.get("triples", []):
            examples = np.frombuffer(row["examples"], EXAMPLE).tolist()
            row["examples"] = [(rank, lines[key], marks) for rank, key, marks in examples]
        for row in rows.get("collocations", []):
            row["excerpts"] = [lines[key] for key in row["excerpts"]]
        return {name: sorted(map(repr, each)) for name, each in rows.items()}

    return read
