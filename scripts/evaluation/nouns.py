"""Print the tables of docs/noun-accuracy.md, other than those of `ruigo report`.

python -m scripts.evaluation.nouns DATA JUDGES --work FOLDER [--only TABLE...]

DATA holds corpus/, thesaurus/ and gold/. JUDGES holds the neutral scorers, nouns.py and neighbours.py.
Runs and word2vec's vectors stay in FOLDER, so a second evaluation is quick.
"""

import random
import runpy
import shutil
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

import ruigo
from ruigo.nouns.query.model import NounModel
from ruigo.report.nouns.verb_senses import common_levels

from scripts.command_line import Rows, evaluation_arguments, print_table
from scripts.evaluation.nouns_gold import Ratings, Reals, Senses, Task, out_of_fold, with_interval
from scripts.evaluation.nouns_lists import DEPTH, SHORTLIST, Lists, gold_rows, lists_of
from scripts.evaluation.nouns_proposals import hide_a_tenth, proposal_rows

Distances = Callable[[Sequence[tuple[str, str]]], Reals]

COLUMNS = ["JWSAN nouns", "JWSD nouns", "verb senses"]
LIST_COLUMNS = ["lists", "lists of unlisted nouns"]
TUNED = ("topics", "contexts", "tree", "spelling", "alias", "crowding")  # weights of [blend]
FACTORS = (0.5, 1, 2)  # by which each is tried
INGREDIENTS: dict[str, dict[str, Any]] = {
    "without the pull of classes": {"vectors.class_weight": 0},
    "without the pull of kanji": {"vectors.kanji_weight": 0},
    "with every class taken on trust": {"vectors.sense_evidence": 1e9},
    **{f"without the {term} term": {f"blend.{term}": 0} for term in (*TUNED, "rarity")},
}
SAMPLE_WORDS = 40
SAMPLE_SEED = 8
DOMAIN_WORDS = ("大臣", "税", "役所")


class Evaluation:
    def __init__(self, data: Path, judges: Path, work: Path) -> None:
        self.data, self.work = data, work
        self.judge, self.list_judge = (
            runpy.run_path(str(judges / name))["score"] for name in ("nouns.py", "neighbours.py")
        )
        self.wlsp = data / "thesaurus" / "bunruidb.txt"
        gold = data / "gold"
        self.synonyms = gold / "noun-synonyms.tsv"
        self.tasks = [Ratings(gold / f"{name}-nouns.tsv") for name in ("jwsan", "jwsd")]
        self.tasks.append(Senses(gold / "verb-senses.tsv"))

    def model(self, name: str, corpus: str = "", **options: Any) -> NounModel:
        """A variant starts as a copy of the default run, and so redoes only the stages that differ."""
        out = self.work / name
        if name != "default" and not out.exists() and "profile" not in options:
            self.model("default")
            shutil.copytree(self.work / "default", out)
        ruigo.build_nouns(
            self.data / "corpus" / corpus, out, **{"thesaurus": self.wlsp, **options}, quiet=True
        )
        return ruigo.open_nouns(out)

    def row(self, name: str, distances: Distances, *, intervals: bool = True) -> list[str]:
        def for_judge(pairs: Iterable[tuple[str, str]]) -> dict[tuple[str, str], float]:
            asked = list(pairs)
            return {pair: d for pair, d in zip(asked, distances(asked), strict=True) if not np.isnan(d)}

        cells = [name]
        for task in self.tasks:
            outcomes = task.outcomes(distances(task.pairs))
            score, judged = task.score(outcomes, np.arange(len(outcomes))), self.judge(task.path, for_judge)
            if abs(score - judged["score"]) > 0.001:
                raise SystemExit(f"{name}, {task.path.name}: {score} here, and {judged} by the judge")
            cells.append(with_interval(task, [outcomes]) if intervals else f"{score:.3f}")
        return cells

    def list_cells(self, lists: dict[str, list[str]]) -> list[str]:
        scores = self.list_judge(self.synonyms, lists)
        return [f"{scores[part]['score']:.3f}" for part in ("all", "unlisted")]

    def model_row(self, name: str, model: NounModel, *, intervals: bool = True) -> list[str]:
        return self.row(name, of(model), intervals=intervals) + self.list_cells(lists_of(model))

    def accuracy(self) -> Rows:
        from scripts.evaluation.nouns_word2vec import word2vec_distances, word2vec_lists

        default, corpus = self.model("default"), self.data / "corpus"

        def by_tree(pairs: Sequence[tuple[str, str]]) -> Reals:
            levels = common_levels(default, *zip(*pairs, strict=True))
            return np.where(levels < 0, np.nan, -levels)

        yield ["method", *COLUMNS, *LIST_COLUMNS]
        yield from self.out_of_fold_rows()
        yield self.model_row("default, as shipped", default)
        yield self.model_row(
            "default, WordNet", self.model("wordnet", thesaurus=self.wlsp.with_name("wordnet"))
        )
        yield self.model_row("default, no thesaurus", self.model("corpus-alone", thesaurus=None))
        yield [*self.row("paper", of(self.model("paper", profile="paper"))), "", ""]
        yield [*self.row("WLSP tree alone", by_tree), "", ""]
        words = [row["word"] for row in gold_rows(self.synonyms)]
        lists = word2vec_lists(corpus, self.work, words, list(lists_of(default)), DEPTH)
        yield self.row("word2vec", word2vec_distances(corpus, self.work)) + self.list_cells(lists)

    def out_of_fold_rows(self) -> Rows:
        """One choice of weights serves the three sets of pairs, and the lists with and without the WLSP."""
        deep = {"neighbours.stored": SHORTLIST}
        default, alone = (
            self.model("variant", settings=deep),
            self.model("deep", thesaurus=None, settings=deep),
        )
        lists = [Lists(self.synonyms, model) for model in (default, alone)]
        tasks: list[Task] = [*self.tasks, *lists]
        parts = [
            weighted_terms(model, task.pairs)
            for model, task in zip([default] * 4 + [alone], tasks, strict=True)
        ]
        grid = [
            [task.outcomes(np.array([1, *factors]) @ terms) for task, terms in zip(tasks, parts, strict=True)]
            for factors in product(FACTORS, repeat=len(TUNED))
        ]
        *rated, with_wlsp, without = out_of_fold(tasks, grid)

        def cells(repeats: Sequence[Reals]) -> list[str]:
            return [
                with_interval(lists[0], repeats),
                f"{np.mean(repeats, axis=0)[lists[0].unlisted].mean():.3f}",
            ]

        yield ["default, out of fold", *map(with_interval, self.tasks, rated), *cells(with_wlsp)]
        yield ["no thesaurus, out of fold", "", "", "", *cells(without)]

    def ingredients(self) -> Rows:
        yield ["variant", *COLUMNS, *LIST_COLUMNS]
        yield self.model_row("the default", self.model("default"), intervals=False)
        for name, settings in INGREDIENTS.items():
            yield self.model_row(name, self.model("variant", settings=settings), intervals=False)

    def samples(self) -> Rows:
        """Lists to grade, of words drawn from all that have one."""
        yield ["run", "word", "frequency", "neighbours"]
        runs = {
            "default": self.model("default"),
            "wikinews": self.model("wikinews", "wikinews", thesaurus=None),
        }
        for name, model in runs.items():
            lists = {word: found for word, found in lists_of(model).items() if found}
            for word in random.Random(SAMPLE_SEED).sample(sorted(lists), SAMPLE_WORDS):
                yield [name, word, model.profile(word, contexts=False).frequency, "、".join(lists[word])]

    def proposals(self) -> Rows:
        reduced = self.work / "nine-tenths.txt"
        hidden, shown = hide_a_tenth(self.wlsp, reduced)
        yield ["method", "nouns", "paragraph, top 1", "paragraph, top 5", "item, top 1", "item, top 5"]
        yield from proposal_rows(self.model("held-out", thesaurus=reduced), hidden, shown)

    def domains(self) -> Rows:
        models = [self.model(name, corpus=name) for name in ("diet", "kyoto")]
        yield ["word", "Diet minutes", "Kyoto articles"]
        for word in DOMAIN_WORDS:
            nearest = (model.similar(word, 8, min_frequency=50) for model in models)
            yield [word, *("、".join(each.word for each in neighbours) for neighbours in nearest)]


def of(model: NounModel) -> Distances:
    return lambda pairs: model.distances(*zip(*pairs, strict=True))[0]


def weighted_terms(model: NounModel, pairs: Sequence[tuple[str, str]]) -> Reals:
    """What the untuned terms add to each pair's distance, and then what each tuned term does."""
    whole, weights = of(model)(pairs), model.measure.space.weights
    terms = np.zeros((len(TUNED), len(pairs)))
    for term, name in zip(terms, TUNED, strict=True):
        if name in weights:
            weights[name] *= 2
            term[:] = of(model)(pairs) - whole
            weights[name] /= 2
    return np.vstack([whole - terms.sum(axis=0), terms])


if __name__ == "__main__":
    arguments = evaluation_arguments(__doc__, ["accuracy", "ingredients", "samples", "proposals", "domains"])
    evaluation = Evaluation(arguments.data, arguments.judge, arguments.work)
    for table in arguments.only:
        print_table(getattr(evaluation, table)())
