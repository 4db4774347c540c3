"""Count a noun run's synonyms by kind, and draw exported pairs to grade.

python -m scripts.evaluation.noun_synonyms RUN [--seed N] [--size N] > SHEET      the counts, then the sample
python -m scripts.evaluation.noun_synonyms RUN [--seed N] [--size N] --grades FILE     the grades by kind

The sample leaves out spellings and transliterations, and hides each pair's kind and evidence.
FILE has a line `NUMBER GRADE` for each pair:

  c  right: in a usual sense of each, the two name the same thing
  o  opposites
  w  wrong otherwise: siblings, broader or narrower, merely related, or a piece of a name
"""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ruigo import Run
from ruigo.nouns.query.synonyms import read_synonyms
from ruigo.nouns.synonyms.pairs import KINDS, SPELLING, TRANSLITERATION, Synonym

from scripts.command_line import Rows, parser_of, print_table

GRADES = {"c": "right", "o": "opposites", "w": "wrong otherwise"}
BEYOND = "beyond spellings"


def is_beyond_spelling(pair: Synonym) -> bool:
    return pair.kind not in (SPELLING, TRANSLITERATION)


def counts(pairs: Sequence[Synonym]) -> Rows:
    yield "kind", "sure", "of those, one way", "doubtful"
    kinds = {kind: [each for each in pairs if each.kind == kind] for kind in KINDS}
    for name, own in (kinds | {BEYOND: list(filter(is_beyond_spelling, pairs))}).items():
        sure = [each for each in own if each.sure]
        doubtful = sum(not each.sure and not each.decision for each in own)
        yield name, f"{len(sure):,}", f"{sum(each.ambiguous for each in sure):,}", f"{doubtful:,}"


def graded(sample: Sequence[Synonym], file: Path) -> Rows:
    grades = dict(line.split()[:2] for line in file.read_text("utf-8").splitlines() if line.strip())
    tally: Counter[tuple[str, str]] = Counter()
    for number, pair in enumerate(sample, 1):
        if (grade := grades.get(str(number))) not in GRADES:
            raise SystemExit(f"{file} must grade pair {number} as one of {', '.join(GRADES)}")
        tally.update([(pair.kind, grade), ("all", grade)])
    yield "kind", *GRADES.values()
    for kind in (*sorted({pair.kind for pair in sample}), "all"):
        yield kind, *(tally[kind, grade] for grade in GRADES)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--grades", type=Path)
    arguments = parser.parse_args()
    pairs = read_synonyms(Run(arguments.run, job="nouns"), doubtful=True)
    exported = sorted(each for each in pairs if each.sure and is_beyond_spelling(each))
    sample = random.Random(arguments.seed).sample(exported, min(arguments.size, len(exported)))
    if arguments.grades:
        print_table(graded(sample, arguments.grades))
        return
    print_table(counts(pairs))
    for number, pair in enumerate(sample, 1):
        print(number, pair.first, pair.second, sep="\t")


if __name__ == "__main__":
    main()
