"""A word's places and contexts, and the evidence behind a distance, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from ruigo.nouns.lexicon.finding import Match
from ruigo.nouns.query.contrast import typical
from ruigo.nouns.query.excerpts import Cell
from ruigo.nouns.query.measure import Measure
from ruigo.nouns.query.results import Context, Contrast, Distance, Explanation, Place, Profile, SharedContext
from ruigo.nouns.query.sketches import phrase_of
from ruigo.nouns.query.stored import Stored

_PLACE_WORDS = 12  # words shown for a class


def place(stored: Stored, node: int) -> Place:
    return Place(stored.tree.code(node), stored.tree.path(node), stored.words_under(node, _PLACE_WORDS))


def profile(stored: Stored, word: str, match: Match, *, with_contexts: bool) -> Profile:
    contexts = contexts_of(stored, "word_contexts", match.id, match.id).values() if with_contexts else ()
    return Profile(
        word,
        stored.spellings[match.id],
        match.kind,
        int(stored.frequencies[match.id]),
        [place(stored, node) for node in stored.classes.row(match.id).tolist()],
        illustrated(stored, match.id, sorted(contexts, key=lambda context: -context.weight)),
    )


def explanation(
    stored: Stored,
    measure: Measure,
    words: Sequence[tuple[str, Match]],
    distance: Distance,
    count: int,
    *,
    whole_profiles: bool,
    examples: bool,
) -> Explanation:
    (_, one), (_, other) = words
    grounds = measure.grounds(one.id, other.id, indirect=not (one.is_same_word and other.is_same_word))
    places, common = None, []
    if grounds.classes:
        places = place(stored, grounds.classes[0]), place(stored, grounds.classes[1])
        common = stored.tree.path(int(stored.tree.common_ancestors(*np.array(grounds.classes)[:, None])[0]))
    first, second = (
        contexts_of(stored, grounds.stage, *pair)
        for pair in zip(grounds.ids, (one.id, other.id), strict=True)
    )
    shared = _shared(measure, first, second)[:count]
    firsts, seconds = [each.first for each in shared], [each.second for each in shared]
    if stored.has_sketches:
        own = [_typical(stored, one.id, other.id, count), _typical(stored, other.id, one.id, count)]
    else:
        own = [_peculiar(first, second)[:count], _peculiar(second, first)[:count]]
    if examples:
        sides = zip([one.id, other.id] * 2, (firsts, seconds, *own), strict=True)
        firsts, seconds, *own = (illustrated(stored, word, contexts) for word, contexts in sides)
    return Explanation(
        distance,
        profile(stored, *words[0], with_contexts=whole_profiles),
        profile(stored, *words[1], with_contexts=whole_profiles),
        grounds.evidence,
        places,
        common,
        list(map(SharedContext, firsts, seconds, [each.contribution for each in shared])),
        *own,
    )


def _shared(
    measure: Measure, first: Mapping[int, Context], second: Mapping[int, Context]
) -> list[SharedContext]:
    """Those that add the most come first."""
    both = sorted(first.keys() & second.keys())
    added = measure.contributions(*(np.array([side[at].weight for at in both]) for side in (first, second)))
    shared = [
        SharedContext(first[at], second[at], each) for at, each in zip(both, added.tolist(), strict=True)
    ]
    return sorted((each for each in shared if each.contribution), key=lambda each: -each.contribution)


def _typical(stored: Stored, word: int, other: int, count: int) -> list[Context]:
    frequencies = int(stored.frequencies[word]), int(stored.frequencies[other])
    return [
        Contrast(
            *(row["relation"], row["context"], phrase_of(stored, row["relation"], row["context"])),
            *(row["weight"], row["count"]),
            other_count=row["other_count"],
        )
        for row in typical(_counts(stored, word), _counts(stored, other), frequencies, count)
    ]


def _peculiar(own: Mapping[int, Context], other: Mapping[int, Context]) -> list[Context]:
    """A run of release 0.1.0 has no true counts to compare."""
    only = (
        each for at, each in own.items() if each.weight > 0 and (at not in other or other[at].weight <= 0)
    )
    return sorted(only, key=lambda context: -context.weight)


def contexts_of(stored: Stored, stage: str, row: int, word: int) -> dict[int, Context]:
    """The weighted contexts of a word or of its class, with the word's own counts."""
    rows = stored.run.rows(stage, [row], ["contexts", "weights", "counts"]).to_pylist()
    if not rows:
        return {}
    ids, weights, counts = rows[0].values()
    names = list(zip(*stored.contexts.take(ids).to_pydict().values(), strict=True))
    examples = {}
    if stored.has_sketches:
        relations, texts, amounts = _counts(stored, word).to_pydict().values()
        own = dict(zip(zip(relations, texts, strict=True), amounts, strict=True))
        counts = [own.get(name, 0) for name in names]
    elif sentences := stored.run.rows("word_contexts", [word], ["examples"])["examples"].to_pylist():
        examples = dict(sentences[0])
    return {
        at: Context(relation, text, phrase_of(stored, relation, text), weight, count, examples.get(at))
        for at, (relation, text), weight, count in zip(ids, names, weights, counts, strict=True)
    }


def illustrated(stored: Stored, word: int, contexts: list[Context]) -> list[Context]:
    """With the best example of each. Those of a run of release 0.1.0 have theirs already."""
    if not stored.has_sketches:
        return contexts
    found = stored.excerpts.of([Cell(word, each.relation, each.word) for each in contexts], 1)
    return [
        replace(each, example=best[0].text, marks=(*best[0].noun, *best[0].context)) if best else each
        for each, best in zip(contexts, found, strict=True)
    ]


def _counts(stored: Stored, word: int) -> pa.Table:
    return stored.run.rows("collocations", [word], ["relation", "context", "count"])
