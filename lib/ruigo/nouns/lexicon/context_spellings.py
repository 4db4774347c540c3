"""The one spelling in which a context is counted: 掛ける as かける, and 〜子ども as 〜子供."""

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.lexicon.finding import SUFFIX_MARK
from ruigo.nouns.lexicon.predicates import KIND_OF_RELATION
from ruigo.nouns.triples.names import NOUN


class ContextSpellings:
    def __init__(self, words: pa.Table, predicates: pa.Table) -> None:
        usual = {
            (NOUN, shape.format(text)): shape.format(word)
            for word, texts in zip(words["word"].to_pylist(), words["spellings"].to_pylist(), strict=True)
            for text in texts
            if text != word
            for shape in ("{}", SUFFIX_MARK + "{}", "{}" + SUFFIX_MARK)
        }
        for row in predicates.select(["kind", "forms", "contexts"]).to_pylist():
            pairs = zip(row["forms"], row["contexts"], strict=True)
            usual |= {(row["kind"], form): context for form, context in pairs if form != context}
        self._keys = pa.array([" ".join(key) for key in usual], pa.string())
        self._usual = pa.array(usual.values(), pa.string())

    def usual(self, relations: pa.ChunkedArray, contexts: pa.ChunkedArray) -> pa.ChunkedArray:
        keys = pc.binary_join_element_wise(kinds_of(relations), contexts, " ")
        return pc.coalesce(self._usual.take(pc.index_in(keys, self._keys)), contexts)


def kinds_of(relations: pa.ChunkedArray) -> pa.ChunkedArray:
    """What kind of word each relation's context is."""
    found = pc.index_in(relations, pa.array(list(KIND_OF_RELATION)))
    return pc.take(pa.array(KIND_OF_RELATION.values()), found).fill_null(NOUN)
