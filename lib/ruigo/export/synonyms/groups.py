"""The sure pairs as groups. Every two words of a group are a sure pair, so pairs never chain."""

from collections import defaultdict
from typing import NamedTuple

from ruigo.export.selection import Selection
from ruigo.nouns.synonyms.pairs import SPELLING, Pair, Synonym, unordered


class Member(NamedTuple):
    spellings: list[str]  # the usual one first
    is_ambiguous: bool
    form_of: tuple[str, str] | None  # the member that it abbreviates or transliterates, and which of the two


def synonym_groups(selection: Selection) -> list[list[Member]]:
    """The weightiest first. A word that has only other spellings is a group by itself."""
    sure = [each for each in selection.synonyms() if each.sure]
    head_of = {each.second: each.first for each in sure if each.kind == SPELLING}
    spellings: dict[str, list[str]] = defaultdict(list)
    for spelling, head in head_of.items():
        spellings[head].append(spelling)
    pairs: dict[Pair, Synonym] = {}
    for each in sure:  # the user may have written a word in any of its spellings
        first, second = (head_of.get(text, text) for text in (each.first, each.second))
        if first != second:
            pairs.setdefault(unordered(first, second), each._replace(first=first, second=second))

    def member(word: str, group: list[str]) -> Member:
        own = [pairs[unordered(word, other)] for other in group if other != word]
        seconds = [each for each in own if each.second == word]
        forms = [(each.first, each.kind) for each in seconds if each.is_other_form]
        return Member(
            [word, *spellings.get(word, ())],
            any(each.ambiguous for each in seconds),
            min(forms, default=None),
        )

    groups = _cliques(pairs)
    grouped = {word for group in groups for word in group}
    groups += [[head] for head in spellings if head not in grouped]
    return [[member(word, group) for word in group] for group in groups]


def _cliques(pairs: dict[Pair, Synonym]) -> list[list[str]]:
    """Covers every pair. One with an ambiguous word stays by itself, as the word's other senses do."""
    groups: list[list[str]] = []
    open_to: dict[str, list[list[str]]] = defaultdict(list)  # the groups of a word that may still grow
    two_way = {pair for pair, each in pairs.items() if not each.ambiguous}
    for pair, each in pairs.items():
        words = [each.first, each.second]
        known = [group for word in words for group in open_to[word]] if pair in two_way else []
        fitting = [
            group
            for group in known
            if all(word == other or unordered(word, other) in two_way for word in words for other in group)
        ]
        if not fitting:
            groups.append([])
        group = max(fitting, key=lambda group: len({*group} & {*words}), default=groups[-1])
        for word in words:
            if word not in group:
                group.append(word)
                if pair in two_way:
                    open_to[word].append(group)
    return groups
