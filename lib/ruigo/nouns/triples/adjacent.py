"""The pairs of words that stand next to each other, or have just a particle between them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ruigo.nouns.triples.grammar import Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Role, Spans, after, is_one_of

# Verbs that make a compound particle with the particle before them: some in any form...
_ALWAYS_GRAMMATICAL = {
    "を": "めぐる",
    "に": "対する 関する よる 因る 依る おける 於ける 際する わたる",
    "で": "ある ござる",
    "と": "いう",
}
# ...and some only in the linking form, as を通じて and をはじめ、 against 針を通す and 店をはじめた.
_GRAMMATICAL_WHEN_LINKING = {
    "を": "通じる 通ずる 通す 巡る はじめる 初める もつ 以つ 介する",
    "に": "つく 就く おく 於く とる あたる 当たる つれる かける 伴う したがう",
    "と": "する",
}
_COORDINATORS = "と や ・ 、 , 及び および 又は または 並びに あるいは とか"
# Nouns that make grammar of の: ための措置, 御指摘のとおり.
_GRAMMATICAL_WITH_NO = "ため 為 とおり 通り ほか 他 はず わけ まま たび ごと なし"

_Found = Iterator[tuple[Spans, Spans]]


class Adjacent:
    """With `strict`, the pairs of nouns leave out what is only grammar."""

    def __init__(self, phrases: Phrases, grammar: Grammar, *, only_particles: bool, strict: bool) -> None:
        self.phrases = phrases
        self._grammar, self._strict = grammar, strict
        self._is_particle = phrases.has(Role.PARTICLE)
        # The paper counts just particles, and its nouns keep every suffix.
        self.nouns = (
            phrases.nouns(after(self._is_particle), as_written=True) if only_particles else phrases.all_nouns
        )
        self.verbs = phrases.verbs

    def arguments(self, particle: str) -> _Found:
        """本を読む"""
        noun, verb = self._joined(self._particle(particle), self._verb_starting)
        last = self.verbs.last[verb]
        verbs = self.verbs.text.take(verb)
        grammatical = is_one_of(verbs, _ALWAYS_GRAMMATICAL.get(particle, ""))
        grammatical |= is_one_of(verbs, _GRAMMATICAL_WHEN_LINKING.get(particle, "")) & self._linking[last]
        if particle == "を":  # を始め、 and を始めとする, but を始めて is the verb
            grammatical |= is_one_of(verbs, "始める") & self._linking[last] & ~self._te[last + 1]
        kept = np.flatnonzero(~grammatical)
        yield self.nouns.take(noun[kept]), self._grammar.inflected(self.verbs.take(verb[kept]))

    def modifiers(self) -> _Found:
        """本 in 本の題名"""
        left, right = self._genitives
        yield self.nouns.take(left), self.heads.take(right)

    def modified(self) -> _Found:
        """題名 in 本の題名"""
        left, right = self._genitives
        yield self.nouns.take(right), self.heads.take(left)

    def coordinated(self) -> _Found:
        """本や雑誌, both ways"""
        left, right = self._joined(self.phrases.spelled(_COORDINATORS), self._noun_starting)
        for own, other in ((left, right), (right, left)):
            yield self.nouns.take(own), self.heads.take(other)

    def adjectives(self) -> _Found:
        """高い山, 静かな海 and 山が高い"""
        has = self.phrases.has
        is_na = has(Role.AUXILIARY) & self.phrases.spelled("な")
        for marks, gap in (
            (has(Role.ADJECTIVE) & has(Role.ATTRIBUTIVE), 1),
            (has(Role.NA_ADJECTIVE | Role.NOUN) & after(is_na), 2),
        ):
            yield self._attributes(np.flatnonzero(marks), gap)
        predicates = np.where(has(Role.ADJECTIVE), np.arange(len(is_na)), -1)
        noun, adjective = self._joined(self._particle("が") | self._particle("は"), predicates)
        yield self.nouns.take(noun), self._grammar.inflected(self.phrases.base(adjective))

    def relative_clauses(self) -> _Found:
        """読む本 and 読んだ本"""
        attributive = self.phrases.has(Role.ATTRIBUTIVE)
        is_past = attributive & self.phrases.has(Role.AUXILIARY) & self.phrases.spelled("た だ")
        last = self.verbs.last
        for marks, gap in ((attributive, 1), (after(is_past), 2)):
            noun = self._noun_starting.take(last + gap, mode="clip")
            verb = np.flatnonzero(marks[last] & (noun >= 0))
            yield self.nouns.take(noun[verb]), self._grammar.inflected(self.verbs.take(verb))

    def compound_parts(self) -> _Found:
        """環境 with 〜問題, and 問題 with 環境〜"""
        words, follows = self.phrases.inner_words
        right = np.flatnonzero(follows)
        if self._strict:  # 建築物等木材, そのまま酒 and 名実ともに hold no compound
            has_list = self.phrases.has(Role.ET_CETERA)[words.last[right - 1]]
            is_adverb = self._grammar.surface(words.first[right - 1], "まま うち")
            right = right[
                ~has_list & ~is_adverb & ~self._grammar.surface(words.first[right], "並び 及び とも")
            ]
        is_noun = ~self.phrases.has(Role.NA_SUFFIX)[words.first]  # the 的 of 経済的支援 is only a context
        for own, other, before, behind in ((right - 1, right, "〜", ""), (right, right - 1, "", "〜")):
            kept = is_noun[own]
            partners = words.take(other[kept])
            if self._strict and behind:
                partners = self._with_stems(partners, words, other[kept], ~is_noun & follows)
            contexts = pc.binary_join_element_wise(before, partners.text, behind, "")
            yield words.take(own[kept]), replace(partners, text=contexts)

    def _with_stems(self, partners: Spans, words: Spans, index: Indexes, is_suffix: Marks) -> Spans:
        """経済的 for each 的 among the partners, which are `words` at `index`."""
        bound = is_suffix[index]
        first = words.first[index - bound]
        whole = self.phrases.spans(first[bound], partners.last[bound]).text
        return Spans(first, partners.last, pc.replace_with_mask(partners.text, pa.array(bound), whole))

    def _attributes(self, positions: Indexes, gap: int) -> tuple[Spans, Spans]:
        noun = self._noun_starting.take(positions + gap, mode="clip")
        positions, noun = positions[noun >= 0], noun[noun >= 0]
        return self.nouns.take(noun), self._grammar.inflected(self.phrases.base(positions))

    def _joined(self, joiner: Marks, starting: Indexes) -> tuple[Indexes, Indexes]:
        """Nouns followed by a joiner, each with what `starting` holds for the token after that."""
        nouns = np.flatnonzero(joiner[self.nouns.last + 1])
        partners = starting[self.nouns.last[nouns] + 2]
        return nouns[partners >= 0], partners[partners >= 0]

    def _particle(self, particle: str) -> Marks:
        return self._is_particle & self.phrases.spelled(particle)

    def _starting(self, spans: Spans) -> Indexes:
        """For each token, the span that starts at it, or -1."""
        index = np.full(len(self._is_particle), -1)
        index[spans.first] = np.arange(len(spans.first))
        return index

    @cached_property
    def _noun_starting(self) -> Indexes:
        return self._starting(self.nouns)

    @cached_property
    def _verb_starting(self) -> Indexes:
        return self._starting(self.verbs)

    @cached_property
    def _te(self) -> Marks:
        return self.phrases.spelled("て")

    @cached_property
    def heads(self) -> Spans:
        return self.phrases.heads(self.nouns, two_characters=self._strict)

    @cached_property
    def _genitives(self) -> tuple[Indexes, Indexes]:
        left, right = self._joined(self._particle("の"), self._noun_starting)
        if not self._strict:
            return left, right
        is_grammar = self._grammar.surface(self.nouns.last, _GRAMMATICAL_WITH_NO)
        kept = ~is_grammar[left] & ~is_grammar[right]
        return left[kept], right[kept]

    @cached_property
    def _linking(self) -> Marks:
        """A continuative form, alone or with て or まして, and with no auxiliary to make a predicate."""
        auxiliary = self.phrases.has(Role.AUXILIARY | Role.HELPING_VERB)
        polite = self.phrases.spelled("まし") & after(self._te)
        predicate = (after(auxiliary) & ~after(polite)) | (after(self._te) & after(auxiliary, 2))
        return self.phrases.has(Role.CONTINUATIVE) & ~predicate
