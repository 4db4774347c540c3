"""The default method's answers, from the distance of by_word/distance.py."""

from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.errors import RuigoError
from ruigo.nouns.by_word.distance import BOTH, SOURCES, THESAURUS, WordSpace, cosines, gloss_matrix
from ruigo.nouns.by_word.lists import name_kinds, sureness
from ruigo.nouns.by_word.vectors import norms
from ruigo.nouns.pairs import Pairs
from ruigo.nouns.query.measure import Grounds, sense_pairs
from ruigo.nouns.query.results import Evidence
from ruigo.nouns.query.stored import Stored, StoredRows
from ruigo.nouns.sparse import Ids, Reals

# For n neighbours that are not stored, this many words and 2n more are measured in full. Set by hand.
CANDIDATES = 150
_WLSP_PARAGRAPH = 5  # the depth of a paragraph (段落) in the WLSP
_BLOCK_ROWS = 1024  # vectors held as floats at once
_NO_GLOSSES = pa.table({"first": pa.array([], pa.int32()), "second": pa.array([], pa.int32())})
_DETAILS = {
    "vectors": "1 - the cosine of the words' vectors, which their classes and kanji fill in",
    "topics": "1 - the cosine of the vectors of the words near them",
    "contexts": "1 - the square root of the cosine of the words' own contexts",
    "tree": "1 - the information in their nearest common ancestor",
    "spelling": "1 - how alike they are spelled, times the cosine of their topics",
    "alias": "0 if one glosses or abbreviates the other",
    "crowding": "how near the two words lie to many others",
    "rarity": "how little the corpus says of the two words",
}


class WordMeasure:
    def __init__(self, stored: Stored) -> None:
        self.stored = stored

    @cached_property
    def space(self) -> WordSpace:
        stored, run = self.stored, self.stored.run
        return WordSpace(
            run.settings["blend"],
            run.table("vectors").combine_chunks(),
            StoredRows(run, "word_contexts", ("contexts", "weights"), (stored.size, stored.width)),
            stored.classes,
            stored.listed,
            stored.spellings,
            gloss_matrix(run.table("glosses") if "glosses" in run.stages else _NO_GLOSSES, stored.size),
            stored.tree,
        )

    @cached_property
    def known(self) -> NDArray[np.bool_]:
        evidence = self.stored.run.table("vectors", ["evidence"])["evidence"].to_numpy()
        return (self.stored.classes.lengths > 0) | (evidence > 0)

    def between_words(self, pairs: Pairs) -> tuple[Reals, Ids]:
        return self.space.between(pairs, self.space.terms(pairs))

    def sort_keys(self, words: Ids) -> Ids:
        """Pairs are measured from the lower id, so in this order a tile stays a grid."""
        return words

    def sureness(self, pairs: Pairs) -> Reals:
        return sureness(self.space.terms(pairs), self._names[pairs.first], self._names[pairs.second])

    def source(self, code: int) -> str:
        return SOURCES[code]

    def candidates(self, words: Ids, count: int, allowed: NDArray[np.bool_]) -> list[Ids]:
        """The nearest by vectors and crowding, which carry most of the distance, and the classmates."""
        ids = self._pool[allowed[self._pool]]
        scores, own = np.empty((len(words), len(ids)), np.float32), self.space.joint_vectors(words)
        # A block at a time, as a copy of all the vectors in floats would slow a single query.
        for start in range(0, len(ids), _BLOCK_ROWS):
            block = slice(start, start + _BLOCK_ROWS)
            scores[:, block] = self.space.handicaps[ids[block]] - own @ self.space.joint_vectors(ids[block]).T
        reach = min(len(ids), CANDIDATES + 2 * count)
        found, lenders = [], self.stored.lenders[ids]
        for word, row in zip(words.tolist(), scores, strict=True):
            row[lenders == word] = np.inf  # the word's own compounds
            farthest = np.partition(row, reach - 1)[:reach].max(initial=-np.inf)
            nearest = ids[row <= farthest][: 2 * reach]  # ties may add as many again
            mates = self.stored.members.take(self.stored.classes.row(word)).columns
            found.append(np.union1d(nearest, np.unique(mates[allowed[mates]])[:reach]))
        return found

    def grounds(self, first: int, second: int, *, indirect: bool) -> Grounds:
        pair = Pairs(np.array([first]), np.array([second]), np.array([indirect]))
        terms = self.space.terms(pair) if first != second or indirect else {}
        evidence = [
            Evidence(name, float(terms[name][0]), self.space.weights[name], detail)
            for name, detail in _DETAILS.items()
            if name in terms
        ]
        ones, others, _ = sense_pairs(self.stored.classes, pair.first, pair.second)
        classes, tree = None, self.stored.tree
        if len(ones):
            best = np.argmax(tree.information[tree.common_ancestors(ones, others)])
            classes = int(ones[best]), int(others[best])
        return Grounds(evidence, classes, "word_contexts", (first, second))

    def contributions(self, first: Reals, second: Reals) -> Reals:
        return first * second

    @cached_property
    def class_of(self) -> Ids:
        """For each node, the class that reports speak of: the WLSP's small paragraphs are too many."""
        if self.stored.nodes == 1:
            raise RuigoError("this run has no classes: it was built without a thesaurus")
        if self.stored.run.stages["tree"]["facts"]["format"] == "wlsp":
            return self.stored.tree.smallest(self.stored.tree.depths <= _WLSP_PARAGRAPH)
        return np.arange(self.stored.nodes)

    @cached_property
    def classes(self) -> Ids:
        return np.unique(self.class_of[self.stored.members.rows])

    def between_classes(self, first: Ids, second: Ids) -> tuple[Reals, Ids]:
        """By the mean vectors of their words, and the tree."""
        vectors, tree = self._class_vectors, self.stored.tree
        information = tree.information[tree.common_ancestors(first, second)]
        distances = 1 - cosines(vectors, first, second) + self.space.blend["tree"] * (1 - information)
        attested = np.count_nonzero(vectors, axis=1) > 0
        codes = np.where(attested[first] & attested[second], BOTH, THESAURUS)
        return np.where(first == second, 0, distances), codes

    @cached_property
    def _class_vectors(self) -> Reals:
        members = self.stored.members
        vectors = self.space.vectors["vectors"][members.columns].astype(np.float32)
        sums = np.zeros((self.stored.nodes, vectors.shape[1]), np.float32)
        np.add.at(sums, self.class_of[members.rows], vectors * (1 / norms(vectors))[:, None])
        return sums

    @cached_property
    def _names(self) -> Ids:
        return name_kinds(self.stored.column("name"))

    @cached_property
    def _pool(self) -> Ids:
        """The words that may be neighbours."""
        return np.flatnonzero(self.known & self.stored.neighbourly)
