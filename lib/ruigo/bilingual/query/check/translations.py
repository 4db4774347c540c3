"""One sense of a term that was translated in several ways: デフォルト and 既定 for "default"."""

from collections.abc import Iterator

import pyarrow.compute as pc

from ruigo.bilingual.query.check.agreement import Agreed
from ruigo.bilingual.query.check.drafts import TRANSLATION, Draft, by_count
from ruigo.bilingual.query.check.renderings import Rendered, Renderings
from ruigo.bilingual.query.check.same_sense import contexts, sureness
from ruigo.bilingual.query.occurrences import PlacedRows, Use, uses_of
from ruigo.bilingual.stored_values import ONE
from ruigo.text.headwords import family

_LEAST_SURENESS = 0.4  # set by hand: below it, most are two senses or a misalignment
_LEAST_WON = 0.7  # clean rows, without which a rendering is not worth reading


def translated_differently(renderings: Renderings, agreed: Agreed) -> Iterator[Draft]:
    """Of the terms on which the glossary is silent."""
    rivals = [_rivals(each) for each in _rendered_variously(renderings, agreed)]
    rivals = [each for each in rivals if len(each) > 1]
    uses = uses_of(renderings.run, {pair.keys for each in rivals for pair in each})
    rows = PlacedRows(renderings.run, (use.row for each in uses.values() for use in each))
    for usual, *others in rivals:
        usual_contexts = contexts(uses[usual.keys], rows, renderings.source)
        found: dict[str, list[Use]] = {usual.text: uses[usual.keys]}
        surest = 0.0
        for other in others:
            # A row that has the usual rendering too has only been aligned twice.
            own = [
                use
                for use in uses[other.keys]
                if usual.text.lower() not in rows.text(use.row, renderings.target).lower()
            ]
            sure = own and sureness(usual, other, usual_contexts, contexts(own, rows, renderings.source))
            if sure and sure >= _LEAST_SURENESS:
                found[other.text], surest = own, max(surest, sure)
        if surest:
            yield Draft(usual.term, TRANSLATION, surest, by_count(found))


def _rendered_variously(renderings: Renderings, agreed: Agreed) -> Iterator[list[Rendered]]:
    source = f"{renderings.source}_key"
    clean = renderings.pairs.filter(pc.field("won") >= _LEAST_WON * ONE)
    counts = clean.group_by(source).aggregate([([], "count_all")]).filter(pc.field("count_all") > 1)
    decided = [term for term, _ in (*agreed.approved, *agreed.forbidden, *agreed.not_terms)]
    keys = set(counts[source].to_pylist()) - set(renderings.keys(renderings.source, decided))
    yield from renderings.of_terms(sorted(keys)).values()


def _rivals(rendered: list[Rendered]) -> list[Rendered]:
    """The usual rendering, then those that might replace it."""
    usual, *others = rendered
    if usual.cluster is None or _is_copy(usual):
        return []
    return [usual] + [
        other
        for other in others
        if other.fit * other.frequency >= _LEAST_WON and other.whole and not _is_copy(other)
        if other.fit * other.devotion**0.5 >= _LEAST_SURENESS and not _is_form_of(usual, other)
    ]


def _is_form_of(usual: Rendered, other: Rendered) -> bool:
    """Whether they differ only in their bounds or grammar: 線 and 直線, "rotate" and "rotation"."""
    return usual.key in other.key or other.key in usual.key or family(usual.text) == family(other.text)


def _is_copy(pair: Rendered) -> bool:
    """Latin letters on both sides are mostly code or a name."""
    return pair.term.isascii() and pair.text.isascii()
