"""Makes the findings agree with the glossary: none may ask for a forbidden term, or undo an approved one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ruigo.bilingual.query.check.drafts import APPROVED, FORBIDDEN, OTHER, SPELLING, USUAL, Draft, Variant
from ruigo.bilingual.query.check.renderings import Renderings
from ruigo.bilingual.query.occurrences import PlacedRows
from ruigo.bilingual.query.review import Review
from ruigo.bilingual.stored_values import LANGUAGES
from ruigo.readers.glossary import Glossary, Pair


@dataclass(frozen=True)
class Agreed:
    """A glossary's pairs, each as a source term and its rendering."""

    approved: list[Pair]
    forbidden: list[Pair]
    not_terms: list[Pair]

    @classmethod
    def of(cls, glossary: Glossary, renderings: Renderings) -> "Agreed":
        """A pair that forbids its source term is no fault of the translation: 削除 for "erase"."""

        def turned(pairs: Sequence[Pair]) -> list[Pair]:
            return [pair if renderings.source == LANGUAGES[0] else pair[::-1] for pair in pairs]

        approved = turned(glossary.accepted)
        terms, texts = ({pair[side] for pair in approved} for side in (0, 1))
        of_source = {row.said.pair for row in Review(renderings.run).rows if row.side == renderings.source}
        forbidden = turned([pair for pair in glossary.forbidden_terms if pair not in of_source])
        forbidden = [(term, text) for term, text in forbidden if term in terms or text not in texts]
        return cls(approved, forbidden, turned(glossary.not_terms))


def agreeing(drafts: Sequence[Draft], agreed: Agreed, renderings: Renderings) -> Iterator[Draft]:
    approved = {text for pair in agreed.approved for text in pair}
    forbidden = {text for _, text in agreed.forbidden} - approved
    listing = "\n".join(sorted(approved))
    drafts = [_judged(each, listing, forbidden) if each.kind == SPELLING else each for each in drafts]
    # シャドウ is to be fixed for "shadow", but not within the approved ドロップシャドウ.
    within = {
        variant.text: [text for text in approved if variant.text in text and variant.text != text]
        for draft in drafts
        for variant in draft.variants
        if variant.needs_fixing and variant.text and variant.text in listing
    }
    doubted = (
        use.row for draft in drafts for each in draft.variants if within.get(each.text) for use in each.uses
    )
    rows = PlacedRows(renderings.run, doubted)
    for draft in drafts:
        variants = []
        for each in draft.variants:
            if each.needs_fixing and (longer := within.get(each.text)):
                side = renderings.target if each.text.isascii() else "ja"
                uses = [use for use in each.uses if _is_outside(each.text, longer, rows.text(use.row, side))]
                each = each._replace(uses=uses)
            if each.uses or not each.needs_fixing:
                variants.append(each)
        if any(each.needs_fixing for each in variants):
            yield draft._replace(variants=variants)


def _judged(draft: Draft, approved: str, forbidden: set[str]) -> Draft:
    """The spelling to keep is an approved term; or else part of one; or else the commonest that is allowed.

    `approved` has a term on each line.
    """
    allowed = [each.text for each in draft.variants if each.text not in forbidden]
    kept = [text for text in allowed if f"\n{text}\n" in f"\n{approved}\n"]
    kept = kept or [text for text in allowed if re.search(f"{re.escape(text)}(?![ーぁ-ん])", approved)]
    statuses = dict.fromkeys(kept, APPROVED) or dict.fromkeys(allowed[:1], USUAL)
    variants = [
        Variant(each.text, statuses.get(each.text, FORBIDDEN if each.text in forbidden else OTHER), each.uses)
        for each in draft.variants
    ]
    variants.sort(key=lambda each: each.needs_fixing)
    return draft._replace(term=variants[0].text, variants=variants)


def _is_outside(text: str, longer: Sequence[str], row: str) -> bool:
    """Whether the row has the text anywhere but within the longer terms."""
    for term in sorted(longer, key=lambda term: (-len(term), term)):
        row = row.replace(term, "\n")
    return text.lower() in row.lower()
