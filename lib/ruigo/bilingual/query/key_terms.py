"""Ranks a run's concepts by how much they belong to its domain. A concept is judged by its leading link:

    score = keyness × log2(1 + frequency) ** FREQUENCY_POWER × independence × sureness × form

Keyness is the logarithm of Kilgarriff's (2009) smoothed ratio of the concept's rate to its rate in general
language, in whichever of the two languages it is less. Independence follows the C-value (Frantzi, Ananiadou
and Mima 2000): a term that mostly lies within one longer term is a piece of that term.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import combinations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ruigo.bilingual.query.general_language import general_rates, running_words
from ruigo.bilingual.stored_values import LANGUAGES, ONE, PAIR_KEYS
from ruigo.readers.decisions import FORBIDDEN_TERM, NOT_A_TERM
from ruigo.store.run import Run
from ruigo.text.english import WORD_BREAK, is_noun, is_participle

_SCORE_DECIMALS = 6

# Set by hand, on the lists of the GIMP and Inkscape catalogues.
_RARE = 1e-6  # the rate added to both sides of the ratio, so that no term gains by being rarer still
_ORDINARY = 3  # the ratio that any word may reach in a corpus of one style
_FREQUENCY_POWER = 0.8
_NEVER_WHOLE = 0.05  # what is left of the independence of a term that is always in some longer compound
# Factors on the score, of which all that apply are multiplied.
_COPIED = 0.15  # the Japanese is all Latin letters: mostly code, a product or a person
_ACRONYM = 3.0  # but it is in capitals, as formats and standards are
_WITH_NAME = 0.7  # a compound with a name in Latin letters: SVG 画像
_WITH_ENGLISH = 0.5  # and that is a plain word left untranslated: bit 整数
_LIKE_CODE = 0.5  # it has a digit, or the punctuation of an identifier
_NO_NOUN = 0.6  # the English does not end in a noun
_DESCRIPTION = 0.7  # it begins with a participle: "selected object"


def ranked_concepts(run: Run, reference: Run | None) -> pa.Table:
    """Every cluster's preferred `ja` and `en`, `score`, `frequency` and `confidence`, the best first."""
    links = _kept_links(run)
    wanted = links.filter(pc.not_equal(links["verdict"].fill_null(""), NOT_A_TERM))
    merit = wanted["frequency"].to_numpy() * wanted["confidence"].to_numpy()
    ordered = wanted.append_column("merit", pa.array(merit)).sort_by(
        [("cluster", "ascending"), ("merit", "descending"), *((key, "ascending") for key in PAIR_KEYS)]
    )
    clusters, firsts, owners = np.unique(
        ordered["cluster"].to_numpy(), return_index=True, return_inverse=True
    )
    leading = ordered.take(firsts)
    frequency = np.bincount(owners, ordered["frequency"].to_numpy()).astype(np.int64)
    score = (
        _keyness(leading, frequency / running_words(links["frequency"]), reference)
        * np.log2(1 + frequency) ** _FREQUENCY_POWER
        * _independence(leading, links)
        * _sureness(leading)
        * _form(leading)
    )
    columns = {"score": score.round(_SCORE_DECIMALS), "frequency": frequency, "cluster": clusters}
    concepts = pa.table({**_names(run, leading["cluster"]), **columns, "confidence": leading["confidence"]})
    best = [("score", "descending"), ("frequency", "descending"), ("ja", "ascending"), ("en", "ascending")]
    return concepts.sort_by([*best, ("cluster", "ascending")])


def _kept_links(run: Run) -> pa.Table:
    """With the sums of their matches' evidence, which a pair that only the glossary has lacks."""
    links = run.table("links", ["cluster", *LANGUAGES, *PAIR_KEYS, "frequency", "confidence", "verdict"])
    summed = ("weight", "won", "whole")
    matches = run.table("matches", [*PAIR_KEYS, *summed]).group_by(PAIR_KEYS)
    links = _with_forbidden_at_home(run, links.filter(pc.field("cluster").is_valid()))
    return links.join(
        matches.aggregate([(name, "sum") for name in summed]), PAIR_KEYS, join_type="left outer"
    )


def _with_forbidden_at_home(run: Run, links: pa.Table) -> pa.Table:
    """A forbidden pair counts for the concept that replaces it, which the corpus may never show."""
    if "decisions" not in run.stages:
        return links
    decisions = run.table("decisions", [*PAIR_KEYS, "cluster", "side", "verdict"]).drop_null()
    homes = decisions.filter(pc.field("verdict") == FORBIDDEN_TERM).group_by(PAIR_KEYS)
    links = links.join(homes.aggregate([("cluster", "min")]), PAIR_KEYS, join_type="left outer")
    cluster = pc.coalesce(links["cluster_min"], links["cluster"])
    return links.drop_columns(["cluster", "cluster_min"]).append_column("cluster", cluster)


def _names(run: Run, clusters: pa.ChunkedArray) -> dict[str, pa.ChunkedArray]:
    terms = run.table("terms", ["cluster", "language", "text", "preferred"]).filter(pc.field("preferred"))
    sides = {side: terms.filter(pc.field("language") == side) for side in LANGUAGES}
    return {
        side: own["text"].take(pc.index_in(clusters, own["cluster"].combine_chunks()))
        for side, own in sides.items()
    }


def _keyness(links: pa.Table, rates: NDArray, reference: Run | None) -> NDArray:
    general = np.maximum(*(general_rates(side, links[side], reference) for side in LANGUAGES))
    return np.log10(1 + (rates + _RARE) / (general + _RARE) / _ORDINARY)


def _independence(links: pa.Table, all_links: pa.Table) -> NDArray:
    holders = _holders(all_links)
    nested = [
        max((rows for longer, rows in holders.get(en, ()) if ja in longer and ja != longer), default=0)
        for ja, en in zip(*(links[key].to_pylist() for key in PAIR_KEYS), strict=True)
    ]
    free = 1 - _per_row(links, np.array(nested))
    whole = _per_row(links, _summed(links, "whole"))
    return np.sqrt(free * (_NEVER_WHOLE + (1 - _NEVER_WHOLE) * whole))


def _holders(links: pa.Table) -> dict[str, list[tuple[str, int]]]:
    """For each English key, the Japanese keys and frequencies of the recurring longer terms that hold it."""
    longer = links.filter((pc.field("frequency") > 1) & pc.match_substring_regex(pc.field("en"), "[ -]"))
    holders = defaultdict(list)
    for ja, en, rows in zip(*longer.select(["ja_key", "en", "frequency"]).to_pydict().values(), strict=True):
        words = WORD_BREAK.split(en.lower())
        for start, stop in combinations(range(len(words) + 1), 2):
            if stop - start < len(words):
                holders["".join(words[start:stop])].append((ja, rows))
    return holders


def _sureness(links: pa.Table) -> NDArray:
    """That the two sides translate each other, word for word, and are used as nouns."""
    fit, weight = (_per_row(links, _summed(links, name) / ONE) for name in ("won", "weight"))
    return links["confidence"].to_numpy() ** 2 * fit * np.sqrt(weight)


def _form(links: pa.Table) -> NDArray:
    def holds(side: str, pattern: str) -> NDArray[np.bool_]:
        return pc.match_substring_regex(links[side], pattern).to_numpy()

    def word_is(test: Callable[[str], bool], other_words: str) -> NDArray[np.bool_]:
        words = pc.replace_substring_regex(links["en"], other_words, "").combine_chunks().dictionary_encode()
        return np.array(list(map(test, words.dictionary.to_pylist())), np.bool_)[words.indices.to_numpy()]

    copied = holds("ja", "^[ -~]+$")
    named = ~copied & holds("ja", "[A-Za-z]")
    factors = [
        (_COPIED, copied),
        (_ACRONYM, copied & holds("en", "^[A-Z]+$")),
        (_WITH_NAME, named),
        (_WITH_ENGLISH, named & ~holds("en", "[A-Z]")),
        (_LIKE_CODE, holds("en", "[0-9_.:]")),
        (_NO_NOUN, ~word_is(is_noun, ".*[ -]")),
        (_DESCRIPTION, word_is(is_participle, "[ -].*") & holds("en", "[ -]")),
    ]
    return np.prod([np.where(applies, factor, 1.0) for factor, applies in factors], axis=0)


def _summed(links: pa.Table, evidence: str) -> NDArray:
    return links[f"{evidence}_sum"].fill_null(0).to_numpy()


def _per_row(links: pa.Table, amounts: NDArray) -> NDArray:
    """As a share of each link's rows, from 0 to 1."""
    return np.minimum(1, amounts / np.maximum(1, links["frequency"].to_numpy()))
