"""The verbs and adjectives of a run, with their spellings and voices met.

Spellings are one word if they have one UniDic lemma, and are its kana or have its kanji: かける and 掛ける,
行う and 行なう. A lemma gathers more than that, so 帰る stays apart from 返る, and 読める from 読む.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import pyarrow as pa

from ruigo.nouns.lexicon.spellings import has_kanji_of, key_part, lemma_key
from ruigo.nouns.triples.occurrences import ADJECTIVE, VERB
from ruigo.nouns.triples.relations import PARTICLES
from ruigo.text.characters import hiragana
from ruigo.text.japanese import Analyser, Word
from ruigo.text.scripts import HIRAGANA, KATAKANA

# The relations whose contexts are predicates, and of which kind.
KIND_OF_RELATION = dict.fromkeys([*PARTICLES, "verb"], VERB) | dict.fromkeys(
    ["adjective", "が-adjective"], ADJECTIVE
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
_FINAL_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}ー]*$")


def predicate_keys(texts: Sequence[str], analyser: Analyser) -> list[tuple[str, str]]:
    """A key and a reading for each dictionary form. Before こと, MeCab does not take かえる for a frog."""
    found = []
    for text, tokens in zip(texts, analyser.tokens([f"{text}こと" for text in texts]).records(), strict=True):
        if tokens[-1].surface != "こと":
            found.append((text, text))
            continue
        keys = [_key(token, follows=at > 0) for at, token in enumerate(tokens[:-1])]
        reading = "".join(
            [token.reading if _sounds_as_lemma(token) else token.surface for token in tokens[:-1]]
        )
        found.append((" ".join(keys), hiragana(reading)))
    return found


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
    is_spelling = _sounds_as_lemma(token) and has_kanji_of(token.surface, token.lemma)
    return lemma_key(token) if is_spelling else token.surface


def _sounds_as_lemma(token: Word) -> bool:
    ending = _FINAL_KANA.search(token.surface)
    assert ending  # the pattern matches nothing too
    kana, reading = hiragana(ending[0]), hiragana(token.reading)
    return bool(reading) and (kana == reading if len(kana) == len(token.surface) else reading.endswith(kana))


def predicate_rows(
    kind: str,
    forms: Mapping[str, tuple[str, str, int]],
    frequencies: Mapping[str, int],
    keys: Mapping[str, tuple[str, str]],
) -> list[dict[str, Any]]:
    """`forms` gives each context's plain spelling, voice and triples; the other two are by plain spelling."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for text in sorted(keys, key=lambda text: (-frequencies.get(text, 0), text)):
        spellings[keys[text][0]].append(text)
    triples: dict[str, Counter[str]] = defaultdict(Counter)
    for form in sorted(forms):
        plain, _, count = forms[form]
        triples[keys[plain][0]][form] = count
    rows = []
    for key, counts in triples.items():
        texts, word = [form for form, _ in counts.most_common()], spellings[key][0]
        voices = [forms[form][1] for form in texts]
        shown = dict(zip(voices[::-1], texts[::-1], strict=True)) | {"": word}
        rows.append(
            {
                "word": word,
                "kind": kind,
                "reading": keys[word][1],
                "lemma": key,
                "frequency": max(1, sum(frequencies.get(text, 0) for text in spellings[key])),
                "triples": counts.total(),
                "spellings": spellings[key],
                "forms": texts,
                "contexts": [shown[voice] for voice in voices],
                "voices": voices,
            }
        )
    return rows


def numbered_predicates(rows: Sequence[dict[str, Any]], taking_na: Collection[str]) -> pa.Table:
    """Those in the most triples come first."""
    ordered = sorted(rows, key=lambda row: (-row["triples"], row["word"], row["kind"]))
    return pa.Table.from_pylist(
        [{"id": at, "takes_na": row["word"] in taking_na, **row} for at, row in enumerate(ordered)], _SCHEMA
    )
