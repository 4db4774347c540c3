"""How common terms are outside a run's domain, as shares of running words."""

from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.arrays import reduce_runs
from ruigo.store.run import Run
from ruigo.text.english import WORD_BREAK

# The words of a set phrase meet about this many times as often as by chance. Set by hand.
_COHESION = 300
_WORDS_PER_COUNTED = 2  # running words for each occurrence of a term or a noun, roughly


def general_rates(language: str, texts: pa.ChunkedArray, reference: Run | None) -> NDArray[np.float64]:
    """By wordfreq (Speer 2022), or by the reference where a term is commoner there."""
    lowered = pc.utf8_lower(texts)
    rates = _phrase_rates(lowered) if language == "en" else _listed_rates(language, lowered)
    if reference:
        counts, words = _counts(reference, language)
        found = counts["frequency_max"].take(pc.index_in(lowered, counts["text"].combine_chunks()))
        rates = np.maximum(rates, found.fill_null(0).to_numpy() / words)
    return rates


def running_words(frequencies: pa.ChunkedArray) -> int:
    """The size of a corpus, from the frequencies of all its links or nouns."""
    return _WORDS_PER_COUNTED * max(1, pc.sum(frequencies).as_py() or 0)


def _phrase_rates(texts: pa.ChunkedArray) -> NDArray[np.float64]:
    words = pc.split_pattern_regex(texts, WORD_BREAK.pattern).combine_chunks()
    each, sizes = _listed_rates("en", words.flatten()), words.value_lengths().to_numpy()
    together = reduce_runs(np.multiply, each * _COHESION, sizes) / _COHESION
    return np.minimum(together, reduce_runs(np.minimum, each, sizes))


def _listed_rates(language: str, words: pa.Array | pa.ChunkedArray) -> NDArray[np.float64]:
    """A Japanese compound that the list lacks counts as unknown, and its English speaks for it."""
    listed = _word_list(language)
    return np.array([listed.get(word, 0.0) for word in words.to_pylist()], np.float64)


@cache
def _word_list(language: str) -> dict[str, float]:
    import wordfreq

    return wordfreq.get_frequency_dict(language, "large")


def _counts(reference: Run, language: str) -> tuple[pa.Table, int]:
    """Each term's `text` in lower case and its `frequency_max`, and the running words."""
    if reference.job == "nouns":
        terms = reference.table("words", ["word", "frequency"]).rename_columns({"word": "text"})
        words = running_words(terms["frequency"])
        terms = terms if language == "ja" else terms.slice(0, 0)
    else:
        terms = reference.table("terms", ["language", "text", "frequency"])
        terms = terms.filter(pc.field("language") == language)
        words = running_words(reference.table("links", ["frequency"])["frequency"])
    lowered = pa.table({"text": pc.utf8_lower(terms["text"]), "frequency": terms["frequency"]})
    return lowered.group_by("text").aggregate([("frequency", "max")]), words
