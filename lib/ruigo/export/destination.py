"""Where an export goes. A file appears whole or not at all, and never in place of someone's work."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from ruigo.errors import RuigoError
from ruigo.store.filesystems import is_local, locate
from ruigo.store.manifest import MANIFEST
from ruigo.store.run import Run


@contextmanager
def destination(out: str | os.PathLike[str] | BinaryIO | None, run: Run) -> Iterator[BinaryIO]:
    if out is None:
        sys.stdout.flush()
        yield sys.stdout.buffer
    elif not isinstance(out, str | os.PathLike):
        yield out
    elif Path(out).is_char_device() or Path(out).is_fifo():
        with Path(out).open("wb") as file:
            yield file
    else:
        with _drafted(_checked(os.fspath(out), run)) as file:
            yield file


def _checked(out: str, run: Run) -> Path:
    if not is_local(out):
        raise RuigoError(f"{out} is not on this machine; write a local file, and copy it there")
    path = Path(locate(out))
    if path.is_dir() or out.endswith("/"):
        raise RuigoError(f"{out} is a folder; name a file")
    if _is_workbook(path) and path.exists():
        raise RuigoError(f"{out} exists, and a workbook is never overwritten; choose a new name")
    if path.exists() and _belongs_to(run, path):
        raise RuigoError(f"{out} is a part of the run, or one of its inputs; choose another name")
    return path


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def _belongs_to(run: Run, path: Path) -> bool:
    inputs = [file["uri"] for file in run.manifest.get("resources", ())]
    inputs += run.file_names.values()
    own = [Path(run.folder, MANIFEST), *(Path(run.folder, stage["path"]) for stage in run.stages.values())]
    return str(path) in inputs or any(map(path.is_relative_to, own))


@contextmanager
def _drafted(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".ruigo-{token_hex(6)}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if _is_workbook(path):
            path.touch(exist_ok=False)  # fails if a sheet was saved there meanwhile
        elif path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise RuigoError(f"cannot write {path}: {error.strerror or error}") from None
    finally:
        if draft.exists():
            draft.unlink()
