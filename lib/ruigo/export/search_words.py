"""Words as a search engine sees them, in lower case and without symbols, and the rules between them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ruigo.text.headwords import is_acronym_of_a_word

OTHER_SYMBOLS = "that would match other words without their symbols, as C++ does"
# Names that turn into other words without their symbols: C++ and C# into C, and .NET into net.
_SYMBOL_NAMES = re.compile(r"[a-z0-9]+(?:\+\+|[+#](?![a-z0-9]))|(?<![a-z0-9.])\.[a-z]+")
_TOKEN = re.compile(r"[a-z0-9]+|[^\W_]")

Words = dict[str, str]  # spellings, by their tokens


class Rule(NamedTuple):
    queries: list[str]
    found: list[str]  # the queries themselves among them


def tokens_of(text: str) -> str:
    """As the analysers see it, near enough: a Latin word is one token, and so is each Japanese character."""
    return " ".join(_TOKEN.findall(text.lower()))


def why_unsafe(text: str) -> str | None:
    """The reason that a word may be in no rule, if there is one."""
    if not tokens_of(text):
        return "of symbols alone"
    if is_acronym_of_a_word(text):
        return "that would match other words in lower case, as IT does"
    return None


def have_same_symbols(one: str, other: str) -> bool:
    return _SYMBOL_NAMES.findall(one.lower()) == _SYMBOL_NAMES.findall(other.lower())


def merged_rules(finds: Mapping[str, Words]) -> Iterator[Rule]:
    """From what each query finds, by the query's tokens. Queries that find the same words share a rule."""
    rules: dict[frozenset[str], Rule] = {}
    for tokens, words in finds.items():
        if len(words) > 1:
            rules.setdefault(frozenset(words), Rule([], list(words.values()))).queries.append(words[tokens])
    for queries, found in rules.values():
        yield Rule(sorted(queries, key=found.index), found)
