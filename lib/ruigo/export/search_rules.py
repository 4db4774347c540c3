"""Which words a search for a term should also find.

A search engine sees a word in lower case, and not its sense. So a query is expanded through a sense only if
it often has that sense, and only to words that mostly have it. "line" finds 線, and is not found by it.
Two terms of one language find each other only through such a word of the other: キー and 鍵 through "key".
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ruigo.bilingual.query.results import Cluster, Link, Term
from ruigo.export.search_words import (
    OTHER_SYMBOLS,
    Rule,
    Words,
    have_same_symbols,
    merged_rules,
    tokens_of,
    why_unsafe,
)
from ruigo.export.selection import Selection
from ruigo.text.characters import normalise
from ruigo.text.english import may_be_noun

# Set by hand, on graded samples of rules.
_ENOUGH = 1.7  # a link's frequency times its confidence: two clean rows, or more of less
_ENOUGH_FOR_A_WORD = 3.5  # the same where the English is one word, which any text may hold in another sense
_CONFIDENT = 0.55  # the confidence that both links need, for a synonym through a translation
_EXPLAINED = 0.5  # the share of a term's rows that kept links must have, or its senses are anyone's guess
_USUAL = 0.3  # the share of a word's rows that a less confident link needs, for that word to be found
_USUAL_IF_ONLY = 0.15  # the same for an unambiguous query that has no confident link
_OFTEN = 0.3  # the share at which a query is taken to have a sense
# The share at which a word may stand for a sense. Many English words are also verbs, which no link counts.
_MOSTLY = {"ja": 0.6, "en": 0.8}
_OWN_SPELLING = 0.6  # the share of a spelling's rows that a term needs, where other terms have it too


def search_rules(selection: Selection) -> Iterator[Rule]:
    """The commonest concepts come first, and each query is in one rule."""
    clusters = sorted(
        selection.clusters(), key=lambda cluster: -sum(link.frequency for link in cluster.links)
    )
    spellings = _Spellings(selection, clusters)
    finds: dict[str, Words] = defaultdict(dict)  # by a query's tokens, over all its senses
    for cluster in clusters:
        for query, terms in _expansions(cluster, selection).items():
            words = {tokens: word for term in terms for tokens, word in spellings.of(term).items()}
            own = spellings.of(query)
            # A rule for an English plural alone is a stemmer's work.
            if query.language == "ja" or words.keys() - own.keys():
                for tokens in own:
                    finds[tokens] |= words
    return merged_rules(finds)


def _expansions(cluster: Cluster, selection: Selection) -> dict[Term, list[Term]]:
    """For each term that is fit to be a query, the terms that it finds, itself among them."""
    fit = {(term.language, term.text): term for term in _fit_terms(cluster, selection)}
    translations: dict[Term, list[tuple[Term, Link]]] = {term: [] for term in fit.values()}
    for link in cluster.links:
        ja, en = fit.get(("ja", link.ja)), fit.get(("en", link.en))
        if ja and en and _is_sure(link, selection):
            if have_same_symbols(ja.text, en.text):
                translations[ja].append((en, link))
                translations[en].append((ja, link))
            else:
                selection.left_out[OTHER_SYMBOLS] += 1
    expansions = {}
    for query, direct in translations.items():
        found = {query}
        has_no_better = _is_unambiguous(query) and all(link.confidence < _CONFIDENT for _, link in direct)
        usual = _USUAL_IF_ONLY if has_no_better else _USUAL
        for term, link in direct:
            is_usual = link.confidence >= _CONFIDENT or link.frequency >= usual * term.frequency
            if is_usual and _is_unambiguous(term):
                found.add(term)
                if link.confidence >= _CONFIDENT:
                    onward = (each for each, its in translations[term] if its.confidence >= _CONFIDENT)
                    found.update(filter(_is_unambiguous, onward))
        if direct:
            expansions[query] = [term for term in translations if term in found]
    return expansions


def _fit_terms(cluster: Cluster, selection: Selection) -> Iterator[Term]:
    """The others are counted as left out. Of two terms that hold one another, the commoner is fit."""
    terms = _without_copies(cluster)
    taken: list[str] = []
    for term in terms if len(terms) > 1 else []:
        links = [link for link in cluster.links if getattr(link, term.language) == term.text]
        tokens = tokens_of(term.text)
        reason = why_unsafe(term.text)
        if not reason and any(_is_within(tokens, other) or _is_within(other, tokens) for other in taken):
            reason = "that would widen a query to a broader term"
        if not reason and not any(map(_is_accepted, links)):
            reason = _doubt(term, links, selection)
        if reason:
            selection.left_out[reason] += 1
        else:
            taken.append(tokens)
            yield term


def _doubt(term: Term, links: list[Link], selection: Selection) -> str | None:
    is_explained = sum(link.frequency for link in links) >= _EXPLAINED * term.share * term.frequency
    if not is_explained or not any(_is_sure(link, selection) for link in links):
        return "that rest on too little (--min-frequency 1 admits rare pairs)"
    if term.share < _OFTEN:
        return "in a sense that they seldom have"
    if term.language == "en" and term.text.isalpha() and not may_be_noun(term.text):
        return "that are no nouns, such as given and then"
    return None


def _is_sure(link: Link, selection: Selection) -> bool:
    """--min-frequency 1 asks for every link, however rare."""
    if _is_accepted(link) or selection.min_frequency == 1:
        return True
    return link.frequency * link.confidence >= (_ENOUGH_FOR_A_WORD if link.en.isalpha() else _ENOUGH)


def _is_accepted(link: Link) -> bool:
    return link.protected == "glossary"


def _is_unambiguous(term: Term) -> bool:
    return term.share >= _MOSTLY[term.language]


class _Spellings:
    """A spelling that is mostly another term's is left to that term: Windows and windows are one here."""

    def __init__(self, selection: Selection, clusters: list[Cluster]) -> None:
        self._model = selection.terms
        self._rows: Counter[str] = Counter()
        terms = {(term.language, term.text): term for each in clusters for term in _without_copies(each)}
        for term in terms.values():
            for tokens, (_, rows) in self._counted(term).items():
                self._rows[tokens] += rows

    def of(self, term: Term) -> Words:
        counted = self._counted(term).items()
        return {
            tokens: word for tokens, (word, rows) in counted if rows >= _OWN_SPELLING * self._rows[tokens]
        }

    def _counted(self, term: Term) -> dict[str, tuple[str, int]]:
        """By their tokens: the first spelling, and the rows of all that have those tokens."""
        counts = self._model.spelling_counts(term)
        found: dict[str, tuple[str, int]] = {}
        for spelling in self._model.spellings(term):
            tokens = tokens_of(spelling)
            first, rows = found.get(tokens, (normalise(spelling), 0))
            found[tokens] = first, rows + (counts.get(spelling) or 1)
        return found


def _without_copies(cluster: Cluster) -> list[Term]:
    """A Japanese term that is just the English one is found without a rule."""
    english = {term.text.lower() for term in cluster.terms if term.language == "en"}
    return [term for term in cluster.terms if term.language == "en" or term.text.lower() not in english]


def _is_within(tokens: str, longer: str) -> bool:
    """One kanji is seldom a token of a longer word: 名 in 名前."""
    return len(tokens) > 1 and tokens != longer and f" {tokens} " in f" {longer} "
