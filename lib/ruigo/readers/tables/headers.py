"""Finding a header, by the names that people give their columns."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from ruigo.errors import RuigoError
from ruigo.readers.languages import LANGUAGES
from ruigo.readers.tables.sheet import Sheet, Unsuitable

_HEADER_REACH = 30  # the rows among which a header is looked for
_NAME_CHARACTERS = 100  # of a cell, that are compared
# By role, what a column may be called, as `folded` spells it.
_NAMES = {
    **{key: re.sub("[-()]", "", " ".join(names)) for key, names in LANGUAGES.items()},
    "source": "source target src tgt trg original translation term 原文 訳文 訳語",  # a side, in any language
    "frequency": "frequency freq count n weight 頻度 度数 回数 件数 出現回数 出現頻度 共起頻度",
    "decision": "decision 判定 採否",
    "text": "text body content contents sentence article 本文 記事本文 テキスト 文 文章 内容 発言内容",
    "date": "date datetime year yearmonth timestamp published publishedat publisheddate publishdate pubdate "
    "publicationdate created createdat postedat 日付 日時 年 年度 年月 年月日 掲載日 掲載年月日 発行日 "
    "発行年 発行年月日 公開日 投稿日 投稿日時 作成日 作成日時 開催日",
    "word": "word term noun lemma headword 語 単語 語句 用語 名詞 見出し 見出し語",
    "word1": "word1 worda term1 terma noun1 w1 a first 語1 単語1 用語1 名詞1",
    "word2": "word2 wordb term2 termb noun2 w2 b second 語2 単語2 用語2 名詞2",
    "reading": "reading yomi kana 読み よみ ヨミ 読み仮名 ふりがな フリガナ",
    "path": "path class classpath category categorypath 分類 分類パス カテゴリ カテゴリー クラス パス 階層",
    "verb": "verb predicate 動詞 述語",
    "particle": "particle case 助詞 格助詞 格",
    "sense": "sense meaning senseid 語義 意味",
    "noun": "noun object example word 名詞 目的語 用例 単語",
    "aside": "id no url date note notes comment comments memo remarks pos status domain 番号 日付 備考 注 "
    "注記 コメント メモ 品詞 分野 出典 読み よみ",
}
_KNOWN = {role: frozenset(names.split()) for role, names in _NAMES.items()}


def folded(name: str) -> str:
    return re.sub(r"[\s_#*\ufeff-]", "", unicodedata.normalize("NFKC", name[:_NAME_CHARACTERS]).casefold())


def named(cells: Sequence[str], role: str) -> list[int]:
    """The columns with the role's own name or, failing that, with another of its names."""
    names = [folded(cell) for cell in cells]
    own = [at for at, name in enumerate(names) if name == role]
    return own or [at for at, name in enumerate(names) if name in _KNOWN.get(role, ())]


def names_both(cells: Sequence[str]) -> bool:
    return bool(named(cells, "ja") and named(cells, "en"))


def find_header(sheet: Sheet, is_header: Callable[[list[str]], object]) -> bool:
    """Takes the first row that passes as the header. What stands above it is a title."""
    if sheet.header:
        return bool(is_header(sheet.header))
    for index, (_, cells) in enumerate(sheet.head[:_HEADER_REACH]):
        if is_header(cells):
            sheet.take_header(index)
            return True
    return False


def column_named(sheet: Sheet, role: str) -> int | None:
    columns = named(sheet.header, role)
    if len(columns) > 1:
        raise RuigoError(f"{sheet.place} has several columns for {role}: {sheet.listing(columns)}; keep one")
    return columns[0] if columns else None


def find_header_with(sheet: Sheet, options: Sequence[str]) -> bool:
    """Finds the header by the column names that options give."""
    names = {folded(option) for option in options if option and not option.isdecimal()}
    return bool(names) and find_header(sheet, lambda cells: names <= set(map(folded, cells)))


def column_of_option(sheet: Sheet, option: str) -> int:
    """An option gives a column's name, or its number from 1."""
    matches = [at for at, cell in enumerate(sheet.header) if folded(cell) == folded(option)]
    if len(matches) > 1:
        raise RuigoError(
            f"{sheet.place} has several columns {option!r}: {sheet.listing(matches)}; give a number"
        )
    if option.isdecimal() and 1 <= int(option) <= sheet.width:
        return int(option) - 1
    if not matches:
        raise Unsuitable(f"{sheet.place} has no column {option!r}; it has {sheet.listing()}")
    return matches[0]
