"""Where a voice changes what a particle means, the context is the derived verb: ビールが飲まれる."""

from collections.abc import Callable
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.arrays import numbered
from ruigo.nouns.triples.grammar import EASE, Grammar
from ruigo.nouns.triples.phrases import Indexes, Marks, Phrases, Spans, is_one_of
from ruigo.text.japanese import Analyser, Word

_PASSIVE, _CAUSATIVE = "れる られる", "せる させる しめる"
RARERU = "れる・られる"  # named by its form, since that may be passive, honorific or potential
_RECEIVING = "頂く 貰う 欲しい"  # after て, these make the doer a に phrase
# Causatives that the dictionary has as verbs of their own, and whose passives are common: 飲まされる.
_SHORT_CAUSATIVES = (
    "飲ます 待たす 聞かす 知らす 読ます 書かす 行かす 買わす 払わす 歌わす 持たす 働かす 泣かす 走らす "
    "立たす 負わす 背負わす 思わす 食わす 言わす 歩かす 使わす 取らす 作らす やらす"
)
# Transitive verbs that the dictionary files as potentials.
_NO_POTENTIALS = (
    "近づける",
    "近付ける",
    "休める",
    "就ける",
    "似せる",
    "欠かせる",
    "煩わせる",
    "つかえる",
    "もたれる",
)
# The last kana of a godan verb, by the kana that it becomes before せる and in the potential.
_FROM_A_ROW = dict(zip("わかがさたなばまら", "うくぐすつぬぶむる", strict=True))
_FROM_E_ROW = dict(zip("えけげせてねべめれ", "うくぐすつぬぶむる", strict=True))
_E_ROW_ENDINGS = tuple(f"{kana}る" for kana in _FROM_E_ROW)
_E_ROW_READINGS = tuple(f"{kana}ル" for kana in "エケゲセテネベメレ")
_VOICES_OF_SURU = {
    "させられる": "causative passive",
    "させる": "causative",
    "せしめる": "causative",
    "される": RARERU,
    "せられる": RARERU,
    "できる": "potential",
    "出来る": "potential",
}
# The particles whose meaning each voice changes.
_CHANGED_BY_PASSIVE = ("が", "は", "に", "から")
_CHANGED_BY_CAUSATIVE = ("が", "は", "に", "を")
_CHANGED_BY_POTENTIAL = ("が", "は")


class Voices:
    """Of verbs whose spans have no endings."""

    def __init__(self, phrases: Phrases, grammar: Grammar, verbs: Spans) -> None:
        self._phrases, self._grammar, self._verbs = phrases, grammar, verbs
        at = verbs.last
        causative = grammar.lemma(at + 1, _CAUSATIVE)
        self._is_passive = grammar.lemma(at + 1 + causative, _PASSIVE)
        self._end = at + causative + self._is_passive  # the last token of the voice
        receives = grammar.lemma(self._end + 1, "て") & grammar.lemma(self._end + 2, _RECEIVING)
        receives |= grammar.lemma(self._end + 1, "頂く")
        is_humble = causative & receives & ~grammar.lemma(self._end + 2, "欲しい")  # 説明させていただく
        self._receives = receives & ~is_humble
        self.is_causative = causative & ~is_humble
        self.is_causative |= self._is_passive & is_one_of(verbs.text, _SHORT_CAUSATIVES)
        self._is_able = grammar.lemma(at, "出来る") & (verbs.first < at)

    def hides_role(self, verb: Indexes, particle: str) -> Marks:
        """Whether the particle may mark either party: 水が飲みたい and 私が飲みたい, 先生に来てもらう."""
        grammar, following = self._grammar, self._end[verb] + 1
        if particle in _CHANGED_BY_POTENTIAL:
            is_result = grammar.lemma(following, "て") & grammar.lemma(following + 1, "有る 御座る")
            return self._receives[verb] | is_result | grammar.lemma(following, f"たい {EASE}")
        return self._receives[verb] & (particle == "に")

    def texts(self, verb: Indexes, particle: str) -> pa.Array:
        """The context that each of these verbs is for the particle."""
        phrases, verbs = self._phrases, self._verbs
        derived = self.is_causative[verb] & (particle in _CHANGED_BY_CAUSATIVE)
        derived |= self._is_passive[verb] & (particle in _CHANGED_BY_PASSIVE)
        if particle in _CHANGED_BY_POTENTIAL:
            derived |= self._is_able[verb]
            texts = verbs.text.take(verb)
        else:
            texts = self._without_potential.take(verb)
        first, end = verbs.first[verb[derived]], self._end[verb[derived]]
        stems = phrases.spans(first + self._grammar.lemma(first, "御"), end - 1).text
        endings = self._by_kind(end, _ending)
        return pc.replace_with_mask(texts, pa.array(derived), pc.binary_join_element_wise(stems, endings, ""))

    @cached_property
    def _without_potential(self) -> pa.Array:
        """本を読める has the case of 本を読む."""
        return pc.coalesce(self._by_kind(self._verbs.last, _plain_of_potential), self._verbs.text)

    def _by_kind(self, at: Indexes, text_of: Callable[[Word], str | None]) -> pa.Array:
        tokens = self._phrases.tokens
        kinds, index = numbered(tokens.ids[at])
        return pa.array([text_of(tokens.words[kind]) for kind in kinds.to_pylist()], pa.string()).take(index)


def _ending(word: Word) -> str:
    """The modern dictionary form, also of a classical auxiliary."""
    return word.lemma if word.pos[0] == "助動詞" else word.base


def _plain_of_potential(word: Word) -> str | None:
    """The dictionary files 読める under 読む, but 切れる and 見える under themselves."""
    if not word.base.endswith(_E_ROW_ENDINGS) or not word.reading:
        return None
    if word.reading.endswith(_E_ROW_READINGS) or word.base in _NO_POTENTIALS:
        return None
    return word.base[:-2] + _FROM_E_ROW[word.base[-2]]


def voice_of(context: str, analyser: Analyser) -> tuple[str, str]:
    """The plain verb of a context, and "", RARERU, "causative", "causative passive" or "potential"."""
    if context.endswith("する") or context in _NO_POTENTIALS:
        return context, ""
    for ending, voice in _VOICES_OF_SURU.items():
        if (stem := context.removesuffix(ending)) != context and _is_verbal_noun(stem, analyser):
            return f"{stem}する", voice
    # Alone, a short verb is often taken for a noun.
    words = analyser.words(f"それを{context}")[2:]
    passive = bool(words) and words[-1].lemma in _PASSIVE.split()
    words = words[: len(words) - passive]
    causative = bool(words) and words[-1].lemma in _CAUSATIVE.split()
    words = words[: len(words) - causative]
    if not words or words[-1].pos[0] != "動詞":
        return context, ""
    before, verb = "".join(word.surface for word in words[:-1]), words[-1]
    if passive and verb.base in _SHORT_CAUSATIVES.split():
        return before + verb.base[:-2] + _FROM_A_ROW[verb.base[-2]], "causative passive"
    if causative:
        return before + verb.base, "causative passive" if passive else "causative"
    if passive:
        return before + verb.base, RARERU
    plain = _plain_of_potential(verb)
    return (before + plain, "potential") if plain else (context, "")


def _is_verbal_noun(stem: str, analyser: Analyser) -> bool:
    """Whether it takes する: 発表, but not the 示 of 示される."""
    words = analyser.words(f"{stem}する")
    return len(stem) > 1 and words[-1].surface == "する" and words[-2].pos[2].startswith("サ変")
