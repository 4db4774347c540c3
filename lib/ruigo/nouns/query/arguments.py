"""Takes the noun model's arguments in the forms that programs hold them in."""

import os
from collections.abc import Iterable
from numbers import Integral
from typing import Any

import numpy as np

from ruigo.arguments import as_column, as_count, as_number, as_text, is_missing, wrong_type
from ruigo.errors import RuigoError
from ruigo.nouns.query.lists import Wanted
from ruigo.nouns.query.results import SenseExample
from ruigo.nouns.query.verb_senses import read_sense_examples
from ruigo.nouns.sparse import Ids

PartName = str | int  # a part, a range such as "2000-2009", or several with commas; a year may be a number
_FIELDS = ", ".join(SenseExample._fields)


def as_words(words: Iterable[Any]) -> list[str | None]:
    """None stands for an empty cell."""
    return [None if is_missing(word) else as_text(word, "a word") for word in as_column(words, "words")]


def numbered_pairs(firsts: Iterable[Any], seconds: Iterable[Any]) -> tuple[list[str | None], Ids, Ids]:
    """The distinct words, and the two sides of the pairs as positions among them."""
    numbers: dict[Any, int] = {}

    def positions(words: Iterable[Any], name: str) -> Ids:
        if isinstance(words, set | frozenset):
            raise wrong_type(words, name, "a list, which keeps its order")
        try:
            return np.fromiter((numbers.setdefault(word, len(numbers)) for word in words), np.int32)
        except TypeError as error:  # a list among the words cannot be hashed
            raise TypeError(f"each of {name} must be a string: {error}") from error

    first = positions(as_column(firsts, "firsts"), "firsts")
    second = positions(as_column(seconds, "seconds"), "seconds")
    if len(first) != len(second):
        raise ValueError(f"{len(first):,} first words cannot pair with {len(second):,} second words")
    return as_words(numbers), first, second


def as_part(part: object) -> str:
    return str(part) if isinstance(part, Integral) else as_text(part, "a part")


def as_wanted(n: int, min_frequency: int, everything: bool) -> Wanted:
    as_number(min_frequency, "min_frequency")
    return Wanted(as_count(n, "n"), min_frequency, everything)


def as_sense_examples(examples: Any) -> list[SenseExample]:
    """From rows, a DataFrame or the path of a file."""
    if isinstance(examples, str | os.PathLike):
        return read_sense_examples(examples)
    if hasattr(examples, "itertuples"):
        if not set(SenseExample._fields) <= set(examples.columns):
            raise RuigoError(f"a table of examples needs the columns {_FIELDS}")
        examples = examples[list(SenseExample._fields)].itertuples(index=False)
    return [_as_sense_example(row) for row in examples]


def _as_sense_example(row: Any) -> SenseExample:
    if not isinstance(row, tuple | list | np.ndarray) or len(row) != len(SenseExample._fields):
        raise wrong_type(row, "each example", f"a row of {_FIELDS}")
    verb, particle, sense, noun = row
    return SenseExample(as_text(verb, "verb"), as_text(particle, "particle"), sense, as_text(noun, "noun"))
