"""The forms of English terms: the dictionary form, and the stem that a word's derivations share."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ruigo.text.dictionary import Dictionary
from ruigo.text.english import WORD_BREAK, lexicon
from ruigo.text.japanese import analyser
from ruigo.text.variants import is_name_in_s, singular, singular_terms

_ENDING = re.compile("(?<=...)(ations?|ating|ated|ate|ing|ion|ed|ment|ally|al|ly|ive|ity|e|y)$")
_FAMILY_LETTERS = 6  # stems that begin alike so far are of one family


def dictionary_forms(terms: Sequence[str]) -> list[str]:
    """Tables becomes table, but Kubernetes and Imperial Palace stay: only the lexicon's words are changed."""
    return list(map(_dictionary_form, terms, singular_terms(terms)))


def _dictionary_form(term: str, in_singular: str) -> str:
    changed = set(WORD_BREAK.split(in_singular)) - set(WORD_BREAK.split(term))
    if not all(word.lower() in lexicon() or word.isupper() for word in changed):
        in_singular, changed = term, set()
    words = WORD_BREAK.split(in_singular)
    if all(word.islower() or word.istitle() and _is_plain(word) and len(word) > 1 for word in words):
        return in_singular.lower()
    # A plural may be part of a name of several words: United States.
    return term if len(words) > 1 and any(map(str.istitle, changed)) else in_singular


def form_beside(ja: str, en: str, form: str) -> str:
    """The dictionary `form` of `en`, where its Japanese tells whether it is a name: Wizard, but China."""
    if ja == en or is_name_in_s(ja, en):
        return en
    if form.istitle() and lexicon().get(form.lower()) == "NN" and not _is_name(ja):
        return form.lower()
    return form


@lru_cache(100_000)
def _is_name(ja: str) -> bool:
    words = analyser(Dictionary()).words(ja)
    return ja.isascii() or ja.endswith("月") or any(word.pos[1] == "固有名詞" for word in words)


def _is_plain(word: str) -> bool:
    """Whether the lexicon has it in lower case, and not as a name in this spelling."""
    return word.lower() in lexicon() and not lexicon().get(word, "").startswith("NNP")


def is_acronym_of_a_word(term: str) -> bool:
    """IT and WHO, which become other words in lower case."""
    return term.isupper() and term.lower() in lexicon()


@lru_cache(200_000)
def stem(word: str) -> str:
    plain = singular(word.lower())
    if not plain.isalpha():
        return plain
    plain = _ENDING.sub("", plain)
    return plain[:-1] if plain[-2:-1] == plain[-1] else plain


def family(term: str) -> str:
    """Shared by "convert" and "converting", or "configure" and "configuration": a stem for each word."""
    words = filter(None, WORD_BREAK.split(term))
    return " ".join(stem(word)[:_FAMILY_LETTERS] if word.isalpha() else word.lower() for word in words)
