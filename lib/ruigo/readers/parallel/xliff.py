"""XLIFF 1.2 and 2."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.languages import has_japanese, is_english, language_of_tag
from ruigo.readers.parallel.pairs import FUZZY, UNTRANSLATED, Pair
from ruigo.readers.parallel.xml_units import LINE, visible_text, xml_units
from ruigo.text.markup import without_markup

_NOT_STARTED = {"new", "needs-translation", "initial"}
# Tools that convert PO files write a fuzzy entry as needs-review-translation.
_UNSURE = {"needs-review-translation", "needs-adaptation", "needs-l10n"}
_CONFIRMED = {"translated", "reviewed", "signed-off", "final"}


def xliff_pairs(file: File) -> Iterator[Pair]:
    for unit, context in xml_units(file, "xliff", ["trans-unit", "unit"]):
        segments = unit.findall("segment") or [unit]  # only version 2 has them
        for number, segment in enumerate(segments, 1):
            name = _name(unit.get("id"), segment.get("id") or str(number), len(segments))
            yield from _pairs(file, segment, context | segment.attrib, name)


def _pairs(file: File, unit: Element, context: dict[str, str], name: str | None) -> Iterator[Pair]:
    source, target = unit.find("source"), unit.find("target")
    if source is None or not (original := without_markup(visible_text(source)).strip()):
        return  # only the document's markup
    if context.get("translate") == "no":
        file.tally.drop("marked not to be translated", original)
    elif target is None:
        file.tally.drop(UNTRANSLATED, original)
    elif fault := _fault(target, target.get("state") or unit.get("state", "")):
        file.tally.drop(fault, original)
    else:
        stated = _source_language(file.name, context)
        from_japanese = stated == "ja" if stated else has_japanese(original) and not is_english(original)
        sentences = _sentences(unit.find("seg-source"), target) or [(source, target)]
        for pair in sentences:
            first, second = (without_markup(visible_text(side)) for side in pair)
            ja, en = (first, second) if from_japanese else (second, first)
            yield ja, en, int(context[LINE]), _name(name, pair[0].get("mid", ""), len(sentences)), stated


def _name(unit: str | None, part: str, parts: int) -> str | None:
    return f"{unit or ''}/{part}" if parts > 1 else unit


def _fault(target: Element, state: str) -> str | None:
    if state in _NOT_STARTED or not visible_text(target).strip():
        return UNTRANSLATED
    is_suggested = target.get("state-qualifier") == "fuzzy-match" and state not in _CONFIRMED
    return FUZZY if state in _UNSURE or is_suggested else None


def _source_language(name: str, context: dict[str, str]) -> str | None:
    source = language_of_tag(context.get("source-language") or context.get("srcLang", ""))
    target = language_of_tag(context.get("target-language") or context.get("trgLang", ""))
    if not {source, target} <= {"ja", "en", ""}:
        raise RuigoError(f"{name} translates {source} into {target}, not between Japanese and English")
    return None if source == target else source or ("ja" if target == "en" else "en")


def _sentences(source: Element | None, target: Element) -> list[tuple[Element, Element]]:
    """The unit's sentences, if a tool marked the same ones on both sides."""
    if source is None:
        return []
    sources, targets = (
        {mark.get("mid"): mark for mark in side.iter("mrk") if mark.get("mtype") == "seg"}
        for side in (source, target)
    )
    return [(mark, targets[key]) for key, mark in sources.items()] if sources.keys() == targets.keys() else []
