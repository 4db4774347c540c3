"""Two files with a line each for every pair, such as train.ja and train.en."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.languages import LANGUAGES, has_japanese
from ruigo.readers.parallel.pairs import Pair
from ruigo.readers.source import Source, Tally
from ruigo.settings.input import InputSettings

_JAPANESE_TAG = LANGUAGES["ja"].mention(in_column=False)
_ENGLISH_TAG = LANGUAGES["en"].mention(in_column=False)
_COMPRESSED = re.compile(r"(?i)\.(gz|bz2|xz|zip)$")
_HOLDS_BOTH = re.compile(r"(?i)\.([ct]sv|xls[xmb]?|ods|jsonl?|ndjson|parquet|tmx|\w*xliff|xlf|pot?|g?mo)$")
_SAMPLE_CHARACTERS = 100_000  # of each file, that tell which is the Japanese one


def group_aligned(names: Sequence[str], settings: InputSettings) -> list[tuple[str, ...]]:
    """Pairs the files whose names differ only in a language, in the file's name or a folder's."""
    is_asked = settings.format == "aligned"
    if is_asked and len(names) == 2:
        return [tuple(sorted(names, key=_is_named_english))]
    plain = {name: _COMPRESSED.sub("", name) for name in sorted(names)}
    is_auto = settings.format == "auto"
    texts = [name for name in plain if is_asked or (is_auto and not _HOLDS_BOTH.search(plain[name]))]
    english = {key: name for name in texts for key in _untagged(_ENGLISH_TAG, plain[name])}
    groups: list[tuple[str, ...]] = []
    paired: set[str] = set()
    for name in texts:
        keys = _untagged(_JAPANESE_TAG, plain[name])
        partner = next((english[key] for key in keys if key in english), None)
        if partner and not paired.intersection((name, partner)):
            groups.append((name, partner))
            paired.update((name, partner))
    singles = [name for name in names if name not in paired]
    if is_asked and singles:
        raise RuigoError(f"{singles[0]} has no partner; name line-aligned files alike, as in a.ja and a.en")
    return groups + [(name,) for name in singles]


def aligned_pairs(sources: Sequence[Source], encoding: str, tally: Tally) -> Iterator[Pair]:
    tallies = Tally(), Tally()
    files = [
        File(source, encoding, own, english=source is sources[1] and _is_named_english(source.name))
        for source, own in zip(sources, tallies, strict=True)
    ]
    ja, en = sorted(files, key=_japanese_share, reverse=True)
    tally.format, tally.encoding = "aligned", " + ".join(own.encoding for own in tallies)
    counts, is_uneven = [0, 0], False
    for ja_line, en_line in zip_longest(ja.lines(), en.lines()):
        counts[0] += ja_line is not None
        counts[1] += en_line is not None
        if ja_line is not None and en_line is not None:
            yield ja_line, en_line, counts[0], None, None
        elif (ja_line or en_line or "").strip():  # blank lines at the very end shift nothing
            is_uneven = True
    if is_uneven:
        raise RuigoError(
            f"{ja.name} has {counts[0]:,} lines but {en.name} has {counts[1]:,}; "
            "line-aligned files must have the same number"
        )


def _untagged(tag: re.Pattern[str], name: str) -> list[str]:
    """What a partner's name must match: this one with a tag masked, the last first, then with all masked."""
    singly = [f"{name[: found.start()]}\0{name[found.end() :]}" for found in tag.finditer(name)]
    return [*reversed(singly), tag.sub("\0", name)] if singly else []


def _is_named_english(name: str) -> bool:
    def last(tag: re.Pattern[str]) -> int:
        return max((found.start() for found in tag.finditer(name)), default=-1)

    return last(_ENGLISH_TAG) > last(_JAPANESE_TAG)


def _japanese_share(file: File) -> float:
    lines = file.start[:_SAMPLE_CHARACTERS].split("\n")
    return sum(bool(has_japanese(line)) for line in lines) / len(lines)
