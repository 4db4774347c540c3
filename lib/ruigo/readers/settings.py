"""Settings of the readers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class InputSettings:
    format: str
    encoding: str
