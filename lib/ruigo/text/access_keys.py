"""Access keys, the underlined letters of menus: _Save (GTK), &Save (Qt, Windows) and ~Save (LibreOffice).

Code uses the same marks, so each side of a pair is evidence about the other. A doubtful mark stays.
"""

import re
from unicodedata import normalize

from ruigo.text.english import lexicon

_LABEL_WORDS = 8  # the most in a text that is taken for a label though the Japanese appends no key
_SMALL_WORDS = {"all", "as", "at", "by", "for", "from", "in", "of", "on", "to", "up", "with"}  # name no code
# As Japanese has a key: (_S).
_APPENDED = re.compile(r" ?[(（]([_&~＿＆～](?![_&~])[!-~Ａ-Ｚａ-ｚ０-９])[)）]")
_ENDING = re.compile(r"[ .…:：]*$")  # what may follow the last word of a label
_BARE = re.compile(rf" ?[(（]([A-Z0-9])[)）](?={_ENDING.pattern})")  # an appended key without its mark
# A word with one single mark in it, as its head, the mark and its tail. Not $_GET, &nbsp; or _exit().
_MARKED = re.compile(
    r"(?:(?<![\w&~$])|(?<=__|&&|~~))((?:[A-Za-z0-9][A-Za-z0-9']*+)?)([_&~])([A-Za-z0-9]++|[^\w\s&~]$)"
    r"(?!_(?!_)|&(?!&)|~(?!~)|;|\(\))",
    re.ASCII,
)
_WORD = re.compile(r"[\w&~]+", re.ASCII)  # with its marks
_DOUBLED = re.compile(r"(__[a-z]\w*?__)|([_&~])\2", re.ASCII)  # passes over names such as __init__
_NOT_LABEL = re.compile(r"\w\(|[=\\$`{\[]|[a-z]\.[a-z]|(?<!\.)\.$")  # signs of code, or a sentence's end
_VOWEL = re.compile("[aeiouy]", re.IGNORECASE)
_Word = re.Match[str]  # of _MARKED


def without_access_keys(ja: str, en: str) -> tuple[str, str]:
    if not ("_" in en or "&" in en or "~" in en or "_" in ja or "&" in ja or "~" in ja):
        return ja, en
    if appended := _appended_key(ja, en):
        ja, key = _cut(ja, appended), normalize("NFKC", appended[1])
        mark, words = key[0], _keys_beside(key, _uncopied(en, ja))
    else:
        bare, is_label = _BARE.search(ja), _is_label(en)
        if not (bare or is_label) or len(words := _uncopied(en, ja)) != 1:
            return ja, en
        if bare and _marks_letter(words[0], bare[1]):
            ja = _cut(ja, bare)
        elif is_label and (plain := _japanese_without_key(ja, words[0])):
            ja = plain
        else:
            return ja, en
        mark = words[0][2]
    for word in reversed(words):
        en = _cut(en, word, 2)
    return _undoubled(ja, mark), _undoubled(en, mark)


def without_copied_key(ja: str, en: str) -> tuple[str, str]:
    """For a file that is known to have keys: _Web is one in a label, though both sides have it."""
    words = list(_MARKED.finditer(en)) if "_" in en or "&" in en or "~" in en else []
    if len(words) != 1 or words[0][1] or not (words[0][3][0].isupper() and _is_label(en)):
        return ja, en
    marked, plain = words[0][0], words[0][3]
    return (ja.replace(marked, plain), en.replace(marked, plain)) if _holds(ja, marked) else (ja, en)


def _appended_key(ja: str, en: str) -> re.Match[str] | None:
    for found in _APPENDED.finditer(ja):
        key = normalize("NFKC", found[1])
        # (&x) may be an address and (~5) a rough number, which English gives without the brackets.
        is_code = _holds(en, key) if key[1].islower() else key[0] == "~" and not _is_label(en)
        is_keyed = key.lower() in en.lower() or (key[0] in en and _ENDING.match(ja, found.end()))
        if f"({key})" not in en and (key[1].isupper() or (is_keyed and not is_code)):
            return found
    return None


def _uncopied(en: str, ja: str) -> list[_Word]:
    return [word for word in _MARKED.finditer(en) if not _holds(ja, word[0])]


def _keys_beside(key: str, words: list[_Word]) -> list[_Word]:
    """The English keys of a label whose Japanese appended `key`, which need not have the same letter."""
    marked = [word for word in words if word[2] == key[0]]
    same = [word for word in marked if word[3][0].lower() == key[1].lower()]
    likeliest = max(
        same or (word for word in marked if not _is_name(word)), key=_looks_like_key, default=None
    )
    return [word for word in marked or words if word is likeliest or _looks_like_key(word)]


def _marks_letter(word: _Word, letter: str) -> bool:
    is_subscript = word[1] and word[3] == letter  # Data_B, R&D
    return word[3][0].upper() == letter and not is_subscript and f"({letter})" not in word.string


def _japanese_without_key(ja: str, word: _Word) -> str | None:
    """None unless `word` holds a key, which the Japanese either left out or put in a word of its own."""
    head, mark, tail = word.groups()
    if mark not in ja.replace(2 * mark, ""):
        is_plain_there = not head and tail.isalpha() and tail.isupper() and _holds(ja, tail)  # _OK and OK
        return ja if is_plain_there or _looks_like_key(word) else None
    for own in _MARKED.finditer(ja):
        if own[0].startswith(mark + tail[0]) and (
            _looks_like_key(word) or (mark != "~" and tail.isdecimal())
        ):
            return _cut(ja, own, 2)
    return None


def _looks_like_key(word: _Word) -> bool:
    """By the English alone."""
    head, mark, tail = word.groups()
    if not head and tail.islower():  # like _exit and ~user, so the label must show that it is one
        return word.start() > 0 and (tail in _SMALL_WORDS or word.string.endswith((":", "...", "…")))
    if not head:
        return mark != "~" if tail.isdecimal() else tail.isalpha() and tail.istitle()
    if not (tail.isalpha() and tail.islower()):
        return False
    known = lexicon()
    if (head + tail).lower() in known:
        return word.string[0].isupper()
    # The lexicon lacks Dialog and Opacity. A name is made of words or abbreviations: Start_date, Pg_ctl.
    if any(len(part) > 2 and (part in known or part.lower() in known) for part in (head, tail)):
        return False
    return head.istitle() and len(tail) > 1 and (len(head) == 1 or bool(_VOWEL.search(head)))


def _is_name(word: _Word) -> bool:
    """Such as R&D, LC_ALL or file_name."""
    head, _, tail = word.groups()
    return bool(head) and (word[0].isupper() or (head.islower() and (head + tail) not in lexicon()))


def _is_label(en: str) -> bool:
    return en.count(" ") < _LABEL_WORDS and not en[:1].islower() and not _NOT_LABEL.search(en)


def _holds(text: str, word: str) -> bool:
    return word in text and word in _WORD.findall(text)


def _cut(text: str, found: re.Match[str], group: int = 0) -> str:
    return (text[: found.start(group)] + text[found.end(group) :]).strip()


def _undoubled(text: str, mark: str) -> str:
    return _DOUBLED.sub(lambda found: mark if found[2] == mark else found[0], text)
