"""What the page can ask about the parts of a noun run's corpus. Answers become JSON."""

from ruigo.explorer.browsed_nouns import BrowsedNouns
from ruigo.explorer.query import Query, Questions

_LISTED_WORDS = 100  # in each list: rising, falling and changed
_FALSE_DISCOVERY_RATE = 0.05  # of all three lists


def _members(model: BrowsedNouns, query: Query) -> object:
    """The single parts that a name stands for."""
    parts = model.stored.parts
    return [parts.rows[part]["part"] for part in parts.select(query.text("part")).ids]


def _trend(model: BrowsedNouns, query: Query) -> object:
    return [point._asdict() for point in model.trend(query.text("q"), kind=query.text("kind")).points]


def _changes(model: BrowsedNouns, query: Query) -> object:
    first, second = query.text("first"), query.text("second")

    def keywords(part: str, other: str) -> object:
        return [
            each._asdict() for each in model.keywords(part, other, _LISTED_WORDS, fdr=_FALSE_DISCOVERY_RATE)
        ]

    changes = model.changes(first, second, _LISTED_WORDS, fdr=_FALSE_DISCOVERY_RATE)
    return {**vars(changes), "rising": keywords(second, first), "falling": keywords(first, second)}


QUESTIONS: Questions = {"members": _members, "trend": _trend, "changes": _changes}
