"""Runs a job's stages in a run directory, redoing only those whose code, inputs or settings changed."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any, TypeAlias

import pyarrow as pa
from pyspark.sql import DataFrame, SparkSession

from ruigo.engine.hadoop import HadoopStore, spark_uri
from ruigo.engine.ingest.accounts import account_of, drops
from ruigo.engine.jars import load_graphframes
from ruigo.engine.keys import library_versions, stage_key
from ruigo.engine.progress import Progress, summary
from ruigo.engine.session import SPARK_ERRORS, cores, spark_failure, start_session, task_counts
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table, part_path, store_output
from ruigo.errors import RuigoError
from ruigo.readers.source import Source, Tally
from ruigo.readers.user_dictionary import compile_user_dictionary
from ruigo.settings.profiles import Settings
from ruigo.store.directory import TABLES, RunDirectory
from ruigo.store.filesystems import LocalStore, Location, Store, is_local, locate
from ruigo.store.input_files import input_files
from ruigo.store.manifest import RECORD, read_record, to_json
from ruigo.store.run import USER_DICTIONARY
from ruigo.text.dictionary import Dictionary

StageResult: TypeAlias = Output | DataFrame | pa.Table
_PARTITIONS = "spark.sql.shuffle.partitions"
# With fewer open writers than a stage has tables, Spark sorts all their rows first.
_OPEN_WRITERS, _MOST_PARTS = "spark.sql.maxConcurrentOutputFileWriters", 8


@dataclass(frozen=True)
class Job:
    """What the engine needs to know of a job."""

    name: str  # as the manifest records it
    settings: type  # the dataclass whose fields are the job's own sections
    uses_graphframes: bool = False


class Build:
    """A context in which stages run. Leaving it without an error publishes them all at once."""

    def __init__(
        self,
        job: Job,
        out: Location,
        settings: Settings,
        *,
        spark: SparkSession | None = None,
        master: str | None = None,
        quiet: bool = False,
    ) -> None:
        self.job, self.settings = job, settings
        self.progress = Progress(quiet=quiet)
        self.stages: dict[str, Table] = {}
        self.notes: dict[str, Any] = {}  # for the manifest, beside the stages
        self._out, self._given_spark, self._master = locate(out), spark, master
        self._exits = ExitStack()
        self._wants_graphframes = job.uses_graphframes

    def __enter__(self) -> "Build":
        self._started = time.monotonic()
        return self

    def __exit__(self, error_type: object, error: BaseException | None, traceback: object) -> None:
        try:
            with self._exits:
                if error is None:
                    manifest = self._manifest()
                    self.directory.publish(manifest)
                    self.progress.say("\n".join(summary(manifest, self._out)))
        except SPARK_ERRORS as failure:  # tidying up fails too once the JVM has died
            error = error or failure
        if isinstance(error, SPARK_ERRORS):
            raise RuigoError(f"Spark failed; finished stages are kept: {spark_failure(error)}") from error

    @cached_property
    def directory(self) -> RunDirectory:
        """Claimed at the first stage, so that input refused before then leaves no folder behind."""
        directory = RunDirectory(self._out, self.store(self._out), self.job.name)
        self._exits.enter_context(directory.claimed())
        return directory

    @cached_property
    def spark(self) -> SparkSession:
        """Started when first needed: an unchanged run needs none."""
        spark = self._given_spark or start_session(self.settings.spark, self._master)
        # Spark's own 200 partitions cost more than most stages do, unless the cluster may yet grow.
        may_grow = spark.conf.get("spark.dynamicAllocation.enabled", "false") == "true"
        wanted = {_OPEN_WRITERS: _MOST_PARTS} | ({} if may_grow else {_PARTITIONS: 2 * cores(spark)})
        for option, value in wanted.items():
            if spark.conf.get(option, None) is None:
                spark.conf.set(option, str(value))
                self._exits.callback(spark.conf.unset, option)
        return spark

    @cached_property
    def dictionary(self) -> Dictionary:
        text = self.settings.text
        dictionary = Dictionary(text.dictionary)
        if text.user_dictionary:
            source, *others = self.sources(text.user_dictionary)
            if others:
                raise RuigoError(
                    f"text.user_dictionary names one file, and {text.user_dictionary} holds several"
                )
            dictionary = Dictionary(text.dictionary, compile_user_dictionary(source, dictionary))
            self.stage(USER_DICTIONARY, _user_dictionary_table, dictionary=dictionary)
        self.notes["dictionary"] = dictionary.fingerprint
        return dictionary

    def store(self, uri: str) -> Store:
        return LocalStore() if is_local(uri) else HadoopStore(self.spark)

    def sources(self, place: Location) -> list[Source]:
        """The files at a place, for reading on the driver: a thesaurus or a glossary."""
        files = input_files([place], self.store)
        self.notes.setdefault("resources", []).extend(file._asdict() for file in files)
        return [Source(file.uri, partial(self.store(file.uri).open, file.uri)) for file in files]

    def note_reading(self, name: str, tally: Tally) -> None:
        """Record what a reader on the driver left out, for the manifest and the summary."""
        for warning in tally.warnings:
            self.progress.warn(warning)
        if tally.dropped:
            self.notes.setdefault("dropped_from_resources", {})[name] = drops({name: account_of(tally)})

    def earlier(self, stage: str) -> Table | None:
        """A stage of the run that this build will replace."""
        record = self.directory.published.get(stage)
        return self.table(record) if record else None

    def stage(
        self, name: str, function: Callable[..., StageResult], *inputs: Table, **parameters: Any
    ) -> Table:
        """Store `function(*frames of inputs, **parameters)`, or find it stored.

        Parameters are plain values, dataclasses, or objects with a `fingerprint`, such as a Table.
        One named `earlier` is no part of the key, so that an unchanged run stays unchanged.
        """
        keyed = {label: value for label, value in parameters.items() if label != "earlier"}
        key = stage_key([function], [inputs, keyed])
        tables = [*inputs, *(value for value in keyed.values() if isinstance(value, Table))]

        def write(folder: str) -> dict[str, Any]:
            if self._wants_graphframes:
                self._prepare_graphframes()
            result = function(*(table.frame for table in inputs), **parameters)
            return {"rows_in": sum(table.rows for table in tables), **self.write(result, folder)}

        return self.keyed_stage(name, key, write)

    def keyed_stage(self, name: str, key: str, write: Callable[[str], dict[str, Any]]) -> Table:
        """`write` fills a folder and returns the stage's record."""
        folder, store = self.folder(name, key), self.directory.store
        path = folder.removeprefix(f"{self._out}/")
        record, outcome = read_record(store, folder), ", unchanged"
        if record is None:
            started = time.monotonic()
            with self.progress.watch(name, self._task_counts):
                record = {"key": key, "path": path, **write(folder)}
            record["seconds"] = round(time.monotonic() - started, 2)
            store.write(f"{folder}/{RECORD}", to_json(record))
            outcome = f" in {record['seconds']:.1f} s"
        parts = record.pop("parts", {})
        self.stages[name] = self.table(record)
        # What the pass read, dropped and took is told once, under the stage's own name.
        blank = {"key": key, "rows_in": 0, "dropped": {}, "facts": {}, "seconds": 0}
        for part, own in parts.items():
            whole = record if part == name else blank
            self.stages[part] = self.table(whole | own | {"path": part_path(path, part)})
        self.progress.say(f"{name}: {self.stages[name].rows:,} rows{outcome}")
        return self.stages[name]

    def folder(self, stage: str, key: str) -> str:
        return f"{self._out}/{TABLES}/{stage}-{key}"

    def write(self, result: StageResult, folder: str) -> dict[str, Any]:
        output = result if isinstance(result, Output) else Output(result)
        return store_output(output, self.directory.store, folder)

    def table(self, record: dict[str, Any]) -> Table:
        return Table(f"{self._out}/{record['path']}", record, self.directory.store, lambda: self.spark)

    def _prepare_graphframes(self) -> None:
        self._wants_graphframes = False
        load_graphframes(self.spark, self.settings.spark.graphframes_jars)
        context: Any = self.spark.sparkContext
        if not context.getCheckpointDir():  # GraphFrames needs one, and the session's owner may have set it
            context.setCheckpointDir(spark_uri(self.directory.scratch))
            self._exits.callback(context.setCheckpointDir, None)

    def _task_counts(self) -> tuple[int, int]:
        """Asking must not start Spark."""
        return task_counts(self.spark) if "spark" in vars(self) else (0, 0)

    def _manifest(self) -> dict[str, Any]:
        return {
            "finished": datetime.now(UTC).isoformat(timespec="seconds"),
            "seconds": round(time.monotonic() - self._started, 2),
            "versions": library_versions(),
            "settings": self.settings.as_recorded(self.job.settings),
            **self.notes,
            "stages": {name: table.record for name, table in self.stages.items()},
        }


def _user_dictionary_table(*, dictionary: Dictionary) -> pa.Table:
    return pa.table({"content": [dictionary.user]})
