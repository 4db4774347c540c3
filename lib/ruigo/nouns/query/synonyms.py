"""The synonyms of a finished run."""

from ruigo.errors import RuigoError
from ruigo.nouns.synonyms.pairs import Synonym
from ruigo.store.run import Run


def read_synonyms(run: Run, *, doubtful: bool = False) -> list[Synonym]:
    """The sure pairs, the weightiest first; with `doubtful`, also those in doubt and those rejected."""
    if "synonyms" not in run.stages:
        raise RuigoError(f"{run.folder} holds no synonyms, as {_why_none(run)}")
    rows = (Synonym(**row) for row in run.table("synonyms").to_pylist())  # one file, in order
    return [each for each in rows if each.sure or doubtful]


def _why_none(run: Run) -> str:
    if run.settings["similarity"]["unit"] == "class":
        return "the paper's method measures only classes; build the corpus with the default profile"
    return "an earlier Ruigo built it; repeat its `ruigo nouns` command to rebuild it"
