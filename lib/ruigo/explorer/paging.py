"""Long lists reach the page a stretch at a time."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from ruigo.explorer.names import short_names
from ruigo.explorer.query import Query
from ruigo.store.run import Run

if TYPE_CHECKING:
    from ruigo.bilingual.query.results import Occurrence

_Item = TypeVar("_Item")


def stretch(items: Sequence[_Item], query: Query, shown: Callable[[_Item], object]) -> dict[str, object]:
    """The `n` items after the first `start`, and how many there are in all."""
    start = query.number("start")
    return {"items": [shown(item) for item in items[start : start + query.limit()]], "total": len(items)}


def stretch_of_rows(run: Run, rows: Sequence["Occurrence"], query: Query) -> dict[str, object]:
    # Catalogues are often told apart only by their folders: gimp/ja.po, inkscape/ja.po.
    names = short_names(run.file_names.values())
    return stretch(rows, query, lambda row: {**vars(row), "name": row.file and names[row.file]})
