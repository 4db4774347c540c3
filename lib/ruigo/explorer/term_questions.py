"""What the page can ask of a bilingual run. Answers become JSON."""

from typing import TYPE_CHECKING

from ruigo.bilingual.query.occurrences import lacks_places, require_rows
from ruigo.errors import RuigoError
from ruigo.explorer.names import without_folder
from ruigo.explorer.paging import stretch_of_rows
from ruigo.explorer.query import Query, Questions
from ruigo.export.senses import Senses

if TYPE_CHECKING:
    from ruigo.bilingual.query.model import TermModel
    from ruigo.bilingual.query.results import Cluster

_LONGER_TERMS = 16


def _search(model: "TermModel", query: Query) -> object:
    return model.search(query.text("q"), query.limit())


def _term(model: "TermModel", query: Query) -> object:
    text = query.text("q")
    if entries := model.lookup(text):
        beginning = model.search(text, _LONGER_TERMS)
        senses = Senses(model.run)
        return [
            {
                "term": entry.term,
                "spellings": list(entry.spellings.items()),
                "senses": [{**vars(each), "cluster": _marked(each.cluster, senses)} for each in entry.senses],
                "cut": entry.cut,
                "longer": [
                    term for term in beginning if term.language == entry.term.language and term != entry.term
                ],
            }
            for entry in entries
        ]
    return {"unknown": text, "near": [term.text for term in model.near(text)]}


def _cluster(model: "TermModel", query: Query) -> object:
    return _marked(model.cluster(query.number("id")), Senses(model.run))


def _marked(cluster: "Cluster", senses: Senses) -> object:
    """With the number of senses that each of its terms has."""
    return {
        **vars(cluster),
        "terms": [{**vars(term), "senses": senses.count(term)} for term in cluster.terms],
    }


def _examples(model: "TermModel", query: Query) -> object:
    """The rows behind a pair, with a note if the run has none or not all of them."""
    run = model.run
    try:
        require_rows(run)
    except RuigoError as error:
        return {"items": [], "total": 0, "note": without_folder(str(error), run)}
    rows = model.occurrences(query.text("ja"), query.text("en"))
    return {**stretch_of_rows(run, rows, query), "note": without_folder(lacks_places(run), run)}


QUESTIONS: Questions = {"search": _search, "word": _term, "cluster": _cluster, "examples": _examples}
