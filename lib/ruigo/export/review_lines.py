"""Which lines a review sheet has, and beside which concept each stands."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.bilingual.cluster.leading import LinkRow, leading_first
from ruigo.bilingual.query.review import Reviewed
from ruigo.bilingual.stored_values import LANGUAGES
from ruigo.export.selection import Selection
from ruigo.readers.decisions import PREFERRED, Pair


class Line(NamedTuple):
    link: LinkRow | None  # none for a pair that the run lacks
    typed: Reviewed | None = None


def concept_lines(selection: Selection) -> Iterator[tuple[int | None, list[Line]]]:
    """In key-term order; then the concepts that decisions removed, and the lines that touch no concept.

    Whatever the filters, there is every line in which something was typed, and its concept's leading line.
    """
    places = {id: place for place, id in enumerate(selection.key_order)}
    links = selection.terms.links()
    shown = _shown(selection, links, places)
    kept = defaultdict(list)
    for link in links.filter(
        pc.is_in(links["cluster"], pa.array(filter(None, shown), pa.int64()))
    ).to_pylist():
        kept[link["cluster"]].append(link)
    preferred = _preferred(selection, kept)
    for id in sorted(shown, key=lambda id: (id is None, places.get(id or 0, len(places)), id)):
        own = leading_first(kept[id], preferred[id]) if id else []
        order = {_pair(link): place for place, link in enumerate(own)}
        lines = shown[id]
        if own and not any(line.link == own[0] for line in lines):
            lines.append(Line(own[0]))
        yield id, sorted(lines, key=lambda line: _line_order(line, order))


def _shown(selection: Selection, links: pa.Table, places: Mapping[int, int]) -> dict[int | None, list[Line]]:
    review = selection.terms.review
    meant = [review.link_of(typed.said.pair) for typed in review.rows]
    japanese = pa.array({pair[0] for pair in meant if pair}, pa.string())
    by_pair = {_pair(link): link for link in links.filter(pc.is_in(links["ja"], japanese)).to_pylist()}

    def home(link: LinkRow | None, others: Iterable[int] = ()) -> int | None:
        """A line that is in no concept stands beside the best that it touches."""
        ends = [link[f"{side}_cluster"] for side in LANGUAGES] if link else []
        touched = list(filter(None, ends)) or others
        return min(touched, key=lambda id: (places.get(id, len(places)), id), default=None)

    shown = defaultdict(list)
    for typed, pair in zip(review.rows, meant, strict=True):
        link = by_pair[pair] if pair else None
        others = (id for text in typed.said.pair for id in review.clusters_of(text))
        shown[typed.cluster or home(link, others)].append(Line(link, typed))
    settled = set(meant)
    # Under --top the sheet is a short list, which cut links would only lengthen.
    for link in (selection.pairs() if selection.top else selection.links()).to_pylist():
        if _pair(link) not in settled:
            shown[home(link)].append(Line(link))
    return shown


def _preferred(selection: Selection, ids: Iterable[int]) -> dict[int, dict[str, str]]:
    terms = selection.run.table("terms", ["cluster", "language", "text", "preferred"])
    heads = terms.filter(pc.and_(terms["preferred"], pc.is_in(terms["cluster"], pa.array(ids, pa.int64()))))
    preferred: dict[int, dict[str, str]] = defaultdict(dict)
    for term in heads.to_pylist():
        preferred[term["cluster"]][term["language"]] = term["text"]
    return preferred


def _line_order(line: Line, order: Mapping[Pair, int]) -> tuple[object, ...]:
    """The concept's own links, then the others. Of a link's several spellings, the preferred is first."""
    link, typed = line
    pair = _pair(link) if link else ("", "")
    written = (bool(typed.side), typed.said.verdict != PREFERRED, *typed.said) if typed else ()
    return order.get(pair, len(order)), -link["frequency"] if link else 1, pair, written


def _pair(link: LinkRow) -> Pair:
    return link["ja"], link["en"]
