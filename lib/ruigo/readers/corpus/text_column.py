"""A corpus in a table: JSON Lines, CSV, TSV, Parquet or a workbook, with its text in one column."""

import re
from collections.abc import Iterator
from statistics import median

from ruigo.errors import RuigoError
from ruigo.readers.corpus.block import Block, Labelled, in_labelled_blocks
from ruigo.readers.corpus.label_column import label_column
from ruigo.readers.corpus.labels import path_label
from ruigo.readers.corpus.wrapped import unwrapped_cell
from ruigo.readers.file import File
from ruigo.readers.languages import has_japanese
from ruigo.readers.tables import from_each_sheet, is_json
from ruigo.readers.tables.headers import column_of_option, find_header, find_header_with, folded, named
from ruigo.readers.tables.sheet import Sheet, Unsuitable
from ruigo.settings.input import InputSettings

_CELL_BREAK = re.compile(r'"?[,;\t]"?|^"|"$')
_SENTENCE = re.compile("[。．、を]")
_NAME_CHARACTERS = 60  # a longer cell is not a column's name
_DOMINANCE = 4  # how many times more text a body has than a headline, at least


def is_table(file: File, option: str) -> bool:
    """By its name, or by a header: Excel and the newspapers' databases save tables as .txt."""
    if file.suffix in ("csv", "tsv") or is_json(file):
        return True
    first = file.start[:500].lstrip("\n").partition("\n")[0]
    cells = _CELL_BREAK.split(first)
    if len(cells) < 2:
        return False
    if option:
        return "\t" in first if option.isdecimal() else folded(option) in map(folded, cells)
    return _names_text(cells)


def table_text(file: File, settings: InputSettings) -> Iterator[Block]:
    def texts(sheet: Sheet) -> Iterator[Labelled]:
        column = _text_column(sheet, settings.text_column)
        sheet.note(text=column)
        labels = label_column(sheet, settings, column)
        label = "" if labels else path_label(file, settings.by)
        for number, cells in sheet.rows([column, labels.at] if labels else [column]):
            if text := cells[0].replace("\r\n", "\n"):
                if labels:
                    label = labels.label(number, cells[1])
                yield number, unwrapped_cell(text) if settings.wrapped else text, label
            else:
                sheet.tally.drop("no text", f"row {number}")
        if labels:
            labels.check()

    return in_labelled_blocks(
        from_each_sheet(file, texts, settings.format, settings.sheet, dates=bool(settings.by))
    )


def _text_column(sheet: Sheet, option: str) -> int:
    if find_header_with(sheet, [option]) or find_header(sheet, _names_text):
        names = named(sheet.header, "text")
        if not option and len(names) == 1 and _holds_japanese(sheet, names[0]):
            return names[0]
    elif not sheet.header:
        _take_unnamed_header(sheet)
    if option:
        return column_of_option(sheet, option)
    sizes = {at: sum(map(len, filter(has_japanese, sheet.column(at)))) for at in range(sheet.width)}
    largest = max(sizes.values())
    if not largest:
        raise Unsuitable(f"{sheet.place} has no column of Japanese text among {sheet.listing()}")
    rivals = [at for at, size in sizes.items() if size * _DOMINANCE > largest]
    if len(rivals) > 1:
        raise RuigoError(
            f"{sheet.place} has several columns of Japanese text ({sheet.listing(rivals)}); "
            "name one with --text-column"
        )
    if others := [at for at, size in sizes.items() if size and at not in rivals]:
        sheet.tally.warnings.append(
            f"{sheet.place}: read column {sheet.label(rivals[0])}, which has the most text, "
            f"and not {sheet.listing(others)}; --text-column chooses"
        )
    return rivals[0]


def _holds_japanese(sheet: Sheet, column: int) -> bool:
    """A column called text may hold an English translation. An empty one passes."""
    cells = sheet.column(column)
    return not cells or any(map(has_japanese, cells))


def _could_be_name(cell: str) -> bool:
    return len(cell) <= _NAME_CHARACTERS and not _SENTENCE.search(cell) and not cell.isdecimal()


def _names_text(cells: list[str]) -> bool:
    return bool(named(cells, "text")) and all(map(_could_be_name, cells))


def _take_unnamed_header(sheet: Sheet) -> None:
    """A first row of short names, above numbers or much longer text."""
    if 2 * sum(sum(map(bool, cells)) > 1 for _, cells in sheet.head) > len(sheet.head):
        sheet.skip_titles(sheet.titles())
    first = sheet.head[0][1]
    lengths = (median(map(len, sheet.column(at))) / len(name) for at, name in enumerate(first) if name)
    if all(map(_could_be_name, first)) and (sheet.heads_numbers() or max(lengths) > 2):
        sheet.take_header(0, is_guess=True)
