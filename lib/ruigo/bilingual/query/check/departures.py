"""Rows that depart from a glossary: the source has its term, and the translation lacks what it approves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from re import Pattern

from ruigo.bilingual.query.check.agreement import Agreed
from ruigo.bilingual.query.check.drafts import APPROVED, FORBIDDEN, GLOSSARY, MISSING, OTHER, Draft, Variant
from ruigo.bilingual.query.check.renderings import Rendered, Renderings
from ruigo.bilingual.query.check.same_sense import COMPARED_ROWS, contexts, sureness
from ruigo.bilingual.query.check.term_search import SourceTerms, rendering_pattern
from ruigo.bilingual.query.occurrences import PlacedRows, Use, uses_of

# How sure a departure is at least. Set by hand. A forbidden term and a misspelt one are certain.
_NEVER_FOLLOWED = 0.9  # no row has the approved rendering, so the usual one stands in its place
_STRAY = 0.4  # a well-aligned rendering that is too rare to be a sense of its own
_ALIGNED = 0.2  # any other, which may be of another sense
_UNALIGNED = 0.15  # none was found, as when the term is a verb there or was left out

_CREDIBLE = 0.05  # fit × devotion, under which a word merely stood in for a term that was left out
Uses = dict[tuple[str, str], list[Use]]


@dataclass
class _Entry:
    """A source term's renderings in the glossary, and the rows that have each, or none."""

    term: str
    renderings: dict[tuple[str, str], Pattern[str]] = field(default_factory=dict)  # by text and status
    rows: dict[tuple[str, str], set[int]] = field(default_factory=lambda: defaultdict(set))
    lacking: set[int] = field(default_factory=set)

    def note(self, row: int, translation: str) -> None:
        """A rendering within a longer one does not count: 既定値 may be approved and 既定 forbidden."""
        held = [each for each, pattern in self.renderings.items() if pattern.search(translation)]
        for text, status in held:
            if not any(text in other and text != other for other, _ in held):
                self.rows[text, status].add(row)
        if not held and self.approved:  # with only forbidden renderings, any other will do
            self.lacking.add(row)

    @property
    def approved(self) -> list[str]:
        return [text for text, status in self.renderings if status == APPROVED]


def departures(renderings: Renderings, agreed: Agreed) -> Iterator[Draft]:
    entries = _searched(renderings, agreed)
    keys = renderings.keys(renderings.source, [entry.term for entry in entries])
    rendered = renderings.of_terms([key for key, entry in zip(keys, entries, strict=True) if entry.lacking])
    uses = uses_of(renderings.run, {pair.keys for each in rendered.values() for pair in each})
    rows = PlacedRows(renderings.run, (use.row for each in uses.values() for use in each[:COMPARED_ROWS]))
    for key, entry in zip(keys, entries, strict=True):
        listed = [
            Variant(text, status, _uses(entry.rows[text, status], entry.term, text, renderings))
            for text, status in entry.renderings
        ]
        found = [(1.0, each) for each in listed if each.status == FORBIDDEN and each.uses]
        found += _others(entry, rendered.get(key, []), uses, rows, renderings)
        if found:
            found.sort(key=lambda each: (each[1].status == MISSING, -len(each[1].uses), each[1].text))
            variants = [each for each in listed if each.status == APPROVED] + [each for _, each in found]
            yield Draft(entry.term, GLOSSARY, max(sure for sure, _ in found), variants)


def _searched(renderings: Renderings, agreed: Agreed) -> list[_Entry]:
    terms = SourceTerms(renderings.source, (term for term, _ in [*agreed.approved, *agreed.forbidden]))
    entries: dict[str, _Entry] = {}
    for status, pairs in ((APPROVED, agreed.approved), (FORBIDDEN, agreed.forbidden)):
        for written, text in pairs:
            term = terms.listed_as(written)
            entry = entries.setdefault(term, _Entry(term))
            if (text, APPROVED) not in entry.renderings:
                entry.renderings[text, status] = rendering_pattern(text)
    columns = ["row", renderings.source, renderings.target]
    for batch in renderings.run.batches("examples", columns) if entries else []:
        for row, original, translation in zip(*batch.to_pydict().values(), strict=True):
            for term in terms.in_text(original):
                entries[term].note(row, translation)
    return list(entries.values())


def _others(
    entry: _Entry, rendered: Sequence[Rendered], uses: Uses, rows: PlacedRows, renderings: Renderings
) -> Iterator[tuple[float, Variant]]:
    """What the lacking rows have instead, by the alignment, each with how sure a departure it is."""
    approved = renderings.keys(renderings.target, entry.approved)
    usual = next((each for each in rendered if each.key in approved), None)
    usual_contexts = contexts(uses[usual.keys], rows, renderings.source) if usual else []
    left = set(entry.lacking)
    for other in rendered:
        if other.key not in approved and other.cluster is None and other.fit * other.devotion < _CREDIBLE:
            continue
        spelled = defaultdict(list)
        for use in uses[other.keys]:
            if use.row in left:
                left.remove(use.row)
                spelled[getattr(use, renderings.target)].append(use)
        if not spelled:
            continue
        if other.key in approved:
            sure = 1.0
        elif usual:
            sure = sureness(usual, other, usual_contexts, contexts(uses[other.keys], rows, renderings.source))
            sure = max(sure, _STRAY * other.fit * (other.cluster is None))
        else:
            sure = _NEVER_FOLLOWED * other.fit * (other is rendered[0])
        yield from ((max(sure, _ALIGNED), Variant(text, OTHER, own)) for text, own in spelled.items())
    if left:
        yield _UNALIGNED, Variant("", MISSING, _uses(left, entry.term, "", renderings))


def _uses(rows: set[int], term: str, rendering: str, renderings: Renderings) -> list[Use]:
    ja, en = (term, rendering) if renderings.source == "ja" else (rendering, term)
    return [Use(row, ja, en) for row in sorted(rows)]
