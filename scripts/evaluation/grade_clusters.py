"""Grade samples of several bilingual runs, blind to the run.

python -m scripts.evaluation.grade_clusters RUN... [--seed N] > SHEET           draw the samples, shuffled
python -m scripts.evaluation.grade_clusters RUN... [--seed N] --grades FILE     count the grades by run

FILE has a line `NUMBER GRADE` for each line of the sheet.

  a cluster          c right, m nearly right, h mixed, w wrong (also two pairs of which one is wrong)
  a pair             c no translation, p related terms, w a true translation
  a broader concept  c right, w wrong
  a search rule      c good, m neither good nor harmful, h harmful
"""

import io
import random
from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

import ruigo
from ruigo.export import export
from ruigo.report.samples import sample_clusters, sample_cuts

from scripts.command_line import grading_arguments, print_table

Item = TypeVar("Item")

# For each stratum: what the grader is told that it is, and how many are drawn from each run.
STRATA = {
    "small": ("cluster", 100),
    "medium": ("cluster", 80),
    "large": ("cluster", 30),
    "cut": ("pair", 100),
    "dropped": ("pair", 50),
    "kept": ("pair", 50),
    "broader": ("broader", 100),
    "common rules": ("rule", 60),
    "random rules": ("rule", 150),
}
GRADES = "cmhpw"
SHOWN_TERMS = 40


def drawn(model: ruigo.TermModel, stratum: str, seed: int) -> list[str]:
    kind, size = STRATA[stratum]

    def some(items: list[Item]) -> list[Item]:
        return random.Random(seed).sample(items, min(size, len(items)))

    if kind == "cluster":
        return [shown(cluster.terms) for cluster in sample_clusters(model, stratum, size, seed)]
    if kind == "rule":
        export(model.run, "solr", file := io.BytesIO())
        rules = file.getvalue().decode().splitlines()
        return rules[:size] if stratum == "common rules" else some(rules)
    if kind == "broader":
        clusters = some([cluster for cluster in model.clusters() if cluster.broader])
        return [f"{each.ja} = {each.en} < {each.broader.ja} = {each.broader.en}" for each in clusters]
    if stratum == "cut":
        return [f"{link.ja} = {link.en}" for link in sample_cuts(model, size, seed)]
    pairs = model.pairs().to_pylist() if stratum == "kept" else dropped_pairs(model.run)
    return some(sorted(f"{pair['ja']} = {pair['en']}" for pair in pairs))


def dropped_pairs(run: ruigo.Run) -> list[dict[str, str]]:
    keys = ["ja_key", "en_key"]
    matches = run.table("matches", [*keys, "ja", "en"])
    return matches.join(run.table("links", keys), keys, join_type="left anti").to_pylist()


def shown(terms: list) -> str:
    """Sorted and in lower case, so as not to betray the run."""
    sides = ([term.text.lower() for term in terms if term.language == side] for side in ("ja", "en"))
    return " = ".join(", ".join(sorted(side[:SHOWN_TERMS])) for side in sides)


def items(runs: list[str], seed: int) -> Iterator[tuple[str, str, str]]:
    """The stratum, the run and what the grader sees."""
    models = {run: ruigo.open_terms(run) for run in runs}
    for kind in dict.fromkeys(kind for kind, _ in STRATA.values()):
        strata = [stratum for stratum in STRATA if STRATA[stratum][0] == kind]
        found = [
            (each, run, text) for each in strata for run in runs for text in drawn(models[run], each, seed)
        ]
        random.Random(seed).shuffle(found)
        yield from found


def main() -> None:
    arguments = grading_arguments(__doc__)
    sheet = list(enumerate(items(arguments.runs, arguments.seed), 1))
    if not arguments.grades:
        for number, (stratum, _, text) in sheet:
            print(number, STRATA[stratum][0], text, sep="\t")
        return
    counts = Counter((stratum, run, arguments.grades[number]) for number, (stratum, run, _) in sheet)
    rows = (
        [each, run, *(counts[each, run, grade] for grade in GRADES)]
        for each in STRATA
        for run in arguments.runs
    )
    print_table([["stratum", "run", *GRADES], *rows])


if __name__ == "__main__":
    main()
