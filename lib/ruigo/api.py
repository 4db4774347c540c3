"""The jobs as functions. The commands call these."""

from collections.abc import Mapping
from typing import Any, TypedDict, Unpack

from pyspark.sql import DataFrame, SparkSession

from ruigo.bilingual import job as bilingual_job
from ruigo.engine.build import Build, Job
from ruigo.nouns import job as noun_job
from ruigo.settings.profiles import load_settings
from ruigo.store.filesystems import Location, Locations, listed


class BuildOptions(TypedDict, total=False):
    profile: Location  # default, paper or a TOML file
    settings: Mapping[str, Any]  # by dotted key, as --set takes them
    spark: SparkSession  # by default the DataFrame's session, the active one, or a new local one
    master: str | None  # of a new session
    quiet: bool


def build_nouns(
    corpus: Locations | DataFrame,
    out: Location,
    *,
    thesaurus: Location | None = None,
    by: str | None = None,
    glossary: Locations = (),
    forbid: Locations = (),
    **options: Unpack[BuildOptions],
) -> None:
    """Build noun distances and synonyms in `out`, from files or from a DataFrame with a column `text`.

    `by` keeps the corpus's parts apart: "year", "5years", "decade", "folder", or the name of a column.
    """
    if by is not None:
        options["settings"] = {**options.get("settings", {}), "input.by": by}
    with _build(noun_job.JOB, corpus, out, options) as build:
        noun_job.build_nouns(
            build,
            _inputs(corpus),
            thesaurus=thesaurus,
            glossaries=listed(glossary),
            forbidden=listed(forbid),
        )


def build_bilingual(
    pairs: Locations | DataFrame,
    out: Location,
    *,
    glossary: Locations = (),
    forbid: Locations = (),
    **options: Unpack[BuildOptions],
) -> None:
    """Build a thesaurus in `out`, from files or from a DataFrame with columns `ja` and `en`."""
    with _build(bilingual_job.JOB, pairs, out, options) as build:
        bilingual_job.build_bilingual(
            build, _inputs(pairs), glossaries=listed(glossary), forbidden=listed(forbid)
        )


def build_clusters(
    links: Locations | DataFrame,
    out: Location,
    *,
    glossary: Locations = (),
    forbid: Locations = (),
    **options: Unpack[BuildOptions],
) -> None:
    """Cluster ready links in `out`, from files or from a DataFrame of `ja`, `en` and `frequency`."""
    with _build(bilingual_job.JOB, links, out, options) as build:
        bilingual_job.build_clusters(
            build, _inputs(links), glossaries=listed(glossary), forbidden=listed(forbid)
        )


def _build(job: Job, inputs: Locations | DataFrame, out: Location, options: BuildOptions) -> Build:
    if unknown := options.keys() - BuildOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    settings = load_settings(options.get("profile", "default"), options.get("settings"))
    spark = inputs.sparkSession if isinstance(inputs, DataFrame) else options.get("spark")
    return Build(
        job, out, settings, spark=spark, master=options.get("master"), quiet=options.get("quiet", False)
    )


def _inputs(inputs: Locations | DataFrame) -> list[Location] | DataFrame:
    return inputs if isinstance(inputs, DataFrame) else listed(inputs)
