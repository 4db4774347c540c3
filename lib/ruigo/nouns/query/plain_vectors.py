"""One vector for each word, for programs that know only cosines."""

from ruigo.nouns.by_word.vectors import unit
from ruigo.nouns.query.by_word import WordMeasure
from ruigo.nouns.sparse import Ids, Reals


def plain_vectors(measure: WordMeasure, words: Ids) -> Reals:
    return unit(measure.space.joint_vectors(words))
