"""Print the default sketches of words drawn by seed, a numbered line for each collocation, for grading.

python -m scripts.evaluation.sketches RUN [--seed N] [--nouns N] [--verbs N]

The 20 nouns and 10 verbs are drawn evenly from the N of each that are in the most triples.
"""

import random
from collections.abc import Iterator
from pathlib import Path

import ruigo
from ruigo.nouns.query.model import NounModel

from scripts.command_line import parser_of

DRAWN = {"noun": 20, "verb": 10}
EXAMPLES_SHOWN = 2


def lines(model: NounModel, seed: int, among: dict[str, int]) -> Iterator[str]:
    predicates = model.run.table("predicates", ["word", "kind"]).to_pylist()
    words = {
        "noun": model.stored.spellings,
        "verb": [row["word"] for row in predicates if row["kind"] == "verb"],
    }
    for kind, count in DRAWN.items():
        for word in random.Random(seed).sample(words[kind][: among[kind]], count):
            for each in model.sketch(word, kind=kind).collocations:
                examples = model.examples(word, each.word, EXAMPLES_SHOWN, relation=each.relation, kind=kind)
                yield "\t".join(
                    [word, each.relation, each.phrase, str(each.count), *(one.marked for one in examples)]
                )


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nouns", type=int, default=10_000)
    parser.add_argument("--verbs", type=int, default=2_000)
    arguments = parser.parse_args()
    among = {"noun": arguments.nouns, "verb": arguments.verbs}
    for number, line in enumerate(lines(ruigo.open_nouns(arguments.run), arguments.seed, among), 1):
        print(number, line, sep="\t")
