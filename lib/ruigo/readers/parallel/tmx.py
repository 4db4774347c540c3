"""TMX translation memories, versions 1.1 to 1.4."""

from collections.abc import Iterator

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.languages import language_of_tag
from ruigo.readers.parallel.pairs import UNTRANSLATED, Pair
from ruigo.readers.parallel.xml_units import LINE, visible_text, xml_units
from ruigo.text.markup import without_markup


def tmx_pairs(file: File) -> Iterator[Pair]:
    languages: set[str] = set()
    usual_source = ""
    for unit, _ in xml_units(file, "tmx", ["header", "tu"]):
        if unit.tag == "header":
            usual_source = unit.get("srclang", "")
            continue
        texts: dict[str, list[str]] = {}
        for variant in unit.findall("tuv"):
            if (segment := variant.find("seg")) is not None:
                text = without_markup(visible_text(segment))
                texts.setdefault(language_of_tag(variant.get("lang", "")), []).append(text)
        languages.update(texts)
        if "ja" in texts and "en" in texts:
            source = language_of_tag(unit.get("srclang", usual_source))
            origin = int(unit.attrib[LINE]), unit.get("tuid"), source if source in ("ja", "en") else None
            # A unit may hold alternatives, such as en-US and en-GB.
            yield from ((ja, texts["en"][0], *origin) for ja in texts["ja"])
            yield from ((texts["ja"][0], en, *origin) for en in texts["en"][1:])
        else:
            file.tally.drop(UNTRANSLATED, " | ".join(first for first, *_ in texts.values()))
    if not languages >= {"ja", "en"} and languages - {"ja", "en"}:
        raise RuigoError(f"{file.name} is in {', '.join(sorted(languages))}, not in Japanese and English")
