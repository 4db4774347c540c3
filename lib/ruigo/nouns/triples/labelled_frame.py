"""A caller's DataFrame as the corpus reader's records."""

from itertools import chain

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from ruigo.errors import RuigoError
from ruigo.readers.corpus.dates import YEARS, year_of
from ruigo.readers.corpus.labels import MAX_LABEL_CHARACTERS, MAX_PARTS, column_label, too_many_parts
from ruigo.readers.tables.headers import named
from ruigo.settings.input import PERIOD_YEARS, InputSettings

_TYPED_DATES = ("date", "timestamp", "timestamp_ntz")
_CHECKED_ROWS = 1000  # whose dates are read before the job starts


def as_records(frame: DataFrame, settings: InputSettings) -> DataFrame:
    """A DataFrame has no lines, and no order that could give its records positions."""
    label = F.lit("")
    if settings.by in PERIOD_YEARS:
        label = _years(frame, settings.date_column or _date_column(frame))
    elif settings.by:
        label = _cells(frame, settings.by)
    places = F.lit(0).alias("line"), F.xxhash64("text").alias("position")
    return frame.select("text", *places, F.coalesce(label, F.lit("")).alias("label"))


def _date_column(frame: DataFrame) -> str:
    names = [frame.columns[at] for at in named(frame.columns, "date")]
    names = names or [name for name, kind in frame.dtypes if kind in _TYPED_DATES]
    if len(names) != 1:
        raise RuigoError(
            f"set input.date_column to the DataFrame's column of dates; it has {', '.join(frame.columns)}"
        )
    return names[0]


def _years(frame: DataFrame, name: str) -> Column:
    dates = _as_text(frame, name)
    if dict(frame.dtypes)[name] in _TYPED_DATES:
        year = F.substring(dates, 1, 4)
        return F.when(year.between(str(YEARS[0]), str(YEARS[-1])), year)
    first = [text for (text,) in frame.select(dates).where(F.trim(dates) != "").head(_CHECKED_ROWS)]
    if 2 * len(wrong := [text for text in first if year_of(text) is None]) > len(first):
        raise RuigoError(
            f"most cells of the DataFrame's column {name} are no dates, such as {wrong[0][:40]!r}"
        )
    return F.udf(lambda text: str(year_of(text or "") or ""), useArrow=False)(dates)


def _cells(frame: DataFrame, name: str) -> Column:
    cells, what = _as_text(frame, name), f"the DataFrame's column {name}"
    distinct = frame.where(cells.isNotNull()).select(cells).distinct().head(MAX_PARTS + 1)
    if len(distinct) > MAX_PARTS:
        raise too_many_parts(what)
    labels = {"": ""} | {cell: column_label(cell) for (cell,) in distinct}
    if max(map(len, labels.values())) > MAX_LABEL_CHARACTERS:
        raise RuigoError(f"{what} has over {MAX_LABEL_CHARACTERS} characters, too many for a part's name")
    return F.try_element_at(F.create_map(*map(F.lit, chain(*labels.items()))), cells)


def _as_text(frame: DataFrame, name: str) -> Column:
    if name not in frame.columns:
        raise RuigoError(f"the DataFrame needs a column {name}; it has {', '.join(frame.columns)}")
    return F.col(f"`{name.replace('`', '``')}`").cast("string")
