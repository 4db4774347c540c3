"""What makes a pair usable, whichever format it came in."""

import re
from collections.abc import Iterable, Iterator

from ruigo.errors import RuigoError
from ruigo.readers.languages import has_japanese, has_latin, is_chinese, is_english, is_name
from ruigo.readers.source import Tally
from ruigo.text.access_keys import without_access_keys, without_copied_key

Pair = tuple[str, str, int | None, str | None, str | None]  # Japanese, English, line, unit, source language
EMPTY = "one side is empty"
UNTRANSLATED = "untranslated"
FUZZY = "marked fuzzy"
NO_WORDS = "one side has no words"
NOT_JAPANESE = "the Japanese side is in another language"
NOT_ENGLISH = "the English side is in another language"
_BREAK_IN_JAPANESE = re.compile(r"(?<=[^\x00-\u2fff]) *\r?\n *(?=[^\x00-\u2fff])")
_LETTER = re.compile(r"[^\W\d_]")


def usable_pairs(name: str, pairs: Iterable[Pair], limit: int, tally: Tally) -> Iterator[Pair]:
    kept = 0
    for ja, en, line, unit, source in _without_keys(_on_one_line(name, pairs, limit)):
        if fault := _fault(ja, en):
            # Translators leave English as it is, or nearly so: that is no sign of a misreading.
            is_misread = fault == NOT_ENGLISH or (fault == NOT_JAPANESE and not is_english(ja))
            tally.drop(fault, f"{ja[:38]} | {en}", unreadable=is_misread)
        elif ja:
            kept += 1
            yield ja, en, line, unit, source
    tally.require_mostly_readable(name, kept)
    if not kept:
        tally.warnings.append(f"{name} holds no Japanese-English pairs")


def _on_one_line(name: str, pairs: Iterable[Pair], limit: int) -> Iterator[Pair]:
    for ja, en, line, unit, source in pairs:
        if len(ja) > limit or len(en) > limit:
            longer = max(ja, en, key=len)
            raise RuigoError(
                f"{name} has a text of {len(longer):,} characters ({longer[:30]!r}…), past the limit of "
                f"{limit:,}; split it into sentences, or raise input.max_pair_characters"
            )
        yield one_line(ja), one_line(en), line, unit, source


def _without_keys(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """A label whose mark both sides have waits for the end, when it is known whether the file has keys."""
    doubtful: list[Pair] = []
    has_keys = False
    for pair in pairs:
        plain = without_access_keys(*pair[:2])
        has_keys |= plain != pair[:2]
        if plain == pair[:2] and without_copied_key(*plain) != plain:
            doubtful.append(pair)
        else:
            yield plain + pair[2:]
    yield from (without_copied_key(*pair[:2]) + pair[2:] if has_keys else pair for pair in doubtful)


def one_line(text: str) -> str:
    """A line break becomes a space, except between Japanese characters."""
    if text.isprintable() and "  " not in text:
        return text.strip()
    return " ".join(_BREAK_IN_JAPANESE.sub("", text).replace("\ufeff", "").split())


def _fault(ja: str, en: str) -> str | None:
    if not (ja and en):
        return EMPTY if ja or en else None
    if ja == en:
        return UNTRANSLATED
    if not is_english(en):
        return NOT_ENGLISH if _LETTER.search(en) else NO_WORDS
    if has_japanese(ja):
        return NOT_JAPANESE if is_chinese(ja) else None
    if not _LETTER.search(ja):
        return NO_WORDS
    if ja.casefold() == en.casefold():
        return UNTRANSLATED
    return None if has_latin(ja) and is_name(ja) else NOT_JAPANESE
