"""Answers questions about a finished bilingual run."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cached_property, reduce
from itertools import groupby, product
from operator import or_
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.compute as pc

from ruigo.arguments import as_count, as_integer, as_number, as_text
from ruigo.bilingual.query.assembly import cluster_of, commonest_first, rows_as, with_relations
from ruigo.bilingual.query.key_terms import ranked_concepts
from ruigo.bilingual.query.keys import query_keys
from ruigo.bilingual.query.occurrences import require_rows, rows_behind
from ruigo.bilingual.query.results import (
    Cluster,
    Concept,
    Entry,
    Example,
    Finding,
    KeyTerm,
    Link,
    Occurrence,
    Sense,
    Term,
)
from ruigo.bilingual.query.review import Review, usable_concepts
from ruigo.bilingual.query.spellings import Spellings
from ruigo.bilingual.stored_values import LANGUAGES, PAIR_KEYS
from ruigo.display.results import Rows, Shown, Stream, texts
from ruigo.display.view import View
from ruigo.errors import RuigoError
from ruigo.store.run import Run
from ruigo.text.characters import normalise_query

if TYPE_CHECKING:
    from ruigo.readers.glossary import Glossary
    from ruigo.store.filesystems import Location, Locations


_TERM, _LINK = ([field.name for field in fields(kind)] for kind in (Term, Link))
_LIKELIEST = [
    ("confidence", "descending"),
    ("frequency", "descending"),
    ("ja", "ascending"),
    ("en", "ascending"),
]
_COMMONEST = [("frequency", "descending"), ("language", "descending"), ("text", "ascending")]
_NOTHING_BROADER = pa.schema({"cluster": pa.int64(), "broader": pa.int64()}).empty_table()
_NEAR = 50  # the least likeness, of 100


class TermModel(Shown):
    def __init__(self, run: Run) -> None:
        self.run = run
        self.review = Review(run)
        self._spellings = Spellings(run)

    def lookup(self, term: str | Term) -> Rows[Entry]:
        """In any spelling. There are several entries if both languages, or a name and a word, spell it so."""
        return Rows(map(self._entry, self._meant(term)), Entry)

    def search(self, prefix: str, limit: int = 20) -> Rows[Term]:
        """Terms that begin so: the term itself, then the commonest."""
        prefix = _query(prefix, "prefix")
        begins = pc.or_(
            self._matching(prefix, pc.starts_with),
            pc.starts_with(pc.utf8_lower(self._terms["text"]), prefix.lower()),
        )
        found = self._terms.append_column("exact", self._matching(prefix, pc.equal)).filter(begins)
        return _first_terms(found, "exact", limit)

    def near(self, term: str | Term, limit: int = 5) -> Rows[Term]:
        """Terms that are spelled most like it."""
        from rapidfuzz import fuzz, process

        headwords = pc.utf8_lower(self._terms["text"]).to_pylist()
        found = process.extract(
            _query(term, "term").lower(), headwords, scorer=fuzz.ratio, score_cutoff=_NEAR, limit=None
        )
        terms = self._terms.take(pa.array([index for *_, index in found], pa.int64()))
        terms = terms.append_column("likeness", pa.array([score for _, score, _ in found], pa.float64()))
        return _first_terms(terms, "likeness", limit)

    def cluster(self, id: int | Concept | Cluster) -> Cluster:
        id = id.id if isinstance(id, Concept | Cluster) else as_integer(id, "a cluster's id")
        terms = self._senses.filter(pc.equal(self._senses["cluster"], id)) if abs(id) < 2**63 else None
        if not terms:
            raise RuigoError(f"this run has no cluster {id}")
        touching = pc.or_kleene(*(pc.equal(self._links[f"{side}_cluster"], id) for side in LANGUAGES))
        links = rows_as(Link, self._links.filter(touching).sort_by(_LIKELIEST))
        links.sort(key=lambda link: link.cut is not None)
        cluster = cluster_of(id, rows_as(Term, terms), links, self.review.forbidden(id))
        above, below = (
            self._concepts(self._broader.filter(pc.equal(self._broader[own], id))[other])
            for own, other in (("cluster", "broader"), ("broader", "cluster"))
        )
        return replace(cluster, broader=above[0] if above else None, narrower=below)

    def key_terms(self, n: int | None = None, *, reference: "Run | Location | None" = None) -> Rows[KeyTerm]:
        """The `n` concepts that most belong to the domain, or all of them in that order."""
        general = reference if reference is None or isinstance(reference, Run) else Run(reference)
        ranked = ranked_concepts(self.run, general)
        ranked = ranked.filter(pc.is_in(ranked["cluster"], usable_concepts(self._links)))
        return Rows(rows_as(KeyTerm, ranked[: _limit(n)]), KeyTerm)

    def examples(self, ja: str | Term, en: str | Term) -> Rows[Example]:
        """The shortest input rows in which the pair was found."""
        if "examples" not in self.run.stages:
            return Rows([], Example)
        links = self._details
        for language, text in zip(LANGUAGES, (ja, en), strict=True):
            keys = self._find(language, _query(text, language))["key"]
            links = links.filter(pc.is_in(links[f"{language}_key"], keys.combine_chunks()))
        rows = self.run.rows("examples", pc.list_flatten(links["examples"]).to_pylist())
        return Rows(dict.fromkeys(rows_as(Example, rows.sort_by("row"))), Example)

    def occurrences(
        self, term: str | Term, other: str | Term | None = None, n: int | None = None
    ) -> Rows[Occurrence]:
        """Every input row behind a term's links, or behind a pair in either order; the shortest first."""
        require_rows(self.run)
        if other is None:
            links = self._details.select(PAIR_KEYS)
            own = (pc.field(f"{side}_key").isin(self._keys_of(side, term)) for side in LANGUAGES)
            pairs = set(zip(*links.filter(reduce(or_, own)).to_pydict().values(), strict=True))
        else:
            orders = ((term, other), (other, term))
            pairs = {
                pair
                for ja, en in orders
                for pair in product(self._keys_of("ja", ja), self._keys_of("en", en))
            }
        return Rows(rows_behind(self.run, pairs, _limit(n)), Occurrence)

    def check(
        self, n: int | None = None, *, glossary: "Locations" = (), source: str | None = None
    ) -> Rows[Finding]:
        """Inconsistencies, the most worth fixing first.

        Rows are held to the `glossary` files, or else to the run's own. `source` is the language that was
        translated from: by default the one that the input files name, or else English.
        """
        from ruigo.bilingual.query.check import findings
        from ruigo.bilingual.query.given_glossary import read_given

        decided = read_given(glossary) if glossary else self.glossary()
        return Rows(findings(self.run, decided, source, _limit(n)), Finding)

    def first_examples(self) -> dict[tuple[str, str], Example]:
        """The shortest row of every link, by its Japanese and English term."""
        if "examples" not in self.run.stages:
            return {}
        rows, links = self.run.table("examples"), self.run.table("links", ["ja", "en", "examples"])
        links = links.filter(pc.greater(pc.list_value_length(links["examples"]), 0))
        firsts = rows.take(pc.index_in(pc.list_element(links["examples"], 0), rows["row"]))
        pairs = zip(links["ja"].to_pylist(), links["en"].to_pylist(), strict=True)
        return dict(zip(pairs, rows_as(Example, firsts), strict=True))

    def spellings(self, term: str | Term) -> Rows[str]:
        """The headword, then every other spelling that was seen. For a text, those of each of its entries."""
        if isinstance(term, Term):
            return texts(dict.fromkeys([term.text, *self.spelling_counts(term)]), "spelling")
        found = (text for each in self._meant(term) for text in (each.text, *self._spellings.of_one(each)))
        return texts(dict.fromkeys(found), "spelling")

    def spelling_counts(self, term: str | Term) -> dict[str, int | None]:
        """How often each spelling was seen, None if the run did not count; for a text, of its first entry."""
        if isinstance(term, Term):
            return self._spellings.of_many(term)
        return next(map(self._spellings.of_one, self._meant(term)), {})

    def glossary(self) -> "Glossary":
        """All the decisions that the run was given, as written."""
        from ruigo.readers.glossary import Glossary

        return Glossary.of([row.said for row in self.review.rows], self.review.columns)

    def links(self, *, min_confidence: float = 0.0, min_frequency: int = 0) -> pa.Table:
        """Kept and cut links, by Japanese term, the likeliest translation first."""
        links = self._links
        passing = pc.and_(
            pc.greater_equal(links["confidence"], as_number(min_confidence, "min_confidence")),
            pc.greater_equal(links["frequency"], as_number(min_frequency, "min_frequency")),
        )
        return links.filter(passing).sort_by([("ja", "ascending"), *_LIKELIEST])

    def pairs(self, *, min_confidence: float = 0.0, min_frequency: int = 0) -> pa.Table:
        """Kept links, in the same order."""
        links = self.links(min_confidence=min_confidence, min_frequency=min_frequency)
        return links.filter(pc.is_null(links["cut"])).select(
            ["ja", "en", "frequency", "confidence", "cluster", "protected", "ja_share", "en_share"]
        )

    def clusters(self, *, min_confidence: float = 0.0, min_frequency: int = 0) -> Stream[Cluster]:
        """By id, with just the kept links that pass, their terms, and relations among these clusters."""
        return self.clusters_of(self.links(min_confidence=min_confidence, min_frequency=min_frequency))

    def clusters_of(self, links: pa.Table) -> Stream[Cluster]:
        """The same, for any choice of the rows that `links` gives."""
        kept = rows_as(
            Link, links.filter(pc.is_null(links["cut"])).sort_by([("cluster", "ascending"), *_LIKELIEST])
        )
        terms = {(term.language, term.text, term.cluster): term for term in rows_as(Term, self._senses)}
        clusters = {}
        for id, group in groupby(kept, lambda link: link.ja_cluster or 0):
            own = list(group)
            members = {terms[side, getattr(link, side), id] for link in own for side in LANGUAGES}
            clusters[id] = cluster_of(id, list(members), own, self.review.forbidden(id))
        return Stream(with_relations(clusters, self._broader), Cluster)

    def _view(self) -> View:
        return [f"TermModel: {len(self._terms):,} terms, {len(self._links):,} links", self.run.folder]

    @cached_property
    def _senses(self) -> pa.Table:
        return self.run.table("terms", ["key", *_TERM])

    @cached_property
    def _terms(self) -> pa.Table:
        """Each term once, in its commonest sense."""
        return self._senses.filter(pc.equal(self._senses["sense"], 1))

    @cached_property
    def _broader(self) -> pa.Table:
        return self.run.table("broader") if "broader" in self.run.stages else _NOTHING_BROADER

    @cached_property
    def _links(self) -> pa.Table:
        return self.run.table("links", [*_LINK, "cluster"])

    @cached_property
    def _details(self) -> pa.Table:
        return self.run.table("links", [*PAIR_KEYS, "examples"])

    def _meant(self, term: str | Term) -> list[Term]:
        """In either language, the commonest first; but a `Term` keeps to its own."""
        languages = [term.language] if isinstance(term, Term) else LANGUAGES
        found = pa.concat_tables(self._find(language, _query(term, "term")) for language in languages)
        return rows_as(Term, found.sort_by(_COMMONEST))

    def _find(self, language: str, text: str) -> pa.Table:
        """The term with this headword; else those with its key; else those that were seen so spelled."""
        terms = self._terms
        in_language = pc.equal(terms["language"], language)
        if found := terms.filter(pc.and_(in_language, pc.equal(terms["text"], text))):
            return found
        keys = query_keys(self.run, language, text)
        if found := terms.filter(pc.and_(in_language, pc.is_in(terms["key"], pa.array(keys)))):
            return found
        if language == "ja" and text.isascii() or language == "en" and not text.isascii():
            return found  # most queries are in one language, and this spares them the search below
        headwords = self._spellings.headwords(language, text)
        return terms.filter(pc.and_(in_language, pc.is_in(terms["text"], headwords)))

    def _keys_of(self, language: str, term: str | Term) -> list[str]:
        """Those of the term, or those that it would have if the filters dropped it."""
        text = _query(term, "term")
        if isinstance(term, Term) and term.language != language:
            return []
        return self._find(language, text)["key"].to_pylist() or query_keys(self.run, language, text)

    def _concepts(self, ids: pa.ChunkedArray) -> list[Concept]:
        if not len(ids):
            return []
        senses = self._senses
        heads = senses.filter(pc.and_(senses["preferred"], pc.is_in(senses["cluster"], ids.combine_chunks())))
        terms = sorted(rows_as(Term, heads), key=commonest_first)
        english = {term.cluster: term.text for term in terms if term.language == "en"}
        return [
            Concept(term.cluster or 0, term.text, english[term.cluster])
            for term in terms
            if term.language == "ja"
        ]

    def _matching(
        self, term: str, test: Callable[[pa.ChunkedArray, str], pa.ChunkedArray]
    ) -> pa.ChunkedArray:
        tests = (test(self._terms["key"], query_keys(self.run, side, term)[0]) for side in LANGUAGES)
        return pc.if_else(pc.equal(self._terms["language"], "ja"), *tests)

    def _entry(self, term: Term) -> Entry:
        side = term.language
        links = rows_as(Link, self._links.filter(pc.equal(self._links[side], term.text)).sort_by(_LIKELIEST))
        kept = [link for link in links if not link.cut]
        is_own = pc.and_(pc.equal(self._senses["text"], term.text), pc.equal(self._senses["language"], side))
        senses = []
        for own in rows_as(Term, self._senses.filter(is_own).sort_by("sense")):
            if own.cluster is not None:
                cluster = self.cluster(own.cluster)
                synonyms = [
                    each for each in cluster.terms if each.language == side and each.text != term.text
                ]
                translations = [link for link in kept if link.ja_cluster == cluster.id]
                senses.append(Sense(own.share, translations, synonyms, cluster))
        all_synonyms: dict[str, Term] = {}
        for synonym in (each for sense in senses for each in sense.synonyms):
            all_synonyms.setdefault(synonym.text, synonym)
        return Entry(
            term,
            kept,
            list(all_synonyms.values()),
            senses[0].cluster if senses else None,
            [link for link in links if link.cut],
            senses,
            self._spellings.of_one(term),
        )


def _query(value: str | Term, name: str) -> str:
    return normalise_query(value.text if isinstance(value, Term) else as_text(value, name))


def _limit(n: int | None) -> int | None:
    return None if n is None else as_count(n, "n")


def _first_terms(terms: pa.Table, score: str, limit: int) -> Rows[Term]:
    best = terms.sort_by([(score, "descending"), *_COMMONEST]).slice(0, as_count(limit, "limit"))
    return Rows(rows_as(Term, best), Term)
