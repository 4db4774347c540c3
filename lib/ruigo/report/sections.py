"""The parts of a run's report, as data: the command prints them, and the explorer draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ruigo.display.layout import Layout
from ruigo.display.results import Shown
from ruigo.display.view import Table, View

if TYPE_CHECKING:
    import pandas as pd

Cell = str | int | float | None


@dataclass(frozen=True, repr=False)
class Section(Shown):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    plot: str | None = None  # the column worth drawing as bars, against the first column

    _layout = Layout(flat={"title": "title", "note": "note"})  # of a list of sections

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(list(self.rows), columns=list(self.columns))

    def _view(self) -> View:
        return [Table(self.columns, self.rows, len(self.rows), self.title), self.note]
