"""The folder that a build writes: claimed, locked, and published by replacing its manifest."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruigo.errors import RuigoError
from ruigo.store.filesystems import Store, is_hidden, is_local
from ruigo.store.manifest import FORMAT_VERSION, MANIFEST, RECORD, read_manifest, read_record, to_json

TABLES = "tables"
SCRATCH = "ruigo-scratch"
_TABLE_NAME = re.compile(r".+-[0-9a-f]{16}")


class RunDirectory:
    def __init__(self, folder: str, store: Store, job: str) -> None:
        self.folder, self.store, self.job = folder, store, job
        self.scratch = f"{folder}/{SCRATCH}"
        self.published: dict[str, dict[str, Any]] = {}

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self._own_manifest()
        with self.store.lock(self.folder):
            manifest = self._own_manifest()
            if manifest is None:
                self._write_manifest({"stages": {}})
            else:
                self.published = manifest["stages"]
            self.store.remove(self.scratch)
            try:
                yield
            finally:
                self.store.remove(self.scratch)

    def versions(self, stage: str) -> list[dict[str, Any]]:
        """The records of every finished table of a stage, published or not."""
        folders = (name for name in self._tables() if name.rpartition("-")[0] == stage)
        records = (read_record(self.store, f"{self.folder}/{TABLES}/{name}") for name in folders)
        return [record for record in records if record]

    def publish(self, manifest: dict[str, Any]) -> None:
        self._write_manifest(manifest)
        live = {record["path"].split("/")[1] for record in manifest["stages"].values()}
        for name in self._tables():
            if name not in live:
                # The record goes first, so that a half-removed table is never taken for a finished one.
                self.store.remove(f"{self.folder}/{TABLES}/{name}/{RECORD}")
                self.store.remove(f"{self.folder}/{TABLES}/{name}")

    def _tables(self) -> list[str]:
        return list(filter(_TABLE_NAME.fullmatch, self.store.children(f"{self.folder}/{TABLES}")))

    def _write_manifest(self, content: dict[str, Any]) -> None:
        manifest = {"ruigo_format": FORMAT_VERSION, "job": self.job, **content}
        self.store.write(f"{self.folder}/{MANIFEST}", to_json(manifest))

    def _own_manifest(self) -> dict[str, Any] | None:
        """Refuses a folder that holds anything else than a run of this job."""
        if is_local(self.folder) and Path(self.folder).is_file():
            raise RuigoError(f"--out {self.folder} is a file; name a new or empty folder")
        manifest = read_manifest(self.store, self.folder)
        own = (MANIFEST, TABLES, SCRATCH) if manifest else ()
        leftovers = (".lock", ".DS_Store", f".{MANIFEST}.draft", "Thumbs.db", "desktop.ini")
        for name in self.store.children(self.folder):
            if name not in own and name not in leftovers and not (manifest and is_hidden(name)):
                raise RuigoError(
                    f"--out {self.folder} holds {name}, which is no part of a Ruigo run; "
                    "move that away, or name a new or empty folder"
                )
        if manifest and manifest["stages"] and manifest["job"] != self.job:
            raise RuigoError(f"--out {self.folder} holds a {manifest['job']} run; name another folder")
        return manifest
