"""Which columns a kind of result has, in print and in pandas."""

from collections.abc import Iterable, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, NamedTuple, get_args, get_origin, get_type_hints

from ruigo.display.view import MOST_ROWS, Table

if TYPE_CHECKING:
    import pandas as pd

# For each column, its path of attributes: "first.phrase". The empty path is the item itself.
Columns = dict[str, str]

_DTYPES: dict[Any, str] = {
    int: "int64",
    int | None: "Int64",  # as floats, long ids would lose digits
    float: "float64",
    float | None: "float64",
    bool: "bool",
}


class Layout(NamedTuple):
    printed: Columns | None = None  # by default, the flat ones. A path may lead through a list
    flat: Columns | None = None  # for pandas; by default, every field that is no tuple
    spread: str | None = None  # a list whose items each get a row in pandas, after the flat columns
    numbered: str | None = None  # a column in pandas that counts the results from 1


def columns(*names: str, **paths: str) -> Columns:
    return {name: name for name in names} | paths


def layout_of(kind: type) -> Layout:
    return getattr(kind, "_layout", Layout())


def record_in(hint: Any) -> type | None:
    """The kind of the items, if this is the type of a list of dataclasses or named tuples."""
    item = get_args(hint)[0] if get_origin(hint) is list else None
    return item if isinstance(item, type) and (is_dataclass(item) or hasattr(item, "_fields")) else None


def table_of(items: Sequence[Any], kind: type, layout: Layout, title: str = "") -> Table:
    paths = layout.printed or _flat(kind, layout)
    rows = [[_follow(item, path) for path in paths.values()] for item in items[:MOST_ROWS]]
    return Table(list(paths), rows, len(items), title)


def frame_of(items: Iterable[Any], kind: type, layout: Layout) -> "pd.DataFrame":
    import pandas as pd

    items = list(items)
    series = {layout.numbered: pd.Series(range(1, len(items) + 1))} if layout.numbered else {}
    for name, path in _flat(kind, layout).items():
        values = [_follow(item, path) for item in items]
        values = [" / ".join(filter(None, value)) if isinstance(value, list) else value for value in values]
        series[name] = pd.Series(values, dtype=_DTYPES.get(_hint(kind, path), "object"))
    if not layout.spread:
        return pd.DataFrame(series)
    lists, inner = [getattr(item, layout.spread) for item in items], record_in(_hint(kind, layout.spread))
    assert inner
    owners = [at for at, each in enumerate(lists) for _ in each]
    details = frame_of((detail for each in lists for detail in each), inner, layout_of(inner))
    repeated = {name: column.take(owners).reset_index(drop=True) for name, column in series.items()}
    return pd.DataFrame(repeated | dict(details.items()))


def _flat(kind: type, layout: Layout) -> Columns:
    if layout.flat is not None:
        return layout.flat
    return columns(*(name for name, hint in get_type_hints(kind).items() if not _is_tuple(hint)))


def _is_tuple(hint: Any) -> bool:
    options = get_args(hint) if isinstance(hint, UnionType) else (hint,)
    return all(option is NoneType or get_origin(option) is tuple for option in options)


def _follow(value: Any, path: str) -> Any:
    if not path:
        return value
    if isinstance(value, list):
        return [_follow(item, path) for item in value]
    name, _, rest = path.partition(".")
    return _follow(getattr(value, name), rest)


def _hint(kind: Any, path: str) -> Any:
    for name in filter(None, path.split(".")):
        if record_in(kind):  # the path leads through a list
            return list
        kind = get_type_hints(kind)[name]
    return kind
