"""What the page can ask of a model. Answers become JSON."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ruigo.errors import RuigoError
from ruigo.export.senses import Senses

if TYPE_CHECKING:
    from ruigo.bilingual.query.model import TermModel
    from ruigo.bilingual.query.results import Cluster
    from ruigo.nouns.query.model import NounModel
    from ruigo.nouns.query.results import Neighbour

MAX_CHARACTERS = 1000
_MAX_SUGGESTIONS = 100
_NEIGHBOURS = 200
_SENSE_NEIGHBOURS = 30
_LONGER_TERMS = 16
_COMPARED_CONTEXTS = 400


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


def _search_nouns(model: "NounModel", query: Query) -> object:
    found = model.search(query.text("q"), min(query.number("n"), _MAX_SUGGESTIONS))
    return [{"text": word, "frequency": frequency, "language": "ja"} for word, frequency in found]


def _unknown_noun(model: "NounModel", *words: str) -> object:
    for word in words:
        if not model.knows(word):
            return {"unknown": word, "near": model.near_spellings(word)}
    return None


def _noun(model: "NounModel", query: Query) -> object:
    word = query.text("q")
    if unknown := _unknown_noun(model, word):
        return unknown
    everything = query.text("all") == "true"
    senses = model.senses(word, _SENSE_NEIGHBOURS, everything=everything) if model.has_floor else []
    return {
        "profile": model.profile(word),
        "neighbours": _named(model.similar(word, _NEIGHBOURS, everything=everything)),
        "senses": [{**vars(sense), "neighbours": _named(sense.neighbours)} for sense in senses],
        "thin": model.is_thin(word),
        "has_floor": model.has_floor,
    }


def _named(neighbours: list["Neighbour"]) -> object:
    return [neighbour._asdict() for neighbour in neighbours]


def _compare(model: "NounModel", query: Query) -> object:
    words = query.text("q"), query.text("with")
    if unknown := _unknown_noun(model, *words):
        return unknown
    explanation = model.explain(*words, _COMPARED_CONTEXTS)
    by_class = model.run.settings["similarity"]["unit"] == "class"
    return {**vars(explanation), "distance": explanation.distance._asdict(), "by_class": by_class}


def _search_terms(model: "TermModel", query: Query) -> object:
    return model.search(query.text("q"), min(query.number("n"), _MAX_SUGGESTIONS))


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


def _notice(model: "NounModel | TermModel", query: Query) -> object:
    """The page translates the line, and puts the run's name in place of its folder."""
    return model.run.outdated and model.run.outdated.replace(model.run.folder, "{0}", 1)


def _examples(model: "TermModel", query: Query) -> object:
    return model.examples(query.text("ja"), query.text("en"))


_Questions = dict[str, Callable[[Any, Query], object]]
NOUN_QUESTIONS: _Questions = {"search": _search_nouns, "word": _noun, "compare": _compare, "notice": _notice}
TERM_QUESTIONS: _Questions = {
    "search": _search_terms,
    "word": _term,
    "cluster": _cluster,
    "examples": _examples,
    "notice": _notice,
}
