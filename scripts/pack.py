"""Pack this Python environment's Ruigo for executors: libraries, dictionary and jars.

    .venv/bin/python scripts/pack.py DIR

DIR gets ruigo.tar.gz for --archives, and the GraphFrames jars for --jars. The archive's `python`
runs the workers' own interpreter, which must have this one's minor version, on the packed libraries.
PEX gathers those, and `scripts/setup cluster` installs it.
"""

import argparse
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

import ruigo
from ruigo.engine.jars import cached_jars
from ruigo.settings.profiles import CONF

LAUNCHER = f"""#!/bin/sh
libraries=$(cd "$(dirname "$0")" && pwd)/lib
export PYTHONPATH="$libraries${{PYTHONPATH:+:$PYTHONPATH}}"
exec "${{RUIGO_PYTHON:-python{sys.version_info.major}.{sys.version_info.minor}}}" -S "$@"
"""


def gather_libraries(target: Path, cache: Path) -> None:
    """Ruigo's dependencies as they are installed here, without Spark, which the workers have.

    Only queries read wordfreq, which is large.
    """
    needed = [each for each in requires("ruigo") or [] if "extra ==" not in each]
    command = [
        sys.executable,
        "-m",
        "pex.cli",
        "venv",
        "create",
        *needed,
        "--exclude=pyspark",
        "--exclude=wordfreq",
    ]
    command += [f"--venv-repository={sys.prefix}", "--no-index", f"--pex-root={cache}"]
    subprocess.run([*command, "--layout=flat", "--compile", f"--dest-dir={target}"], check=True)
    # These are copied as they lie: PEX would need a network to rebuild an editable Ruigo, and does not
    # see full UniDic's dictionary, which is downloaded after installing.
    shutil.copytree(Path(ruigo.__file__).parent, target / "ruigo")
    shutil.copytree(CONF, target / "ruigo" / "conf", dirs_exist_ok=True)
    if (unidic := find_spec("unidic")) and unidic.origin:
        shutil.copytree(Path(unidic.origin).parent, target / "unidic")


def without_tests(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
    return None if Path(member.name).name == "tests" else member


def pack(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for jar in cached_jars():
        shutil.copy(jar, folder)
    with tempfile.TemporaryDirectory(dir=folder.resolve()) as scratch:
        libraries, launcher = Path(scratch, "lib"), Path(scratch, "python")
        gather_libraries(libraries, cache=Path(scratch, "pex"))
        launcher.write_text(LAUNCHER)
        launcher.chmod(0o755)
        with tarfile.open(folder / "ruigo.tar.gz", "w:gz", compresslevel=1, dereference=True) as archive:
            archive.add(launcher, "python")
            archive.add(libraries, "lib", filter=without_tests)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", metavar="DIR", type=Path)
    folder = parser.parse_args().folder
    if not find_spec("pex"):
        parser.error("PEX is not installed: run `scripts/setup cluster`")
    pack(folder)
    print(*sorted(folder.iterdir()), sep="\n")
