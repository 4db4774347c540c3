"""All that is known of the candidate pairs, for the rules that judge them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ruigo.nouns.lexicon.spellings import noun_tokens
from ruigo.nouns.synonyms.forms import Tokens, difference, stands_alone
from ruigo.nouns.synonyms.mentions import Mentions, cuts
from ruigo.nouns.synonyms.near import Near
from ruigo.nouns.synonyms.pairs import Pair, Synonym, unordered
from ruigo.text.japanese import Analyser

# Set by hand. Even true synonyms meet in a series now and then: once in so many triples of the rarer...
_TRIPLES_PER_STRAY_SERIES = 1000
_GLOSSES_PER_STRAY_SERIES = 5  # ...or once for so many glosses
_TRIPLES_PER_GLOSS = 100  # a word that is glossed less often has a life of its own: 中華民国(中国)
_SHARED_CONTEXTS = 0.1  # a cosine; a place in a list may be owed to the gloss itself
_CUT_SHARE = 0.1  # a noun with this many cuts for each of its triples is taken for a piece of a longer one
_NO_MENTIONS = Mentions()


class Evidence:
    def __init__(
        self,
        mentions: Mapping[Pair, Mentions],
        near: Mapping[Pair, Near],
        frequencies: Mapping[str, int],
        analyser: Analyser,
    ) -> None:
        self.mentions, self.near = mentions, near
        self._frequencies, self._analyser = frequencies, analyser
        self._cuts = cuts(mentions)
        self._contrasts = Counter(difference(*pair) for pair, each in mentions.items() if each.series)
        self.tokens: dict[str, Tokens] = {}

    def analyse(self, pairs: Iterable[Iterable[str]]) -> None:
        """Fills `tokens` for these pairs' words, which is quickest in bulk."""
        if texts := sorted({text for pair in pairs for text in pair} - self.tokens.keys()):
            self.tokens.update(zip(texts, noun_tokens(texts, self._analyser), strict=True))

    def frequency(self, *texts: str) -> int:
        """Of the rarest."""
        return min(self._frequencies.get(text, 0) for text in texts)

    def counts(self, one: str, other: str) -> Mentions:
        return self.mentions.get(unordered(one, other), _NO_MENTIONS)

    def are_coordinated(self, one: str, other: str, *, by_commas: bool = False) -> bool:
        counts = self.counts(one, other)
        series = counts.series + by_commas * counts.commas
        if series * _GLOSSES_PER_STRAY_SERIES <= counts.brackets:
            return False
        return series * _TRIPLES_PER_STRAY_SERIES > self.frequency(one, other)

    def is_usual_sense(self, one: str, other: str, glosses: float) -> bool:
        """Whether so many glosses tell what both words mostly mean, or their contexts do."""
        commoner = max(self.frequency(one), self.frequency(other))
        near = self.near.get(unordered(one, other))
        return commoner <= _TRIPLES_PER_GLOSS * glosses or (
            near is not None and near.contexts >= _SHARED_CONTEXTS
        )

    def differ_by_a_contrast(self, one: str, other: str) -> bool:
        """As 年上 and 年下 do, if the text has 上段と下段 or the word 上下."""
        parts = difference(one, other)
        are_characters = len(parts[0]) == len(parts[1]) == 1
        make_word = any(self._frequencies.get(x + y) for x, y in (parts, parts[::-1]))
        return (are_characters and make_word) or self._contrasts[parts] > bool(self.counts(one, other).series)

    def is_cut(self, text: str) -> bool:
        return self._cuts.get(text, 0) > _CUT_SHARE * self.frequency(text)

    def stand_alone(self, *texts: str) -> bool:
        return all(stands_alone(self.tokens[text]) for text in texts)

    def commoner_first(self, pair: Pair) -> Pair:
        return pair if self.frequency(pair[0]) >= self.frequency(pair[1]) else (pair[1], pair[0])

    def synonym(self, first: str, second: str, kind: str, is_sure: object, strength: float) -> Synonym:
        counts, near = self.counts(first, second), self.near.get(unordered(first, second))
        notes = "; ".join([*counts.describe(), *(near.describe() if near else [])])
        # A long name is no word of the run, and is known only from its glosses.
        frequency = max(self.frequency(first, second), counts.forward, counts.backward, counts.so_called, 1)
        return Synonym(first, second, kind, bool(is_sure), notes, round(strength, 3), frequency)
