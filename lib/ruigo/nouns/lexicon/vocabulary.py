"""The words of a run: the thesaurus's nouns and the corpus's commonest, with their spelling variants met."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import pyarrow as pa

from ruigo.nouns.lexicon.finding import SUFFIX_MARK, Lexicon
from ruigo.nouns.lexicon.spellings import KANA, Spelling, spellings_of
from ruigo.nouns.lexicon.thesaurus import IDS, NounThesaurus
from ruigo.text.japanese import Analyser
from ruigo.text.scripts import HIRAGANA
from ruigo.text.variants import japanese_keys

_SCHEMA = pa.schema(
    {
        "id": pa.int32(),
        "word": pa.string(),
        "reading": pa.string(),
        "lemma": pa.string(),
        "frequency": pa.int64(),
        "spellings": pa.list_(pa.string()),
        "spelling_counts": pa.list_(pa.int64()),
        "listed": pa.bool_(),
        "classes_of": pa.int32(),
        "classes": IDS,
        "name": pa.string(),
        "triples": pa.int64(),
    }
)
_COPIED = ("word", "reading", "lemma", "frequency", "spellings", "spelling_counts", "listed", "triples")
# The thesaurus's spelling is the headword unless the corpus has another more than so many times as often.
_MUCH_COMMONER = 3
_OUTLINE_KANA = 3  # fewer are too often different words: ビル, ヴィル
_OKURIGANA = re.compile(f"[{HIRAGANA}]")


@dataclass(slots=True, eq=False)
class _Row:
    first: Spelling  # the commonest that the thesaurus lists, or else the commonest
    reading: str | None
    lemma: str | None  # the key of its spellings, held by just one of the words that share it
    classes: Sequence[int]
    listed: bool
    counts: dict[str, int]  # occurrences, by spelling
    triples: int = 0
    lender: "_Row | None" = None

    @property
    def word(self) -> str:
        commonest = self.first.text if len(self.counts) == 1 else self.spellings[0]
        is_outdone = (
            self.counts[commonest] > (_MUCH_COMMONER if self.listed else 1) * self.counts[self.first.text]
        )
        return commonest if is_outdone else self.first.text

    @property
    def frequency(self) -> int:
        return sum(self.counts.values())

    @property
    def spellings(self) -> list[str]:
        """The commonest first. A listed one that the corpus lacks is among them only beside another."""
        if len(self.counts) == 1:
            return [text for text, count in self.counts.items() if count]
        return sorted(self.counts, key=lambda text: (-self.counts[text], text))

    @property
    def spelling_counts(self) -> list[int]:
        return [self.counts[text] for text in self.spellings]


class _Vocabulary:
    """Gathers spellings into words. Of two that could hold a key, the first added does."""

    def __init__(
        self,
        triples: Mapping[str, int],
        frequencies: Mapping[str, int],
        thesaurus: NounThesaurus,
        texts: Sequence[str],
    ) -> None:
        self.rows: list[_Row] = []
        self._triples, self._frequencies, self._thesaurus = triples, frequencies, thesaurus
        self._outlines = dict(zip(texts, japanese_keys(texts), strict=True))
        self._by_key: dict[str, _Row] = {}
        self._by_outline: dict[str, _Row] = {}

    def add_listed(self, spelling: Spelling) -> None:
        """What the thesaurus lists apart stays apart, unless only okurigana or a long vowel differs."""
        classes, reading = self._thesaurus.classes[spelling.text], None
        if not spelling.text.startswith(SUFFIX_MARK):
            reading = self._thesaurus.readings.get(spelling.text) or spelling.reading
        row = self._alike(spelling, reading)
        if row and (KANA.fullmatch(spelling.text) or row.reading == reading):
            row.classes = sorted({*row.classes, *classes})
            self.join(row, spelling)
        else:
            self._start(spelling, reading, classes)

    def add(self, spelling: Spelling) -> None:
        row = self._by_key.get(spelling.key)
        if row and KANA.fullmatch(spelling.text) and (row.listed or not KANA.fullmatch(row.first.text)):
            row = None  # the lexicon has refused it
        if row := row or self._alike(spelling, spelling.reading):
            self.join(row, spelling)
        else:
            self._start(spelling, spelling.reading, ())

    def join(self, row: _Row, spelling: Spelling) -> None:
        row.counts[spelling.text] = self._frequencies.get(spelling.text, 0)
        row.triples += self._triples.get(spelling.text, 0)
        if not spelling.text.startswith(SUFFIX_MARK):
            self._by_key.setdefault(spelling.key, row)
            if outline := self._outline(spelling):
                self._by_outline.setdefault(outline, row)

    def _start(self, spelling: Spelling, reading: str | None, classes: Sequence[int]) -> None:
        row = _Row(spelling, reading, None, classes, bool(classes), {})
        self.rows.append(row)
        self.join(row, spelling)
        if self._by_key.get(spelling.key) is row:
            row.lemma = spelling.key

    def _outline(self, spelling: Spelling) -> str:
        """Less okurigana and long vowels; empty where those tell names apart, or where only case differs."""
        outline = self._outlines[spelling.text]
        is_short_kana = len(outline) < _OUTLINE_KANA and KANA.fullmatch(outline)
        return "" if spelling.is_name or outline.isascii() or is_short_kana else outline

    def _alike(self, spelling: Spelling, reading: str | None) -> _Row | None:
        """The word from which a spelling differs only in okurigana or a long vowel."""
        row = self._by_outline.get(self._outline(spelling))
        if row is None:
            return None
        if KANA.fullmatch(spelling.text):  # ドラマー is not ドラマ
            lemmas = {each.tokens[0].lemma for each in (row.first, spelling) if each.is_known_word}
            return row if len(lemmas) < 2 else None
        sides = (row.first.text, row.reading), (spelling.text, reading)
        (short, sound), (long, _) = sorted(sides, key=lambda side: len(side[0]))
        # Okurigana may be left out but not changed (進め方, 進み方), and are still read (見方, 見え方).
        fewer, more = (Counter(_OKURIGANA.findall(text)) for text in (short, long))
        return row if not fewer - more and (not sound or set(more - fewer) <= set(sound[1:])) else None


def word_table(
    triples: Mapping[str, int], frequencies: Mapping[str, int], thesaurus: NounThesaurus, analyser: Analyser
) -> pa.Table:
    """One row a word, by falling triples. One that is not listed borrows the classes of one that is."""
    texts = sorted({*triples, *thesaurus.classes}, key=lambda text: (-triples.get(text, 0), text))
    vocabulary = _Vocabulary(triples, frequencies, thesaurus, texts)
    spellings = spellings_of(texts, analyser)
    for spelling in spellings:
        if spelling.text in thesaurus.classes:
            vocabulary.add_listed(spelling)
    unlisted = [each for each in spellings if each.text not in thesaurus.classes]
    for spelling in unlisted:
        if not KANA.fullmatch(spelling.text):
            vocabulary.add(spelling)
    # Kana come last, when every word that they could be is known.
    rows = vocabulary.rows
    lexicon = _lexicon(list(rows), analyser)
    for spelling in (each for each in unlisted if KANA.fullmatch(each.text)):
        if match := lexicon.same_word(spelling):
            vocabulary.join(rows[match.id], spelling)
        else:
            vocabulary.add(spelling)
    _lend_classes(rows, analyser)
    return _table(sorted(rows, key=lambda row: (-row.triples, row.word)))


def _lend_classes(rows: Sequence[_Row], analyser: Analyser) -> None:
    listed = [row for row in rows if row.listed]
    lexicon = _lexicon(listed, analyser)
    for row in rows:
        if row.listed:
            row.lender = row
        elif listed and (match := lexicon.stand_in(row.first)):
            row.lender = listed[match.id]
            # Ambiguous kana have the classes of every word that they may be, and their contexts choose.
            others = lexicon.homophones(row.first)
            row.classes = sorted({node for at in (match.id, *others) for node in listed[at].classes})


def _lexicon(rows: Sequence[_Row], analyser: Analyser) -> Lexicon:
    return Lexicon([row.first.text for row in rows], _columns(rows), lambda: analyser)


def _columns(rows: Sequence[_Row]) -> Callable[[str], pa.ChunkedArray]:
    return lambda name: pa.chunked_array([[getattr(row, name) for row in rows]], _SCHEMA.field(name).type)


def _table(rows: Sequence[_Row]) -> pa.Table:
    ids = {row: at for at, row in enumerate(rows)}
    columns = {
        "id": range(len(rows)),
        **{name: _columns(rows)(name) for name in _COPIED},
        "classes_of": [ids[row.lender] if row.lender else None for row in rows],
        "classes": [row.classes for row in rows],
        "name": [row.first.name_kind for row in rows],
    }
    return pa.table(columns, schema=_SCHEMA)
