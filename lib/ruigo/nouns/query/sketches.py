"""A word's collocates by relation, and their examples.

    logDice = 14 + log2( 2 count / (the word's frequency + the collocate's frequency) )

This is the score of Rychlý (2008). It is the same from either word, and does not grow with the corpus.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.errors import RuigoError
from ruigo.nouns.lexicon.context_spellings import kinds_of
from ruigo.nouns.lexicon.finding import SUFFIX_MARK
from ruigo.nouns.query.excerpts import Cell
from ruigo.nouns.query.parts import Selection
from ruigo.nouns.query.reliability import are_reliable
from ruigo.nouns.query.results import Collocation, Example
from ruigo.nouns.query.stored import Stored
from ruigo.nouns.sparse import Ids
from ruigo.nouns.triples.names import (
    ADJECTIVE,
    KEPT_EXAMPLES,
    NOUN,
    PARTICLES,
    PREDICATE_ADJECTIVE,
    SUMS,
    VERB,
)
from ruigo.text.characters import normalise_query

ORDERS = ("weight", "count")
_LOG_DICE_CEILING = 14
_COMPOUND_HEAD = "compound-head"  # the noun ends the compound, as it ends the phrase in の-head
_RELATIONS = (
    *PARTICLES,
    PREDICATE_ADJECTIVE,
    "adjective",
    "verb",
    "の",
    "の-head",
    "and",
    "compound",
    _COMPOUND_HEAD,
)
_PHRASES = {
    "の": "〜の{}",
    "の-head": "{}の〜",
    "and": "〜と{}",
    "adjective": "{} 〜",  # release 0.1.0 did not know which take な
    PREDICATE_ADJECTIVE: "〜が{}",
    "verb": "{}〜",
    "compound": "{}",
}


def phrase_of(stored: Stored, relation: str, context: str) -> str:
    """With 〜 for the noun."""
    if relation == ADJECTIVE and stored.has_sketches:
        return context + "な" * (context in stored.predicates.taking_na) + SUFFIX_MARK
    return _PHRASES.get(relation, f"〜{relation}{{}}").format(context)


class Head(NamedTuple):
    """A word of the run, of any kind."""

    kind: str
    id: int  # among the nouns, or among the predicates
    word: str
    frequency: int
    triples: int


class Sketches:
    def __init__(self, stored: Stored, part: Selection | None = None) -> None:
        self._stored, self._part = stored, part

    def heads(self, text: str) -> list[Head]:
        """The words that a text may be, the one in the most triples first."""
        stored, found = self._stored, []
        (match,) = stored.matches([text])
        if match and match.is_same_word:
            counts = int(self._frequencies(NOUN)[match.id]), int(stored.triples[match.id])
            found.append(Head(NOUN, match.id, stored.spellings[match.id], *counts))
        # The noun 動き is no inflection of 動く.
        for predicate in stored.predicates.spelled(text) if found else stored.predicates.find(text):
            row = stored.predicates.row(predicate)
            frequency = int(self._frequencies(row["kind"])[predicate])
            found.append(Head(row["kind"], predicate, row["word"], frequency, row["triples"]))
        return sorted(found, key=lambda head: -head.triples)

    def collocates(self, head: Head) -> pa.Table:
        """Cells with `count`, `list`, `weight`, `is_reliable`, and the collocate: `word`, `kind`, `other`."""
        rows, frequencies = self._of_noun(head.id) if head.kind == NOUN else self._of_predicate(head.id)
        dice = 2 * rows["count"].to_numpy() / np.maximum(head.frequency + frequencies, 1)
        return _with(
            rows,
            {"weight": _LOG_DICE_CEILING + np.log2(dice), "is_reliable": are_reliable(self._stored, rows)},
        )

    def lists(self, rows: pa.Table, length: int, order: str, min_count: int | None) -> list[dict]:
        """The first of each list of `collocates`. Equals are in the other order, then by spelling."""
        if order not in ORDERS:
            raise RuigoError(f"a sketch is sorted by {' or '.join(ORDERS)}, not {order!r}")
        rows = rows.filter(pc.field("is_reliable") if min_count is None else pc.field("count") >= min_count)
        keys = [(name, "descending") for name in sorted(ORDERS, key=lambda name: name != order)]
        rows = rows.sort_by([*keys, ("word", "ascending")])
        names = sorted(rows["list"].unique().to_pylist(), key=_place_of_list)
        return [
            row for name in names for row in rows.filter(pc.equal(rows["list"], name))[:length].to_pylist()
        ]

    def collocations(self, head: Head, rows: Sequence[dict]) -> list[Collocation]:
        """Rows of `collocates`, each with its best example."""
        found = []
        for row, examples in zip(rows, self.examples(head, rows, 1), strict=True):
            shown = (examples[0].text, examples[0].marks) if examples else (None, None)
            found.append(
                Collocation(row["list"], row["word"], row["count"], row["weight"], self._phrase(row), *shown)
            )
        return found

    def examples(self, head: Head, rows: Sequence[dict], count: int = KEPT_EXAMPLES) -> list[list[Example]]:
        """For each row of `collocates`."""
        cells = [Cell(row["noun"], row["relation"], row["context"]) for row in rows]
        found = []
        for row, excerpts in zip(rows, self._stored.excerpts.of(cells, count, self._part), strict=True):
            examples = []
            for text, file, line, noun, context in excerpts:
                own, other = (noun, context) if head.kind == NOUN else (context, noun)
                examples.append(Example(text, file, line, *own, *other, row["list"], row["word"]))
            found.append(examples)
        return found

    def find_examples(
        self, heads: Sequence[Head], other: str | None, relation: str | None, count: int
    ) -> list[Example]:
        """Those of the commonest collocation first."""
        found: list[list[Example]] = []
        for head in heads if other else heads[:1]:
            rows = self.collocates(head)
            if not other and pc.any(rows["is_reliable"]).as_py():
                rows = rows.filter(rows["is_reliable"])
            rows = rows.sort_by([("count", "descending"), ("word", "ascending"), ("list", "ascending")])
            if relation:
                rows = rows.filter(pc.equal(rows["list"], normalise_query(relation)))
            if other:
                rows = self._with_collocate(rows, other, exactly=bool(relation))
            found += self.examples(head, rows.slice(0, count).to_pylist(), KEPT_EXAMPLES if other else 1)
        return [example for examples in found for example in examples][:count]

    def _with_collocate(self, rows: pa.Table, text: str, *, exactly: bool) -> pa.Table:
        """In any spelling and voice; but `exactly` a row of the sketch, if the text is one."""
        is_wanted = pc.equal(rows["word"], normalise_query(text)).to_numpy()
        for head in [] if exactly and is_wanted.any() else self.heads(text):
            is_head = pc.and_(pc.equal(rows["kind"], head.kind), pc.equal(rows["other"], head.id))
            is_wanted = is_wanted | is_head.to_numpy()
        return rows.filter(is_wanted)

    def _of_noun(self, noun: int) -> tuple[pa.Table, Ids]:
        rows = self._rows("collocations", noun, ["id", "relation", "context"])
        relations, contexts = rows["relation"], rows["context"]
        kinds, words = kinds_of(relations), pc.utf8_trim(contexts, SUFFIX_MARK)
        is_noun = pc.equal(kinds, NOUN)
        nouns = pc.index_in(words, self._stored.column("word")).cast(pa.int64())
        columns = {
            "list": pc.if_else(pc.ends_with(contexts, SUFFIX_MARK), _COMPOUND_HEAD, relations),
            "word": words,
            "kind": kinds,
            "other": pc.if_else(is_noun, nouns, self._stored.predicates.of_contexts(kinds, contexts)),
        }
        # A collocate that is no word of the run is a scrap, or too rare to have a frequency.
        rows = _with(rows.rename_columns({"id": "noun"}), columns).drop_null()
        others, are_nouns = rows["other"].to_numpy(), pc.equal(rows["kind"], NOUN).to_numpy()
        frequencies = np.empty(len(others), np.int64)
        frequencies[are_nouns] = self._frequencies(NOUN)[others[are_nouns]]
        frequencies[~are_nouns] = self._frequencies(VERB)[others[~are_nouns]]
        return rows, frequencies

    def _of_predicate(self, predicate: int) -> tuple[pa.Table, Ids]:
        rows = self._rows("predicate_collocations", predicate, ["noun", "relation", "context"])
        own = self._stored.predicates.row(predicate)
        voices = pc.take(own["voices"], pc.index_in(rows["context"], pa.array(own["contexts"])))
        added = {
            "list": pc.utf8_rtrim(pc.binary_join_element_wise(rows["relation"], voices, " "), " "),
            "word": self._stored.column("word").take(rows["noun"]),
            "kind": pa.repeat(NOUN, rows.num_rows),
            "other": rows["noun"],
        }
        return _with(rows, added), self._frequencies(NOUN)[rows["noun"].to_numpy()]

    def _rows(self, stage: str, word: int, columns: list[str]) -> pa.Table:
        """With `count` and `trust`."""
        if not self._part:
            return self._stored.run.rows(stage, [word], [*columns, *SUMS])
        rows = self._stored.run.rows(stage, [word], [*columns, "parts"])
        sums = self._part.sums(rows["parts"])
        return _with(rows.select(columns), sums).filter(sums["count"] > 0)

    def _frequencies(self, kind: str) -> Ids:
        """Of the nouns, or else of the predicates."""
        stored = self._stored
        if not self._part:
            return stored.frequencies if kind == NOUN else stored.predicates.frequencies
        return stored.parts.frequencies(self._part)[0 if kind == NOUN else stored.size :]

    def _phrase(self, row: dict) -> str:
        noun = self._stored.spellings[row["noun"]]
        return phrase_of(self._stored, row["relation"], row["context"]).replace(SUFFIX_MARK, noun, 1)


def _with(rows: pa.Table, columns: dict[str, pa.ChunkedArray]) -> pa.Table:
    return pa.table(dict(zip(rows.column_names, rows.columns, strict=True)) | columns)


def _place_of_list(name: str) -> tuple[bool, str, int]:
    """The plain voice's lists come first."""
    relation, _, voice = name.partition(" ")
    return bool(voice), voice, _RELATIONS.index(relation)
