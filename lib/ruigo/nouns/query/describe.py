"""A word's places and contexts, and the evidence behind a distance, in words."""

from collections.abc import Mapping, Sequence

import numpy as np

from ruigo.nouns.lexicon.finding import Match
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.results import Context, Distance, Explanation, Place, Profile, SharedContext
from ruigo.nouns.query.stored import Stored

_PLACE_WORDS = 12  # words shown for a class
_PHRASES = {
    "の": "〜の{}",
    "の-head": "{}の〜",
    "and": "〜と{}",
    "adjective": "{} 〜",
    "verb": "{}〜",
    "compound": "{}",
}


def place(stored: Stored, node: int) -> Place:
    return Place(stored.tree.code(node), stored.tree.path(node), stored.words_under(node, _PLACE_WORDS))


def profile(stored: Stored, word: str, match: Match) -> Profile:
    contexts = contexts_of(stored, "word_contexts", match.id, match.id).values()
    return Profile(
        word,
        stored.spellings[match.id],
        match.kind,
        int(stored.frequencies[match.id]),
        [place(stored, node) for node in stored.classes.row(match.id).tolist()],
        sorted(contexts, key=lambda context: -context.weight),
    )


def explanation(
    stored: Stored, measure: Measure, words: Sequence[tuple[str, Match]], distance: Distance, count: int
) -> Explanation:
    (_, one), (_, other) = words
    grounds = measure.grounds(one.id, other.id, indirect=not (one.is_same_word and other.is_same_word))
    first = contexts_of(stored, grounds.stage, grounds.ids[0], one.id)
    second = contexts_of(stored, grounds.stage, grounds.ids[1], other.id)
    both = sorted(first.keys() & second.keys())
    added = measure.contributions(*(np.array([side[at].weight for at in both]) for side in (first, second)))
    shared = [
        SharedContext(first[at], second[at], each) for at, each in zip(both, added.tolist(), strict=True)
    ]
    places, common = None, []
    if grounds.classes:
        places = place(stored, grounds.classes[0]), place(stored, grounds.classes[1])
        common = stored.tree.path(int(stored.tree.common_ancestors(*np.array(grounds.classes)[:, None])[0]))
    return Explanation(
        distance,
        profile(stored, *words[0]),
        profile(stored, *words[1]),
        grounds.evidence,
        places,
        common,
        sorted((each for each in shared if each.contribution), key=lambda each: -each.contribution)[:count],
        _peculiar(first, second)[:count],
        _peculiar(second, first)[:count],
    )


def _peculiar(own: Mapping[int, Context], other: Mapping[int, Context]) -> list[Context]:
    only = (
        each for at, each in own.items() if each.weight > 0 and (at not in other or other[at].weight <= 0)
    )
    return sorted(only, key=lambda context: -context.weight)


def contexts_of(stored: Stored, stage: str, row: int, word: int) -> dict[int, Context]:
    """The contexts of a word or of its class, with the word's own examples."""
    rows = stored.run.rows(stage, [row], ["contexts", "weights", "counts"]).to_pylist()
    if not rows:
        return {}
    sentences = stored.run.rows("word_contexts", [word], ["examples"])["examples"].to_pylist()
    examples = dict(sentences[0]) if sentences else {}
    ids, weights, counts = rows[0].values()
    names = zip(*stored.contexts.take(ids).to_pydict().values(), strict=True)
    contexts = {}
    for at, (relation, text), weight, count in zip(ids, names, weights, counts, strict=True):
        phrase = _PHRASES.get(relation, f"〜{relation}{{}}").format(text)
        contexts[at] = Context(relation, text, phrase, weight, count, examples.get(at))
    return contexts
