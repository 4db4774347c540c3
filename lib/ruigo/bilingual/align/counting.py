"""Turns a block's word alignment into matches: it finds the units, weighs them, and sums each pair."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ruigo.arrays import Batches, least_in_group, numbered, paired
from ruigo.bilingual.align.form_weights import form_weights
from ruigo.bilingual.align.matches import MATCHES, spelling_columns
from ruigo.bilingual.align.row_trust import row_trust
from ruigo.bilingual.align.unit_matching import Occurrences, matched_units
from ruigo.bilingual.align.word_model import Block, aligned
from ruigo.bilingual.stored_values import ONE
from ruigo.bilingual.units.affixes import bound, is_transparent
from ruigo.bilingual.units.candidates import Units, cut_ends, nested_units
from ruigo.settings.bilingual import AlignmentSettings, UnitSettings

_LEAST_WEIGHT = 0.02  # a lighter occurrence is not counted, which spares time
_MISALIGNED = 0.5  # a row with less trust gives no evidence


def block_matches(
    block: Block, sums: NDArray[np.int64], units: UnitSettings, settings: AlignmentSettings
) -> Batches:
    """The matches, then a line with no `ja_key` for each row that seems misaligned."""
    cells = aligned(block, sums, settings)
    trust = row_trust(block, cells, sums) if settings.misaligned else np.ones(len(block.rows))
    found = matched_units(
        nested_units(block.ja, units.max_words), nested_units(block.en, units.max_words), cells
    )
    trusted = trust[block.ja.rows[found.ja.starts]]
    weights = found.fits * trusted * (form_weights(found.ja, found.en, cells) if settings.forms else 1)
    kept = np.flatnonzero((weights >= _LEAST_WEIGHT) & (trusted >= _MISALIGNED))
    yield _summed(found.take(kept), weights[kept], trusted[kept], block.rows, variants=units.variants)
    misaligned = [{"en_key": str(row)} for row in block.rows[trust < _MISALIGNED].tolist()]
    yield pa.RecordBatch.from_pylist(misaligned, MATCHES)


def _summed(
    found: Occurrences, weights: NDArray, trust: NDArray, row_ids: NDArray, *, variants: bool
) -> pa.RecordBatch:
    """One line a pair of spellings; a pair of terms counts once a row. `row_ids` must ascend."""
    ja, en = found.ja.spelled(), found.en.spelled()
    terms = _pair_ids(found.ja.keyed(ja, variants=variants), found.en.keyed(en, variants=variants))
    rows, weights = found.ja.words.rows[found.ja.starts], _thousandths(weights)
    ranks = paired(-weights, np.arange(len(rows)))
    once = np.flatnonzero(ranks == least_in_group(numbered(paired(terms, rows))[1], ranks))
    spellings = _pair_ids(ja, en)
    once = once[np.argsort(paired(spellings[once], rows[once]))]
    firsts = np.flatnonzero(np.diff(spellings[once], prepend=-1))
    frequencies = np.diff(firsts, append=len(once))
    offsets = np.append(firsts, len(once)).astype(np.int32)
    summands = {
        "weight": weights,
        "won": _thousandths(found.fits * found.won),
        "whole": _is_whole(found.ja),
        "lopsided": _free_words(found.ja) > found.en.sizes,
    }
    texts = (side.take(once[firsts]).dictionary_decode().to_pylist() for side in (ja, en))
    columns = {
        **spelling_columns(*texts, variants=variants),
        "frequency": frequencies,
        **{name: np.add.reduceat(each[once], firsts, dtype=np.int64) for name, each in summands.items()},
        "trust": np.maximum.reduceat(_thousandths(trust)[once], firsts),
        "examples": pa.ListArray.from_arrays(offsets, row_ids[rows[once]]),
    }
    return pa.record_batch(columns, schema=MATCHES)


def _is_whole(units: Units) -> NDArray[np.bool_]:
    at_start, at_end = cut_ends(units)
    return ~at_start & (~at_end | is_transparent(units.words).take(units.lasts + 1, mode="wrap"))


def _free_words(units: Units) -> NDArray:
    """The number of each unit's words that are no affixes."""
    before = np.append(0, np.cumsum(~np.logical_or(*bound(units.words))))
    return before[units.lasts + 1] - before[units.starts]


def _thousandths(values: NDArray) -> NDArray[np.int64]:
    return np.rint(values * ONE).astype(np.int64)


def _pair_ids(left: pa.DictionaryArray, right: pa.DictionaryArray) -> NDArray[np.int32]:
    return numbered(paired(left.indices.to_numpy(), right.indices.to_numpy()))[1]
