"""Grade the key terms and the inconsistencies of bilingual runs.

python -m scripts.evaluation.grade_termbase RUN... [--seed N] > SHEET         draw the samples, shuffled
python -m scripts.evaluation.grade_termbase RUN... [--seed N] --grades FILE   count the grades by run

FILE has a line `NUMBER GRADE` for each line of the sheet.

  a term      d a term of the corpus's domain, g general language, j junk: a fragment or a wrong pair
  a finding   r a real inconsistency, f a false one

Beside the key terms are drawn as many of the commonest concepts, which the grader cannot tell from them.
"""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import ruigo
from ruigo.bilingual.query.results import Finding

from scripts.command_line import grading_arguments, print_table

TOP, DRAWN, FINDINGS, ROWS_SHOWN = 500, 100, 50, 4
GRADES = "dgjrf"


def items(run: str, seed: int) -> Iterator[tuple[str, str, str]]:
    """The stratum, what the grader is told that it is, and what the grader sees."""
    model, chance = ruigo.open_terms(run), random.Random(seed)
    ranked = model.key_terms()
    commonest = sorted(ranked, key=lambda term: (-term.frequency, term.ja, term.en))
    for stratum, terms in (("key terms", ranked), ("commonest concepts", commonest)):
        for term in chance.sample(list(terms[:TOP]), min(DRAWN, len(terms))):
            yield stratum, "term", f"{term.ja} = {term.en}"
    for finding in model.check(FINDINGS):
        yield "findings", "finding", shown(finding, chance)


def shown(finding: Finding, chance: random.Random) -> str:
    renderings = []
    for each in finding.renderings:
        rows = chance.sample(list(each.rows), min(ROWS_SHOWN, each.count))
        renderings.append(f"{each.rendering} ×{each.count}: " + " / ".join(f"{r.en} → {r.ja}" for r in rows))
    return f"{finding.term} ({finding.kind}) ‖ " + " ‖ ".join(renderings)


def main() -> None:
    arguments = grading_arguments(__doc__)
    sheet = []
    for run in arguments.runs:
        drawn = [(run, *item) for item in items(run, arguments.seed)]
        random.Random(arguments.seed).shuffle(drawn)
        sheet += sorted(drawn, key=lambda item: item[2])
    if not arguments.grades:
        for number, (run, _, kind, text) in enumerate(sheet, 1):
            print(number, Path(run).name, kind, text, sep="\t")
        return
    counts = Counter(
        (run, stratum, arguments.grades[number]) for number, (run, stratum, *_) in enumerate(sheet, 1)
    )
    strata = sorted({(run, stratum) for run, stratum, _ in counts})
    rows = ([run, stratum, *(counts[run, stratum, grade] for grade in GRADES)] for run, stratum in strata)
    print_table([["run", "stratum", *GRADES], *rows])


if __name__ == "__main__":
    main()
