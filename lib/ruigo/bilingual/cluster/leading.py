"""The order of a concept's links. The first is its leading row, in the sheet and for "not a term"."""

from collections.abc import Iterable, Mapping
from typing import Any

from ruigo.bilingual.stored_values import APPROVED, LANGUAGES
from ruigo.readers.decisions import FORBIDDEN_TERM, NOT_A_TERM

LinkRow = dict[str, Any]  # of the table `links`
UNUSABLE = (FORBIDDEN_TERM, NOT_A_TERM)  # verdicts
_VERDICT_ORDER = (APPROVED, None, NOT_A_TERM, FORBIDDEN_TERM)


def leading_first(links: Iterable[LinkRow], preferred: Mapping[str, str]) -> list[LinkRow]:
    """`preferred` is the concept's term in each language."""

    def order(link: LinkRow) -> tuple[Any, ...]:
        other_terms = sum(link[side] != preferred[side] for side in LANGUAGES)
        merit = link["frequency"] * link["confidence"]
        return _VERDICT_ORDER.index(link["verdict"]), other_terms, -merit, link["ja"], link["en"]

    return sorted(links, key=order)
