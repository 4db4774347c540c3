"""Japanese text as arrays of code points, normalised the way that MeCab's dictionary is spelled."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ruigo.arrays import ranges

Codes = NDArray[np.uint32]

END = ord("\n")  # follows each record
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_FULL_WIDTH_SHIFT = ord("！") - ord("!")
_TO_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}
_LAST = 0xFFFF  # in a table; it is in no set, and stands for all later characters too


def character_set(bounds: str) -> NDArray[np.bool_]:
    """A table for `among`, from pairs of first and last characters."""
    table = np.zeros(_LAST + 1, dtype=np.bool_)
    for first, last in zip(bounds[::2], bounds[1::2], strict=True):
        table[ord(first) : ord(last) + 1] = True
    return table


def among(table: NDArray[np.bool_], codes: Codes) -> NDArray[np.bool_]:
    return table.take(codes, mode="clip")


# Characters that `normalise` leaves alone, or only narrows. Most records hold no others, and skip it.
_SETTLED = character_set(" ~、〃々〕ぁゖァヾ一鿿！～")


def normalise(text: str) -> str:
    """The spelling that Ruigo stores and compares: NFKC, with single spaces and nothing invisible."""
    return _BLANKS.sub(" ", unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))).strip()


def normalise_query(text: str) -> str:
    """A command's argument may hold bytes that are no UTF-8, which Arrow refuses."""
    return normalise(text.encode("utf-8", "replace").decode())


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def encode(records: Sequence[str]) -> Codes:
    """The normalised records, each followed by END, with ASCII widened: UniDic knows ＩＢＭ but not IBM."""
    codes = _join(records)
    ends = np.cumsum(np.fromiter(map(len, records), np.int64, len(records)) + 1) - 1
    unsettled = ~among(_SETTLED, codes)
    unsettled[ends] = False
    # A space is unsettled too at either end of a record, or before another.
    spaces = np.flatnonzero(codes == ord(" "))
    unsettled[spaces[(codes[spaces + 1] <= ord(" ")) | (codes[spaces - 1] == END)]] = True
    if unsettled.any():
        records = list(records)
        for index in np.unique(np.searchsorted(ends, np.flatnonzero(unsettled))).tolist():
            records[index] = normalise(records[index])
        codes = _join(records)
    narrow = np.flatnonzero(codes <= ord("~"))
    codes[narrow[codes[narrow] > ord(" ")]] += _FULL_WIDTH_SHIFT
    return codes


def decode(codes: Codes) -> list[str]:
    """The records in `codes`, still widened."""
    return str(codes.data, "utf-32-le").split("\n")[:-1]


def _join(records: Sequence[str]) -> Codes:
    joined = "\n".join([*records, ""]).encode("utf-32-le", "replace")
    return np.frombuffer(joined, dtype=np.uint32).copy()


def split_sentences(codes: Codes) -> tuple[Codes, NDArray[np.int64]]:
    """The same text with END after each full stop, and the record that each sentence came from."""
    stops = np.flatnonzero(codes == ord("。"))
    stops = stops[codes[stops + 1] != END]
    record_ends = np.flatnonzero(codes == END)
    records = np.sort(np.concatenate([np.arange(len(record_ends)), np.searchsorted(record_ends, stops)]))
    return (np.insert(codes, stops + 1, END) if len(stops) else codes), records


def excerpts(codes: Codes, starts: NDArray[np.int64], stops: NDArray[np.int64]) -> Codes:
    """Each range of `codes` as a record of its own."""
    lengths = stops - starts + 1
    taken = codes[ranges(starts, lengths)]
    taken[np.cumsum(lengths) - 1] = END
    return taken


def narrowed(codes: Codes) -> Codes:
    """Undoes the widening of ASCII."""
    return np.where((codes >= ord("！")) & (codes <= ord("～")), codes - _FULL_WIDTH_SHIFT, codes)
