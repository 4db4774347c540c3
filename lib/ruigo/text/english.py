"""English words and their parts of speech, in bulk.

The method is that of Brill's tagger, with fixed rules in place of learned ones:

1. `_tag_alone` tags each distinct word by TextBlob's lexicon, which gives its commonest Penn Treebank tag,
   or else by its ending. A word that may be a noun or a verb gets a provisional tag.
2. `_repaired` settles those by the tags on either side, for all tokens at once.

A tag is one ASCII character, so tags add up to the sets that `has_tag` takes: NOUN + VERB.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

NOUN = "N"
ADJECTIVE = "A"
VERB = "V"
PARTICIPLE = "P"  # a past participle or a past tense
ADVERB = "R"
NUMBER = "D"
DETERMINER = "d"
BEFORE_VERB = "b"  # to, a modal or a subject pronoun
AUXILIARY = "x"  # a form of be or have
OF = "o"
FUNCTION = "f"  # any other function word
HYPHEN = "-"  # within a word
MARK = ","  # any other punctuation
STOP = "."  # the end of a sentence
END = "$"  # the end of a record
# The provisional tags.
_NOUN_OR_VERB = "n"  # listed as a noun, but with a verb's forms
_MOSTLY_VERB = "v"  # listed as a verb, but with a noun's forms
_GERUND = "g"

_LETTER = "A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f"
# A word keeps the punctuation of a name: C++, C#, .NET, Node.js, X.Org, I/O, O'Reilly, UTF-8, Pdo::query.
WORD = (
    rf"(?:(?<![{_LETTER}_.)])\.(?=[A-Za-z]{{2}}))?_*[{_LETTER}][{_LETTER}_]*"
    rf"(?:(?:\.(?![A-Z][a-z])|::|['’](?!s\b)|(?<=[A-Za-z])-(?=[0-9])"
    rf"|(?<=\b[A-Z])(?:\.|[/&](?=[A-Z]\b)))[{_LETTER}_]+)*"
    rf"(?:(?:\+\+|#)(?![A-Za-z])[0-9]*|(?<=[A-Z])\+(?![{_LETTER}]))?"
)
WORD_BREAK = re.compile("[ -]")  # between the words of a term
_TOKEN = re.compile(rf"{WORD}|(?<=\w)-(?=\w)|(?<= )- |['’]s\b|(?<!e\.g)(?<!i\.e)[.!?](?= )|[^ .!?-]")

_LISTED_HERE = {
    DETERMINER: "a an the this these those its their your our his her my each every any some another no",
    BEFORE_VERB: "to can cannot could may might must shall should will would do does did don't doesn't "
    "didn't won't can't not you we they it he she who which please also",
    AUXILIARY: "is are was were be been being am has have had having isn't aren't",
    OF: "of",
    ADJECTIVE: "fast forward backward upstream downstream early",  # the lexicon has them as adverbs
    FUNCTION: "that such via using etc e.g i.e vs other more most many much same several how there than",
}
_OWN_TAGS = {word: tag for tag, words in _LISTED_HERE.items() for word in words.split()}
# By the first two letters of a Penn tag. Those left out, other than verbs, are function words.
_OPEN = {"NN": NOUN, "FW": NOUN, "UH": NOUN, "SY": NOUN, "JJ": ADJECTIVE, "RB": ADVERB, "CD": NUMBER}


@dataclass(frozen=True)
class Tagged:
    """Records as one run of indexes into `words`, with END after each record."""

    words: list[str]
    ids: NDArray[np.int32]
    tags: NDArray[np.uint8]


def tag(records: Sequence[str]) -> Tagged:
    """The records must be normalised."""
    tokens = pa.array(_TOKEN.findall("\n".join([*records, ""])), pa.string()).dictionary_encode()
    words, ids = tokens.dictionary.to_pylist(), tokens.indices.to_numpy()
    tags = np.array([ord(_tag_alone(word)) for word in words], np.uint8)[ids]
    return Tagged(words, ids, _repaired(tags))


def may_be_noun(word: str) -> bool:
    """Or an adjective: false for a word that is only a verb, a participle, an adverb or grammar."""
    return _tag_alone(word) in NOUN + ADJECTIVE + NUMBER + _NOUN_OR_VERB + _MOSTLY_VERB + _GERUND


def is_noun(word: str) -> bool:
    """Whether it is mostly one. Of the words that the lexicon lacks, the ending tells: isometric."""
    if word.endswith(("ic", "ly")) and word.lower() not in lexicon():
        return False
    return _tag_alone(word) in NOUN + _NOUN_OR_VERB + _GERUND


def is_content_word(word: str) -> bool:
    return _tag_alone(word) not in DETERMINER + BEFORE_VERB + AUXILIARY + OF + FUNCTION


def is_participle(word: str) -> bool:
    return _tag_alone(word) == PARTICIPLE


def has_tag(tags: NDArray[np.uint8], wanted: str) -> NDArray[np.bool_]:
    table = np.zeros(128, np.bool_)
    table[list(wanted.encode())] = True
    return table[tags]


def _repaired(tags: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Titles have few verbs, so a word that can be a noun is one unless its neighbours say otherwise."""
    before, after = np.roll(tags, 1), np.roll(tags, -1)
    has_object, in_phrase = has_tag(after, DETERMINER), has_tag(before, DETERMINER + ADJECTIVE + OF + HYPHEN)
    ends_compound = has_tag(before, NOUN + _NOUN_OR_VERB) & has_tag(after, END + OF)
    either, gerund = has_tag(tags, _NOUN_OR_VERB + _MOSTLY_VERB), has_tag(tags, _GERUND)
    verb = either & ~in_phrase & (has_object | has_tag(before, BEFORE_VERB))
    verb |= gerund & ~in_phrase & (has_object | has_tag(before, AUXILIARY))
    verb |= has_tag(tags, PARTICIPLE) & (has_object | has_tag(before, AUXILIARY))
    noun = either | gerund | (has_tag(tags, VERB) & ~has_object & (in_phrase | ends_compound))
    # A sentence that opens with a likely verb is a command: "Convert images".
    opens = has_tag(before, END + STOP) & has_tag(after, NOUN + ADJECTIVE + PARTICIPLE + _NOUN_OR_VERB)
    verb |= opens & has_tag(tags, _MOSTLY_VERB)
    # Hyphens make any word part of a term: built-in, part-of-speech.
    hyphenated = has_tag(before, HYPHEN) | has_tag(after, HYPHEN)
    noun |= hyphenated & has_tag(tags, FUNCTION + DETERMINER + BEFORE_VERB + OF + ADVERB + VERB)
    return np.where(verb, ord(VERB), np.where(noun, ord(NOUN), tags)).astype(np.uint8)


@lru_cache(400_000)
def _tag_alone(word: str) -> str:
    lower = word.lower().replace("’", "'")
    if not re.match(WORD, word):
        return {"\n": END, "-": HYPHEN, ".": STOP, "!": STOP, "?": STOP}.get(word, MARK)
    if not any(map(str.isalpha, word)):
        return NUMBER
    known = lexicon()
    listed = known.get(lower, "")
    # In capitals, a function word is more likely an acronym: IT, WHO.
    if lower in _OWN_TAGS and (len(word) == 1 or not word.isupper() or lower in ("of", "the", "to")):
        return _OWN_TAGS[lower]
    if listed in ("VBN", "VBD") or (not listed and re.fullmatch("[a-z]{3,}[^e]ed", lower)):
        return PARTICIPLE
    if listed == "VBG" or (not listed and re.fullmatch("[a-z]{3,}ing", lower)):
        return _GERUND
    if not listed or (word.isupper() and listed[:2] not in ("IN", "CC")):
        return ADJECTIVE if re.fullmatch("[a-z]{3,}(able|ical|less|ous)", lower) else NOUN
    if listed[:2] not in ("NN", "VB"):
        return _OPEN.get(listed[:2], FUNCTION)
    # The lexicon gives one tag a spelling, so the word's other forms tell what else it can be.
    base = lower.removesuffix("s") if listed in ("NNS", "VBZ") else lower
    if listed[:2] == "VB":
        return _MOSTLY_VERB if any(known.get(base + end, "")[:2] == "NN" for end in ("", "s")) else VERB
    past = (base.removesuffix("e") + "ed", base + base[-1:] + "ed", base.removesuffix("e") + "ing")
    return _NOUN_OR_VERB if any(known.get(form, "")[:2] == "VB" for form in past) else NOUN


@cache
def lexicon() -> dict[str, str]:
    """Read as a file, since importing TextBlob loads all of NLTK into every worker."""
    package = find_spec("textblob")
    assert package and package.origin
    text = (Path(package.origin).parent / "en" / "en-lexicon.txt").read_text(encoding="utf-8")
    return dict(re.findall(r"^([A-Za-z][a-z']*) (\S+)", text, re.MULTILINE))
