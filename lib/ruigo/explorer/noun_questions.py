"""What the page can ask of a noun run. Answers become JSON."""

from collections.abc import Sequence
from dataclasses import replace

from ruigo.explorer import part_questions
from ruigo.explorer.browsed_nouns import BrowsedNouns, Portion
from ruigo.explorer.query import Query, Questions
from ruigo.nouns.lexicon.finding import EXACT, VARIANT
from ruigo.nouns.query.results import Neighbour, Profile
from ruigo.nouns.triples.names import NOUN
from ruigo.settings.input import PERIOD_YEARS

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
        "parts": [part._asdict() for part in model.parts()] if "parts" in model.run.stages else [],
        "period_years": PERIOD_YEARS.get(settings["input"].get("by", "")),
    }


def _search(model: BrowsedNouns, query: Query) -> object:
    found = model.search(query.text("q"), query.limit(), predicates=query.flag("predicates"))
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
    part = query.part() if kinds else None  # a word known only by its ending has no counts of its own
    if kind != NOUN or not model.knows(word):
        found = _other_word(model, word, kind, part)
    elif part:
        found = _noun_in(model, word, part, query.flag("all"))
    else:
        found = _noun(model, word, query.flag("all"))
    return {"kind": kind, "kinds": kinds, "part": part, "senses": [], **found}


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


def _noun_in(model: BrowsedNouns, word: str, part: str, everything: bool) -> dict[str, object]:
    frequency = model.head(word, NOUN, part).frequency
    return {
        "profile": replace(model.profile(word, contexts=False), frequency=frequency),
        "neighbours": _named(model.similar_in(part, word, _NEIGHBOURS, everything=everything)),
        "has_floor": True,
    }


def _other_word(model: BrowsedNouns, word: str, kind: str, part: str | None) -> dict[str, object]:
    """A verb, an adjective, or a noun that has no distances."""
    head = model.head(word, kind, part)
    return {
        "profile": Profile(word, head.word, EXACT if word == head.word else VARIANT, head.frequency, [], []),
        "neighbours": [] if kind == NOUN else _named(model.similar_predicates(head, _NEIGHBOURS)),
    }


def _named(neighbours: Sequence[Neighbour]) -> object:
    return [neighbour._asdict() for neighbour in neighbours]


def _sketch(model: BrowsedNouns, query: Query) -> object:
    portion = Portion(query.text("sort"), query.number("n"), query.text("list"), query.text("filter"))
    return model.sketch_rows(query.text("q"), query.text("kind"), portion, query.part())


def _verb_senses(model: BrowsedNouns, query: Query) -> object:
    return model.sense_groups(query.text("q"), query.text("particle") or None)


def _examples(model: BrowsedNouns, query: Query) -> object:
    return model.row_examples(query.text("noun"), query.text("relation"), query.text("context"), query.part())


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
    **part_questions.QUESTIONS,
}
