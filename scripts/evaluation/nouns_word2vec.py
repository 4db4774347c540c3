"""Distances and neighbours by word2vec, trained once on the same corpus."""

import json
import resource
import subprocess
import sys
import time
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import fugashi
import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import NDArray

_PEER = Path(__file__).parents[1] / "benchmarks" / "peers" / "word2vec.py"


@cache
def _trained(corpus: Path, work: Path) -> KeyedVectors:
    file, cost = work / "word2vec.bin", work / "word2vec.json"
    if not cost.exists():
        started, before = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([sys.executable, _PEER, corpus, file], check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        processor = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        cost.write_text(json.dumps({"wall seconds": time.monotonic() - started, "CPU seconds": processor}))
    print("word2vec took", cost.read_text(), file=sys.stderr)
    return KeyedVectors.load_word2vec_format(file, binary=True)


def _word_vectors(corpus: Path, work: Path) -> Callable[[str], NDArray]:
    vectors, tagger = _trained(corpus, work), fugashi.Tagger("-Owakati")

    @cache
    def vector(word: str) -> NDArray:
        """A word that MeCab splits gets the mean of its parts."""
        whole = unicodedata.normalize("NFKC", word)
        parts = [whole] if whole in vectors else unicodedata.normalize("NFKC", tagger.parse(word)).split()
        if known := [part for part in parts if part in vectors]:
            return vectors.get_mean_vector(known, post_normalize=True)
        return np.full(vectors.vector_size, np.nan)

    return vector


def word2vec_lists(
    corpus: Path, work: Path, words: Sequence[str], among: Sequence[str], length: int
) -> dict[str, list[str]]:
    """Neighbours have vectors of their own, as a word's compounds would otherwise fill its list."""
    vector = _word_vectors(corpus, work)
    among = [word for word in among if word in _trained(corpus, work)]
    pool = np.array([vector(word) for word in among], np.float32)
    lists = {}
    for word in words:
        nearest = np.argsort(-(pool @ vector(word).astype(np.float32)))[: length + 1]
        lists[word] = [among[at] for at in nearest if among[at] != word][:length]
    return lists


def word2vec_distances(corpus: Path, work: Path) -> Callable[[Sequence[tuple[str, str]]], NDArray]:
    vector = _word_vectors(corpus, work)
    return lambda pairs: np.array([1 - vector(first) @ vector(second) for first, second in pairs], np.float64)
