"""What the page can ask about a bilingual run's inconsistencies. Answers become JSON."""

from collections import Counter
from typing import TYPE_CHECKING

from ruigo.errors import RuigoError
from ruigo.explorer.names import without_folder
from ruigo.explorer.paging import stretch, stretch_of_rows
from ruigo.explorer.query import Query, Questions

if TYPE_CHECKING:
    from ruigo.bilingual.query.model import TermModel
    from ruigo.bilingual.query.results import Finding


class Checked:
    """A run's findings by their rank from 1, or why it cannot be checked."""

    def __init__(self, model: "TermModel") -> None:
        self.model = model
        glossary = model.glossary()
        self.has_glossary = bool(glossary.accepted or glossary.forbidden_terms)
        self.findings: dict[int, Finding] = {}
        self.refusal: str | None = None
        try:
            self.findings = dict(enumerate(model.check(), 1))
        except RuigoError as error:
            self.refusal = without_folder(str(error), model.run)


def _findings(checked: Checked, query: Query) -> object:
    if checked.refusal:
        return {"refusal": checked.refusal}
    kind = query.text("kind")
    ranks = [rank for rank, finding in checked.findings.items() if kind in ("", finding.kind)]
    return {
        **stretch(ranks, query, lambda rank: _summary(checked, rank)),
        "counts": Counter(finding.kind for finding in checked.findings.values()),
        "has_glossary": checked.has_glossary,
    }


def _summary(checked: Checked, rank: int) -> object:
    """Without the rows, which may be thousands."""
    finding = checked.findings[rank]
    return {
        "rank": rank,
        "term": finding.term,
        "kind": finding.kind,
        "has_page": bool(checked.model.spellings(finding.term)),
        "renderings": [
            {"text": each.rendering, "count": each.count, "status": each.status}
            for each in finding.renderings
        ],
    }


def _rows(checked: Checked, query: Query) -> object:
    finding, index = checked.findings.get(query.number("rank")), query.number("rendering")
    # After a rebuild, a rank on a page that is still open may be another finding's.
    if not finding or finding.term.strip() != query.text("term") or index >= len(finding.renderings):
        raise RuigoError("this run no longer has this finding; reload the page")
    return stretch_of_rows(checked.model.run, finding.renderings[index].rows, query)


QUESTIONS: Questions = {"findings": _findings, "finding-rows": _rows}
