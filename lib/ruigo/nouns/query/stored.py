"""A noun run's tables, each read when first needed and no further than needed."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.nouns.lexicon.finding import EXACT, MAX_WORD_CHARACTERS, SUFFIX_MARK, Lexicon, Match
from ruigo.nouns.lexicon.first_release import FirstReleaseLexicon
from ruigo.nouns.lexicon.tree import Tree
from ruigo.nouns.query.excerpts import Excerpts
from ruigo.nouns.query.parts import Parts
from ruigo.nouns.query.predicates import Predicates
from ruigo.nouns.sparse import Ids, Sparse
from ruigo.store.run import Run
from ruigo.text.characters import normalise
from ruigo.text.japanese import analyser

_PARTIAL_READS = 6  # after so many reads of some rows, the whole table is read
_MANY_ROWS = 1000  # and so it is when more rows than this are wanted
_NAMING_WORDS = 3  # words that follow a class's code in its name


class StoredRows:
    """Gives sparse rows by id: at least those asked for, and all once many have been."""

    def __init__(
        self,
        run: Run,
        stage: str,
        columns: tuple[str, str],
        shape: tuple[int, int],
        prepare: Callable[[Sparse], Sparse] = lambda rows: rows,
    ) -> None:
        self._run, self._stage, self._columns, self._shape = run, stage, columns, shape
        self._prepare = prepare
        self._loaded = np.zeros(shape[0], np.bool_)
        self._rows: Sparse | None = None
        self._reads = 0

    def __call__(self, ids: Ids) -> Sparse:
        if self._rows is None or not self._loaded[ids].all():
            loaded = self._loaded.copy()
            loaded[ids] = True
            wanted, columns = np.flatnonzero(loaded), ["id", *self._columns]
            self._reads += 1
            if self._reads > _PARTIAL_READS or len(wanted) > _MANY_ROWS:
                table = self._run.table(self._stage, columns)
                loaded[:] = True
            else:
                table = self._run.rows(self._stage, wanted.tolist(), columns)
            self._rows = self._prepare(Sparse.of_table(table, *self._columns, self._shape))
            self._loaded = loaded
        return self._rows


class Stored:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.size: int = run.stages["words"]["rows_out"]  # words
        self.nodes: int = run.stages["tree"]["rows_out"]
        self.width: int = run.stages["contexts"]["rows_out"]  # contexts
        self.has_sketches = "collocations" in run.stages  # release 0.1.0 had none
        self._columns: dict[str, pa.ChunkedArray] = {}

    def column(self, name: str) -> pa.ChunkedArray:
        """Of the table of words, which is one file in the order of the ids."""
        if name not in self._columns:
            self._columns[name] = self.run.table("words", [name])[name]
        return self._columns[name]

    @cached_property
    def spellings(self) -> list[str]:
        return self.column("word").to_numpy().tolist()

    @cached_property
    def frequencies(self) -> Ids:
        return self.column("frequency").to_numpy()

    @cached_property
    def triples(self) -> Ids:
        """How many each word is in. They fall as the ids rise."""
        return self.column("triples").to_numpy()

    @cached_property
    def excerpts(self) -> Excerpts:
        return Excerpts(self.run)

    @cached_property
    def predicates(self) -> Predicates:
        return Predicates(self.run)

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.run)

    @cached_property
    def listed(self) -> NDArray[np.bool_]:
        return self.column("listed").to_numpy()

    @cached_property
    def is_free(self) -> NDArray[np.bool_]:
        """False for what is listed only as a suffix."""
        import pyarrow.compute as pc

        return ~pc.starts_with(self.column("word"), SUFFIX_MARK).to_numpy()

    @cached_property
    def lenders(self) -> Ids:
        """For each word, the listed word whose classes it borrows, or -1."""
        return np.where(self.listed, -1, self.column("classes_of").fill_null(-1).to_numpy())

    @cached_property
    def attested(self) -> int:
        """How many words, from the commonest, have stored neighbours. The paper's method stores none."""
        return self.run.stages["neighbours"]["rows_out"] if "neighbours" in self.run.stages else 0

    @cached_property
    def neighbourly(self) -> NDArray[np.bool_]:
        """Whether a word is ever offered as a neighbour. A rare compound would only echo its ending."""
        is_common = self.triples >= self.run.settings["vectors"]["half_evidence"]
        is_common[: self.attested] = True
        return self.is_free & (is_common | (self.lenders < 0))

    @cached_property
    def classes(self) -> Sparse:
        return Sparse.of_lists(self.column("classes"), self.nodes)

    @cached_property
    def members(self) -> Sparse:
        """For each class, the words that the thesaurus lists in it, the commonest first."""
        return self.classes.where(self.listed[self.classes.rows]).transposed

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.run.table("tree"))

    @cached_property
    def contexts(self) -> pa.Table:
        return self.run.table("contexts", ["relation", "word"])

    def may_neighbour(self, words: Ids | int, others: Ids) -> NDArray[np.bool_]:
        """A word's own rare compounds would crowd out everything else."""
        return self.neighbourly[others] & ((self.lenders[others] != words) | (others < self.attested))

    def words_under(self, node: int, count: int) -> list[str]:
        """The commonest words that the thesaurus lists in a class or below it."""
        words = np.unique(self.members.take(self.tree.ancestors.transposed.row(node)).columns)
        return [self.spellings[word] for word in words[:count].tolist()]

    def class_name(self, node: int) -> str:
        return f"{self.tree.code(node)} ({'・'.join(self.words_under(node, _NAMING_WORDS))})"

    def matches(self, texts: Sequence[str]) -> list[Match | None]:
        ids = self._lexicon.ids
        others = list({text for text in texts if text not in ids and len(text) <= MAX_WORD_CHARACTERS})
        found = dict(zip(others, self._lexicon.find([normalise(text) for text in others]), strict=True))
        return [Match(ids[text], EXACT) if text in ids else found.get(text) for text in texts]

    @cached_property
    def _lexicon(self) -> Lexicon:
        kind = FirstReleaseLexicon if self.run.manifest["ruigo_format"] == 1 else Lexicon
        return kind(self.spellings, self.column, lambda: analyser(self.run.dictionary))
