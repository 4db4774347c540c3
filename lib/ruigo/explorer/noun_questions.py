"""What the page can ask of a noun run. Answers become JSON."""

from ruigo.explorer.browsed_nouns import BrowsedNouns, Part
from ruigo.explorer.query import Query, Questions
from ruigo.nouns.lexicon.finding import EXACT, VARIANT
from ruigo.nouns.query.results import Neighbour, Profile
from ruigo.nouns.triples.names import NOUN

_NEIGHBOURS = 200
_SENSE_NEIGHBOURS = 30
_COMPARED_CONTEXTS = 400


def _facts(model: BrowsedNouns, query: Query) -> object:
    """What decides the meaning of the page's figures."""
    settings = model.run.settings
    return {
        "has_sketches": model.stored.has_sketches,
        "counts_in_text": model.counts_in_text,
        "keeps_text": settings["triples"]["examples"],
        "by_class": settings["similarity"]["unit"] == "class",
    }


def _search(model: BrowsedNouns, query: Query) -> object:
    found = model.search(query.text("q"), query.suggestions(), predicates=query.flag("predicates"))
    return [{"text": word, "frequency": frequency, "language": "ja"} for word, frequency in found]


def _unknown(model: BrowsedNouns, word: str) -> object:
    return {"unknown": word, "near": model.near_spellings(word), "kinds": model.kinds(word)}


def _word(model: BrowsedNouns, query: Query) -> object:
    word = query.text("q")
    kinds = model.kinds(word)
    if not kinds and not model.knows(word):
        return _unknown(model, word)
    # The kind in an address may be one that the word has only in another run.
    kind = query.text("kind") if query.text("kind") in kinds else next(iter(kinds), NOUN)
    has_distances = kind == NOUN and model.knows(word)
    found = _noun(model, word, query.flag("all")) if has_distances else _other_word(model, word, kind)
    return {"kind": kind, "kinds": kinds, "senses": [], **found}


def _noun(model: BrowsedNouns, word: str, everything: bool) -> dict[str, object]:
    senses = model.senses(word, _SENSE_NEIGHBOURS, everything=everything) if model.has_floor else []
    return {
        "profile": model.profile(word, contexts=False),
        "neighbours": _named(model.similar(word, _NEIGHBOURS, everything=everything)),
        "senses": [{**vars(sense), "neighbours": _named(sense.neighbours)} for sense in senses],
        "thin": model.is_thin(word),
        "has_floor": model.has_floor,
        "comparable": True,
    }


def _other_word(model: BrowsedNouns, word: str, kind: str) -> dict[str, object]:
    """A verb, an adjective, or a noun that has no distances."""
    head = model.head(word, kind)
    return {
        "profile": Profile(word, head.word, EXACT if word == head.word else VARIANT, head.frequency, [], []),
        "neighbours": [] if kind == NOUN else _named(model.similar_predicates(head, _NEIGHBOURS)),
    }


def _named(neighbours: list[Neighbour]) -> object:
    return [neighbour._asdict() for neighbour in neighbours]


def _sketch(model: BrowsedNouns, query: Query) -> object:
    part = Part(query.text("sort"), query.number("n"), query.text("list"), query.text("filter"))
    return model.sketch_rows(query.text("q"), query.text("kind"), part)


def _verb_senses(model: BrowsedNouns, query: Query) -> object:
    return model.sense_groups(query.text("q"), query.text("particle") or None)


def _examples(model: BrowsedNouns, query: Query) -> object:
    return model.row_examples(query.text("noun"), query.text("relation"), query.text("context"))


def _compare(model: BrowsedNouns, query: Query) -> object:
    words = query.text("q"), query.text("with")
    for word in words:
        if not model.knows(word):
            return _unknown(model, word)
    explanation = model.explain(*words, _COMPARED_CONTEXTS, contexts=False, examples=False)
    return {
        **vars(explanation),
        "distance": explanation.distance._asdict(),
    }


QUESTIONS: Questions = {
    "facts": _facts,
    "search": _search,
    "word": _word,
    "sketch": _sketch,
    "senses": _verb_senses,
    "examples": _examples,
    "compare": _compare,
}
