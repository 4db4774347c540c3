"""Streams the translation units of an XML file. No DTD is read, no entity expanded and nothing fetched."""

from collections.abc import Callable, Collection, Iterator
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.text.markup import PLACEHOLDER

MAX_DEPTH = 100  # of nested elements
MAX_UNIT_CHARACTERS = 5_000_000
LINE = "#line"  # an added attribute, which no XML name can equal: the line of the element's start tag
Unit = tuple[Element, dict[str, str]]  # with the attributes that it and its ancestors set
# Elements that stand for the original document's own markup.
_PAIRED_CODES = {"bpt", "ept", "it", "ut", "bx", "ex", "sc", "ec", "sm", "em"}
_PLACEHOLDERS = {"ph", "x"}


def xml_units(file: File, root: str, names: Collection[str]) -> Iterator[Unit]:
    """Names lose their namespace prefixes, so xml:lang is lang."""
    parser = expat.ParserCreate()
    blank_lines = file.start.count("\n", 0, len(file.start) - len(file.start.lstrip()))  # never parsed
    collector = _Collector(file.name, root, names, lambda: blank_lines + parser.CurrentLineNumber)
    parser.buffer_text = True
    parser.StartElementHandler = collector.start
    parser.EndElementHandler = collector.end
    parser.CharacterDataHandler = collector.text
    parser.EntityDeclHandler = collector.refuse_entity
    parser.SkippedEntityHandler = collector.refuse_entity
    try:
        for index, chunk in enumerate(file.chunks()):
            collector.unfinished += len(chunk)
            parser.Parse(chunk if index else chunk.lstrip())
            yield from collector.units
            collector.units.clear()
            if collector.unfinished > MAX_UNIT_CHARACTERS:
                raise file.past_limit(f"has an element of over {MAX_UNIT_CHARACTERS:,} characters")
        parser.Parse("", True)
    except expat.ExpatError as error:
        raise RuigoError(f"{file.name} is truncated, or is not well-formed XML ({error})") from None
    yield from collector.units


def visible_text(element: Element) -> str:
    pieces = [element.text or ""]
    for child in element:
        if child.tag in _PLACEHOLDERS:
            pieces.append(PLACEHOLDER)
        elif child.tag not in _PAIRED_CODES and child.get("mtype") != "x-sdl-deleted":
            pieces.append(visible_text(child))
        pieces.append(child.tail or "")
    return "".join(pieces)


class _Collector:
    def __init__(self, file_name: str, root: str, names: Collection[str], line: Callable[[], int]) -> None:
        self._file_name, self._root, self._names, self._line = file_name, root, names, line
        self._inherited: list[dict[str, str]] = [{}]  # for each open element outside a unit
        self._builder: TreeBuilder | None = None
        self._depth = 0
        self.units: list[Unit] = []
        self.unfinished = 0  # characters given to the parser since it last ended an element outside a unit

    def start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        attributes[LINE] = str(self._line())
        self._depth += 1
        if self._depth == 1 and name != self._root:
            raise RuigoError(f"{self._file_name} is not {self._root.upper()}: its root element is <{name}>")
        if self._depth > MAX_DEPTH:
            raise RuigoError(f"{self._file_name} nests elements past the limit of {MAX_DEPTH} levels")
        if self._builder is None:
            self._inherited.append(self._inherited[-1] | attributes)
            if name in self._names:
                self._builder = TreeBuilder()
        if self._builder is not None:
            self._builder.start(name, attributes)

    def text(self, text: str) -> None:
        if self._builder is not None:
            self._builder.data(text)

    def end(self, name: str) -> None:
        if self._builder is not None:
            self._builder.end(name.rpartition(":")[2])
        if self._depth == len(self._inherited) - 1:
            inherited = self._inherited.pop()
            if self._builder is not None:
                self.units.append((self._builder.close(), inherited))
            self._builder, self.unfinished = None, 0
        self._depth -= 1

    def refuse_entity(self, name: str, *_: object) -> NoReturn:
        raise RuigoError(
            f"{self._file_name} has an XML entity of its own ({name}), and those are never expanded; "
            "write out its text instead"
        )
