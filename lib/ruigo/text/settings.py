"""Settings of the Japanese analysis."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TextSettings:
    dictionary: str
    user_dictionary: str
