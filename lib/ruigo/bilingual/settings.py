"""Settings of the bilingual job."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BilingualSettings:
    """One field a section."""
