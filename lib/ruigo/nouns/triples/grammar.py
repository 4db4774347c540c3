"""What the dictionary says of the tokens at given positions, and where inflected words end."""

from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Role, Spans
from ruigo.text.japanese import END_OF_RECORD, Tokens

# Lemmas of the words that help a verb after its て: 読んでいる, 読んでほしい.
_AFTER_TE = (
    "居る 有る 来る 行く 参る 仕舞う 置く 見る 頂く 貰う 呉れる 下さる 遣る いらっしゃる 御座る 欲しい"
)
EASE = "易い 難い 辛い"  # 読みやすい, 読みにくい
# Those that follow a continuative form directly: 読み始める, お読みいたす.
_AFTER_STEM = (
    "始める 続ける 終わる 終える 出す 合う 切る 直す 過ぎる 得る 兼ねる 為る 致す 出来る 為さる "
    f"申し上げる 頂く 下さる {EASE}"
)
_LONGEST_ENDING = 12  # tokens; させていただいておりませんでした has nine


class _Values(NamedTuple):
    numbers: dict
    of_kind: NDArray[np.int32]
    of_token: NDArray[np.int32]


class Grammar:
    """Each test takes positions, and names with spaces between them, of which any one may hold.

    Positions wrap around, so an end of record stands before the first token too.
    Names and numerals pass no test of lemma or surface.
    """

    def __init__(self, tokens: Tokens) -> None:
        self._words, self._ids = tokens.words, tokens.ids.astype(np.intp)
        self._values: dict[str, _Values] = {}
        self._found: dict[str, Indexes] = {}
        self._tables: dict[tuple[str, str], Marks] = {}

    def pos(self, at: Indexes, names: str) -> Marks:
        """A part of speech at any of UniDic's levels."""
        return self._test("pos", names, at)

    def form(self, at: Indexes, names: str) -> Marks:
        return self._test("form", names, at)

    def lemma(self, at: Indexes, names: str) -> Marks:
        return self._test("lemma", names, at)

    def surface(self, at: Indexes, names: str) -> Marks:
        return self._test("surface", names, at)

    def same(self, at: Indexes, others: Indexes) -> Marks:
        return self._ids[at] == self._ids[others]

    def find_pos(self, names: str) -> Indexes:
        if names not in self._found:
            passes = self._passing("pos", names)[self._numbered("pos").of_kind]
            self._found[names] = np.flatnonzero(passes.take(self._ids))
        return self._found[names]

    def inflected(self, words: Spans) -> Spans:
        """Verbs or adjectives with their auxiliaries and helping verbs: 報じています, 高かった, 静かな."""
        last = words.last.copy()
        growing = np.arange(len(last))
        for _ in range(_LONGEST_ENDING):
            growing = growing[self._is_continued(last[growing])]
            if not len(growing):
                break
            last[growing] += 1
        return Spans(words.first, last, words.text)

    def _is_continued(self, at: Indexes) -> Marks:
        following = at + 1
        is_te = self.lemma(at, "て")
        ending = self.pos(following, "助動詞") | self.lemma(following, "て たり ば")
        ending &= ~self.pos(at, "助詞")
        after_stem = self.pos(at, "動詞 助動詞") & self.lemma(following, _AFTER_STEM) & ~self.lemma(at, "だ")
        is_copula_or_adjective = ~self.pos(at, "動詞") & ~self.surface(at, "に")  # 必要である, 高くない
        after_stem |= is_copula_or_adjective & self.lemma(following, "無い 有る 御座る")
        return ending | (is_te & self.lemma(following, _AFTER_TE)) | (after_stem & self.form(at, "連用形"))

    def _test(self, field: str, names: str, at: Indexes) -> Marks:
        return self._passing(field, names).take(self._numbered(field).of_token.take(at, mode="wrap"))

    def _passing(self, field: str, names: str) -> Marks:
        """Whether each value of a field, by its number, passes a test."""
        if (field, names) not in self._tables:
            numbers, wanted = self._numbered(field).numbers, set(names.split())
            if field == "pos":
                passing = [number for pos, number in numbers.items() if not wanted.isdisjoint(pos)]
            elif field == "form":
                passing = [number for form, number in numbers.items() if form.partition("-")[0] in wanted]
            else:
                passing = [numbers[name] for name in wanted if name in numbers]
            self._tables[field, names] = np.zeros(len(self._words) + 1, np.bool_)
            self._tables[field, names][passing] = True
        return self._tables[field, names]

    def _numbered(self, field: str) -> _Values:
        """Gives each distinct value a number. Words whose field is not read get 0, which passes no test."""
        if field not in self._values:
            kinds = self._kinds_with(field)
            words = map(self._words.__getitem__, kinds.tolist())
            numbers: dict = {}
            of_kind = np.zeros(len(self._words), np.int32)
            values = map(attrgetter(field), words)
            of_kind[kinds] = np.fromiter(map(numbers.setdefault, values, count(1)), np.int32, len(kinds))
            self._values[field] = _Values(numbers, of_kind, of_kind.take(self._ids))
        return self._values[field]

    def _kinds_with(self, field: str) -> Indexes:
        """The kinds of word worth reading a field of. Reading it is most of what the tests cost."""
        if field == "pos":
            return np.arange(len(self._words))
        skipped = self._passing("pos", "名詞" if field == "form" else "固有名詞 数詞")
        return np.flatnonzero(~skipped[self._numbered("pos").of_kind])


def inflection_grammar(phrases: Phrases) -> Grammar:
    """Enough for `inflected`, and quicker to make: it knows no nouns, which are most kinds of word."""
    tokens = phrases.tokens
    is_known = np.zeros(len(tokens.words), np.bool_)
    is_known[tokens.ids[~phrases.has(Role.NOUN)]] = True
    words = [END_OF_RECORD, *compress(tokens.words, is_known.tolist())]
    return Grammar(Tokens(words, (np.cumsum(is_known, dtype=np.int32) * is_known).take(tokens.ids)))
