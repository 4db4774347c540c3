"""The verbs and adjectives of a run, with their spellings and voices met.

Spellings are one word if they have one UniDic lemma, and are its kana or have its kanji: かける and 掛ける,
行う and 行なう. A lemma gathers more than that, so 帰る stays apart from 返る.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pyarrow as pa

from ruigo.nouns.lexicon.finding import lemma_of
from ruigo.nouns.lexicon.spellings import ONE_KANJI, has_kanji_of, key_part, lemma_key
from ruigo.nouns.triples.names import ADJECTIVE, PARTICLES, PREDICATE_ADJECTIVE, VERB
from ruigo.text.characters import hiragana
from ruigo.text.japanese import Analyser, Word

# The relations whose contexts are predicates, and of which kind.
KIND_OF_RELATION = dict.fromkeys([*PARTICLES, "verb"], VERB) | dict.fromkeys(
    ["adjective", PREDICATE_ADJECTIVE], ADJECTIVE
)
_TEXTS = pa.list_(pa.string())
_SCHEMA = pa.schema(
    {
        "id": pa.int32(),
        "word": pa.string(),
        "kind": pa.string(),
        "reading": pa.string(),
        "lemma": pa.string(),
        "frequency": pa.int64(),
        "triples": pa.int64(),
        "takes_na": pa.bool_(),
        "spellings": _TEXTS,
        "forms": _TEXTS,  # as the triples have them: 飲まれる, のまれる
        "contexts": _TEXTS,  # for each form, the one that stands for its voice
        "voices": _TEXTS,
    }
)
_INFLECTING = ("接続助詞", "非自立可能")  # with the auxiliaries, what may follow a predicate: て, いる


class Key(NamedTuple):
    lemma: str  # shared by the spellings of one word
    reading: str
    family: str = ""  # UniDic's lemma, which 飲む shares with 呑む


class Form(NamedTuple):
    """What a context of the triples is."""

    plain: str
    voice: str
    triples: int


def predicate_keys(texts: Iterable[str], analyser: Analyser) -> dict[str, Key]:
    """Of dictionary forms. Before こと, MeCab does not take かえる for a frog."""
    keys = {text: Key(text, text) for text in texts}
    for text, (*tokens, last) in zip(
        keys, analyser.tokens([f"{text}こと" for text in keys]).records(), strict=True
    ):
        if last.surface == "こと":
            lemma = " ".join([_key(token, follows=at > 0) for at, token in enumerate(tokens)])
            reading = hiragana("".join([token.reading or token.surface for token in tokens]))
            keys[text] = Key(lemma, reading, lemma_of(tokens))
    return keys


def homophones(keys: Mapping[str, Key], counts: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Each spelling in hiragana with each in kanji that reads so, unless all are of its own family."""
    by_reading: dict[str, list[str]] = defaultdict(list)
    for text in sorted(keys.keys() & counts.keys()):
        if ONE_KANJI.search(text):
            by_reading[keys[text].reading].append(text)
    for kana, others in by_reading.items():
        if (
            kana in keys
            and kana in counts
            and any(keys[other].family != keys[kana].family for other in others)
        ):
            yield from ((kana, other) for other in others)


def dictionary_form(text: str, analyser: Analyser) -> str | None:
    """Of an inflected verb or adjective that is the whole text: 飲みました, 発表した, 高かった, 静かな."""
    tokens = analyser.words(text)
    for at, token in enumerate(tokens):
        stem = "".join([each.surface for each in tokens[:at]])
        if token.pos[0] in ("助詞", "助動詞"):
            return stem if at == len(tokens) - 1 and token.lemma == "だ" else None
        if token.pos[0] in ("動詞", "形容詞"):
            is_whole = all(each.pos[0] == "助動詞" or each.pos[1] in _INFLECTING for each in tokens[at + 1 :])
            return stem + token.base if is_whole else None
    return None


def _key(token: Word, *, follows: bool) -> str:
    if token.form == "*":
        return " ".join(key_part(token, follows))
    return lemma_key(token) if token.reading and has_kanji_of(token.surface, token.lemma) else token.surface


def predicate_rows(
    kind: str,
    forms: Mapping[str, Form],
    frequencies: Mapping[str, int],
    keys: Mapping[str, Key],
    taking_na: Collection[str],
) -> list[dict[str, Any]]:
    """`forms` are by context, and the others by plain spelling."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for text in sorted(keys, key=lambda text: (-frequencies.get(text, 0), text)):
        spellings[keys[text].lemma].append(text)
    triples: dict[str, Counter[str]] = defaultdict(Counter)
    for form in sorted(forms):
        triples[keys[forms[form].plain].lemma][form] = forms[form].triples
    rows = []
    for key, counts in triples.items():
        texts, word = [form for form, _ in counts.most_common()], spellings[key][0]
        # MeCab may take the stem of 悪い for an adjective with な, whose frequency is that of the noun 悪.
        alike = [text for text in spellings[key] if (text in taking_na) == (word in taking_na)]
        voices = [forms[form].voice for form in texts]
        shown = dict(zip(voices[::-1], texts[::-1], strict=True)) | {"": word}
        rows.append(
            {
                "word": word,
                "kind": kind,
                "reading": keys[word].reading,
                "lemma": key,
                "frequency": max(1, sum(frequencies.get(text, 0) for text in alike)),
                "triples": counts.total(),
                "takes_na": word in taking_na,
                "spellings": spellings[key],
                "forms": texts,
                "contexts": [shown[voice] for voice in voices],
                "voices": voices,
            }
        )
    return rows


def predicate_table(rows: Sequence[dict[str, Any]]) -> pa.Table:
    """Those in the most triples come first."""
    ordered = sorted(rows, key=lambda row: (-row["triples"], row["word"], row["kind"]))
    return pa.Table.from_pylist([{"id": at, **row} for at, row in enumerate(ordered)], _SCHEMA)
