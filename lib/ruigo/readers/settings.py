"""Settings of the readers."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ruigo.readers.decoding import is_encoding
from ruigo.run.schema import Rule, at_least

Format = Literal[
    "auto", "text", "newspaper", "wikiextractor", "aozora", "tsv", "csv", "xlsx", "jsonl", "parquet",
    "aligned", "tmx", "xliff", "po",
]  # fmt: skip


@dataclass(frozen=True)
class InputSettings:
    format: Format
    encoding: Annotated[str, Rule(is_encoding, "auto or an encoding, such as utf-8, cp932 or euc-jp")]
    wrapped: bool
    sheet: str
    text_column: str
    ja_column: str
    en_column: str
    frequency_column: str
    max_pair_characters: Annotated[int, at_least(1)]
