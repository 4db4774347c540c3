"""Glossaries that are given to a query, and not to a build."""

import warnings

from ruigo.readers.glossary import TRANSLATIONS, Glossary, read_glossaries
from ruigo.readers.source import Source, Tally
from ruigo.store.filesystems import LocalStore, Location, Locations, listed
from ruigo.store.input_files import input_files


def read_given(places: Locations) -> Glossary:
    """What a file does not give is told as a warning."""
    return read_glossaries(listed(places), (), _sources, _warn, TRANSLATIONS)


def _sources(place: Location) -> list[Source]:
    return [Source.of_path(file.uri) for file in input_files([place], lambda _: LocalStore())]


def _warn(name: str, tally: Tally) -> None:
    dropped = [f"dropped from {name}: {count:,} ({reason})" for reason, count in tally.dropped.items()]
    for line in [*tally.warnings, *dropped]:
        warnings.warn(line, stacklevel=1)
