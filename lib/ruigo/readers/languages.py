"""Telling Japanese from English by script."""

import re

_LETTERS = "々〆ぁ-ゖァ-ヺ㐀-鿿\uf900-\ufaffｦ-ﾝ\U00020000-\U000323af"
has_japanese = re.compile(f"[{_LETTERS}]").search
has_latin = re.compile("[A-Za-zＡ-Ｚａ-ｚ]").search
_JAPANESE = re.compile(f"[{_LETTERS}]")
_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_HIRAGANA = re.compile("[ぁ-ゖ]")
_LATIN_WORD = re.compile("[A-Za-zＡ-Ｚａ-ｚ]+")
_CITED = re.compile(r"""\(.*?\)|（.*?）|「.*?」|“.*?”|".*?"|'.*?'|\[.*?\]""")
_ACRONYM = re.compile(r"[A-ZＡ-Ｚ]\S*[A-ZＡ-Ｚ0-9+#]")
_CITED_REACH = 2000
_TAGS = {"ja": "ja", "jp": "ja", "jpn": "ja", "japanese": "ja", "en": "en", "eng": "en", "english": "en"}


def language_of_tag(tag: str) -> str:
    """ja for ja-JP or JPN, en for en_US; any other language's own code."""
    code = re.split("[-_]", tag.strip().lower())[0]
    return _TAGS.get(code, code)


def is_english(text: str) -> bool:
    """English may cite Japanese, as in: Sesshu (雪舟)."""
    if not has_japanese(text):
        return bool(has_latin(text))
    own = _CITED.sub(" ", text[:_CITED_REACH])
    words = _LATIN_WORD.findall(own)
    if _HIRAGANA.search(own):
        words = [word for word in words if word.islower()]
    return len(words) > len(_JAPANESE.findall(own))


def is_chinese(text: str) -> bool:
    """No kana, and a simplified character that Japanese standards lack."""
    if _KANA.search(text):
        return False
    return any(
        letter.encode("gb2312", "ignore") and not letter.encode("euc_jis_2004", "ignore")
        for letter in _JAPANESE.findall(text)
    )


def is_name(text: str) -> bool:
    """Latin letters that Japanese uses as they are: SVM, PostgreSQL 16."""
    words = text.split()
    return len(words) <= 4 and bool(_ACRONYM.search(text[:200])) and not any(map(str.islower, words))
