"""Settings of the noun job, after extraction."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NounSettings:
    """One field a section."""
