"""Score the grouping of each verb's gold objects by B-cubed F, against the WLSP's sections and word2vec.

python -m scripts.evaluation.verb_groups RUN DATA --work FOLDER [--held-out] [--min-objects N]

RUN is a default noun run with the WLSP. DATA holds corpus/ and gold/. word2vec's vectors stay in FOLDER.

The gold has no counts, so all objects weigh the same. An object in no sense is a group alone. So is, for the
WLSP, a noun that has no section even by Ruigo's look-up of variants and endings. A noun with several sections
takes either the one with most of its own classes, or the one that most of the verb's objects have.
word2vec gets, in each row, the linkage that scores best there. Intervals are 95%, by resampling verbs.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import cut_tree, linkage

import ruigo
from ruigo.nouns.query.model import NounModel
from ruigo.nouns.query.object_groups import NO_SENSE, choose_background, group_objects
from ruigo.nouns.query.verb_senses import read_sense_examples
from ruigo.nouns.sparse import Ids

from scripts.command_line import Rows, parser_of, print_table
from scripts.evaluation.nouns_gold import RESAMPLES, Reals
from scripts.evaluation.nouns_word2vec import word2vec_distances

LINKAGES = ("single", "complete", "average", "weighted", "ward")
SECTION_CHARACTERS = len("1.43")  # of a class's code


@dataclass(frozen=True)
class Verb:
    nouns: list[str]
    senses: list[set[str]]  # of each noun

    def b_cubed(self, labels: Ids) -> float:
        """Two nouns belong together if they share any sense."""
        belong = np.array([[bool(one & other) for other in self.senses] for one in self.senses])
        together = labels[:, None] == labels
        right = (belong & together).sum(axis=1)
        precision, recall = (right / together.sum(axis=1)).mean(), (right / belong.sum(axis=1)).mean()
        return 2 * precision * recall / (precision + recall)

    @property
    def gold_groups(self) -> int:
        return min(len(self.nouns), len(set().union(*self.senses)))


def gold_verbs(path: Path) -> list[Verb]:
    verbs: dict[str, dict[str, set[str]]] = {}
    for example in read_sense_examples(path):
        verbs.setdefault(example.verb, {}).setdefault(example.noun, set()).add(example.sense)
    # The file's order follows the senses, and would break ties in their favour.
    return [
        Verb(sorted(senses), [senses[noun] for noun in sorted(senses)]) for _, senses in sorted(verbs.items())
    ]


def by_sections(model: NounModel, nouns: Sequence[str], *, shared: bool) -> Ids:
    codes = model.stored.tree.table["code"]
    sections = []
    for noun, match in zip(nouns, model.matches(nouns), strict=True):
        classes = model.stored.classes.row(match.id).tolist() if match else []
        sections.append(Counter([codes[node].as_py()[:SECTION_CHARACTERS] for node in classes] or [noun]))
    holders = Counter(section for own in sections for section in own if shared)
    chosen = [min((-holders[each], -count, each) for each, count in own.items())[-1] for own in sections]
    return np.unique(chosen, return_inverse=True)[1]


def difference(ours: Reals, theirs: Reals) -> str:
    gains = ours - theirs
    drawn = np.random.default_rng(0).choice(gains, (RESAMPLES, len(gains)))
    low, high = np.percentile(drawn.mean(axis=1), [2.5, 97.5])
    return f"{gains.mean():+.3f} ({low:+.3f} to {high:+.3f})"


class Evaluation:
    def __init__(
        self, model: NounModel, verbs: Sequence[Verb], word2vec: Callable[[Sequence[tuple[str, str]]], Reals]
    ) -> None:
        self.model, self.verbs = model, verbs
        common = choose_background(np.flatnonzero(model.measure.known & model.stored.is_free))
        self.background = model.matrix([model.stored.spellings[word] for word in common])
        self.matrices = [model.matrix(verb.nouns) for verb in verbs]
        measured = [word2vec(list(combinations(verb.nouns, 2))) for verb in verbs]
        unknown = np.nanmedian(np.concatenate(measured))
        cosine_distances = [np.nan_to_num(each, nan=unknown).clip(0) for each in measured]
        # Ward's method wants Euclidean distances, which between unit vectors go as the square root.
        self.trees = {
            name: [linkage(np.sqrt(each) if name == "ward" else each, name) for each in cosine_distances]
            for name in LINKAGES
        }

    def scores(self, labels: Sequence[Ids]) -> Reals:
        return np.array([verb.b_cubed(each) for verb, each in zip(self.verbs, labels, strict=True)])

    def by_ruigo(self, distances: Reals, groups: int | None) -> Ids:
        ones = np.ones(len(distances), np.int64)
        labels = group_objects(distances, ones, np.zeros(len(ones)), groups, background=self.background)
        return np.where(labels == NO_SENSE, len(labels) + np.arange(len(labels)), labels)

    def row(self, name: str, groups: Sequence[int | None], wlsp: Reals | None = None) -> list[str]:
        labels = list(map(self.by_ruigo, self.matrices, groups))
        ours, sizes = self.scores(labels), [len(set(each)) for each in labels]
        peers = {
            method: self.scores([cut_tree(tree, size)[:, 0] for tree, size in zip(trees, sizes, strict=True)])
            for method, trees in self.trees.items()
        }
        best = max(peers, key=lambda method: peers[method].mean())
        cells = [name, f"{np.mean(sizes):.1f}", f"{ours.mean():.3f}"]
        cells += ["", ""] if wlsp is None else [f"{wlsp.mean():.3f}", difference(ours, wlsp)]
        return [*cells, f"{peers[best].mean():.3f} ({best})", difference(ours, peers[best])]

    def table(self) -> Rows:
        title = f"number of groups, for {len(self.verbs)} verbs"
        yield [title, "mean", "Ruigo", "WLSP", "Ruigo − WLSP", "word2vec", "Ruigo − word2vec"]
        for name, shared in (("each noun's main one", False), ("the most shared", True)):
            labels = [by_sections(self.model, verb.nouns, shared=shared) for verb in self.verbs]
            yield self.row(f"WLSP sections, {name}", [len(set(each)) for each in labels], self.scores(labels))
        yield self.row("gold senses", [verb.gold_groups for verb in self.verbs])
        yield self.row("Ruigo's choice", [None] * len(self.verbs))
        sizes = [len(verb.nouns) for verb in self.verbs]
        for name, label, mean in (("all in one", np.zeros, 1), ("all singletons", np.arange, np.mean(sizes))):
            yield [name, f"{mean:.1f}", f"{self.scores(list(map(label, sizes))).mean():.3f}", "", "", "", ""]


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--held-out", action="store_true", help="only the half of the verbs never tuned on")
    parser.add_argument("--min-objects", type=int, default=2)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    gold = gold_verbs(arguments.data / "gold" / "verb-senses.tsv")
    scored = gold[1::2] if arguments.held_out else gold
    evaluation = Evaluation(
        ruigo.open_nouns(arguments.run),
        [verb for verb in scored if len(verb.nouns) >= arguments.min_objects],
        word2vec_distances(arguments.data / "corpus", arguments.work),
    )
    print_table(evaluation.table())
