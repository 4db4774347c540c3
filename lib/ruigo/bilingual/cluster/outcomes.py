"""What each decision does to the clusters that came out, or why it cannot be honoured."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from ruigo.bilingual.cluster.leading import UNUSABLE, LinkRow, leading_first
from ruigo.bilingual.stored_values import APPROVED, LANGUAGES
from ruigo.readers.decisions import APPROVING, FORBIDDEN_TERM, NOT_A_TERM, PREFERRED, REJECT, Decision


class Mark(NamedTuple):
    """A term of a cluster is preferred, or a forbidden term."""

    cluster: int
    language: str
    key: str
    mark: str


@dataclass
class Outcome:
    row: Decision
    link: LinkRow | None  # in any spelling
    senses: tuple[list[dict[str, Any]], ...]  # the rows of `terms` that each side may mean, commonest first
    cluster: int | None = None  # the concept that it bears on
    side: str | None = None  # the language of a forbidden term
    removes: bool = False  # its whole concept
    problem: str | None = None
    marks: list[Mark] = field(default_factory=list)

    def written(self, side: str) -> str:
        return self.row.pair[LANGUAGES.index(side)]


class Judge:
    """Fills in the outcomes, and the `verdict` of their links."""

    def __init__(
        self, outcomes: Sequence[Outcome], links: Iterable[LinkRow], preferred: Mapping[int, dict[str, str]]
    ) -> None:
        """`links` and `preferred` are those of the clusters that hold a decided term."""
        self._outcomes, self._preferred = outcomes, preferred
        self._links: dict[int, list[LinkRow]] = defaultdict(list)
        for link in links:
            self._links[link["cluster"]].append(link)
        self._approving: dict[int, list[Outcome]] = defaultdict(list)  # by cluster
        self._labelled: dict[str, int] = {}  # the cluster of each label of approved pairs

    def judge(self) -> None:
        # Where decisions meet, the commonest pair has its way.
        for outcome in sorted(self._outcomes, key=lambda each: -each.link["frequency"] if each.link else 0):
            self._place(outcome)
        self._forbid([each for each in self._decided(FORBIDDEN_TERM) if each.cluster])
        self._remove([each for each in self._decided(NOT_A_TERM) if each.link and not each.problem])
        touched = defaultdict(list)
        for outcome in self._outcomes:
            if outcome.cluster:
                touched[outcome.cluster].append(outcome)
        for cluster, outcomes in touched.items():
            outcomes[0].marks += self._heads(cluster)

    def _decided(self, verdict: str) -> list[Outcome]:
        return [each for each in self._outcomes if each.row.verdict == verdict]

    def _place(self, outcome: Outcome) -> None:
        link, row = outcome.link, outcome.row
        if row.verdict == REJECT:
            outcome.problem = _why_together(outcome)
        elif link is None:
            outcome.problem = "it matches no pair"
        elif link["cluster"] is None:
            if row.verdict != NOT_A_TERM:
                outcome.problem = "it was cut, as it would join a rejected pair"
        else:
            outcome.cluster = link["cluster"]
            if row.verdict in APPROVING:
                link["verdict"] = APPROVED
                self._approving[link["cluster"]].append(outcome)
                if row.concept and self._labelled.setdefault(row.concept, link["cluster"]) != link["cluster"]:
                    outcome.problem = (
                        f"it is apart from the rest of {row.concept}; accept a pair that joins them"
                    )

    def _forbid(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in outcomes:
            assert outcome.link
            outcome.link["verdict"] = outcome.link["verdict"] or FORBIDDEN_TERM
        # All are judged beside the same leading pairs, so that their order does not matter.
        for outcome in outcomes:
            own = outcome.cluster or 0
            home = self._labelled.get(outcome.row.concept) or (own if self._usable(own) else None)
            outcome.cluster = home or self._other_home(outcome) or own
            self._choose_side(outcome, own)
        marks = {mark for outcome in outcomes for mark in outcome.marks}
        for cluster in {mark.cluster for mark in marks}:
            for link in self._links[cluster]:
                if any(
                    Mark(cluster, side, link[f"{side}_key"], FORBIDDEN_TERM) in marks for side in LANGUAGES
                ):
                    link["verdict"] = FORBIDDEN_TERM
        for outcome in outcomes:
            if not self._usable(outcome.cluster or 0):
                outcome.problem = (
                    "it is the only term left, so its concept is not exported; accept another"
                    if any(term["frequency"] for senses in outcome.senses for term in senses)
                    else "it matches no concept"
                )

    def _other_home(self, outcome: Outcome) -> int | None:
        """For a pair that is a concept by itself: one that approves its English, or else its Japanese."""
        assert outcome.link
        clusters = [term["cluster"] for senses in outcome.senses[::-1] for term in senses]
        homes = [cluster for cluster in clusters if self._approving[cluster]]
        if not outcome.link["frequency"]:  # then the corpus has no sense of its own for it
            homes += filter(self._usable, clusters)
        return homes[0] if homes else None

    def _choose_side(self, outcome: Outcome, own: int) -> None:
        link, cluster = outcome.link, outcome.cluster
        assert link and cluster
        approving = self._approving[cluster]
        in_use = [each.link for each in approving if each.link] or self._usable(cluster)[:1]
        free = [side for side in LANGUAGES if all(each[side] != link[side] for each in in_use)]
        if free or not approving:
            outcome.side = side = free[0] if free else "ja"
            clusters = (
                {cluster, own} if link["verdict"] == FORBIDDEN_TERM and not self._usable(own) else {cluster}
            )
            outcome.marks += [
                Mark(each, side, link[f"{side}_key"], FORBIDDEN_TERM) for each in sorted(clusters)
            ]
            return
        # Both terms are approved, so it forbids at most a spelling: サーバ beside サーバー.
        for side in LANGUAGES:
            if outcome.written(side) not in {link[side], *(each.written(side) for each in approving)}:
                outcome.side = side
                return
        outcome.problem = "both its terms are approved in this concept"

    def _remove(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in outcomes:
            outcome.removes = self._usable(outcome.cluster or 0)[:1] == [outcome.link]
        for outcome in outcomes:
            assert outcome.link
            if outcome.link["verdict"] == APPROVED:
                outcome.removes, outcome.problem = False, "it is approved in another spelling"
            else:
                outcome.link["verdict"] = NOT_A_TERM
            for link in self._usable(outcome.cluster or 0) if outcome.removes else []:
                link["verdict"] = NOT_A_TERM

    def _heads(self, cluster: int) -> list[Mark]:
        """The reviewer's choice; else the clustering's, while it may be used; else the leading pair's."""
        usable, preferred = self._usable(cluster), self._preferred[cluster]
        choices = [each for each in self._approving[cluster] if each.row.verdict == PREFERRED]
        if choices and (chosen := choices[0].link):
            for outcome in choices:
                if rivals := [chosen[side] for side in LANGUAGES if chosen[side] != outcome.written(side)]:
                    outcome.problem = (
                        f"{' / '.join(rivals)} is preferred too, and a concept has one a language"
                    )
            return [Mark(cluster, side, chosen[f"{side}_key"], PREFERRED) for side in LANGUAGES]
        lost = [
            side for side in LANGUAGES if usable and all(link[side] != preferred[side] for link in usable)
        ]
        return [Mark(cluster, side, usable[0][f"{side}_key"], PREFERRED) for side in lost]

    def _usable(self, cluster: int) -> list[LinkRow]:
        if not cluster:
            return []
        links = (link for link in self._links[cluster] if link["verdict"] not in UNUSABLE)
        return leading_first(links, self._preferred[cluster])


def _why_together(outcome: Outcome) -> str | None:
    for one, other in product(*outcome.senses):
        if one["cluster"] == other["cluster"] and one != other:
            return "its terms still share a concept"
        # PHP / PHP is a term of each language.
        if one == other and outcome.row.one.lower() != outcome.row.other.lower():
            return "its terms count as spellings of one term"
    return None
