"""What a bilingual run holds, as queries return it."""

from dataclasses import dataclass, field, replace

from ruigo.display.layout import Layout, columns
from ruigo.display.results import Composite, Result, titled
from ruigo.display.view import View


@dataclass(frozen=True)
class Term(Result):
    """A term in one of its senses: in a cluster, that cluster's; elsewhere, its commonest."""

    language: str  # ja or en
    text: str  # the headword
    frequency: int  # of the whole term, in all its senses
    cluster: int | None  # None if all its links were cut
    preferred: bool
    core: bool  # its links weigh at least cluster.n_beta
    sense: int = 1  # which of the term's senses this cluster is, from 1 for the commonest
    share: float = 1.0  # of the rows of the term's kept links, those in this cluster
    forbidden: bool = False  # a reviewer forbade it in this cluster

    _layout = Layout(columns("language", "text", "frequency", "share", "cluster"))


@dataclass(frozen=True)
class Link(Result):
    ja: str
    en: str
    frequency: int
    confidence: float
    protected: str | None  # glossary, same spelling, only link, best link, well attested or frequent
    cut: str | None  # weak cut, overlap, low confidence or forbidden; None if it is kept
    ja_cluster: int | None
    en_cluster: int | None
    ja_share: float | None = None  # each term's share in its cluster
    en_share: float | None = None
    verdict: str | None = None  # approved, forbidden term or not a term; None if no decision reaches it

    _layout = Layout(columns("ja", "en", "frequency", "confidence", "cut"))


@dataclass(frozen=True)
class Concept(Result):
    """A cluster, by its id and preferred terms."""

    id: int
    ja: str
    en: str


@dataclass(frozen=True, repr=False)
class Cluster(Composite):
    id: int
    ja: str  # the preferred terms
    en: str
    terms: list[Term]
    links: list[Link]  # its own, then the cut links that touch it
    broader: Concept | None = None
    narrower: list[Concept] = field(default_factory=list)  # the commonest first
    # By language: its forbidden terms, and the forbidden spellings and translations that are not among them.
    forbidden: dict[str, list[str]] = field(default_factory=dict)

    _layout = Layout(columns("id", "ja", "en", terms="terms.text"), columns("ja", "en"), spread="terms")

    def _view(self) -> View:
        broader = [self.broader] if self.broader else []
        return [
            f"cluster {self.id}: {self.ja}, {self.en}",
            *titled(terms=self.terms, links=self.links, broader=broader, narrower=self.narrower),
        ]


@dataclass(frozen=True, repr=False)
class Sense(Composite):
    share: float
    translations: list[Link]  # likeliest first
    synonyms: list[Term]
    cluster: Cluster

    _layout = Layout(
        columns("share", ja="cluster.ja", en="cluster.en", synonyms="synonyms.text"),
        columns("share"),
        spread="translations",
        numbered="sense",
    )

    def _view(self) -> View:
        return [
            f"share {self.share:.3f}, in cluster {self.cluster.id}: {self.cluster.ja}, {self.cluster.en}",
            *titled(translations=self.translations, synonyms=self.synonyms),
        ]


@dataclass(frozen=True, repr=False)
class Entry(Composite):
    term: Term
    translations: list[Link]  # in all its senses, likeliest first
    synonyms: list[Term]  # in all its senses
    cluster: Cluster | None  # of its commonest sense
    cut: list[Link]
    senses: list[Sense]  # commonest first
    spellings: dict[str, int | None]  # as they were seen, with their counts if the run has them

    _layout = Layout(
        columns(
            language="term.language",
            term="term.text",
            frequency="term.frequency",
            translations="translated",
            synonyms="synonyms.text",
        ),
        columns(language="term.language", term="term.text"),
        spread="translations",
    )

    @property
    def translated(self) -> list[str]:
        """The other side of each translation."""
        return [link.en if self.term.language == "ja" else link.ja for link in self.translations]

    def _view(self) -> View:
        return [
            f"{self.term.text}: {self.term.language}, frequency {self.term.frequency:,}",
            *titled(senses=self.senses, translations=self.translations, cut=self.cut),
        ]


@dataclass(frozen=True)
class KeyTerm(Result):
    """A concept, by its preferred terms, with how much it belongs to the run's domain."""

    ja: str
    en: str
    score: float
    frequency: int  # of all its links
    confidence: float  # of its leading link
    cluster: int


@dataclass(frozen=True, repr=False)
class Example(Result):
    ja: str
    en: str


@dataclass(frozen=True)
class Occurrence(Result):
    """An input row at one of its places, with the terms that it is shown for, as it spells them."""

    ja: str
    en: str
    file: str | None  # None if the input was a DataFrame
    line: int | None  # or a table's row
    unit: str | None  # a translation unit's id, a message's context, or a workbook's sheet
    ja_term: str
    en_term: str

    _layout = Layout(columns("ja", "en", where="where_briefly"))

    @property
    def where(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place} [{self.unit}]" if self.unit else place

    @property
    def where_briefly(self) -> str:
        """With only the last folder of the file, for a narrow table."""
        return replace(self, file=self.file and "/".join(self.file.split("/")[-2:])).where


@dataclass(frozen=True, repr=False)
class Rendering(Composite):
    rendering: str  # empty for the rows that are `missing` one
    count: int
    status: str  # usual or approved; or, to be fixed, other, forbidden or missing
    rows: list[Occurrence]

    _layout = Layout(flat=columns("rendering", "count", "status"), spread="rows")

    def _view(self) -> View:
        return [f"{self.rendering}: {self.status}", *titled(rows=self.rows)]


@dataclass(frozen=True, repr=False)
class Finding(Composite):
    term: str
    kind: str  # translation, spelling or glossary
    score: float
    renderings: list[Rendering]  # those to keep first

    _layout = Layout(
        columns("term", "kind", renderings="renderings.rendering", counts="renderings.count"),
        columns("term", "kind", "score"),
        spread="renderings",
        numbered="finding",
    )

    def _view(self) -> View:
        return [f"{self.term}: {self.kind}", *titled(renderings=self.renderings)]
