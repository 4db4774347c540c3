"""A TBX termbase, an entry a cluster, in the 2008 vocabulary (martif) that translation tools read.

translate-toolkit, and so Weblate, shows every `descrip` of an entry as its definition, whatever the type.
So a `descrip` is written only where it reads rightly as one.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from ruigo.bilingual.query.results import Cluster, Link, Term
from ruigo.bilingual.query.review import Reviewed
from ruigo.bilingual.stored_values import APPROVED, LANGUAGES
from ruigo.export.markup import element
from ruigo.export.selection import Selection
from ruigo.export.senses import Senses
from ruigo.readers.decisions import APPROVING, DEFINITION, Pair, joined_notes

_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX" xml:lang="ja">
<martifHeader>
  <fileDesc><sourceDesc><p>Extracted from parallel text by Ruigo</p></sourceDesc></fileDesc>
</martifHeader>
<text><body>
"""
_FOOT = "</body></text>\n</martif>\n"
_Named = tuple[str, str]  # a language and a text
_Typed = tuple[Reviewed, Pair]  # with the headwords of its link


def write(selection: Selection, file: BinaryIO) -> int:
    clusters, senses = selection.clusters(), Senses(selection.run)
    typed = _typed_by_cluster(selection, clusters)
    file.write(_HEAD.encode())
    for cluster in clusters:
        file.writelines(
            f"{line}\n".encode() for line in _entry(cluster, typed[cluster.id], selection, senses)
        )
    file.write(_FOOT.encode())
    return len(clusters)


def _typed_by_cluster(selection: Selection, clusters: Sequence[Cluster]) -> dict[int | None, list[_Typed]]:
    """The reviewer's rows on the links that are exported, and on forbidden terms."""
    review = selection.terms.review
    homes = {(link.ja, link.en): cluster.id for cluster in clusters for link in cluster.links}
    typed = defaultdict(list)
    for row in review.rows:
        if pair := review.link_of(row.said.pair):
            typed[row.cluster if row.side else homes.get(pair)].append((row, pair))
    return typed


def _entry(cluster: Cluster, typed: Sequence[_Typed], selection: Selection, senses: Senses) -> Iterator[str]:
    surest: dict[_Named, Link] = {}
    for link in sorted(cluster.links, key=lambda link: (link.confidence, link.frequency)):
        surest["ja", link.ja] = link
        surest["en", link.en] = link
    terms = {(term.language, term.text): term for term in cluster.terms}
    notes = _notes(cluster, typed)
    yield f'<termEntry id="c{cluster.id}">'
    cells = (cell for row, _ in typed for cell in row.said.added)
    if definition := joined_notes(text for header, text in cells if header.lower() == DEFINITION):
        yield f"  {element('descrip', definition, type=DEFINITION)}"
    yield from (f"  {line}" for line in _descriptions(cluster, surest["ja", cluster.ja], selection))
    yield from (f"  {element('note', note)}" for note in notes[None])
    for language in LANGUAGES:
        yield f'  <langSet xml:lang="{language}">'
        for text, status, is_reviewed in _statuses(cluster, language, typed):
            named = language, text
            parts = [
                element("term", text),
                element("termNote", f"{status}Term-admn-sts", type="administrativeStatus"),
                element("termNote", "finalized" if is_reviewed else "unprocessed", type="processStatus"),
                *(_evidence(terms[named], surest[named], selection, senses) if named in terms else []),
                *(element("note", note) for note in notes[named]),
            ]
            yield f"    <tig>{''.join(parts)}</tig>"
        yield "  </langSet>"
    yield "</termEntry>"


def _descriptions(cluster: Cluster, link: Link, selection: Selection) -> Iterator[str]:
    if broader := cluster.broader:
        kind = f"{broader.ja}の一種 (a kind of {broader.en})"  # the bare term would define 秘密鍵 as 鍵
        yield element("descrip", kind, type="broaderConceptGeneric", target=f"c{broader.id}")
    # This says what the terms' contexts are, to a tool that lists them as the definition.
    examples = (selection.sentences.get((each.ja, each.en)) for each in [link, *cluster.links])
    if example := next(filter(None, examples), None):
        yield element("descrip", f"用例 (examples of use): {example.ja}", type="explanation")


def _statuses(cluster: Cluster, language: str, typed: Sequence[_Typed]) -> Iterator[tuple[str, str, bool]]:
    """Each text, its status and whether it was reviewed. Tools take the first for the translation."""
    approved = {getattr(link, language) for link in cluster.links if link.verdict == APPROVED}
    forbidden = cluster.forbidden.get(language, [])
    seen = {text.casefold() for text in forbidden}
    for term in cluster.terms:
        if term.language == language and not term.forbidden:
            seen.add(term.text.casefold())
            yield term.text, "preferred" if term.preferred else "admitted", term.text in approved
    for row, _ in typed:  # a term may be approved in several spellings
        if row.said.verdict in APPROVING and (text := row.written(language)).casefold() not in seen:
            seen.add(text.casefold())
            yield text, "admitted", True
    yield from ((text, "deprecated", True) for text in forbidden)


def _notes(cluster: Cluster, typed: Sequence[_Typed]) -> dict[_Named | None, list[str]]:
    """A note is on its row's forbidden term, or the one that is not preferred, or else on the entry: None."""
    notes: dict[_Named | None, list[str]] = defaultdict(list)
    for row, pair in typed:
        lesser = (each for each in zip(LANGUAGES, pair, strict=True) if each[1] != getattr(cluster, each[0]))
        owner = (row.side, row.written(row.side)) if row.side else next(lesser, None)
        if row.said.note:
            notes[owner] = [joined_notes([*notes[owner], row.said.note])]
    return notes


def _evidence(term: Term, link: Link, selection: Selection, senses: Senses) -> Iterator[str]:
    yield element("admin", max(1, round(10 * link.confidence)), type="reliabilityCode")
    if example := selection.sentences.get((link.ja, link.en)):
        yield element("descrip", getattr(example, term.language), type="context")
    if note := senses.note(term):
        yield element("note", note)
