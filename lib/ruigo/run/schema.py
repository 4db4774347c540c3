"""Checks plain values against dataclass annotations, gathering every problem."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, is_dataclass
from difflib import get_close_matches
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints


@dataclass(frozen=True)
class Rule:
    """A condition on a setting, for use in `Annotated`."""

    holds: Callable[[Any], bool]
    wording: str


def at_least(low: float) -> Rule:
    return Rule(lambda value: value >= low, f"at least {low}")


def between(low: float, high: float) -> Rule:
    return Rule(lambda value: low <= value <= high, f"between {low} and {high}")


NOT_EMPTY = Rule(bool, "a list of at least one value")

_WORDING = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


def convert(kind: Any, value: Any, key: str, problems: list[str]) -> Any:
    """`value` as the annotated `kind`; meaningless if anything was added to `problems`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return _section(kind, value, key, problems)
    if origin is Annotated:
        before = len(problems)
        converted = convert(arguments[0], value, key, problems)
        if len(problems) == before:
            broken = (rule for rule in arguments[1:] if not rule.holds(converted))
            problems.extend(f"{key} must be {rule.wording}, not {value!r}" for rule in broken)
        return converted
    if origin is tuple:
        items = value.split(",") if isinstance(value, str) else value
        if isinstance(items, list | tuple):
            return tuple(convert(arguments[0], item, key, problems) for item in items)
        expected = "a list"
    elif origin is Literal:
        if value in arguments:
            return value
        expected = "one of " + ", ".join(map(str, arguments))
    elif kind is float and type(value) in (int, float) and math.isfinite(value):
        return float(value)
    elif kind is str and type(value) is int:
        return str(value)
    elif kind is not float and type(value) is kind:
        return value
    else:
        expected = _WORDING[kind]
    problems.append(f"{key} must be {expected}, not {value!r}")
    return None


def _section(kind: Any, values: Any, key: str, problems: list[str]) -> Any:
    if not isinstance(values, Mapping):
        problems.append(f"{key} is a section of settings, so it cannot be {values!r}")
        return None
    prefix = f"{key}." if key else ""
    hints = get_type_hints(kind, include_extras=True)
    for name in sorted(values.keys() - hints.keys()):
        near = get_close_matches(name, hints, n=1)
        advice = f"did you mean {prefix}{near[0]}?" if near else "known: " + ", ".join(hints)
        problems.append(f"there is no setting {prefix}{name} ({advice})")
    return kind(**{name: convert(hints[name], values.get(name), prefix + name, problems) for name in hints})
