"""Finds words by part of their spelling, or by one nearly right."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.nouns.lexicon.finding import MAX_WORD_CHARACTERS
from ruigo.nouns.query.stored import Stored
from ruigo.text.characters import hiragana, normalise, normalise_query

_LEAST_LIKENESS = 0.5  # of a suggested spelling: 1 - edits / characters


def starting_with(words: pa.Table, prefix: str, count: int) -> list[tuple[str, int]]:
    """By spelling or by reading: whole matches first, then the commonest. Gives each with its frequency."""
    prefix = normalise_query(prefix)
    kana, word, reading = hiragana(prefix), pc.field("word"), pc.field("reading")
    begins = pc.starts_with(word, prefix) | pc.starts_with(reading, kana)
    found: dict[str, int] = {}
    for test in (word == prefix, reading == kana, begins) if prefix else (begins,):
        commonest = words.filter(test).sort_by([("frequency", "descending")]).slice(0, count)
        for row in commonest.to_pylist():
            found.setdefault(row["word"], row["frequency"])
    return list(found.items())[:count]


def spelled_like(stored: Stored, offered: NDArray[np.bool_], text: str, count: int) -> list[int]:
    """The fewest edits first, then the commonest."""
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import cdist

    text = normalise(text[:MAX_WORD_CHARACTERS])
    scorer = Levenshtein.normalized_similarity
    likeness = cdist([text], stored.spellings, scorer=scorer, score_cutoff=_LEAST_LIKENESS)[0]
    near = np.flatnonzero((likeness > 0) & offered)
    return near[np.argsort(-likeness[near], kind="stable")[:count]].tolist()
