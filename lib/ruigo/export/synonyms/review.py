"""A sheet on which to accept and reject synonyms. It repeats earlier decisions, so one sheet holds all."""

from typing import BinaryIO

from ruigo.export.selection import Selection
from ruigo.export.workbook import Row, Worksheet, write_workbook
from ruigo.nouns.synonyms.pairs import Synonym
from ruigo.readers.review_sheet import SYNONYM_VERDICTS, SYNONYMS

_WIDTHS = {
    "word1": 30,
    "word2": 30,
    "decision": 12,
    "status": 18,
    "kind": 16,
    "frequency": 12,
    "evidence": 90,
}


def write(selection: Selection, file: BinaryIO) -> int:
    """Doubtful pairs, then sure ones, then the decided; in each part the table's order, weightiest first."""
    pairs = sorted(selection.synonyms(), key=lambda each: (bool(each.decision), each.sure))
    sheet = Worksheet(
        "review",
        _WIDTHS,
        selection.some(list(map(_row, pairs))),
        typed_in=SYNONYMS,
        choices={"decision": SYNONYM_VERDICTS},
        if_too_long="raise --min-frequency",
    )
    write_workbook([sheet], file)
    return len(pairs)


def _row(pair: Synonym) -> Row:
    exported = "exported, one way" if pair.ambiguous else "exported"
    status = exported if pair.sure else "rejected" if pair.decision else "doubtful"
    return pair._asdict() | {"word1": pair.first, "word2": pair.second, "status": status}
