"""TMX translation memories, versions 1.1 to 1.4."""

from collections.abc import Iterator

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.languages import language_of_tag
from ruigo.readers.parallel.markup import without_markup
from ruigo.readers.parallel.pairs import UNTRANSLATED, Pair
from ruigo.readers.parallel.xml_units import visible_text, xml_units


def tmx_pairs(file: File) -> Iterator[Pair]:
    languages: set[str] = set()
    for unit, _ in xml_units(file, "tmx", ["tu"]):
        texts: dict[str, str] = {}
        for variant in unit.findall("tuv"):
            if (segment := variant.find("seg")) is not None:
                texts.setdefault(language_of_tag(variant.get("lang", "")), visible_text(segment))
        languages.update(texts)
        if "ja" in texts and "en" in texts:
            yield without_markup(texts["ja"]), without_markup(texts["en"])
        else:
            file.tally.drop(UNTRANSLATED, " | ".join(texts.values()))
    if not languages >= {"ja", "en"} and languages - {"ja", "en"}:
        raise RuigoError(f"{file.name} is in {', '.join(sorted(languages))}, not in Japanese and English")
