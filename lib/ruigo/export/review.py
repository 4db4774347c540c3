"""A sheet on which to decide on links, concept by concept. It repeats all that was typed in earlier ones."""

from typing import BinaryIO

from ruigo.bilingual.stored_values import LANGUAGES
from ruigo.export.review_lines import Line, concept_lines
from ruigo.export.selection import Selection
from ruigo.export.workbook import Row, Worksheet, write_workbook
from ruigo.readers.decisions import FORBIDDEN_TERM, NOT_A_TERM
from ruigo.readers.review_sheet import NOTE, RANK, SAME_CONCEPT, WORDS

_WIDTHS = {"ja": 30, "en": 34, "decision": 15, "frequency": 12, "confidence": 13, "cluster": 10, "status": 26}
_EXAMPLE_WIDTHS = {"example (ja)": 60, "example (en)": 70}
_LATER_WIDTHS = {"share (ja)": 12, "share (en)": 12, RANK: 15, NOTE: 40, SAME_CONCEPT: 24}
_ADDED_WIDTH = 24
_STATUSES = {None: "kept", FORBIDDEN_TERM: "kept, with a forbidden term", NOT_A_TERM: "left out: not a term"}


def write(selection: Selection, file: BinaryIO) -> int:
    ranks = {id: rank for rank, id in enumerate(selection.ranked, 1)}
    rows: list[Row] = []
    leading = set()
    for id, lines in concept_lines(selection):
        leading.add(len(rows))
        rows += [_row(line, selection) | {RANK: ranks.get(id or 0)} for line in lines]
    added = dict.fromkeys(selection.terms.review.columns, _ADDED_WIDTH)
    sheet = Worksheet(
        "review",
        _WIDTHS | (_EXAMPLE_WIDTHS if selection.examples else {}) | _LATER_WIDTHS | added,
        selection.some(rows),
        leading,
        typed_in=[*LANGUAGES, NOTE, SAME_CONCEPT, *added],
        choices={"decision": [*WORDS, *(words[0] for words in WORDS.values())]},
        frozen_columns=len(LANGUAGES),
        if_too_long="use --top, or raise --min-frequency",
    )
    write_workbook([sheet], file)
    return len(rows)


def _row(line: Line, selection: Selection) -> Row:
    row: Row = {"status": _status(line)}
    if link := line.link:
        row |= {name: link[name] for name in (*LANGUAGES, "frequency", "confidence", "cluster")}
        if not link["cut"]:  # a cut link is in no cluster to have a share of
            row |= {"share (ja)": link["ja_share"], "share (en)": link["en_share"]}
        if example := selection.sentences.get((link["ja"], link["en"])):
            row |= {"example (ja)": example.ja, "example (en)": example.en}
    if line.typed:
        said = line.typed.said
        row |= {"ja": said.one, "en": said.other, "decision": said.verdict}
        if line.typed.side and line.typed.cluster != row["cluster"]:  # forbidden in a concept that lacks it
            row |= {"cluster": line.typed.cluster, "share (ja)": None, "share (en)": None}
        row |= {NOTE: said.note, SAME_CONCEPT: said.concept, **dict(said.added)}
    return row


def _status(line: Line) -> str | None:
    link, typed = line
    if typed and typed.problem:
        return f"not honoured: {typed.problem}"
    if typed and typed.side:
        return f"forbidden: {typed.written(typed.side)}"
    if not link:
        return None
    return f"cut: {link['cut']}" if link["cut"] else _STATUSES.get(link["verdict"], _STATUSES[None])
