"""Finds words in a run of release 0.1.0, whose table holds bare UniDic lemmas, just as that release did."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from ruigo.nouns.lexicon.finding import EXACT, READING, VARIANT, Lexicon, Match, lemma_of, sole_owners
from ruigo.nouns.lexicon.spellings import KANA, ONE_KANJI, Spelling
from ruigo.text.characters import hiragana
from ruigo.text.japanese import Word


class FirstReleaseLexicon(Lexicon):
    def _spellings(self, texts: Sequence[str]) -> list[Spelling]:
        return list(map(_spelling, texts, self._analyser().tokens(texts).records()))

    def _part(self, text: str, tokens: Sequence[Word]) -> Match | None:
        return self._whole(_spelling(text, tokens))

    def _whole(self, spelling: Spelling) -> Match | None:
        text, tokens, lemma, _ = spelling
        if text in self.ids:
            return Match(self.ids[text], EXACT)
        if (found := self._lemmas.get(lemma, self.ids.get(lemma))) is not None:
            return Match(found, VARIANT)
        found = self._readings.get(hiragana(text)) if KANA.fullmatch(text) else None
        if found is None and spelling.is_common_noun and ONE_KANJI.search(text):
            found = self.ids.get(hiragana(tokens[0].reading), self.ids.get(tokens[0].reading))
        return None if found is None else Match(found, READING, lemma)

    @cached_property
    def _variants(self) -> Mapping[str, int]:
        return {}

    @cached_property
    def _readings(self) -> Mapping[str, int | None]:
        return sole_owners(np.where(self._listed, self._column("reading").to_numpy(), "").tolist())


def _spelling(text: str, tokens: Sequence[Word]) -> Spelling:
    return Spelling(text, tokens, lemma_of(tokens), False)
