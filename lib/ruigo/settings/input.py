"""Settings of the readers. conf/default/input.toml explains each."""

import codecs
import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from annotated_types import Ge

Format = Literal[
    "auto", "text", "newspaper", "wikiextractor", "aozora", "tsv", "csv", "xlsx", "jsonl", "parquet",
    "aligned", "tmx", "xliff", "po", "mo",
]  # fmt: skip
PERIOD_YEARS = {"year": 1, "5years": 5, "decade": 10}  # the values of `by` that go by date, and their spans
FOLDER = "folder"  # the value of `by` that goes by folder; any other names a column


@dataclass(frozen=True)
class InputSettings:
    format: Format
    encoding: str
    wrapped: bool
    sheet: str
    by: str
    date_column: str
    text_column: str
    ja_column: str
    en_column: str
    frequency_column: str
    max_pair_characters: Annotated[int, Ge(1)]

    def __post_init__(self) -> None:
        try:
            if self.encoding != "auto":
                codec_name(self.encoding)
        except (LookupError, ValueError):
            raise ValueError(
                f"encoding must be auto or an encoding, such as utf-8, cp932 or euc-jp, not {self.encoding!r}"
            ) from None
        if self.date_column and self.by not in PERIOD_YEARS:
            raise ValueError("date_column (--date-column) needs --by year, 5years or decade")

    @property
    def as_read(self) -> "InputSettings":
        """Every length of period is read as years, so that changing it reads nothing again."""
        return replace(self, by="year") if self.by in PERIOD_YEARS else self


def codec_name(encoding: str) -> str:
    """Python's name for an encoding. Raises LookupError."""
    encoding = re.sub(r"(?i)^windows.31j$", "cp932", encoding)
    "".encode(encoding)  # refuses codecs that are not for text, such as base64
    name = codecs.lookup(encoding).name
    # What people call Shift_JIS nearly always holds Microsoft's additions, such as ① and 髙.
    return {"shift_jis": "cp932", "euc_jp": "euc-jp", "utf-8-sig": "utf-8"}.get(name, name)
