"""The noun model's answers that hold NumPy arrays."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruigo.display.results import Shown, result_tuple
from ruigo.display.view import MOST_ROWS, Table, View
from ruigo.nouns.sparse import Reals

if TYPE_CHECKING:
    import pandas as pd

_PRINTED_COLUMNS = 8


@result_tuple(one_line=False)
class Distances(NamedTuple):
    values: NDArray[np.float64]  # NaN where unknown
    sources: list[str]

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame({"distance": self.values, "source": pd.Series(self.sources, dtype=object)})

    def _view(self) -> View:
        rows = list(zip(self.values[:MOST_ROWS].tolist(), self.sources, strict=False))
        return [Table(("distance", "source"), rows, len(self.values))]


@result_tuple(one_line=False)
class Vectors(NamedTuple):
    words: list[str]
    vectors: Reals

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.vectors, pd.Index(self.words, name="word"))

    def _view(self) -> View:
        return _corner(self.vectors, self.words, [str(at) for at in range(self.vectors.shape[1])])


class Matrix(Shown, np.ndarray):
    """An array that knows its words. One that is made from it does not, and prints as any array."""

    words: list[str | None] | None = None

    @classmethod
    def of(cls, values: NDArray[np.float64], words: list[str | None]) -> "Matrix":
        matrix = values.view(cls)
        matrix.words = words
        return matrix

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(np.asarray(self), self.words, self.words)

    def __repr__(self) -> str:
        return repr(np.asarray(self)) if self.words is None else super().__repr__()

    def __str__(self) -> str:
        return str(np.asarray(self)) if self.words is None else repr(self)

    def _repr_html_(self) -> str | None:
        return None if self.words is None else super()._repr_html_()

    def __array_wrap__(self, array: NDArray, context: Any = None, return_scalar: bool = False) -> Any:
        """Otherwise `matrix.max()` would be an array, and no number."""
        return array[()] if return_scalar else array

    def __reduce_ex__(self, protocol: Any) -> Any:
        return Matrix.of, (np.asarray(self), self.words)

    def _view(self) -> View:
        return _corner(np.asarray(self), self.words or [], self.words or [])


def _corner(values: NDArray, words: list, columns: list) -> View:
    corner = values[:MOST_ROWS, :_PRINTED_COLUMNS].tolist()
    rows = [[word, *row] for word, row in zip(words, corner, strict=False)]
    table = Table(["word", *columns[:_PRINTED_COLUMNS]], rows, len(words))
    left = len(columns) - _PRINTED_COLUMNS
    return [table, f"... {left:,} more column{'s' * (left > 1)}"] if left > 0 else [table]
