"""A TBX termbase as decisions: the 2008 vocabulary (martif), and version 3 in its DCA and DCT styles."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ruigo.errors import RuigoError
from ruigo.readers.decisions import (
    ACCEPT,
    APPROVING,
    DEFINITION,
    FORBIDDEN_TERM,
    PREFERRED,
    Decision,
    Placed,
    joined_notes,
)
from ruigo.readers.file import File
from ruigo.readers.languages import language_of_tag
from ruigo.readers.parallel.xml_units import visible_text, xml_units
from ruigo.text.characters import normalise

MAX_PAIRS = 10_000  # of one entry, each of whose Japanese terms is paired with each English one
_XML = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|(\w+:)?(martif|tbx)\b)")
_ROOT = re.compile(r"<!--.*?-->|<(?:[\w.-]+:)?(\w[\w.-]*)", re.DOTALL)  # a comment, or an element's name
_STATUSES = ("administrativeStatus", "normativeAuthorization", "usageStatus")
# preferredTerm-admn-sts is also written preferredTerm and preferred.
_ENDING = re.compile("(term)?(admnsts)?$")
_VERDICTS = {
    "preferred": PREFERRED,
    **dict.fromkeys(("admitted", "standardized", "legal", "regulated"), ACCEPT),
    **dict.fromkeys(("deprecated", "superseded", "notrecommended", "obsolete", "forbidden"), FORBIDDEN_TERM),
}
_SENSE_NOTE = re.compile(r"sense \d+ of \d+, share [\d.]+")  # an export writes it anew
_PRECEDENCE = (PREFERRED, ACCEPT, "", FORBIDDEN_TERM)  # of the terms that may stand for their entry


class _Term(NamedTuple):
    text: str
    verdict: str  # none if it is not yet reviewed
    note: str


def is_xml(file: File) -> bool:
    return not file.container and (file.suffix == "tbx" or bool(_XML.match(file.start)))


def tbx_decisions(file: File) -> Iterator[Placed]:
    root = next((name for name in _ROOT.findall(file.start) if name), "")
    if root not in ("martif", "tbx"):
        raise RuigoError(f"{file.name} is not TBX: its root element must be <martif> or <tbx>")
    file.tally.format = "tbx"
    for number, (entry, _) in enumerate(xml_units(file, root, ["termEntry", "conceptEntry"]), 1):
        place = f"{file.name}, entry {entry.get('id') or number}"
        ja, en = (_terms(entry, language, file) for language in ("ja", "en"))
        if len(ja) * len(en) > MAX_PAIRS:
            raise RuigoError(f"{place} makes over {MAX_PAIRS:,} pairs, which is past the limit; split it")
        rows = list(_decisions(ja, en, _notes(entry))) if ja and en else []
        if ja and en and (definition := _definition(entry)):
            leading = rows[0] if rows else Decision(ja[0].text, en[0].text)
            rows[:1] = [leading._replace(added=((DEFINITION, definition),))]
        if not any(row.verdict for row in rows):
            reason = "entry is not yet reviewed" if ja and en else "entry lacks Japanese or English"
            file.tally.drop(reason, " | ".join(map(visible_text, entry.iter("term"))))
        yield from ((row, place) for row in rows)


def _decisions(ja: list[_Term], en: list[_Term], note: str) -> Iterator[Decision]:
    """Each approved term goes with every other, and any other term with the first of the other language."""
    label = f"{ja[0].text} / {en[0].text}" if {ja[0].verdict, en[0].verdict} <= {*APPROVING} else ""
    is_ranked = PREFERRED in (ja[0].verdict, en[0].verdict)
    for (row, one), (column, other) in product(enumerate(ja), enumerate(en)):
        verdicts = {one.verdict, other.verdict}
        if verdicts <= {*APPROVING}:
            leads = (not row or one.verdict == PREFERRED) and (not column or other.verdict == PREFERRED)
            verdict = PREFERRED if leads and is_ranked else ACCEPT
        elif row and column:
            continue
        else:
            verdict = FORBIDDEN_TERM if FORBIDDEN_TERM in verdicts else ""
        # A term's note stands beside the first term of the other language.
        own = [one.note] * (not column) + [other.note] * (not row)
        notes = joined_notes(own if row or column else [note, *own])
        if verdict or notes:
            yield Decision(one.text, other.text, verdict, label if verdict else "", notes)


def _terms(entry: Element, language: str, file: File) -> list[_Term]:
    """The one that stands for the entry comes first."""
    is_flagged = "forbidden" in re.split(r"\s*,\s*", entry.get("weblate-flags", ""))
    sections = [each for each in entry if language_of_tag(each.get("lang", "")) == language]
    terms: list[_Term] = []
    for section in sections:
        for group in section:
            if (term := group.find(".//term")) is not None and (text := normalise(visible_text(term))):
                verdict = FORBIDDEN_TERM if is_flagged else _verdict(group, text, file)
                # Beside en-US, en-GB prefers a term of its own.
                is_regional = verdict == PREFERRED and section.get("lang") != sections[0].get("lang")
                note = joined_notes([_notes(group), "" if terms else _notes(section)])
                terms.append(_Term(text, ACCEPT if is_regional else verdict, note))
    distinct: dict[str, _Term] = {}
    for each in sorted(terms, key=lambda each: _PRECEDENCE.index(each.verdict)):
        distinct.setdefault(each.text, each)
    return list(distinct.values())


def _verdict(group: Element, text: str, file: File) -> str:
    verdicts = {_VERDICTS.get(_ENDING.sub("", value), "") for value in _values(group, *_STATUSES)}
    if FORBIDDEN_TERM in verdicts:
        return FORBIDDEN_TERM
    if "" in verdicts:
        file.tally.drop("term has an unknown status", f"{text}: {', '.join(_values(group, *_STATUSES))}")
    if "" in verdicts or set(_values(group, "processStatus")) - {"finalized"}:
        return ""
    return PREFERRED if PREFERRED in verdicts else ACCEPT


def _values(group: Element, *categories: str) -> list[str]:
    """In lower case, without spaces and hyphens. DCA names a category by `type`, and DCT by the element."""
    found = (each for each in group.iter() if each.get("type", each.tag) in categories)
    return [value for each in found if (value := re.sub(r"[\W_]", "", visible_text(each).lower()))]


def _definition(entry: Element) -> str:
    found = (each for each in entry.iter() if each.get("type", each.tag) == DEFINITION)
    return joined_notes(visible_text(each).strip() for each in found)


def _notes(owner: Element) -> str:
    notes = (visible_text(note).strip() for note in owner.findall("note"))
    return joined_notes(note for note in notes if not _SENSE_NOTE.fullmatch(note))
