"""A noun run as the page reads it. Examples are slow to read, so a row fetches its own when it is opened."""

from collections.abc import Sequence
from typing import NamedTuple

import pyarrow.compute as pc

from ruigo.errors import RuigoError
from ruigo.nouns.query.excerpts import Cell
from ruigo.nouns.query.model import NounModel
from ruigo.nouns.query.nouns import Nouns
from ruigo.nouns.query.parts import Selection
from ruigo.nouns.query.results import Neighbour
from ruigo.nouns.query.sketches import Head
from ruigo.nouns.triples.names import KEPT_EXAMPLES, VERB
from ruigo.text.characters import normalise

_ILLUSTRATED_NOUNS = 2  # of a verb's sense, whose best examples show at once


class Portion(NamedTuple):
    """Of a sketch."""

    order: str
    length: int  # of each list
    only_list: str  # empty for all
    containing: str


class BrowsedNouns(NounModel):
    def head(self, word: str, kind: str, part: str | None = None) -> Head:
        return self._head(word, kind, self._sketches_in(part))

    def similar_in(self, part: str, noun: str, count: int, *, everything: bool) -> Sequence[Neighbour]:
        """None of a noun that is too rare there. Unlike `similar`, it never takes the noun for a verb."""
        if not self.knows(noun, part=part):
            return []
        return Nouns.similar(self, noun, count, everything=everything, part=part)

    def similar_predicates(self, head: Head, count: int) -> list[Neighbour]:
        """Also of an adjective that `similar` takes for a noun: 安全."""
        return self.stored.predicates.similar(head.id, count, 0)

    def sketch_rows(self, word: str, kind: str, portion: Portion, part: str | None) -> list[dict]:
        if not self.stored.has_sketches:
            return self._first_release_rows(word, portion)
        min_count = 1 if portion.containing else None  # whoever seeks a word wants it however rare
        rows = self._sketches_in(part).collocates(self.head(word, kind, part))
        if portion.only_list:
            rows = rows.filter(pc.equal(rows["list"], portion.only_list))
        rows = rows.filter(pc.match_substring(rows["word"], normalise(portion.containing)))
        shown = self._named(self._sketches.lists(rows, portion.length, portion.order, min_count))
        return [row | {"takes_na": row["context"] in self.stored.predicates.taking_na} for row in shown]

    def sense_groups(self, verb: str, particle: str | None) -> list[dict]:
        """As `verb_senses`, but none for a verb that has no such nouns."""
        head = self._head(verb, VERB)
        try:
            groups = self._object_senses.of(head, particle)
        except RuigoError:
            return []
        return [
            {
                "share": group.share,
                "rows": self._named(group.rows),
                "examples": self._excerpts(list(map(_cell, group.rows[:_ILLUSTRATED_NOUNS])), 1),
            }
            for group in groups
        ]

    def row_examples(self, noun: str, relation: str, context: str, part: str | None) -> list[dict]:
        (match,) = self.stored.matches([noun])
        if not (match and self.stored.has_sketches):
            return []
        selection = self.stored.parts.select(part) if part else None
        return self._excerpts([Cell(match.id, relation, context)], KEPT_EXAMPLES, selection)

    def _excerpts(self, cells: Sequence[Cell], count: int, part: Selection | None = None) -> list[dict]:
        return [each._asdict() for found in self.stored.excerpts.of(cells, count, part) for each in found]

    def _named(self, rows: Sequence[dict]) -> list[dict]:
        """An address outlasts a rebuild, and a noun's number does not."""
        return [row | {"noun": self.stored.spellings[row["noun"]]} for row in rows]

    def _first_release_rows(self, word: str, portion: Portion) -> list[dict]:
        """Its most telling contexts stand in for a sketch. They are few, so the page cuts the lists."""
        rows = [
            vars(each) | {"list": each.relation, "context": each.word}
            for each in self.profile(word).contexts
            if portion.containing in each.phrase and portion.only_list in ("", each.relation)
        ]
        return sorted(rows, key=lambda row: -row["count" if portion.order == "count" else "weight"])


def _cell(row: dict) -> Cell:
    return Cell(row["noun"], row["relation"], row["context"])
