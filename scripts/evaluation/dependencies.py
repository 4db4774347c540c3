"""Score the pairs of a noun and its verb against a treebank, from raw text.

python -m scripts.evaluation.dependencies TREEBANK.conllu[.gz] [--parts dev test all]

A gold pair is a noun, name, pronoun or numeral that has を, が, に or で as a `case` dependent, and whose
head is a VERB (the treebank makes the verbal noun of 発表する the verb). A particle with a `fixed`
dependent, as in について, is a compound particle and gives no pair. Nor does an adjective as head.
A found pair is right if the particle is the same, the noun's span holds the gold noun, and the verb's
span holds the gold verb. Each gold pair is credited once.

The treebank marks only the last of coordinated nouns. An earlier one is right if the treebank chains it
to the last with a coordinator, and adds nothing to recall. Other readings are printed below the table.
"""

import gzip
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ruigo.nouns.triples.phrases import Phrases
from ruigo.nouns.triples.relations import Relations
from ruigo.settings.nouns import Relation
from ruigo.settings.profiles import load_settings
from ruigo.text.characters import normalise
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

from scripts.command_line import Rows, parser_of, print_table

DEFAULT = load_settings("default").triples
PARTS = ("dev", "test", "all")
CASES: tuple[Relation, ...] = ("を", "が", "に", "で")
NOUNS = ("NOUN", "PROPN", "PRON", "NUM")
COORDINATORS = ("と", "や", "とか", "、", ",", "・", "及び", "および", "または", "又は", "あるいは", "並びに")


class Token(NamedTuple):
    form: str
    pos: str
    head: int  # an index into the sentence
    relation: str
    end: int  # the offset of its last character, not counting spaces


class Pair(NamedTuple):
    particle: str
    noun: range  # of characters
    verb: range


@dataclass(frozen=True)
class Reading:
    """One way to define the gold."""

    compound_particles: bool = False
    adjectives: bool = False
    coordinated: str = "credited"  # or "wrong", or "required"
    any_dependent: bool = False  # also clauses and adjectives that have the particle


READINGS = {
    "coordinated nouns count as wrong": Reading(coordinated="wrong"),
    "coordinated nouns must be found": Reading(coordinated="required"),
    "any word with the particle is gold": Reading(any_dependent=True),
    "adjective heads are gold": Reading(adjectives=True),
    "compound particles are gold": Reading(compound_particles=True),
}


def sentences(path: Path, part: str) -> Iterator[list[Token]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        for block in file.read().strip().split("\n\n"):
            if part == "all" or f"# sent_id = {part}" in block:
                rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
                forms = [normalise(row[1]).replace(" ", "") for row in rows]
                ends = np.cumsum([len(form) for form in forms]) - 1
                yield [
                    Token(form, row[3], int(row[6]) - 1, row[7], int(end))
                    for form, row, end in zip(forms, rows, ends, strict=True)
                ]


def gold_pairs(sentence: list[Token], reading: Reading) -> Iterator[tuple[str, int, int, bool]]:
    """The particle, the offsets of noun and verb, and whether the noun is an earlier coordinated one."""
    heads = ("VERB", "ADJ") if reading.adjectives else ("VERB",)
    for index, token in enumerate(sentence):
        if token.form not in CASES or token.relation != "case":
            continue
        noun = sentence[token.head]
        is_compound = any(each.head == index and each.relation == "fixed" for each in sentence)
        if (is_compound and not reading.compound_particles) or noun.head < 0:
            continue
        verb = sentence[noun.head]
        if verb.pos in heads and (noun.pos in NOUNS or reading.any_dependent):
            yield token.form, noun.end, verb.end, False
            yield from ((token.form, each.end, verb.end, True) for each in conjuncts(sentence, token.head))


def conjuncts(sentence: list[Token], last: int) -> Iterator[Token]:
    for index, token in enumerate(sentence[:last]):
        if token.head == last and token.pos in NOUNS and token.relation in ("nmod", "conj", "compound"):
            marks = {each.form for each in sentence[index + 1 :] if each.head == index}
            if (marks | {sentence[index + 1].form}) & set(COORDINATORS) and "の" not in marks:
                yield token
                yield from conjuncts(sentence, index)


def found_pairs(sentence: list[Token], *, dependencies: bool) -> list[Pair]:
    text = "".join(token.form for token in sentence)
    tokens = analyser(Dictionary()).tokens(text.replace("。", "。\n").splitlines())
    offsets = np.concatenate([[0], np.cumsum(tokens.map(lambda word: len(word.surface), np.int64))])
    settings = replace(DEFAULT, relations=CASES, dependencies=dependencies)
    return [
        Pair(relation, range(offsets[a], offsets[b + 1]), range(offsets[c], offsets[d + 1]))
        for relation, nouns, verbs in Relations(Phrases(tokens), settings).triples()
        for a, b, c, d in zip(nouns.first, nouns.last, verbs.first, verbs.last, strict=True)
    ]


def tally(gold: list[list[Token]], found: list[list[Pair]], reading: Reading) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    for sentence, pairs in zip(gold, found, strict=True):
        unused = list(pairs)
        counts.update((pair.particle, "found") for pair in pairs)
        for particle, noun, verb, is_earlier in gold_pairs(sentence, reading):
            if is_earlier and reading.coordinated == "wrong":
                continue
            is_required = not is_earlier or reading.coordinated == "required"
            counts[particle, "gold"] += is_required
            for pair in unused:
                if pair.particle == particle and noun in pair.noun and verb in pair.verb:
                    unused.remove(pair)
                    counts[particle, "right"] += 1
                    counts[particle, "recalled"] += is_required
                    break
    return counts


def scores(counts: Counter[tuple[str, str]], particles: Sequence[str]) -> list[object]:
    gold, found, right, recalled = (
        sum(counts[particle, name] for particle in particles)
        for name in ("gold", "found", "right", "recalled")
    )
    return [gold, f"{right / max(found, 1):.3f}", f"{recalled / max(gold, 1):.3f}"]


def table(path: Path, parts: Sequence[str]) -> Rows:
    yield "part", "pairs", "gold", "precision", "recall", "adjacent precision", "adjacent recall"
    for part in parts:
        gold = list(sentences(path, part))
        both = [[found_pairs(each, dependencies=on) for each in gold] for on in (True, False)]
        rows: list[tuple[str, Reading, list[str]]] = [(each, Reading(), [each]) for each in CASES]
        rows += [("all four", Reading(), [*CASES])]
        rows += [(f"all four, if {name}", reading, [*CASES]) for name, reading in READINGS.items()]
        for name, reading, particles in rows:
            attached, adjacent = (scores(tally(gold, found, reading), particles) for found in both)
            yield part, name, *attached, *adjacent[1:]


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    print_table(table(arguments.treebank, arguments.parts))
