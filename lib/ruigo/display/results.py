"""Bases for results, and the list and the iterator that hold them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, get_type_hints

from ruigo.display.layout import Layout, columns, frame_of, layout_of, record_in, table_of
from ruigo.display.view import MOST_ROWS, Table, View, as_html, as_text

if TYPE_CHECKING:
    import pandas as pd

Item = TypeVar("Item")
Kind = TypeVar("Kind", bound=type)


class Shown:
    """Prints its `_view`. A dataclass keeps its own one line, unless it is declared with repr=False."""

    def _view(self) -> View:
        raise NotImplementedError

    def __repr__(self) -> str:
        return as_text(self._view())

    def _repr_html_(self) -> str | None:
        return as_html(self._view())


class Result(Shown):
    if TYPE_CHECKING:  # at run time, this would pass for a field
        _layout: ClassVar[Layout]

    def _view(self) -> View:
        return [table_of([self], type(self), layout_of(type(self)))]

    def to_pandas(self) -> "pd.DataFrame":
        return frame_of([self], type(self), layout_of(type(self))._replace(numbered=None))


class Composite(Result):
    """A frozen dataclass whose lists of results become `Rows`."""

    def __post_init__(self) -> None:
        own: type = type(self)
        for name, kind in _lists_in(own):
            items = getattr(self, name)
            object.__setattr__(self, name, Rows(items, type(items[0]) if items else kind))


def result_tuple(layout: Layout | None = None, *, one_line: bool = True) -> Callable[[Kind], Kind]:
    """Gives a named tuple, which can have no base, the methods of `Result` that it lacks."""

    def decorate(kind: Kind) -> Kind:
        given = {name: getattr(Result, name) for name in ("_view", "_repr_html_", "to_pandas")}
        for name, value in (given | {"_layout": layout or Layout()}).items():
            if not hasattr(kind, name):
                setattr(kind, name, value)
        if not one_line:
            kind.__repr__ = Result.__repr__  # type: ignore[assignment]
        return kind

    return decorate


class Rows(Shown, list[Item]):
    """A list that knows the kind of its items, so that it has columns even when it is empty."""

    def __init__(
        self, items: Iterable[Item] = (), kind: type | None = None, layout: Layout | None = None
    ) -> None:
        """`dataclasses.asdict` makes its copies without a kind."""
        super().__init__(items)
        self._kind, self._own_layout = kind, layout

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Rows(found, self._kind, self._own_layout) if isinstance(index, slice) else found

    def __repr__(self) -> str:
        return super().__repr__() if self._has_columns else list.__repr__(self)

    def _repr_html_(self) -> str | None:
        return super()._repr_html_() if self._has_columns else None

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return frame_of(self, *self._shape) if self._has_columns else pd.DataFrame(list(self))

    def _view(self) -> View:
        return [table_of(self, *self._shape)]

    @property
    def _has_columns(self) -> bool:
        """Not once a program has put other things in the list."""
        return self._kind is not None and all(isinstance(item, self._kind) for item in self)

    @property
    def _shape(self) -> tuple[type, Layout]:
        assert self._kind
        return self._kind, self._own_layout or layout_of(self._kind)


class Stream(Shown, Iterator[Item]):
    """An iterator that prints its next items without losing them. `to_pandas` uses it up."""

    def __init__(self, items: Iterable[Item], kind: type) -> None:
        self._items, self._kind = iter(items), kind
        self._ahead: deque[Item] = deque()

    def __next__(self) -> Item:
        return self._ahead.popleft() if self._ahead else next(self._items)

    def to_pandas(self) -> "pd.DataFrame":
        return frame_of(self, self._kind, layout_of(self._kind))

    def _view(self) -> View:
        self._ahead.extend(islice(self._items, MOST_ROWS + 1 - len(self._ahead)))
        table = table_of(list(self._ahead), self._kind, layout_of(self._kind))
        return [table._replace(total=None) if len(self._ahead) > MOST_ROWS else table]


def texts(items: Iterable[str], column: str) -> Rows[str]:
    return Rows(items, str, _one_column(column))


def titled(**lists: list) -> list[Table]:
    """A table for each of a result's lists that has any items, under the name of its field."""
    return [
        table_of(items, type(items[0]), layout_of(type(items[0])), name)
        for name, items in lists.items()
        if items
    ]


@cache
def _one_column(name: str) -> Layout:
    return Layout(flat=columns(**{name: ""}))


@cache
def _lists_in(kind: type) -> list[tuple[str, type]]:
    return [(name, item) for name, hint in get_type_hints(kind).items() if (item := record_in(hint))]
