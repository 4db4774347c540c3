"""A bilingual run as a Sudachi synonym dictionary: a cluster is a group."""

from collections.abc import Iterator
from typing import BinaryIO

from ruigo.bilingual.query.results import Cluster, Term
from ruigo.export.selection import Selection
from ruigo.export.sudachi_source import HEADWORD, TRANSLATION, Entry, write_groups


def write(selection: Selection, file: BinaryIO) -> int:
    groups = ((cluster.id, _entries(cluster, selection)) for cluster in selection.clusters())
    return write_groups(groups, selection, file)


def _entries(cluster: Cluster, selection: Selection) -> Iterator[Entry]:
    commonest = {term.text for term in cluster.terms if term.sense == 1}  # PHP has one line for two terms
    for lexeme, term in _lexemes(cluster):
        form = HEADWORD if term.language == "ja" else TRANSLATION
        yield Entry(selection.terms.spellings(term), lexeme, term.text in commonest, form)


def _lexemes(cluster: Cluster) -> list[tuple[int, Term]]:
    """Each Japanese term is a lexeme, and an English one belongs to that of its heaviest link."""
    japanese = [term.text for term in cluster.terms if term.language == "ja"]
    numbers = {("ja", text): number for number, text in enumerate(japanese, 1)}
    for link in sorted(cluster.links, key=lambda link: (-link.frequency, numbers["ja", link.ja])):
        numbers.setdefault(("en", link.en), numbers["ja", link.ja])
    numbered = [(numbers[term.language, term.text], term) for term in cluster.terms]
    return sorted(numbered, key=lambda each: (each[0], each[1].language != "ja"))
