"""What the page can ask about a bilingual run's key terms. Answers become JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ruigo.explorer.paging import stretch
from ruigo.explorer.query import Query, Questions

if TYPE_CHECKING:
    from ruigo.bilingual.query.results import KeyTerm


def _key_terms(ranked: Sequence["KeyTerm"], query: Query) -> object:
    return {**stretch(ranked, query, vars), "best": ranked[0].score if ranked else 0}


QUESTIONS: Questions = {"key-terms": _key_terms}
