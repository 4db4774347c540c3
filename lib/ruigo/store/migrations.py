"""Lets the tables of an older format be read as today's. The files themselves are never changed."""

from collections.abc import Callable, Mapping
from typing import Any

import pyarrow as pa

# For each column that a table lacks, the stored column that it is made from, and how.
Additions = Mapping[str, tuple[str, Callable[[pa.ChunkedArray], pa.Array | pa.ChunkedArray]]]

NO_SENSES = (
    "{} was built by Ruigo 0.1, which gave a term one sense and no broader concept; rebuild it for those"
)
NO_TOPICS = (
    "{} was built by Ruigo 0.1, whose lists lean on the thesaurus; rebuild it for today's lists and synonyms"
)
NO_PLACES = (
    "{} was built by Ruigo 0.1, which kept three rows of a pair; rebuild it for all rows and their places"
)
NO_SKETCHES = "{} was built by Ruigo 0.1; rebuild it for sketches, examples and the senses of verbs"


def _whole_share(clusters: pa.ChunkedArray) -> pa.ChunkedArray:
    return clusters.is_valid().cast(pa.float64())


def _in_thousandths(rows: pa.ChunkedArray) -> pa.Array:
    return pa.array(rows.to_numpy() * 1000)


def _all(value: object, kind: pa.DataType) -> Callable[[pa.ChunkedArray], pa.Array]:
    return lambda column: pa.repeat(pa.scalar(value, kind), len(column))


def _named(names: Mapping[object, str]) -> Callable[[pa.ChunkedArray], pa.Array]:
    return lambda column: pa.array(list(map(names.get, column.to_pylist())), pa.string())


_NOT_COUNTED = _all(None, pa.list_(pa.int64()))
# In format 1 a term has one sense, a noun has no topics, and the spellings of neither are counted.
# A noun's frequency is its triples. A pair can only be accepted or rejected, and has no remarks.
# A match has only its three examples for rows, and a row has no place.
_FORMAT_1: Mapping[str, Additions] = {
    "words": {
        "spelling_counts": ("spellings", _NOT_COUNTED),
        "triples": ("frequency", lambda counts: counts),
    },
    "matches": {
        "whole": ("frequency", lambda rows: rows),
        "won": ("frequency", _in_thousandths),
        "rows": ("examples", lambda rows: rows),
    },
    "examples": {
        "file": ("row", _all(None, pa.int64())),
        "line": ("row", _all(None, pa.int64())),
        "unit": ("row", _all(None, pa.string())),
    },
    "vectors": {
        "topics": ("id", _all(b"", pa.binary())),
        "supports": ("id", _all(None, pa.list_(pa.float32()))),
    },
    "terms": {
        "sense": ("key", _all(1, pa.int32())),
        "share": ("cluster", _whole_share),
        "forbidden": ("key", _all(False, pa.bool_())),
    },
    "links": {
        "ja_share": ("ja_cluster", _whole_share),
        "en_share": ("en_cluster", _whole_share),
        "ja_spelling_counts": ("ja_spellings", _NOT_COUNTED),
        "en_spelling_counts": ("en_spellings", _NOT_COUNTED),
        "verdict": ("protected", _named({"glossary": "approved"})),
    },
    "glossary": {
        "decision": ("accepted", _named({True: "accept", False: "reject"})),
        **dict.fromkeys(("concept", "note"), ("one", _all("", pa.string()))),
        "added": ("one", _all([], pa.map_(pa.string(), pa.string()))),
        "cluster": ("one", _all(None, pa.int64())),
        **dict.fromkeys(("side", "problem"), ("one", _all(None, pa.string()))),
    },
}


# The settings that give format 1's distances.
_FORMAT_1_BLEND = {"topics": 0, "spelling": 0, "alias": 0, "rarity": 0, "borrowed": 0.8}


def settings_of(manifest: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    settings = manifest["settings"]
    if manifest["ruigo_format"] == 1 and "blend" in settings:
        return settings | {"blend": settings["blend"] | _FORMAT_1_BLEND}
    return settings


def added_columns(manifest: Mapping[str, Any], stage: str) -> Additions:
    return _FORMAT_1.get(stage, {}) if manifest["ruigo_format"] == 1 else {}


def needs_rebuild(manifest: Mapping[str, Any], folder: str) -> str | None:
    """A line on what the run lacks for its age, if it does. The papers' methods lack nothing."""
    settings = manifest["settings"] if manifest["ruigo_format"] == 1 else {}
    if settings.get("cluster", {}).get("best_links"):
        return NO_SENSES.format(folder)
    if settings.get("similarity", {}).get("unit") == "word":
        return NO_TOPICS.format(folder)
    return None
