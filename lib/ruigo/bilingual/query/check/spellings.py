"""One word that was spelled in several ways: フィルター and フィルタ, "plug-in" and "plugin"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc
from scipy.cluster.hierarchy import DisjointSet

from ruigo.bilingual.query.check.drafts import SPELLING, Draft, by_count
from ruigo.bilingual.query.check.renderings import Renderings
from ruigo.bilingual.query.occurrences import Use, uses_of
from ruigo.bilingual.units.content_words import VERBAL
from ruigo.bilingual.units.side import LOANWORD, Side
from ruigo.store.run import Run
from ruigo.text.english import ADJECTIVE, ADVERB, NOUN
from ruigo.text.scripts import KANJI
from ruigo.text.variants import japanese_keys, singular_terms

# How sure a finding is. Set by hand.
_SAME_KEY = 0.95  # a long vowel or okurigana
_SAME_LEMMA = 0.8  # by the dictionary, which also joins words that only sound alike: 形, 型
_SPACING = 0.6  # a real difference, but the least worth fixing

_UNINFLECTED = NOUN + VERBAL + ADJECTIVE + ADVERB
# One kanji has many readings, and two kana are many words.
_TELLING = f"^[^ -~]{{3,}}$|^[{KANJI}][^ -~]$|^[^ -~][{KANJI}]$"
_LENGTH_MARKS = re.compile("[ーッンウイ]")  # in which a loanword's spellings differ; ガラス is not グラス
_SEPARATOR = re.compile("[ ・-]")
_BATCH_ROWS = 20_000
Word = tuple[str, str, str]  # spelling, lemma and reading


def spelled_differently(run: Run) -> Iterator[Draft]:
    """Japanese words, wherever they stand: they need not have been aligned."""
    words = {word for _, side, used in _read(run) for word in _words(side, used)}
    groups = _spelling_groups(words)
    rows: dict[str, set[int]] = {spelling: set() for group in groups for spelling in group}
    for ids, side, used in _read(run):
        used &= np.array([spelling in rows for spelling in side.spellings], np.bool_)[side.kinds]
        for kind, row in zip(side.kinds[used].tolist(), ids[side.rows[used]].tolist(), strict=True):
            rows[side.spellings[kind]].add(row)
    for group in groups:
        variants = by_count({text: [Use(row, text, "") for row in rows[text]] for text in group})
        sureness = _SAME_KEY if len(set(japanese_keys(group))) < len(group) else _SAME_LEMMA
        yield Draft(variants[0].text, SPELLING, sureness, variants)


def joined_differently(renderings: Renderings) -> Iterator[Draft]:
    """Terms of the target language whose words are parted by a space, a dot or a hyphen, or by nothing."""
    side = renderings.target
    key = f"{side}_key"
    spellings = renderings.spellings.filter(pc.field("won") > 0)
    spellings = spellings.append_column("written", pc.utf8_lower(spellings[side]))
    ways = spellings.group_by(key).aggregate([("written", "count_distinct")])
    varied = spellings.filter(pc.field(key).isin(ways.filter(pc.field("written_count_distinct") > 1)[key]))
    pairs = set(zip(varied["ja_key"].to_pylist(), varied["en_key"].to_pylist(), strict=True))
    groups: dict[str, dict[str, dict[int, Use]]] = defaultdict(lambda: defaultdict(dict))
    for uses in uses_of(renderings.run, pairs).values():
        texts = [getattr(use, side).lower() for use in uses]
        for use, text in zip(uses, singular_terms(texts) if side == "en" else texts, strict=True):
            if side == "en" or not text.isascii():
                groups[_SEPARATOR.sub("", text)][text].setdefault(use.row, use)
    # English grammar chooses between a space and a hyphen, so one of the ways must have neither.
    split = {
        letters: ways
        for letters, ways in groups.items()
        if len(ways) > 1 and (side == "ja" or letters in ways)
    }
    for letters, forms in split.items():
        # SVG フォント名 repeats SVG フォント.
        if not any(part in split for part in _parts(letters)):
            variants = by_count({_commonest(uses, side): list(uses.values()) for uses in forms.values()})
            yield Draft(variants[0].text, SPELLING, _SPACING, variants)


def _parts(text: str) -> set[str]:
    return {text[start:stop] for stop in range(len(text) + 1) for start in range(stop)} - {text}


def _commonest(uses: dict[int, Use], side: str) -> str:
    counts = Counter(getattr(use, side) for use in uses.values())
    return min(counts, key=lambda text: (-counts[text], text))


def _read(run: Run) -> Iterator[tuple[np.ndarray, Side, np.ndarray]]:
    """Batches of rows: their ids, their Japanese words, and which of those can be compared."""
    for part in run.parts("rows"):
        for batch in part.iter_batches(_BATCH_ROWS, columns=["row", "ja_words"]):
            side = Side.unpack("ja", batch["ja_words"])
            yield batch["row"].to_numpy(), side, side.tagged(_UNINFLECTED) & side.where(_TELLING)


def _words(side: Side, used: np.ndarray) -> Iterator[Word]:
    kinds = np.unique(side.kinds[used]).tolist()
    return ((side.spellings[kind], side.lemmas[kind], side.readings[kind]) for kind in kinds)


def _spelling_groups(words: set[Word]) -> list[list[str]]:
    """Spellings belong together if they have one key, or the dictionary has them as one word."""
    ordered = sorted(words)
    spellings = [spelling for spelling, *_ in ordered]
    same = DisjointSet(spellings)
    firsts: dict[tuple[str, ...], str] = {}
    for (spelling, lemma, reading), key in zip(ordered, japanese_keys(spellings), strict=True):
        same.merge(spelling, firsts.setdefault((key,), spelling))
        if reading:
            sound = _LENGTH_MARKS.sub("", spelling) if re.match(LOANWORD, lemma) else ""
            same.merge(spelling, firsts.setdefault((lemma, reading, sound), spelling))
    return [sorted(group) for group in same.subsets() if len(group) > 1]
