"""JSON Lines: an object a line. Nested keys are joined by dots, as in translation.ja."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ruigo.errors import RuigoError
from ruigo.readers.file import File
from ruigo.readers.tables.sheet import HEAD_CHARACTERS, HEAD_ROWS, Row, Sheet, cell_text

_decode = json.JSONDecoder(strict=False).decode
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_WHOLE_DOCUMENT = re.compile(r"\s*(\[\s*\{|\{ *\n)")


def json_sheet(file: File) -> Sheet:
    if _WHOLE_DOCUMENT.match(file.start):
        raise RuigoError(f"{file.name} is one JSON document; write an object a line, as `jq -c '.[]'` does")
    return Sheet(file.name, _rows(file), file.tally, keyed=True)


def _rows(file: File) -> Iterator[Row]:
    records, head, size = _records(file), [], 0
    for number, record in records:
        head.append((number, record))
        size += sum(map(len, record.values()))
        if len(head) >= HEAD_ROWS or size > HEAD_CHARACTERS:
            break
    keys = list(dict.fromkeys(key for _, record in head for key in record))
    yield 0, keys
    for number, record in chain(head, records):
        cells = [record.get(key, "") for key in keys]
        if not any(cells) and any(record.values()):
            file.tally.drop("other keys than the first records", ", ".join(record), unreadable=True)
        yield number, cells


def _records(file: File) -> Iterator[tuple[int, dict[str, str]]]:
    for number, line in enumerate(file.lines(), 1):
        if line := line.lstrip("\ufeff").strip().removesuffix(","):
            try:
                record = dict(_flattened(_decode(line)))
                if _ESCAPED_SURROGATE.search(line):
                    "".join(record.values()).encode()  # half of a pair is no text
            except (ValueError, AttributeError, RecursionError):
                file.tally.drop("not a JSON object", line, unreadable=True)
            else:
                yield number, record


def _flattened(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, cell_text(value)
