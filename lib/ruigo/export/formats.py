"""The export formats, and what each takes."""

import os
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from ruigo.errors import RuigoError

if TYPE_CHECKING:
    from ruigo.store.run import Run


class Options(TypedDict, total=False):
    min_confidence: float  # of a link
    min_frequency: int  # of a link, or of a noun and its neighbour or synonym
    max_distance: float  # between two nouns or classes
    top: int  # concepts, or neighbours of each noun
    reference: "Run | str | os.PathLike[str]"  # another run, which stands for general language
    accepted: bool  # only what a glossary or a reviewer approved
    everything: bool  # nouns that the corpus seldom or never shows, too
    examples: bool  # add corpus sentences
    base_uri: str  # what each SKOS concept's URI starts with


class Exported(NamedTuple):
    written: int
    unit: str
    left_out: dict[str, int]  # terms that the format cannot hold, by reason
    concepts: int | None = None  # how many `top` chose from


# Endings that make other programs expect a format; a file must not bear one falsely.
_TELLING_SUFFIXES = ".csv .gz .json .jsonld .ods .parquet .rdf .xls .xlsm .xlsx .zip".split()  # noqa: SIM905
_TABLE = (".tsv", ".parquet", ".json")
_LINK_FILTERS = ("min_confidence", "min_frequency", "accepted", "top", "reference")


class Format(NamedTuple):
    """Its module has `batches(selection)` if it is a table, and else `write(selection, file)`."""

    name: str
    job: str
    unit: str
    suffixes: tuple[str, ...]
    options: tuple[str, ...]
    summary: str
    package: str = "ruigo.export"

    @property
    def is_table(self) -> bool:
        return self.suffixes == _TABLE

    @property
    def module(self) -> ModuleType:
        return import_module(f"{self.package}.{self.name.replace('-', '_')}")

    def suffix_for(self, out: object, *, as_json: bool) -> str:
        """The kind of file to write, by its usual ending."""
        if as_json and not self.is_table:
            raise RuigoError(f"--json is for tables, and {self.name} is not one")
        allowed = (".json",) if as_json else self.suffixes
        if out is not None and not isinstance(out, str | os.PathLike):
            return allowed[0]  # a stream has no name
        suffix = Path(out or "").suffix.lower()
        if suffix in allowed:
            return suffix
        if allowed == (".xlsx",):
            raise RuigoError("a review sheet is a workbook; name a new one with --out FILE.xlsx")
        if suffix in _TELLING_SUFFIXES:
            raise RuigoError(
                f"{self.name} is not written as {suffix}; end the name in {' or '.join(allowed)}"
            )
        return allowed[0]


def _terms(name: str, unit: str, suffixes: tuple[str, ...], summary: str, *options: str) -> Format:
    return Format(name, "bilingual", unit, suffixes, (*_LINK_FILTERS, *options), summary)


def _nouns(name: str, summary: str, *options: str) -> Format:
    return Format(name, "nouns", "rows", _TABLE, options, summary)


def _synonyms(name: str, unit: str, suffixes: tuple[str, ...], summary: str) -> Format:
    return Format(name, "nouns", unit, suffixes, ("min_frequency",), summary, "ruigo.export.synonyms")


FORMATS = {
    (form.job, form.name): form
    for form in (
        _terms("pairs", "rows", _TABLE, "ja, en, frequency, score, cluster, ja_share, en_share"),
        _terms("clusters", "rows", _TABLE, "cluster, ja, en, frequency, ja_share, en_share"),
        _terms("solr", "rules", (".txt",), "synonyms for Solr, Elasticsearch and OpenSearch"),
        _terms("sudachi", "groups", (".txt", ".csv"), "the source of a Sudachi synonym dictionary"),
        _terms("skos", "concepts", (".ttl",), "SKOS, in Turtle", "base_uri"),
        _terms("tbx", "entries", (".tbx",), "a TBX termbase", "examples"),
        _terms("review", "rows", (".xlsx",), "an xlsx sheet to fill in, for --glossary", "examples"),
        _terms("graphml", "links", (".graphml",), "the keyword graph, with its cut links"),
        _nouns(
            "neighbours",
            "word, neighbour, distance, source",
            "min_frequency",
            "max_distance",
            "top",
            "everything",
        ),
        Format(
            "vectors", "nouns", "words", (".txt",), ("min_frequency", "everything"), "word2vec's text format"
        ),
        _nouns("class-distances", "first, second, distance, source", "max_distance"),
        _nouns("classes", "code, path, words"),
        _synonyms("solr", "rules", (".txt",), "sure synonyms, for Solr, Elasticsearch and OpenSearch"),
        _synonyms("sudachi", "groups", (".txt", ".csv"), "sure synonyms, as a Sudachi dictionary's source"),
        _synonyms("review", "rows", (".xlsx",), "an xlsx sheet of doubtful and sure pairs, for --glossary"),
    )
}
_ALIASES = {"elasticsearch": "solr", "opensearch": "solr", "xlsx": "review", "neighbors": "neighbours"}


def format_for(name: str, job: str, options: Mapping[str, object]) -> Format:
    """Refuses a format or an option that would not do what was asked."""
    known_as = _ALIASES.get(name.lower(), name.lower())
    form = FORMATS.get((job, known_as))
    if form is None:
        choices = ", ".join(each.name for each in FORMATS.values() if each.job == job)
        other = next((each.job for each in FORMATS.values() if each.name == known_as), None)
        problem = f"{name} needs a {other} run" if other else f"there is no format {name!r}"
        raise RuigoError(f"{problem}; a {job} run gives {choices}")
    if unused := sorted(options.keys() - set(form.options)):
        takes = ", ".join(map(_flag, form.options)) or "none"
        raise RuigoError(f"{_flag(unused[0])} does not apply to {name}, which takes {takes}")
    if "reference" in options and "top" not in options and form.name != "review":
        raise RuigoError(f"--reference ranks the concepts, which {name} does only with --top N")
    return form


def _flag(option: str) -> str:
    return "--all" if option == "everything" else "--" + option.replace("_", "-")
