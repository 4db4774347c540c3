"""The text around particles, which is all that their triples need analysed."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ruigo.text.characters import END, Codes, among, character_set

Positions = NDArray[np.int64]

_HIRAGANA = character_set("ぁゖ")
_BREAKS = character_set("\n\n、。「』（），，")
# How far a window may reach, and how much it keeps beyond the run of kanji, katakana or letters
# next to the particle: MeCab needs a word's neighbours to choose between its readings.
_BEFORE, _LEAST_BEFORE, _MARGIN_BEFORE = 18, 7, 4
_AFTER, _LEAST_AFTER, _MARGIN_AFTER = 20, 8, 4
# After two or more kanji, these begin no inflection and no form of する: a noun follows the particle.
_NOT_VERBAL = character_set("\n\n、。ののににととははををななややへへ")


def particle_windows(codes: Codes, particles: Iterable[str]) -> tuple[Positions, Positions]:
    """Starts and stops of the ranges to analyse; those that overlap are merged."""
    found = [_windows(codes, particle) for particle in particles]
    starts, stops = (np.concatenate(side) for side in zip(*found, strict=True))
    order = np.argsort(starts, kind="stable")
    starts, reach = starts[order], np.maximum.accumulate(stops[order])
    is_first = np.ones(len(starts), np.bool_)
    is_first[1:] = starts[1:] > reach[:-1]
    return starts[is_first], reach[np.roll(is_first, -1)]


def _windows(codes: Codes, particle: str) -> tuple[Positions, Positions]:
    first = np.flatnonzero(codes == ord(particle[0]))
    for offset, character in enumerate(particle[1:], 1):
        first = first[codes[first + offset] == ord(character)]
    after = first + len(particle)
    following = codes.take(after[:, None] + np.arange(_AFTER), mode="clip")
    run, reach = _extent(following, _LEAST_AFTER, _MARGIN_AFTER)
    next_to_run = following[np.arange(len(run)), np.minimum(run, _AFTER - 1)]
    promising = ~among(_BREAKS, following[:, 0]) & ~((run >= 2) & among(_NOT_VERBAL, next_to_run))
    first, after, reach = first[promising], after[promising], reach[promising]
    # Before the first character lies the last, which is END.
    preceding = codes.take(first[:, None] - 1 - np.arange(_BEFORE), mode="wrap")
    return first - _extent(preceding, _LEAST_BEFORE, _MARGIN_BEFORE)[1], after + reach


def _extent(outward: Codes, least: int, margin: int) -> tuple[Positions, Positions]:
    """For rows of characters leading away from a particle: the length of the run, and of the window."""
    breaks = among(_BREAKS, outward)
    run = _first(breaks | among(_HIRAGANA, outward))
    # A comma or bracket is kept as the window's edge, and END is not.
    to_break = np.minimum(_first(breaks) + 1, _first(outward == END))
    return run, np.minimum(np.maximum(run + margin, least), to_break)


def _first(marks: NDArray[np.bool_]) -> Positions:
    return np.where(marks.any(axis=1), marks.argmax(axis=1), marks.shape[1])
