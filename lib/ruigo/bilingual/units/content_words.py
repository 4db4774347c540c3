"""The first stage: each input row as its content words.

A side is stored as one string of words separated by spaces. A word is `joint tag spelling`, the first two
one character each, and a Japanese word adds `|lemma|reading`. Function words and punctuation are left out;
the joint says what stood before the word.
"""

import re
from collections.abc import Sequence
from hashlib import blake2b

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.arrays import Batches
from ruigo.text import english
from ruigo.text.characters import normalise
from ruigo.text.dictionary import Dictionary
from ruigo.text.english import ADJECTIVE, ADVERB, END, FUNCTION, HYPHEN, NOUN, NUMBER, OF, STOP, VERB, has_tag
from ruigo.text.japanese import END_OF_RECORD, LIGHT_VERBS, Word, analyser
from ruigo.text.markup import blanked
from ruigo.text.scripts import HIRAGANA

SCHEMA = (
    "file long, row long, ja string, en string, line long, unit string, source string, "
    "ja_words string, en_words string"
)

# Joints: what stood before a word. English adds HYPHEN, OF (also for の) and STOP (a new sentence).
TOUCHING = "+"
SPACE = "_"
NA = "n"  # the な of an adjective
GAP = "/"  # any other function word, or punctuation

# Tags of Japanese words, beside those of English. An い-adjective is tagged PARTICIPLE.
PREFIX = "<"
SUFFIX = ">"
NUMERAL = "K"  # in kanji
VERBAL = "S"  # a verbal noun that is used as a verb: 変換する
FOR = "Y"  # 用 or 向け
_CONTENT = (
    NOUN + ADJECTIVE + VERB + english.PARTICIPLE + ADVERB + NUMBER + PREFIX + SUFFIX + NUMERAL + VERBAL + FOR
)
# Tags that only help to tag their neighbours.
_LIGHT_VERB = "s"
_LATIN = "l"
_CASE = "c"

_LATIN_WORD = re.compile(f"({english.WORD})")
# MeCab would cut C++ and mb_strlen to pieces, so it sees these in place of each Latin word or number.
_WORD_MARK = "Q"
_NUMBER_MARK = "7"
_JAPANESE_WORD = re.compile(r"[^\W_]+(?:・[^\W_]+)*")
_JOINING = {"の": OF, "な": NA, "-": HYPHEN}
# Lemmas that are grammar when they are verbs, adjectives or written in kana.
_EMPTY_WORDS = {*"事物為様所等達", "有る", "居る", "成る", "無い", "下さる", "つく", "因る", "於く"}
_DIGEST_BITS = 56
_LENGTH_STEP = 8  # characters


def analyse_rows(batches: Batches, *, dictionary: Dictionary, examples: bool) -> Batches:
    for batch in batches:
        ja, en = ([normalise(text) for text in batch[side].to_pylist()] for side in ("ja", "en"))
        texts = [pa.array(side if examples else [None] * len(side), pa.string()) for side in (ja, en)]
        rows = pa.array(map(_row_id, ja, en), pa.int64())
        units = batch["unit"] if examples else pa.nulls(len(batch), pa.string())
        words = [japanese_words(ja, dictionary), english_words(en)]
        yield pa.record_batch(
            [batch["file"], rows, *texts, batch["line"], units, batch["source"], *words],
            ["file", "row", "ja", "en", "line", "unit", "source", "ja_words", "en_words"],
        )


def english_words(records: Sequence[str]) -> pa.Array:
    tagged = english.tag([blanked(record, " , ") for record in records])
    tags = tagged.tags
    joints = _joints(tags, np.full(len(tags), ord(SPACE)))
    return _packed(tagged.words, tagged.ids, tags, joints)


def japanese_words(records: Sequence[str], dictionary: Dictionary) -> pa.Array:
    pieces = _LATIN_WORD.split(blanked("\n".join(records), "、"))
    latin = pieces[1::2]
    is_word = np.array([any(map(str.isalpha, word)) for word in latin] + [False])
    pieces[1::2] = [_WORD_MARK if word else _NUMBER_MARK for word in is_word[:-1].tolist()]
    tokens = analyser(dictionary).tokens("".join(pieces).split("\n"))
    tags = tokens.map(lambda word: ord(_japanese_tag(word)), np.uint8)
    marks = tokens.map(
        lambda word: word.surface.count(_WORD_MARK) + word.surface.count(_NUMBER_MARK), np.int32
    )
    marked = np.flatnonzero(has_tag(tags, _LATIN))
    which = (np.cumsum(marks) - 1)[marked]
    tags[marked] = np.where(is_word[which], ord(NOUN), ord(NUMBER))
    ids = tokens.ids.copy()
    distinct = pa.array(latin, pa.string()).dictionary_encode()
    ids[marked] = len(tokens.words) + distinct.indices.to_numpy()[which]
    words = [f"{word.surface}|{word.lemma}|{word.reading}".replace(" ", "") for word in tokens.words]
    words += [f"{word}||" for word in distinct.dictionary.to_pylist()]
    # MeCab takes some nouns for verbs or adjectives: 縁取りの, 対応付け手法, 高さ.
    after = np.roll(tags, -1)
    stems = tokens.map(lambda word: word.form == "連用形-一般") & has_tag(tags, VERB)
    tags[stems & has_tag(after, OF + _CASE + NOUN + SUFFIX + FOR + END)] = ord(NOUN)
    tags[has_tag(tags, NOUN) & has_tag(after, NA)] = ord(ADJECTIVE)
    tags[has_tag(tags, english.PARTICIPLE) & has_tag(after, SUFFIX)] = ord(PREFIX)
    tags[has_tag(tags, NOUN) & has_tag(np.roll(tags, -1), _LIGHT_VERB)] = ord(VERBAL)
    tags[has_tag(tags, HYPHEN) & np.roll(tokens.map(lambda word: word.spaced), -1)] = ord(FUNCTION)
    counters = tokens.map(
        lambda word: not word.spaced and (word.pos[0] == "接尾辞" or "助数詞" in word.pos[2])
    )
    tags[counters & has_tag(np.roll(tags, 1), NUMBER)] = ord(NUMBER)
    spaces = tokens.map(lambda word: ord(SPACE if word.spaced else TOUCHING), np.uint8)
    return _packed(words, ids, tags, _joints(tags, spaces))


def _japanese_tag(word: Word) -> str:
    kind, detail = word.pos[:2]
    if word is END_OF_RECORD:
        return END
    if _WORD_MARK in word.surface or _NUMBER_MARK in word.surface:
        return _LATIN if len(word.surface) == 1 else FUNCTION
    if word.surface in _JOINING and not word.spaced:
        return _JOINING[word.surface]
    if word.surface in ("。", ".", "!", "?"):
        return STOP
    if word.surface in ("が", "を", "は", "と", "で", "や"):
        return _CASE
    if word.lemma in LIGHT_VERBS:
        return _LIGHT_VERB
    if word.lemma in _EMPTY_WORDS and (word.surface != word.lemma or kind in ("動詞", "形容詞")):
        return FUNCTION
    if not _JAPANESE_WORD.fullmatch(word.surface) or detail == "助動詞語幹":
        return FUNCTION
    if word.surface in ("用", "向け"):
        return FOR
    if kind == "接尾辞":
        return SUFFIX if detail in ("名詞的", "形状詞的") else FUNCTION
    if kind == "名詞":
        return NUMERAL if detail == "数詞" else NOUN
    if kind in ("記号", "感動詞") and not re.search(f"[{HIRAGANA}]", word.surface):
        return NOUN
    return {
        "接頭辞": PREFIX,
        "形状詞": ADJECTIVE,
        "形容詞": english.PARTICIPLE,
        "動詞": VERB,
        "副詞": ADVERB,
    }.get(kind, FUNCTION)


def _joints(tags: NDArray[np.uint8], direct: NDArray) -> NDArray[np.uint8]:
    """The joint before each token; `direct` is the one to use where a content word comes just before."""
    content, before = has_tag(tags, _CONTENT), np.roll(tags, 1)
    bridged = has_tag(before, HYPHEN + OF + NA) & np.roll(content, 2)
    joints = np.where(np.roll(content, 1), direct, np.where(bridged, before, ord(GAP))).astype(np.uint8)
    kept = np.flatnonzero(content)
    sentences = np.cumsum(has_tag(tags, STOP + END))[kept]
    joints[kept[np.diff(sentences, prepend=-1) > 0]] = ord(STOP)
    return joints


def _packed(words: list[str], ids: NDArray, tags: NDArray[np.uint8], joints: NDArray[np.uint8]) -> pa.Array:
    """A string for each record. Each distinct word, joint and tag is written once, and then copied."""
    content = has_tag(tags, _CONTENT)
    codes = pa.array(
        (ids.astype(np.int64) << 16 | joints.astype(np.int64) << 8 | tags)[content]
    ).dictionary_encode()
    written = [
        f"{code >> 8 & 255:c}{code & 255:c}{words[code >> 16]}" for code in codes.dictionary.to_pylist()
    ]
    offsets = np.append(0, np.cumsum(content)[has_tag(tags, END)]).astype(np.int32)
    return pc.binary_join(
        pa.ListArray.from_arrays(offsets, pa.array(written, pa.string()).take(codes.indices)), " "
    )


def _row_id(ja: str, en: str) -> int:
    """Its top byte is the row's length and the rest a digest, so that the least ids are the shortest rows."""
    digest = blake2b(f"{ja}\t{en}".encode(), digest_size=_DIGEST_BITS // 8).digest()
    return min(len(ja) // _LENGTH_STEP, 127) << _DIGEST_BITS | int.from_bytes(digest)
