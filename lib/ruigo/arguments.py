"""Checks what a program passes to a model, so that a slip gets a clear error and not a wrong answer."""

import reprlib
import sys
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any

from ruigo.errors import RuigoError


def as_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(value, name, "a string")
    return str(value)  # NumPy's strings are a subclass


def as_integer(value: object, name: str) -> int:
    if not isinstance(value, Integral):
        raise wrong_type(value, name, "a whole number")
    return int(value)


def as_count(value: object, name: str) -> int:
    if (count := as_integer(value, name)) < 0:
        raise RuigoError(f"{name} must be 0 or more, not {count}")
    return count


def as_number(value: object, name: str) -> float:
    if not isinstance(value, Real):
        raise wrong_type(value, name, "a number")
    return float(value)


def as_rate(value: object, name: str) -> float:
    if not 0 < (rate := as_number(value, name)) <= 1:
        raise RuigoError(f"{name} must be above 0 and at most 1, not {rate:g}")
    return rate


def as_column(values: Any, name: str) -> Iterable[Any]:
    """A string would give its characters, and a DataFrame the names of its columns."""
    if hasattr(values, "to_pylist"):  # Arrow's items are not Python's
        values = values.to_pylist()
    if isinstance(values, str | bytes) or not isinstance(values, Iterable) or getattr(values, "ndim", 1) != 1:
        raise wrong_type(values, name, "a list or one column of words")
    return values


def is_missing(value: object) -> bool:
    """Whether it stands for an empty cell: None, NaN or pandas' NA."""
    pandas = sys.modules.get("pandas")
    return value is None or isinstance(value, Real) and value != value or bool(pandas and value is pandas.NA)


def wrong_type(value: object, name: str, wanted: str) -> TypeError:
    is_short = value is None or isinstance(value, str | Real)
    given = reprlib.repr(value) if is_short else f"a value of type {type(value).__name__}"
    return TypeError(f"{name} must be {wanted}, not {given}")
