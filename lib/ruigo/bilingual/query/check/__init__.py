"""The consistency check: what a translation memory says in several ways, the most worth fixing first.

Each kind of check gives drafts, with how sure it is that they are real. Then

    score = sureness² × ∛(log2(1 + rows to fix) × log2(1 + rows)) × (ANY_WORD + √(key-term score))
"""

from collections.abc import Iterable, Iterator
from math import cbrt, log2, sqrt

from ruigo.bilingual.query.check.agreement import Agreed, agreeing
from ruigo.bilingual.query.check.departures import departures
from ruigo.bilingual.query.check.drafts import GLOSSARY, Draft
from ruigo.bilingual.query.check.joins import joined_differently
from ruigo.bilingual.query.check.renderings import Renderings
from ruigo.bilingual.query.check.spellings import spelled_differently
from ruigo.bilingual.query.check.translations import translated_differently
from ruigo.bilingual.query.occurrences import PlacedRows, lacks_places, place, require_rows
from ruigo.bilingual.query.results import Finding, Rendering
from ruigo.bilingual.stored_values import LANGUAGES
from ruigo.errors import RuigoError
from ruigo.readers.glossary import Glossary
from ruigo.store.run import Run

# Set by hand, on the findings in the GIMP and Inkscape catalogues.
_ANY_WORD = 0.5  # what a word is worth that is no key term
_AGREED = 3  # the factor on a departure from the glossary, which is not a matter of taste
_SCORE_DECIMALS = 6


def findings(run: Run, glossary: Glossary, source: str | None, limit: int | None) -> list[Finding]:
    require_rows(run)
    if notice := lacks_places(run):
        raise RuigoError(notice)
    renderings = Renderings(run, source or _source_language(run))
    agreed = Agreed.of(glossary, renderings)
    checks = (
        departures(renderings, agreed),
        spelled_differently(run),
        joined_differently(renderings),
        translated_differently(renderings, agreed),
    )
    drafts = _unrepeated(agreeing(list(each), agreed, renderings) for each in checks)
    scored = [(_score(draft, renderings), draft) for draft in drafts]
    best = sorted(scored, key=lambda each: (-each[0], each[1].term, each[1].kind))[:limit]
    rows = PlacedRows(run, (use.row for _, draft in best for each in draft.variants for use in each.uses))
    return [Finding(draft.term, draft.kind, score, _listed(draft, rows)) for score, draft in best]


def _source_language(run: Run) -> str:
    """English, unless the files say that most of their rows were translated from Japanese."""
    rows = run.stages["examples"]
    return LANGUAGES[0] if 2 * rows["facts"]["from_japanese"] > rows["rows_out"] else LANGUAGES[1]


def _unrepeated(checks: Iterable[Iterable[Draft]]) -> Iterator[Draft]:
    """Without those that ask to fix only what an earlier check does: 螺旋 for らせん, as "spiral"."""
    asked: set[tuple[int, str]] = set()
    for drafts in map(list, checks):
        yield from (draft for draft in drafts if not asked.issuperset(_fixes(draft)))
        asked.update(fix for draft in drafts for fix in _fixes(draft))


def _fixes(draft: Draft) -> list[tuple[int, str]]:
    return [(use.row, each.text) for each in draft.variants if each.needs_fixing for use in each.uses]


def _score(draft: Draft, renderings: Renderings) -> float:
    rows = sum(len(each.uses) for each in draft.variants)
    extent = cbrt(log2(1 + len(_fixes(draft))) * log2(1 + rows))
    worth = (_ANY_WORD + sqrt(renderings.key_score(draft.term))) * (_AGREED if draft.kind == GLOSSARY else 1)
    return round(draft.sureness**2 * extent * worth, _SCORE_DECIMALS)


def _listed(draft: Draft, rows: PlacedRows) -> list[Rendering]:
    found = [(each, sorted(rows.occurrences(each.uses), key=place)) for each in draft.variants]
    return [Rendering(each.text, len(own), each.status, own) for each, own in found]
