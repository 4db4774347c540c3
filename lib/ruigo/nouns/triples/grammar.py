"""What the dictionary says of the tokens at given positions, and where inflected words end."""

from functools import cached_property
from itertools import count
from operator import attrgetter

import numpy as np

from ruigo.nouns.triples.phrases import Indexes, Marks, Spans
from ruigo.text.japanese import Tokens

# Lemmas of the words that help a verb after its て: 読んでいる, 読んでほしい.
_AFTER_TE = (
    "居る 有る 来る 行く 参る 仕舞う 置く 見る 頂く 貰う 呉れる 下さる 遣る いらっしゃる 御座る 欲しい"
)
EASE = "易い 難い 辛い"  # 読みやすい, 読みにくい
# Those that follow a continuative form directly: 読み始める, お読みいたす.
_AFTER_STEM = f"始める 続ける 終わる 終える 出す 合う 切る 直す 過ぎる 得る 兼ねる 為る 致す 出来る 為さる 申し上げる 頂く 下さる {EASE}"
_LONGEST_ENDING = 12  # tokens; させていただいておりませんでした has nine


class Grammar:
    """Each test takes positions, and names with spaces between them, of which any one may hold.

    A position beyond either end stands for the last token, which is an end of record.
    """

    def __init__(self, tokens: Tokens) -> None:
        self._words = tokens.words
        self._ids = tokens.ids.astype(np.intp)
        self._values: dict[str, tuple[dict, Indexes]] = {}
        self._tables: dict[tuple[str, str], Marks] = {}

    def pos(self, at: Indexes, names: str) -> Marks:
        """A part of speech at any of UniDic's levels."""
        return self._look_up(self._table("pos", names), at)

    def form(self, at: Indexes, names: str) -> Marks:
        return self._look_up(self._table("form", names), at)

    def lemma(self, at: Indexes, names: str) -> Marks:
        return self._look_up(self._table("lemma", names), at)

    def surface(self, at: Indexes, names: str) -> Marks:
        return self._look_up(self._table("surface", names), at)

    def same(self, at: Indexes, others: Indexes) -> Marks:
        return self._ids[at] == self._ids[others]

    def find_pos(self, names: str) -> Indexes:
        return np.flatnonzero(self._table("pos", names).take(self._ids))

    def characters(self, first: Indexes, last: Indexes) -> Indexes:
        return self._offsets[last + 1] - self._offsets[first]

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
        after_stem |= (
            ~self.pos(at, "動詞") & ~self.surface(at, "に") & self.lemma(following, "無い 有る 御座る")
        )
        return ending | (is_te & self.lemma(following, _AFTER_TE)) | (after_stem & self.form(at, "連用形"))

    def _look_up(self, table: Marks, at: Indexes) -> Marks:
        return table.take(self._ids.take(at, mode="wrap"))

    def _table(self, field: str, names: str) -> Marks:
        """Whether each kind of word passes a test."""
        if (field, names) not in self._tables:
            if field not in self._values:
                self._values[field] = _numbered(list(map(attrgetter(field), self._words)))
            numbers, of_word = self._values[field]
            wanted = set(names.split())
            if field == "pos":
                passing = [number for pos, number in numbers.items() if wanted.intersection(pos)]
            elif field == "form":
                passing = [number for form, number in numbers.items() if form.partition("-")[0] in wanted]
            else:
                passing = [numbers[name] for name in wanted if name in numbers]
            holds = np.zeros(len(self._words), np.bool_)
            holds[passing] = True
            self._tables[field, names] = holds.take(of_word)
        return self._tables[field, names]

    @cached_property
    def _offsets(self) -> Indexes:
        lengths = np.array([len(word.surface) + word.spaced for word in self._words], np.int64)
        return np.concatenate([[0], np.cumsum(lengths.take(self._ids))])


def _numbered(values: list) -> tuple[dict, Indexes]:
    """Numbers each distinct value by its first place in the list."""
    numbers: dict = {}
    return numbers, np.fromiter(map(numbers.setdefault, values, count()), np.intp, len(values))
