"""A job's first stage: rows for each input file, so that only new and changed files are analysed."""

import json
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.arrays import Batches
from ruigo.engine.build import Build
from ruigo.engine.ingest.accounts import Accounts, changed_files, drops, files_table
from ruigo.engine.ingest.reading import Input
from ruigo.engine.ingest.scheduling import Analysis, analyse_files, analyse_frame
from ruigo.engine.keys import stage_key
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError, first_failure
from ruigo.readers.source import EXAMPLES_PER_REASON, Kind
from ruigo.store.filesystems import Location
from ruigo.store.input_files import input_files

FILES = "files"
_ACCOUNTS = "_files.json"


def input_stage(
    build: Build,
    name: str,
    inputs: Sequence[Location] | DataFrame,
    kind: Kind,
    function: Callable[..., Batches],
    schema: str,
    merge: Callable[[DataFrame], DataFrame] | None = None,
    *,
    keeps_text: bool,
    output: Callable[[DataFrame], Output] = Output,
    **parameters: Any,
) -> Table:
    """Store `function(batches, **parameters)` over the records of files, or of a caller's DataFrame.

    A batch has a long column `file`, then those of `kind`; one batch may span several files.
    `schema` is the DDL of the function's batches, which must keep `file` as their first column.
    The function sees a file whole, unless the file is so large that it is spread over tasks:
    `merge` then combines the rows from its pieces. Unless it `keeps_text`, the run quotes no dropped record.
    `output` says how the rows are stored.
    """
    analysis = Analysis(kind, build.settings.input.as_read, function, parameters, schema, merge, output)
    if isinstance(inputs, DataFrame):
        # Nothing tells whether a DataFrame's rows changed, so it is always analysed.
        return build.keyed_stage(name, uuid.uuid4().hex[:16], partial(_write_frame, build, analysis, inputs))
    files = {file.uri: file for file in input_files(inputs, build.store)}
    groups = kind.group(list(files), build.settings.input)
    grouped = [Input(tuple(files[uri] for uri in group)) for group in groups]
    return _FileStage(build, name, analysis, grouped, keeps_text).run()


def _write_frame(build: Build, analysis: Analysis, records: DataFrame, folder: str) -> dict[str, Any]:
    frame, counted = analyse_frame(build.spark, analysis, records)
    written = build.write(analysis.output(frame), folder)
    return written | counted()


@dataclass(frozen=True)
class _FileStage:
    build: Build
    name: str
    analysis: Analysis
    inputs: list[Input]
    keeps_text: bool

    def run(self) -> Table:
        build, analysis = self.build, self.analysis
        method = stage_key([analysis.kind.read, analysis.function], [analysis.settings, analysis.parameters])
        key = stage_key([], [method, [(each.name, each.version) for each in self.inputs]])
        # A failure may pass though its file is unchanged (a permission, say), so it is tried again.
        versions = build.directory.versions(self.name)
        failed = {record["key"] for record in versions if record["facts"].get("failed")}
        while key in failed:
            key = stage_key([], key)
        return self._checked(build.keyed_stage(self.name, key, partial(self._write, method, versions)))

    def _checked(self, table: Table) -> Table:
        accounts = self._accounts(table)
        if errors := [account["error"] for account in accounts.values() if account["error"]]:
            raise first_failure(errors)
        if not table.record["rows_in"]:
            reasons = ", ".join(f"{count:,} {reason}" for reason, count in table.record["dropped"].items())
            why = f" (dropped: {reasons})" if reasons else ""
            raise RuigoError(f"the input holds no {self.analysis.kind.records}{why}")
        warnings = [warning for account in accounts.values() for warning in account["warnings"]]
        for warning in warnings[:EXAMPLES_PER_REASON]:
            self.build.progress.warn(warning)
        if len(warnings) > EXAMPLES_PER_REASON:
            self.build.progress.warn(f"{len(warnings) - EXAMPLES_PER_REASON:,} more are in the table {FILES}")
        if earlier := self.build.earlier(self.name):
            self.build.notes["changed_files"] = changed_files(self._accounts(earlier), accounts)
        self.build.keyed_stage(FILES, table.fingerprint, partial(self._write_files, accounts))
        return table

    def _write(self, method: str, versions: list[dict[str, Any]], folder: str) -> dict[str, Any]:
        frames = []
        accounts: Accounts = {}
        for record in sorted(versions, key=lambda record: -record["rows_out"]):
            if record["facts"].get("method") == method:
                table = self.build.table(record)
                if usable := self._still_valid(self._accounts(table), accounts):
                    frames.append(self._rows_of(table, usable))
                    accounts |= usable
        fresh = [each for each in self.inputs if each.name not in accounts]
        if fresh:
            frame, read = analyse_files(self.build, self.analysis, fresh)
            frames.append(frame)
        written = self.build.write(self.analysis.output(reduce(DataFrame.unionByName, frames)), folder)
        for each in fresh:
            accounts[each.name] = {"file": each.id, "bytes": each.size, "version": each.version, **read(each)}
            if not self.keeps_text:
                accounts[each.name]["examples"] = {}
        self.build.directory.store.write(f"{folder}/{_ACCOUNTS}", json.dumps(accounts).encode())
        failed = sum(1 for account in accounts.values() if account["error"])
        facts = {"method": method, "files": len(accounts), "files_analysed": len(fresh), "failed": failed}
        rows_in = sum(account["records"] for account in accounts.values())
        return written | drops(accounts) | {"rows_in": rows_in, "facts": facts}

    def _still_valid(self, stored: Accounts, taken: Accounts) -> Accounts:
        return {
            each.name: account
            for each in self.inputs
            if each.name not in taken and (account := stored.get(each.name))
            if account["version"] == each.version and not account["error"]
        }

    def _rows_of(self, table: Table, accounts: Accounts) -> DataFrame:
        wanted = self.build.spark.createDataFrame(pa.table({"file": [a["file"] for a in accounts.values()]}))
        return table.frame.join(F.broadcast(wanted), "file", "left_semi")

    def _accounts(self, table: Table) -> Accounts:
        try:
            with table.store.open(f"{self.build.folder(self.name, table.fingerprint)}/{_ACCOUNTS}") as file:
                return json.loads(file.read())
        except FileNotFoundError:  # built from a DataFrame
            return {}

    def _write_files(self, accounts: Accounts, folder: str) -> dict[str, Any]:
        return {"rows_in": len(accounts), **self.build.write(files_table(accounts), folder)}
