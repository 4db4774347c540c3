"""The decisions and remarks that a run was built with, and the links and concepts that they bear on."""

from collections import defaultdict
from functools import cached_property
from itertools import product
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.bilingual.cluster.leading import UNUSABLE
from ruigo.bilingual.query.keys import query_keys
from ruigo.bilingual.stored_values import LANGUAGES
from ruigo.readers.decisions import Decision, Pair
from ruigo.store.run import Run


class Reviewed(NamedTuple):
    said: Decision
    cluster: int | None  # the concept that the build applied it to
    side: str | None  # the language of a forbidden term
    problem: str | None  # why it was not honoured

    def written(self, language: str) -> str:
        return self.said.pair[LANGUAGES.index(language)]


def usable_concepts(links: pa.Table) -> pa.Array:
    """The clusters that keep one of these links, once forbidden terms and what is no term are set aside."""
    return (
        links["cluster"]
        .filter(pc.invert(pc.is_in(links["verdict"], pa.array(UNUSABLE))))
        .unique()
        .drop_null()
    )


class Review:
    def __init__(self, run: Run) -> None:
        self._run = run

    @cached_property
    def rows(self) -> list[Reviewed]:
        records = self._run.table("glossary").to_pylist() if "glossary" in self._run.stages else []
        return [
            Reviewed(
                Decision(
                    row["one"],
                    row["other"],
                    row["decision"],
                    row["concept"],
                    row["note"],
                    tuple(row["added"]),
                ),
                row["cluster"],
                row["side"],
                row["problem"],
            )
            for row in records
        ]

    @property
    def columns(self) -> list[str]:
        """The headers that reviewers added."""
        return self._run.stages.get("glossary", {}).get("facts", {}).get("columns", [])

    def forbidden(self, cluster: int) -> dict[str, list[str]]:
        """By language, as written."""
        return self._forbidden.get(cluster, {})

    def link_of(self, pair: Pair) -> Pair | None:
        """The headwords of the link that a pair means, in any spelling and either way round."""
        if pair in self._links:
            return pair
        for texts in (pair, pair[::-1]):
            for found in product(*map(self._headwords, LANGUAGES, texts)):
                if found in self._links:
                    return found[0], found[1]
        return None

    def clusters_of(self, text: str) -> list[int]:
        """The commonest sense of each term that a text may mean."""
        terms = ((side, headword) for side in LANGUAGES for headword in self._headwords(side, text))
        return [cluster for term in terms if (cluster := self._first_senses.get(term))]

    def _headwords(self, language: str, text: str) -> list[str]:
        keys = query_keys(self._run, language, text) if text else []
        return [self._by_key[language, key] for key in keys if (language, key) in self._by_key]

    @cached_property
    def _forbidden(self) -> dict[int | None, dict[str, list[str]]]:
        found: dict[int | None, dict[str, list[str]]] = defaultdict(dict)
        if "glossary" in self._run.stages:  # every lookup asks, so the other rows stay in Arrow
            rows = self._run.table("glossary", ["cluster", "side", "one", "other"]).drop_null()
            for cluster, side, *pair in zip(*rows.to_pydict().values(), strict=True):
                found[cluster].setdefault(side, []).append(pair[LANGUAGES.index(side)])
        return found

    @cached_property
    def _links(self) -> set[Pair]:
        return set(zip(*self._run.table("links", LANGUAGES).to_pydict().values(), strict=True))

    @cached_property
    def _by_key(self) -> dict[tuple[str, str], str]:
        found: dict[tuple[str, str], str] = {}
        for side in LANGUAGES:
            keys, texts = self._run.table("links", [f"{side}_key", side]).to_pydict().values()
            found |= {(side, key): text for key, text in zip(keys, texts, strict=True)}
        return found

    @cached_property
    def _first_senses(self) -> dict[tuple[str, str], int | None]:
        terms = self._run.table("terms", ["language", "text", "cluster", "sense"]).to_pydict().values()
        return {
            (side, text): cluster for side, text, cluster, sense in zip(*terms, strict=True) if sense == 1
        }
