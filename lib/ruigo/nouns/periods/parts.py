"""Which part each label of the records belongs to: years to their period, and folders to the topmost."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from os.path import commonprefix

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.errors import RuigoError
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.by_label import label_number
from ruigo.nouns.triples.names import RECORDS, WORDS
from ruigo.nouns.triples.packing import unpacked
from ruigo.readers.corpus.labels import MAX_PARTS, split_year_label, too_many_parts
from ruigo.settings.input import FOLDER, PERIOD_YEARS

_SCHEMA = pa.schema(
    {
        "id": pa.int32(),
        "part": pa.string(),
        "first_year": pa.int32(),  # of those that the part has text of
        "last_year": pa.int32(),
        RECORDS: pa.int64(),
        WORDS: pa.int64(),
        "labels": pa.list_(pa.int64()),
    }
)


def part_names(labels: Collection[str], by: str, root: str | None) -> dict[str, str]:
    """For each label that has a part. `root` is the folder that holds all the files, if there are files."""
    names = {label: label for label in labels if label}
    if by == FOLDER and root is not None:
        # A part is a folder just below the root, in which a file itself has none.
        inside = (label for label in names if label != root)
        names = {label: label.removeprefix(f"{root}/").partition("/")[0] for label in inside}
    elif by in PERIOD_YEARS:
        names = {label: _period(year, PERIOD_YEARS[by]) for label, year in _years(names, root).items()}
    if len(set(names.values())) > MAX_PARTS:
        raise too_many_parts(f"--by {by}")
    if not names:
        raise RuigoError(_why_no_parts(by))
    return names


def common_folder(folders: Collection[str]) -> str:
    return "/".join(commonprefix([folder.split("/") for folder in folders]))


def _years(labels: Collection[str], root: str | None) -> dict[str, int]:
    """A folder round the whole corpus, such as /work/2024, dates its files only if nothing else dates any."""
    split = {label: split_year_label(label) for label in labels}
    years = {label: int(year) for label, (year, _) in split.items()}
    outer = {label for label, (_, folder) in split.items() if folder and f"{root}/".startswith(f"{folder}/")}
    if len(set(years.values())) == 1:
        return years
    return {label: year for label, year in years.items() if label not in outer}


def _period(year: int, span: int) -> str:
    start = year // span * span
    return f"{start}-{start + span - 1}" if span > 1 else str(year)


def _why_no_parts(by: str) -> str:
    if by == FOLDER:
        return "--by folder needs files in two folders or more, and these are all in one"
    if by in PERIOD_YEARS:
        return (
            f"--by {by} found no date in any column, tag or path; "
            f"`ruigo inspect --by {by}` shows what is read, and --date-column names a column"
        )
    return f"the column {by} is empty in every record"


def part_table(sizes: Mapping[str, Mapping[str, int]], names: Mapping[str, str], by: str) -> pa.Table:
    """In the order of their names, from the records and words under each label."""
    labels: dict[str, list[str]] = defaultdict(list)
    for label in sorted(names, key=lambda label: (names[label], label)):
        labels[names[label]].append(label)
    rows: list[dict] = []
    for name, own in labels.items():
        # A folder or a cell that is a year can be in a range too.
        texts = [split_year_label(label)[0] for label in own] if by in PERIOD_YEARS else [name]
        years = [int(text) for text in texts if re.fullmatch(r"\d{4}", text)]
        rows.append(
            {"id": len(rows), "part": name, "labels": [*map(label_number, own)]}
            | {"first_year": min(years, default=None), "last_year": max(years, default=None)}
            | {unit: sum(sizes[label][unit] for label in own) for unit in (RECORDS, WORDS)}
        )
    return pa.Table.from_pylist(rows, _SCHEMA)


def in_parts(parts: pa.Table, values: pa.ChunkedArray, cell: np.dtype) -> tuple[NDArray, Ids]:
    """The cells of the values that are in a part, with its id as their label; and the value of each."""
    cells, lengths = unpacked(values, cell)
    lists = parts["labels"].combine_chunks()
    places = pc.index_in(np.ascontiguousarray(cells["label"]), lists.flatten())
    ids = pc.list_parent_indices(lists).take(places).fill_null(-1).to_numpy()
    kept = np.flatnonzero(ids >= 0)
    cells = cells.take(kept)
    cells["label"] = ids[kept]
    return cells, np.repeat(np.arange(len(lengths)), lengths)[kept]
