"""A sheet on which to accept and reject links. It repeats earlier decisions, so one sheet holds all."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import BinaryIO

from ruigo.export.selection import Selection
from ruigo.export.sheet import Row, write_sheet

_WIDTHS = {"ja": 30, "en": 38, "decision": 12, "frequency": 12, "confidence": 13, "cluster": 10, "status": 22}
_EXAMPLE_WIDTHS = {"example (ja)": 60, "example (en)": 70}
_SHARE_WIDTHS = {"share (ja)": 12, "share (en)": 12}


def write(selection: Selection, file: BinaryIO) -> int:
    rows = selection.some(_rows(selection))
    widths = _WIDTHS | (_EXAMPLE_WIDTHS if selection.examples else {}) | _SHARE_WIDTHS
    for row in rows:
        row["status"] = f"cut: {row['cut']}" if row.get("cut") else "kept" if "cut" in row else None
        if row["status"] == "kept":  # a cut link is in no cluster to have a share of
            row |= {"share (ja)": row["ja_share"], "share (en)": row["en_share"]}
        if example := selection.sentences.get((row["ja"], row["en"])):
            row |= {"example (ja)": example.ja, "example (en)": example.en}
    return write_sheet(rows, widths, file)


def _rows(selection: Selection) -> list[Row]:
    """Open questions first, the weightiest cluster leading; then the decisions, whatever the filters."""
    decided = list(_decided(selection))
    settled = {pair for pair, _ in decided}
    links = [link for link in selection.links().to_pylist() if (link["ja"], link["en"]) not in settled]
    weights: Counter[int] = Counter()
    for link in links:
        weights[link["cluster"]] += 0 if link["cut"] else link["frequency"]
    links.sort(
        key=lambda link: (
            bool(link["cut"]),
            -weights[link["cluster"]],
            link["cluster"] or 0,
            -link["frequency"],
            link["ja"],
            link["en"],
        )
    )
    return links + [row for _, row in decided]


def _decided(selection: Selection) -> Iterator[tuple[tuple[str, str] | None, Row]]:
    """Each decision as it was written, with the link that it settles under any spelling."""
    model = selection.terms
    glossary = model.glossary()
    links = {(link["ja"], link["en"]): link for link in model.links().to_pylist()}

    def link_of(first: str, second: str) -> tuple[str, str] | None:
        if (first, second) in links:
            return first, second
        for one, other in product(model.lookup(first), model.lookup(second)):
            ends = {entry.term.language: entry.term.text for entry in (one, other)}
            if len(ends) == 2 and (ends["ja"], ends["en"]) in links:
                return ends["ja"], ends["en"]
        return None

    for decision, pairs in (("accept", glossary.accepted), ("reject", glossary.rejected)):
        for first, second in pairs:
            pair = link_of(first, second)
            yield pair, (links[pair] if pair else {}) | {"ja": first, "en": second, "decision": decision}
