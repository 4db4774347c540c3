"""Score `ruigo changes` on the Economy Watchers Survey, and print its real changes for grading.

    python -m scripts.evaluation.changes DATA JUDGE --work FOLDER [--only TABLE...]

DATA holds dated/economy-watchers, and JUDGE change.py. `planted` needs `pip install ".[benchmark]"`.
"""

import gzip
import json
import random
import runpy
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any

import fugashi
import numpy as np

import ruigo
from ruigo.nouns.query.model import NounModel

from scripts.command_line import Rows, evaluation_arguments, print_table

SEEDS = range(21, 26)  # the method was designed on 1 to 5 and 11
UNPLANTED = 0  # the judge's seed for two random halves
WORD2VEC_LEAST = 100  # occurrences in each part; 20 and 50 scored lower on seed 1
SMALLER_SHARE = 0.25  # of a year's records, in the smaller of its two random parts
PERIODS = ("2000-2009", "2020-2029")


class Evaluation:
    def __init__(self, data: Path, judge: Path, work: Path) -> None:
        self.corpus, self.work = data / "dated" / "economy-watchers", work
        self.files = sorted(self.corpus.glob("*.gz"))
        self.judge = runpy.run_path(str(judge / "change.py"))

    def planted(self) -> Rows:
        yield ["seed", "Ruigo", "decoys", "listed by default", "of those, planted", "word2vec", "decoys"]
        rows = []
        for seed in SEEDS:
            folder, model = self._dealt(seed)
            ranking = [each.word for each in model.changes("a", "b", None, everything=True).changes]
            listed = [each.word for each in model.changes("a", "b", None).changes]
            kinds = dict(
                line.split("\t")[:2] for line in (folder / "planted.tsv").read_text("utf-8").splitlines()
            )
            peers = [word for word in word2vec_ranking(folder / "corpus") if word in ranking]
            own, peer = (self.judge["score"](folder, each) for each in (ranking, peers))
            rows.append(
                [
                    *own.values(),
                    len(listed),
                    sum(kinds.get(word) == "changed" for word in listed),
                    *peer.values(),
                ]
            )
            yield [seed, *rows[-1]]
        yield ["mean", *(f"{mean(column):.3g}" for column in zip(*rows, strict=True))]

    def unchanged(self) -> Rows:
        yield ["random parts", "comparisons", "nouns tested", "changes listed"]
        halves = self._dealt(UNPLANTED)[1].changes("a", "b", 0)
        yield ["two halves of the sentences", 1, halves.tested, halves.reliable]
        chance, years = random.Random(1), set()  # the test's caution was set with seed 0
        with (path := self.work / "split.jsonl").open("w", encoding="utf-8") as out:
            for record in self._records():
                years.add(year := record["date"][:4])
                part = year + "ab"[chance.random() > SMALLER_SHARE]
                print(json.dumps({"part": part, "text": record["text"]}, ensure_ascii=False), file=out)
        model = self._built(path, "split", "part")
        found = [model.changes(f"{year}a", f"{year}b", 0) for year in years]
        totals = sum(each.tested for each in found), sum(each.reliable for each in found)
        yield ["a quarter of one year's records, and the rest", len(found), *totals]

    def real(self) -> Rows:
        """What a grader is shown."""
        yield ["word", "period", "context", *PERIODS, "example"]
        for change in self._built(self.corpus, "years", "year").changes(*PERIODS).changes:
            for period, contexts in zip(PERIODS, (change.lost, change.gained), strict=True):
                for each in contexts:
                    yield [
                        change.word,
                        period,
                        each.phrase,
                        each.first_count,
                        each.second_count,
                        each.example,
                    ]

    def _dealt(self, seed: int) -> tuple[Path, NounModel]:
        folder = self.work / f"seed-{seed}"
        if not (folder / "planted.tsv").exists():
            self.judge["plant"](folder, seed, [str(file) for file in self.files])
        return folder, self._built(folder / "corpus", f"run-{seed}", "folder")

    def _built(self, corpus: Path, name: str, by: str) -> NounModel:
        ruigo.build_nouns(corpus, self.work / name, by=by, quiet=True)
        return ruigo.open_nouns(self.work / name)

    def _records(self) -> Iterator[dict[str, Any]]:
        for file in self.files:
            with gzip.open(file, "rt", encoding="utf-8") as lines:
                yield from map(json.loads, lines)


def word2vec_ranking(corpus: Path) -> list[str]:
    """Skip-gram on each part, aligned by orthogonal Procrustes (Hamilton, Leskovec and Jurafsky 2016)."""
    from gensim.models import Word2Vec
    from scipy.linalg import orthogonal_procrustes

    if (saved := corpus.with_name("word2vec.txt")).exists():
        return saved.read_text("utf-8").splitlines()
    tagger, spaces = fugashi.Tagger("-Owakati"), []
    for part in "ab":
        sentences = (corpus / part / "text.txt").read_text("utf-8").splitlines()
        (split := corpus.with_name("words.txt")).write_text("\n".join(map(tagger.parse, sentences)), "utf-8")
        spaces.append(Word2Vec(corpus_file=str(split), sg=1, vector_size=100, epochs=5, workers=2).wv)
    words = [
        word
        for word in spaces[0].index_to_key
        if all(word in space and space.get_vecattr(word, "count") >= WORD2VEC_LEAST for space in spaces)
    ]
    first, second = (np.array([space.get_vector(word, norm=True) for word in words]) for space in spaces)
    cosines = (first @ orthogonal_procrustes(first, second)[0] * second).sum(axis=1)
    ranking = [words[at] for at in np.argsort(cosines)]
    saved.write_text("\n".join(ranking), "utf-8")
    return ranking


if __name__ == "__main__":
    arguments = evaluation_arguments(__doc__, ("real", "unchanged", "planted"))
    evaluation = Evaluation(arguments.data, arguments.judge, arguments.work)
    for table in arguments.only:
        print_table(getattr(evaluation, table)())
