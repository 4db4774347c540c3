"""The first records of some inputs, through the very readers that the jobs use."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ruigo.errors import RuigoError
from ruigo.readers.corpus import CORPUS
from ruigo.readers.likely_kind import is_thesaurus, likely_kind
from ruigo.readers.links import LINKS
from ruigo.readers.parallel import PAIRS
from ruigo.readers.source import Source, Tally
from ruigo.readers.tables import TABLE_FORMATS
from ruigo.readers.thesaurus import read_thesaurus
from ruigo.settings.input import InputSettings

_KINDS = {"corpus": CORPUS, "pairs": PAIRS, "links": LINKS}
_READING_SECONDS = 0.3  # for all inputs together, beyond the first batch of each
_TRANSLATIONS = ("aligned", "tmx", "xliff", "po", "mo")


@dataclass
class Preview:
    name: str
    kind: str
    format: str = ""
    encoding: str = ""
    columns: list[str] = field(default_factory=list)
    count: int = 0
    complete: bool = False  # whether the input was read to its end
    records: list[dict[str, Any]] = field(default_factory=list)
    dropped: dict[str, int] = field(default_factory=dict)
    examples: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    error: str | None = None


def previews(
    names: Sequence[str], kind: str | None, settings: InputSettings, records: int, most: int
) -> tuple[list[Preview], int]:
    """Previews of at `most` inputs, and how many inputs there are."""
    kind = kind or _kind_of_settings(settings)
    if kind is None and len(names) <= 2:
        kind = "thesaurus" if all(is_thesaurus(Source.of_path(name)) for name in names) else None
    if kind == "thesaurus":
        return [_thesaurus(names, records)], 1
    inputs = sorted(_KINDS[kind or "pairs"].group(names, settings))
    shown = [inputs[index * len(inputs) // most] for index in range(most)] if len(inputs) > most else inputs
    seconds = _READING_SECONDS / len(shown)

    def preview(group: Sequence[str]) -> Preview:
        chosen = kind or ("pairs" if len(group) == 2 else likely_kind(Source.of_path(group[0]), settings))
        if chosen == "thesaurus":
            return _thesaurus(group, records)
        return _preview(group, chosen, settings, records, seconds)

    return [preview(group) for group in shown], len(inputs)


def _kind_of_settings(settings: InputSettings) -> str | None:
    if settings.by:
        return "corpus"
    if settings.frequency_column:
        return "links"
    if settings.ja_column or settings.en_column or settings.format in _TRANSLATIONS:
        return "pairs"
    if settings.text_column or settings.wrapped or settings.format not in ("auto", *TABLE_FORMATS):
        return "corpus"
    return None


def _preview(
    group: Sequence[str], kind: str, settings: InputSettings, records: int, seconds: float
) -> Preview:
    preview, tally = Preview(" + ".join(group), kind), Tally()
    corpus_columns = ["label", "text"] if settings.by else ["text"]
    deadline = time.monotonic() + seconds
    try:
        batches = _KINDS[kind].read([Source.of_path(name) for name in group], settings, tally)
        for index, batch in enumerate(batches):
            preview.count += batch.num_rows
            shown = (
                batch.select(corpus_columns)
                if kind == "corpus"
                else batch.drop_columns(_KINDS[kind].provenance)
            )
            preview.records += shown.slice(0, records - len(preview.records)).to_pylist()
            # A small file gets its closing checks, however busy the machine.
            if index and len(preview.records) >= records and time.monotonic() > deadline:
                break
        else:
            preview.complete = True
    except RuigoError as refusal:
        preview.error = str(refusal)
    except OSError as failure:
        preview.error = f"cannot read {preview.name}: {failure.strerror or failure}"
    return _with_tally(preview, tally)


def _with_tally(preview: Preview, tally: Tally) -> Preview:
    preview.format, preview.encoding, preview.columns = tally.format, tally.encoding, tally.columns
    preview.dropped, preview.examples, preview.warnings = dict(tally.dropped), tally.examples, tally.warnings
    return preview


def _thesaurus(names: Sequence[str], records: int) -> Preview:
    preview, tally = Preview(" + ".join(names), "thesaurus", complete=True), Tally()
    try:
        thesaurus = read_thesaurus([Source.of_path(name) for name in names], tally)
        preview.count = len(thesaurus.entries)
        for entry in sorted(thesaurus.entries, key=lambda entry: entry.node)[:records]:
            node = thesaurus.nodes[entry.node]
            preview.records.append({"word": entry.word, "class": node.code, "label": node.label})
    except RuigoError as refusal:
        preview.error = str(refusal)
    return _with_tally(preview, tally)
