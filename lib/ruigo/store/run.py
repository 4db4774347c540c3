"""A finished run, read without Spark."""

import os
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ruigo.display.results import Shown
from ruigo.display.view import Table, View
from ruigo.errors import RuigoError
from ruigo.store.filesystems import ReadableStore, is_local, locate, store_without_spark
from ruigo.store.manifest import read_manifest
from ruigo.store.migrations import added_columns, needs_rebuild, settings_of
from ruigo.text.dictionary import Dictionary

USER_DICTIONARY = "user_dictionary"
_BATCH_ROWS = 20_000


def parquet_parts(store: ReadableStore, folder: str) -> list[pq.ParquetFile]:
    names = [name for name in store.children(folder) if name.endswith(".parquet")]
    if not names:
        raise RuigoError(f"the table {folder} is missing; open the run again, or rebuild it")
    return [pq.ParquetFile(_arrow_file(store, f"{folder}/{name}")) for name in names]


def _arrow_file(store: ReadableStore, uri: str) -> pa.NativeFile:
    """Arrow's threads abort the process if they let go of a Python file while Python exits."""
    if is_local(uri):
        return pa.OSFile(uri)
    file = store.open(uri)
    if isinstance(file, pa.NativeFile):
        return file
    copy = pa.BufferOutputStream()
    copy.write(file.read())
    return pa.BufferReader(copy.getvalue())


class Run(Shown):
    def __init__(self, folder: str | os.PathLike[str], *, job: str | None = None) -> None:
        """Open a run; with `job` (nouns or bilingual), refuse a run of the other."""
        self.folder = locate(folder)
        self._store = store_without_spark(self.folder)
        manifest = read_manifest(self._store, self.folder)
        if manifest is None:
            raise RuigoError(f"{folder} is not a Ruigo run; name the folder that was given to --out")
        if not manifest["stages"]:
            raise RuigoError(f"the run in {folder} has not finished; repeat its command to resume it")
        if job and manifest["job"] != job:
            raise RuigoError(f"{folder} holds a {manifest['job']} run, and this needs a {job} run")
        self.manifest = manifest
        self.job: str = manifest["job"]
        self.settings: dict[str, dict[str, Any]] = settings_of(manifest)
        self.stages: dict[str, dict[str, Any]] = manifest["stages"]
        self.outdated = needs_rebuild(manifest, self.folder)  # one line, if the run lacks a newer feature
        self._parts: dict[str, list[pq.ParquetFile]] = {}
        self._ranges: dict[str, list[list[tuple[Any, Any]]]] = {}

    def _view(self) -> View:
        rows = [(name, stage["rows_out"]) for name, stage in self.stages.items()]
        return [f"Run of the {self.job} job", self.folder, Table(("table", "rows"), rows, len(rows))]

    def parts(self, stage: str) -> list[pq.ParquetFile]:
        if stage not in self._parts:
            self._parts[stage] = parquet_parts(self._store, f"{self.folder}/{self.stages[stage]['path']}")
        return self._parts[stage]

    def table(self, stage: str, columns: Sequence[str] | None = None) -> pa.Table:
        """A stage's whole table, in no set order."""
        return self._migrated(
            stage, columns, lambda stored: pa.concat_tables(part.read(stored) for part in self.parts(stage))
        )

    def batches(self, stage: str, columns: Sequence[str]) -> Iterator[pa.RecordBatch]:
        """Stored columns of a table that may be too large to hold, in no set order."""
        for part in self.parts(stage):
            yield from part.iter_batches(_BATCH_ROWS, columns=columns)

    def rows(self, stage: str, keys: Iterable[Any], columns: Sequence[str] | None = None) -> pa.Table:
        """The rows whose lookup column is among `keys`, reading only row groups that may hold them."""
        return self._migrated(stage, columns, partial(self._stored_rows, stage, keys))

    def _migrated(
        self, stage: str, columns: Sequence[str] | None, read: Callable[[list[str]], pa.Table]
    ) -> pa.Table:
        """What `read` gives of the stored columns, with those that an older format lacks."""
        added = added_columns(self.manifest, stage)
        wanted = list(columns or dict.fromkeys([*self._columns(stage), *added]))
        table = read(list(dict.fromkeys(added[name][0] if name in added else name for name in wanted)))
        for name in added.keys() & wanted:
            source, convert = added[name]
            table = table.append_column(name, convert(table[source]))
        return table.select(wanted)

    def _stored_rows(self, stage: str, keys: Iterable[Any], columns: list[str]) -> pa.Table:
        import pyarrow.compute as pc

        column, wanted = self.stages[stage]["lookup"], sorted(set(keys))
        read = list(dict.fromkeys([*columns, column]))
        if stage not in self._ranges:
            self._ranges[stage] = [_key_ranges(part, column) for part in self.parts(stage)]
        pieces = []
        for part, ranges in zip(self.parts(stage), self._ranges[stage], strict=True):
            groups = [group for group, bounds in enumerate(ranges) if _may_hold(bounds, wanted)]
            # Where ranges overlap, the keys are quicker to read than the rows.
            if len(groups) > len(wanted):
                groups = _holding(part, groups, column, wanted)
            found = part.read_row_groups(groups, read, use_threads=len(groups) > 1)
            pieces.append(found.filter(pc.is_in(found[column], pa.array(wanted, found[column].type))))
        return pa.concat_tables(pieces).select(columns)

    def _columns(self, stage: str) -> list[str]:
        """Tables that were written together have each other's columns too, which are empty."""
        return [field["name"] for field in self.stages[stage]["schema"]["fields"]]

    @cached_property
    def file_names(self) -> dict[int, str]:
        """The inputs, by the id that tables call `file`. A run built from a DataFrame has none."""
        if "files" not in self.stages:
            return {}
        return dict(zip(*self.table("files", ["file", "name"]).to_pydict().values(), strict=True))

    @property
    def dictionary(self) -> Dictionary:
        """The dictionary that analysed the text, for analysing queries alike."""
        user = self.table(USER_DICTIONARY)["content"][0].as_py() if USER_DICTIONARY in self.stages else b""
        return Dictionary(self.settings["text"]["dictionary"], user)


def _key_ranges(part: pq.ParquetFile, column: str) -> list[tuple[Any, Any]]:
    position = [part.schema.column(index).path for index in range(len(part.schema))].index(column)
    groups = (part.metadata.row_group(group) for group in range(part.num_row_groups))
    statistics = (group.column(position).statistics for group in groups)
    return [(each.min, each.max) if each and each.has_min_max else (None, None) for each in statistics]


def _holding(part: pq.ParquetFile, groups: list[int], column: str, wanted: Sequence[Any]) -> list[int]:
    import pyarrow.compute as pc

    keys = part.read_row_groups(groups, [column])[column]
    rows = pc.indices_nonzero(pc.is_in(keys, pa.array(wanted, keys.type)).combine_chunks())
    ends = list(accumulate(part.metadata.row_group(group).num_rows for group in groups))
    return sorted({groups[bisect_right(ends, row)] for row in rows.to_pylist()})


def _may_hold(bounds: tuple[Any, Any], wanted: Sequence[Any]) -> bool:
    low, high = bounds
    if low is None:
        return True
    first = bisect_left(wanted, low)
    return first < len(wanted) and wanted[first] <= high
