"""How each term of the source language was rendered in the other, by the alignment.

Every match counts here, even one too rare to become a link: a single slip is what a check is for.
"""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.bilingual.query.key_terms import ranked_concepts
from ruigo.bilingual.stored_values import LANGUAGES, ONE, PAIR_KEYS
from ruigo.errors import RuigoError
from ruigo.store.run import Run
from ruigo.text.variants import term_keys


class Rendered(NamedTuple):
    """A pair of terms, seen from the source language."""

    keys: tuple[str, str]  # Japanese, English
    term: str
    text: str  # the rendering
    key: str  # of the rendering
    frequency: int
    fit: float  # the mean fit of its matches
    whole: float  # the share of its rows in which the Japanese is no part of a longer compound
    devotion: float  # the share of the rendering's own matches that are with this term
    cluster: int | None  # None unless it is a kept link


class Renderings:
    def __init__(self, run: Run, source: str) -> None:
        if source not in LANGUAGES:
            raise RuigoError(f"the source language is ja or en, not {source!r}")
        self.run, self.source = run, source
        self.target = "en" if source == "ja" else "ja"

    def keys(self, language: str, texts: list[str]) -> list[str]:
        return term_keys(language, texts, variants=self.run.settings["units"]["variants"])

    def of_terms(self, keys: list[str]) -> dict[str, list[Rendered]]:
        """By the source term's key, its renderings, the best attested first."""
        source, target = f"{self.source}_key", f"{self.target}_key"
        found = self.pairs.filter(pc.is_in(self.pairs[source], pa.array(keys, pa.string())))
        rendered = defaultdict(list)
        for row in found.sort_by([("won", "descending"), (target, "ascending")]).to_pylist():
            rows = row["frequency"]
            shares = row["won"] / ONE / rows, row["whole"] / rows, row["won"] / max(1, row["target_won"])
            texts = row["headword"] or row[self.source], row[self.target], row[target]
            rendered[row[source]].append(
                Rendered((row["ja_key"], row["en_key"]), *texts, rows, *shares, row["cluster"])
            )
        return rendered

    def key_score(self, term: str) -> float:
        """Of the best concept that has this name, in either language."""
        return self._key_scores.get(term.lower(), 0.0)

    @cached_property
    def spellings(self) -> pa.Table:
        """The matches, the commonest first. The English is in its dictionary form."""
        matches = self.run.table("matches", [*PAIR_KEYS, "ja", "en_form", "frequency", "won", "whole"])
        order = [("frequency", "descending"), ("ja", "ascending"), ("en", "ascending")]
        return matches.rename_columns({"en_form": "en"}).sort_by(order)

    @cached_property
    def pairs(self) -> pa.Table:
        """A row for each pair of keys, in its commonest spelling."""
        operations = {"ja": "first", "en": "first", "frequency": "sum", "won": "sum", "whole": "sum"}
        pairs = self.spellings.group_by(PAIR_KEYS, use_threads=False).aggregate(list(operations.items()))
        pairs = pairs.rename_columns({f"{name}_{how}": name for name, how in operations.items()})
        target = f"{self.target}_key"
        totals = pairs.group_by(target).aggregate([("won", "sum")]).rename_columns({"won_sum": "target_won"})
        links = self.run.table("links", [*PAIR_KEYS, "cluster", self.source])
        return pairs.join(totals, target).join(links.rename_columns({self.source: "headword"}), PAIR_KEYS)

    @cached_property
    def _key_scores(self) -> dict[str, float]:
        concepts = ranked_concepts(self.run, None)[::-1]
        scores = concepts["score"].to_pylist()
        names = (pc.utf8_lower(concepts[side]).to_pylist() for side in LANGUAGES)
        return {name: score for *both, score in zip(*names, scores, strict=True) for name in both}
