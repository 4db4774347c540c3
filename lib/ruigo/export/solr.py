"""Synonyms for Solr, Elasticsearch and OpenSearch. One rule that Lucene cannot parse fails the whole file."""

import re
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from ruigo.export.search_rules import search_rules
from ruigo.export.search_words import Rule
from ruigo.export.selection import Selection

_SYNTAX = re.compile(r"\\|,|=(?=>)|^#")


def write(selection: Selection, file: BinaryIO) -> int:
    return write_rules(selection.some(list(search_rules(selection))), file)


def write_rules(rules: Sequence[Rule], file: BinaryIO) -> int:
    for queries, found in rules:
        line = _listed(queries) if queries == found else f"{_listed(queries)} => {_listed(found)}"
        file.write(f"{line}\n".encode())
    return len(rules)


def _listed(spellings: Iterable[str]) -> str:
    return ", ".join(_SYNTAX.sub(r"\\\g<0>", spelling) for spelling in spellings)
