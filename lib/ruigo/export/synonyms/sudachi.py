"""A noun run's synonyms as a Sudachi dictionary. An abbreviation shares the lexeme of its full form."""

from typing import BinaryIO

from ruigo.export import sudachi_source as source
from ruigo.export.selection import Selection
from ruigo.export.synonyms.groups import Member, synonym_groups
from ruigo.nouns.synonyms.pairs import ABBREVIATION


def write(selection: Selection, file: BinaryIO) -> int:
    return source.write_groups(enumerate(map(_entries, synonym_groups(selection)), 1), selection, file)


def _entries(group: list[Member]) -> list[source.Entry]:
    """Lexeme by lexeme, each with its headword first."""
    members = {member.spellings[0]: member for member in group}
    heads = {word: _headword(word, members) for word in members}
    numbers = {head: number for number, head in enumerate(dict.fromkeys(heads.values()), 1)}
    ordered = sorted(members, key=lambda word: (numbers[heads[word]], word != heads[word]))
    return [_entry(members[word], numbers[heads[word]], is_headword=word == heads[word]) for word in ordered]


def _headword(word: str, members: dict[str, Member]) -> str:
    for _ in members:  # 国連安保理 may shorten 国連安全保障理事会, which shortens another in turn
        word = (members[word].form_of or (word,))[0]
    return word


def _entry(member: Member, lexeme: int, *, is_headword: bool) -> source.Entry:
    entry = source.Entry(member.spellings, lexeme, triggers=not member.is_ambiguous)
    if is_headword or not member.form_of:
        return entry
    if member.form_of[1] != ABBREVIATION:
        return entry._replace(spelling=source.LATIN_SPELLING)
    is_latin = member.spellings[0].isascii()
    return entry._replace(abbreviation=source.LATIN_ABBREVIATION if is_latin else source.OTHER_ABBREVIATION)
