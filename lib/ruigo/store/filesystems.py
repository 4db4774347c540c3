"""Where runs and inputs lie, without Spark. A path with no scheme is on this machine's disk."""

import glob
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol, TypeAlias

from ruigo.errors import RuigoError

Location: TypeAlias = str | os.PathLike[str]  # a path or a URI
Locations: TypeAlias = Location | Sequence[Location]

LOCK = ".lock"
BUSY = "{} is being built by another run; wait for it to end, or choose another --out"
_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:/")
_FILE_SCHEME = re.compile(r"^file:(//)?(?=/)")


class FileInfo(NamedTuple):
    uri: str
    size: int
    modified: int


class ReadableStore(Protocol):
    def children(self, uri: str) -> list[str]:
        """The names in a folder; none if there is no such folder."""

    def open(self, uri: str) -> BinaryIO:
        """A seekable stream. Raises FileNotFoundError."""


class Store(ReadableStore, Protocol):
    def files(self, uri: str) -> list[FileInfo]:
        """The file, the files under the folder, or those of the glob. Raises FileNotFoundError."""

    def write(self, uri: str, content: bytes) -> None:
        """Replace a file atomically, making its folders."""

    def remove(self, uri: str) -> None:
        """Remove a file or folder, if it is there."""

    def lock(self, folder: str) -> AbstractContextManager[None]:
        """Hold a folder against other runs, or raise RuigoError."""


def listed(places: Locations) -> list[Location]:
    return [places] if isinstance(places, str | os.PathLike) else list(places)


def is_local(uri: str) -> bool:
    return not _SCHEME.match(uri) or bool(_FILE_SCHEME.match(uri))


def locate(uri: Location) -> str:
    """One spelling for a place: an absolute path if it is local."""
    text = os.fspath(uri)
    if not is_local(text):
        return text.rstrip("/")
    return str(Path(_FILE_SCHEME.sub("", text)).expanduser().resolve())


def is_hidden(name: str) -> bool:
    """Files that the system or an office program left in a folder."""
    return name.startswith((".", "~$")) or name in ("Thumbs.db", "desktop.ini", "__MACOSX", "_SUCCESS")


class LocalStore:
    def children(self, uri: str) -> list[str]:
        return sorted(path.name for path in Path(uri).iterdir()) if Path(uri).is_dir() else []

    def open(self, uri: str) -> BinaryIO:
        return Path(uri).open("rb")

    def files(self, uri: str) -> list[FileInfo]:
        matches = [uri] if Path(uri).exists() else glob.glob(uri, recursive=True)  # noqa: PTH207
        if not matches:
            raise FileNotFoundError(uri)
        seen: set[Path] = set()
        return [info for match in matches for info in self._walk(Path(match).resolve(), seen)]

    def _walk(self, path: Path, seen: set[Path]) -> Iterator[FileInfo]:
        if path in seen:
            return
        seen.add(path)
        if path.is_dir():
            for child in path.iterdir():
                if not is_hidden(child.name):
                    yield from self._walk(child.resolve() if child.is_symlink() else child, seen)
        elif path.is_file():
            status = path.stat()
            yield FileInfo(str(path), status.st_size, status.st_mtime_ns)
        else:
            raise RuigoError(f"{path} is a broken link, a pipe or a device; save its content as a file")

    def write(self, uri: str, content: bytes) -> None:
        path = Path(uri)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.draft")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)

    def remove(self, uri: str) -> None:
        if Path(uri).is_dir():
            shutil.rmtree(uri)
        else:
            Path(uri).unlink(missing_ok=True)

    @contextmanager
    def lock(self, folder: str) -> Iterator[None]:
        from filelock import FileLock, Timeout

        Path(folder).mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(Path(folder, LOCK)).acquire(blocking=False)
        except Timeout:
            raise RuigoError(BUSY.format(folder)) from None
        with held:
            yield


class S3Store:
    """Reads finished runs without Java. The usual AWS variables give the endpoint and credentials."""

    def __init__(self) -> None:
        from pyarrow.fs import S3FileSystem

        # PyArrow reads the credentials' variables by itself, but not the endpoint's.
        endpoint = os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL")
        self._system = S3FileSystem(endpoint_override=endpoint)

    def children(self, uri: str) -> list[str]:
        from pyarrow.fs import FileSelector

        selector = FileSelector(uri.partition("://")[2], allow_not_found=True)
        return sorted(info.base_name for info in self._system.get_file_info(selector))

    def open(self, uri: str) -> BinaryIO:
        return self._system.open_input_file(uri.partition("://")[2])


def store_without_spark(uri: str) -> ReadableStore:
    if is_local(uri):
        return LocalStore()
    if uri.startswith(("s3://", "s3a://")):
        return S3Store()
    raise RuigoError(f"queries read local and S3 paths only; copy {uri} to one of those")
