"""Prints how many senses a run's nouns have, and a seeded sample of them to grade.

python -m scripts.evaluation.noun_senses RUN [--seed N] [--split] [--commonest N | --words WORD...]

Lines that begin with # hold the figures. The rest is TSV, a row for each sense, with room for a grade.
"""

import argparse
import random
import statistics
import time
from collections import Counter

from ruigo import NounModel, RuigoError, open_nouns
from ruigo.cli.output import print_rows
from ruigo.nouns.query.results import NounSense

NEIGHBOURS = 8  # shown for each sense
COLUMNS = ("word", "frequency", "sense", "share", "neighbours", "contexts", "grade")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", metavar="RUN")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sample", type=int, default=60, help="nouns to print (default: 60)")
    parser.add_argument("--survey", type=int, default=500, help="nouns drawn for the figures (default: 500)")
    parser.add_argument(
        "--commonest", type=int, help="draw from so many nouns (default: all that are not thin)"
    )
    parser.add_argument("--split", action="store_true", help="print only nouns with several senses")
    parser.add_argument("--words", nargs="+", metavar="WORD", help="use these nouns, and draw none")
    return parser.parse_args()


def drawn_words(model: NounModel, arguments: argparse.Namespace) -> list[str]:
    """In random order, so that the first few are a sample too."""
    thin = model.run.settings["neighbours"]["thin"]
    commonest = model.search("", arguments.commonest or model.stored.size)
    words = [word for word, frequency in commonest if frequency >= thin]
    return random.Random(arguments.seed).sample(
        words, min(len(words), max(arguments.survey, arguments.sample))
    )


def survey(model: NounModel, words: list[str]) -> dict[str, list[NounSense]]:
    """Prints the figures."""
    found, seconds = {}, []
    for word in words:
        start = time.perf_counter()
        found[word] = model.senses(word, NEIGHBOURS)
        seconds.append(time.perf_counter() - start)
    print(f"# {len(found)} nouns, in a median of {1000 * statistics.median(seconds):.0f} ms each")
    for senses, nouns in sorted(Counter(map(len, found.values())).items()):
        print(f"# with {senses} {'sense' if senses == 1 else 'senses'}: {nouns} ({nouns / len(found):.1%})")
    return found


def sense_rows(word: str, frequency: int, senses: list[NounSense]) -> list[tuple]:
    return [
        (
            word,
            frequency,
            f"{number} of {len(senses)}",
            sense.share and round(sense.share, 2),
            " ".join(each.word for each in sense.neighbours),
            ", ".join(each.phrase for each in sense.contexts),
            "",
        )
        for number, sense in enumerate(senses, 1)
    ]


def main(arguments: argparse.Namespace) -> None:
    model = open_nouns(arguments.run)
    if not model.has_floor:
        raise RuigoError("this run has no senses; build it anew, with the default profile")
    if not (words := arguments.words or drawn_words(model, arguments)):
        raise RuigoError("every noun of this run is thin; name some with --words")
    found = survey(model, words)
    shown = [word for word, senses in found.items() if len(senses) > 1 or not arguments.split]
    print("#", "\t".join(COLUMNS))
    for word in shown if arguments.words else shown[: arguments.sample]:
        print_rows(COLUMNS, sense_rows(word, model.profile(word, contexts=False).frequency, found[word]))


if __name__ == "__main__":
    try:
        main(parse_arguments())
    except RuigoError as error:
        raise SystemExit(str(error)) from None
