"""Score triple extraction: against a treebank's dependencies, and windows against whole sentences.

python -m scripts.evaluation.triples TREEBANK.conllu[.gz] CORPUS...
"""

import gzip
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ruigo.nouns.triples.analysis import AnalysedText
from ruigo.nouns.triples.counting import KEYS
from ruigo.readers.corpus import CORPUS
from ruigo.readers.source import Source, Tally
from ruigo.settings.nouns import TripleSettings
from ruigo.settings.profiles import load_settings
from ruigo.store.filesystems import LocalStore, locate
from ruigo.text.characters import normalise
from ruigo.text.dictionary import Dictionary

from scripts.command_line import parser_of

PAPER = load_settings("paper")


class Token(NamedTuple):
    form: str
    head: int  # an index into the sentence
    relation: str


def sentences(path: Path) -> Iterator[list[Token]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        for block in file.read().strip().split("\n\n"):
            rows = (line.split("\t") for line in block.splitlines() if not line.startswith("#"))
            yield [Token(normalise(row[1]), int(row[6]) - 1, row[7]) for row in rows]


def objects(sentence: list[Token]) -> Iterator[tuple[str, str]]:
    """For each を whose noun depends on the word that follows it: the text before, and the text after."""
    for index, token in enumerate(sentence):
        if token.form != "を" or token.relation != "case":
            continue
        governor = sentence[token.head].head
        between = sentence[index + 1 : governor]
        is_adjacent = governor > index and all(each.relation == "compound" for each in between)
        # In a chain of verbs such as 読み始める, the treebank may make the last one the head.
        is_chain = governor == index + 2 and sentence[index + 1].head == governor
        if is_adjacent or is_chain:
            forms = [each.form for each in sentence]
            yield "".join(forms[:index]), "".join(forms[index + 1 :])


def counted(texts: list[str], settings: TripleSettings) -> Counter[tuple[int, str, str, str]]:
    numbers = np.arange(len(texts))
    batch = pa.record_batch({"file": numbers, "text": texts, "line": numbers, "position": numbers})
    table = AnalysedText(batch, settings, Dictionary()).rows().triples
    return Counter(zip(*(table[key].to_pylist() for key in KEYS), strict=True))


def treebank_scores(path: Path) -> str:
    gold = list(sentences(path))
    found = counted(["".join(token.form for token in sentence) for sentence in gold], PAPER.triples)
    right = 0
    for (number, noun, _, verb), count in found.items():
        # Only する and 来る change their first character when they inflect.
        starts = {"す": "さしすせ", "く": "きくこ"}.get(verb[0], verb[0]) + "おご御"
        right += min(
            count, sum(left.endswith(noun) and rest[0] in starts for left, rest in objects(gold[number]))
        )
    adjacent = sum(1 for sentence in gold for _ in objects(sentence))
    total = found.total()
    return f"treebank: {total} triples, precision {right / total:.3f}, recall {right / adjacent:.3f}"


def window_scores(places: list[str]) -> str:
    store = LocalStore()
    whole = windowed = shared = 0
    for file in (file for place in places for file in store.files(locate(place))):
        for batch in CORPUS.read([Source.of_path(file.uri)], PAPER.input, Tally()):
            texts = batch["text"].to_pylist()
            slow, fast = counted(texts, replace(PAPER.triples, windows=False)), counted(texts, PAPER.triples)
            whole += slow.total()
            windowed += fast.total()
            shared += (slow & fast).total()
    return f"windows: {windowed} triples, precision {shared / windowed:.4f}, recall {shared / whole:.4f}"


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("corpus", nargs="*")
    arguments = parser.parse_args()
    print(treebank_scores(arguments.treebank))
    if arguments.corpus:
        print(window_scores(arguments.corpus))
