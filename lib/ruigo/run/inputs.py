"""A job's first stage: rows for each input file, so that only new and changed files are analysed."""

import json
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.errors import RuigoError
from ruigo.readers.kinds import Kind
from ruigo.readers.source import EXAMPLES_PER_REASON
from ruigo.run.build import Build, Place
from ruigo.run.distribute import Analysis, analyse_files, analyse_frame
from ruigo.run.keys import stage_key
from ruigo.run.reading import Batches, Input
from ruigo.run.stage import Output
from ruigo.run.tables import Table

FILES = "files"
_ACCOUNTS = "_files.json"
_Accounts = dict[str, dict[str, Any]]  # by input name


def unchanged(batches: Batches) -> Batches:
    return batches


def input_stage(
    build: Build,
    name: str,
    inputs: Sequence[Place] | DataFrame,
    kind: Kind,
    function: Callable[..., Batches],
    schema: str,
    merge: Callable[[DataFrame], DataFrame] | None = None,
    **parameters: Any,
) -> Table:
    """Store `function(batches, **parameters)` over the records of files, or of a caller's DataFrame.

    A batch has a long column `file`, then those of `kind`; one batch may span several files.
    `schema` is the DDL of the function's batches, which must keep `file` as their first column.
    The function sees a file whole, unless the file is so large that it is spread over tasks:
    `merge` then combines the rows from its pieces.
    """
    analysis = Analysis(kind, build.settings.input, function, parameters, schema, merge)
    if isinstance(inputs, DataFrame):
        # Nothing tells whether a DataFrame's rows changed, so it is always analysed.
        return build.keyed_stage(
            name, uuid.uuid4().hex[:16], lambda folder: _write_frame(build, analysis, inputs, folder)
        )
    files = {file.uri: file for file in build.files(inputs)}
    groups = kind.group(list(files), build.settings.input)
    stage = _FileStage(build, name, analysis, [Input(tuple(files[uri] for uri in group)) for group in groups])
    return stage.run()


def _write_frame(build: Build, analysis: Analysis, records: DataFrame, folder: str) -> dict[str, Any]:
    frame, counted = analyse_frame(build.spark, analysis, records)
    written = build.write(frame, folder)
    return written | counted()


@dataclass(frozen=True)
class _FileStage:
    build: Build
    name: str
    analysis: Analysis
    inputs: list[Input]

    def run(self) -> Table:
        build, analysis = self.build, self.analysis
        method = stage_key([analysis.kind.read, analysis.function], [analysis.settings, analysis.parameters])
        key = stage_key([], [method, [(each.name, each.version) for each in self.inputs]])
        # A failure may pass though its file is unchanged (a permission, say), so it is tried again.
        failed = {record["key"] for record in self._versions() if record["facts"].get("failed")}
        while key in failed:
            key = stage_key([], key)
        return self._checked(build.keyed_stage(self.name, key, lambda folder: self._write(method, folder)))

    def _versions(self) -> list[dict[str, Any]]:
        return self.build.directory.versions(self.name)

    def _checked(self, table: Table) -> Table:
        accounts = self._accounts(table)
        if errors := [account["error"] for account in accounts.values() if account["error"]]:
            raise RuigoError(errors[0] + f" ({len(errors) - 1:,} more files failed)" * (len(errors) > 1))
        if not table.record["rows_in"]:
            reasons = ", ".join(f"{count:,} {reason}" for reason, count in table.record["dropped"].items())
            raise RuigoError(
                f"the input holds no {self.analysis.kind.records}" + f" (dropped: {reasons})" * bool(reasons)
            )
        warnings = [warning for account in accounts.values() for warning in account["warnings"]]
        for warning in warnings[:EXAMPLES_PER_REASON]:
            self.build.progress.warn(warning)
        if len(warnings) > EXAMPLES_PER_REASON:
            self.build.progress.warn(f"{len(warnings) - EXAMPLES_PER_REASON:,} more are in the table {FILES}")
        if earlier := self.build.earlier(self.name):
            self.build.notes["changed_files"] = _changes(self._accounts(earlier), accounts)
        self.build.keyed_stage(FILES, table.fingerprint, lambda folder: self._write_files(accounts, folder))
        return table

    def _write(self, method: str, folder: str) -> dict[str, Any]:
        frames = []
        accounts: _Accounts = {}
        for record in sorted(self._versions(), key=lambda record: -record["rows_out"]):
            if record["facts"].get("method") == method:
                table = self.build.table(record)
                if usable := self._still_valid(self._accounts(table), accounts):
                    frames.append(self._rows_of(table, usable))
                    accounts |= usable
        reused = len(accounts)
        fresh = [each for each in self.inputs if each.name not in accounts]
        if fresh:
            frame, read = analyse_files(self.build, self.analysis, fresh)
            frames.append(frame)
        written = self.build.write(reduce(DataFrame.unionByName, frames), folder)
        for each in fresh:
            accounts[each.name] = {"file": each.id, "bytes": each.size, "version": each.version, **read(each)}
            if not self.build.settings.keeps_text(self.build.job):
                accounts[each.name]["examples"] = {}
        self.build.directory.store.write(f"{folder}/{_ACCOUNTS}", json.dumps(accounts).encode())
        facts = {"method": method, "files": len(accounts), "files_analysed": len(accounts) - reused}
        return written | _totals(accounts, facts)

    def _still_valid(self, stored: _Accounts, taken: _Accounts) -> _Accounts:
        return {
            each.name: account
            for each in self.inputs
            if each.name not in taken and (account := stored.get(each.name))
            if account["version"] == each.version and not account["error"]
        }

    def _rows_of(self, table: Table, accounts: _Accounts) -> DataFrame:
        wanted = self.build.spark.createDataFrame(pa.table({"file": [a["file"] for a in accounts.values()]}))
        return table.frame.join(F.broadcast(wanted), "file", "left_semi")

    def _accounts(self, table: Table) -> _Accounts:
        try:
            with table.store.open(f"{table.folder}/{_ACCOUNTS}") as file:
                return json.loads(file.read())
        except FileNotFoundError:  # built from a DataFrame
            return {}

    def _write_files(self, accounts: _Accounts, folder: str) -> dict[str, Any]:
        plain = ("file", "bytes", "version", "format", "encoding", "records")
        columns = {name: [account[name] for account in accounts.values()] for name in plain}
        columns["dropped"] = [json.dumps(account["dropped"]) for account in accounts.values()]
        columns["warnings"] = ["\n".join(account["warnings"]) for account in accounts.values()]
        table = pa.table({"name": [_printable(name) for name in accounts], **columns}).sort_by("name")
        return {"rows_in": len(accounts), **self.build.write(Output(table), folder)}


def _totals(accounts: _Accounts, facts: dict[str, Any]) -> dict[str, Any]:
    dropped: Counter[str] = Counter()
    examples: dict[str, list[dict[str, str]]] = {}
    for name, account in sorted(accounts.items()):
        dropped.update(account["dropped"])
        for reason, records in account["examples"].items():
            kept = examples.setdefault(reason, [])
            kept += [{"file": name, "record": record} for record in records][
                : EXAMPLES_PER_REASON - len(kept)
            ]
    failed = sum(bool(account["error"]) for account in accounts.values())
    return {
        "rows_in": sum(account["records"] for account in accounts.values()),
        "dropped": dict(dropped),
        "dropped_examples": examples,
        "facts": facts | {"failed": failed},
    }


def _changes(before: _Accounts, now: _Accounts) -> dict[str, list[str]]:
    both: Iterable[str] = before.keys() & now.keys()
    return {
        "added": sorted(now.keys() - before.keys()),
        "changed": sorted(name for name in both if before[name]["version"] != now[name]["version"]),
        "gone": sorted(before.keys() - now.keys()),
    }


def _printable(name: str) -> str:
    """A file name need not be UTF-8."""
    return name.encode("utf-8", "replace").decode()
