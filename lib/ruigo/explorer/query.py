"""The parameters of a question from the page."""

from collections.abc import Callable, Mapping
from typing import Any

from ruigo.errors import RuigoError

MAX_CHARACTERS = 1000
_MAX_ITEMS = 100  # of a list, in one answer


class Query:
    def __init__(self, parameters: Mapping[str, str]) -> None:
        if any(len(value) > MAX_CHARACTERS for value in parameters.values()):
            raise RuigoError(f"a query is limited to {MAX_CHARACTERS:,} characters")
        self._parameters = parameters

    def text(self, name: str) -> str:
        return self._parameters.get(name, "").strip()

    def number(self, name: str) -> int:
        if not self.text(name).isdecimal() or len(self.text(name)) > 18:
            raise RuigoError(f"{name} must be a whole number")
        return int(self.text(name))

    def flag(self, name: str) -> bool:
        return self.text(name) == "true"

    def part(self) -> str | None:
        """None stands for the whole corpus."""
        return self.text("part") or None

    def limit(self) -> int:
        return min(self.number("n"), _MAX_ITEMS)


Questions = dict[str, Callable[[Any, Query], object]]
