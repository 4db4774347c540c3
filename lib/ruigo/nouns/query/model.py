"""Answers questions about a finished noun run, without Spark."""

from collections.abc import Iterable

from ruigo.arguments import as_column, as_count, as_rate
from ruigo.display.results import Rows
from ruigo.nouns.query.arguments import PartName, as_part
from ruigo.nouns.query.changes import changes
from ruigo.nouns.query.period_results import Changes, Keyword, Part, Trend
from ruigo.nouns.query.trends import keywords, trend
from ruigo.nouns.query.words import Words
from ruigo.nouns.triples.names import NOUN


class NounModel(Words):
    """Adds what differs between the parts of the corpus."""

    def parts(self) -> Rows[Part]:
        """The parts that `--by` made, with their sizes."""
        return Rows((Part(*(row[name] for name in Part._fields)) for row in self.stored.parts.rows), Part)

    def trend(
        self,
        word: str,
        n: int = 5,
        *,
        parts: PartName | Iterable[PartName] | None = None,
        kind: str | None = None,
    ) -> Trend:
        """A word's frequency in each part, or in each of `parts`, and there a noun's `n` nearest nouns."""
        chosen = self.stored.parts.each()
        if parts is not None:
            parts = [parts] if isinstance(parts, PartName) else parts
            chosen = [self.stored.parts.select(as_part(part)) for part in as_column(parts, "parts")]
        if kind is None and NOUN in self.kinds(word) and not self._predicate(word):
            kind = NOUN  # as in `similar`: 好調 is an adjective too, but only a noun has neighbours here
        head = self._head(word, kind, purpose="a trend")
        return Trend(word, head.word, head.kind, trend(self.stored, head, chosen, as_count(n, "n")))

    def keywords(
        self, part: PartName, other: PartName | None = None, n: int = 50, *, fdr: float = 0.05
    ) -> Rows[Keyword]:
        """The words that a part has more of than `other`, or than the rest, at a false discovery rate."""
        pair = self.stored.parts.pair(as_part(part), None if other is None else as_part(other))
        return Rows(keywords(self.stored, *pair, as_count(n, "n"), as_rate(fdr, "fdr")), Keyword)

    def changes(
        self,
        first: PartName,
        second: PartName,
        n: int | None = 30,
        *,
        fdr: float = 0.05,
        everything: bool = False,
    ) -> Changes:
        """Up to `n` nouns whose use differs at a false discovery rate, or of `everything` that was tested.

        With `n=None` there is no limit, but only the first 30 have their gains and losses.
        """
        pair, count = (
            self.stored.parts.pair(as_part(first), as_part(second)),
            None if n is None else as_count(n, "n"),
        )
        return changes(self.stored, pair, count, as_rate(fdr, "fdr"), everything=everything)
