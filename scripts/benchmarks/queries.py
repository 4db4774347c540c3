"""Time the queries on finished runs.

python -m scripts.benchmarks.queries RUN...
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

from ruigo import NounModel, Run, TermModel

from scripts.command_line import Rows, parser_of, print_table

PAIRS = 100_000
REPEATS = 5
WORDS = 500
SKETCHES = 100
MATRIX_WORDS = 5000


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command(*arguments: object) -> str:
    """The median of whole processes."""
    line = [sys.executable, "-m", "ruigo", *map(str, arguments)]
    once = partial(subprocess.run, line, stdout=subprocess.DEVNULL, check=True)
    return f"{statistics.median(seconds(once) for _ in range(REPEATS)):.2f} s"


def each_of(words: list[str], query: Callable[[str], object]) -> str:
    """On a model that has loaded what these words need."""
    for word in words:
        query(word)
    times = sorted(1000 * seconds(partial(query, word)) for word in words)
    return f"{statistics.median(times):.1f} ms ({times[len(times) * 95 // 100]:.1f})"


def matrix_cost(model: NounModel, words: list[str]) -> str:
    """The time, and then the most that NumPy and Python hold at once, the result included."""
    took = seconds(partial(model.matrix, words))
    tracemalloc.start()
    model.matrix(words)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return f"{took:.1f} s, {peak / 1e6:.0f} MB"


def noun_queries(run: Run, scratch: Path) -> Rows:
    model, rng = NounModel(run), random.Random(0)
    common = [word for word, _ in model.search("", 20_000)]
    first, second, third, *words = rng.sample(common, WORDS)
    (scratch / "senses.tsv").write_text(f"見る\tを\ta\t{second}\n見る\tを\tb\t{third}\n", encoding="utf-8")
    pairs = (f"{rng.choice(common)}\t{rng.choice(common)}\n" for _ in range(PAIRS))
    (scratch / "pairs.tsv").write_text("".join(pairs), encoding="utf-8")
    yield "similar", command("similar", run.folder, first)
    yield "distance", command("distance", run.folder, first, second)
    yield "explain", command("explain", run.folder, first, second)
    yield "sense", command("sense", run.folder, first, "を", "見る", "--examples", scratch / "senses.tsv")
    yield (
        f"distance --pairs, {PAIRS:,} pairs",
        command("distance", run.folder, "--pairs", scratch / "pairs.tsv"),
    )
    yield "ten neighbours, loaded (95th percentile)", each_of(words, model.similar)
    yield "sketch of a common noun", command("sketch", run.folder, common[WORDS])
    yield "sketch of a common verb", command("sketch", run.folder, "見る")
    yield "sketch --senses", command("sketch", run.folder, "見る", "--senses")
    yield "examples", command("examples", run.folder, "見る")
    yield "a sketch, loaded (95th percentile)", each_of(words[:SKETCHES], model.sketch)
    yield f"matrix of {MATRIX_WORDS:,} words, loaded", matrix_cost(model, common[:MATRIX_WORDS])
    if model.has_floor:
        yield "similar --senses", command("similar", run.folder, "--senses", common[WORDS])
        yield "similar --all", command("similar", run.folder, "--all", first)
        for form in ("neighbours", "vectors", "solr"):
            yield f"export --to {form}", command("export", run.folder, "--to", form)
    if "parts" in run.stages:
        yield from part_queries(model, common[WORDS])


def part_queries(model: NounModel, word: str) -> Rows:
    """The first half of the parts against the second, which reads the most."""
    folder, names = model.run.folder, [part.part for part in model.parts()]
    first, second = ",".join(names[: len(names) // 2]), ",".join(names[len(names) // 2 :])
    yield "trend", command("trend", folder, word)
    yield "keywords", command("keywords", folder, second)
    yield "changes", command("changes", folder, first, second)
    yield "changes --all", command("changes", folder, first, second, "--all")
    yield "similar --part", command("similar", folder, word, "--part", second)
    yield "sketch --part", command("sketch", folder, "見る", "--part", second)


def term_queries(run: Run, scratch: Path) -> Rows:
    model = TermModel(run)
    terms = random.Random(0).sample([term.text for term in model.search("", 20_000)], WORDS)
    yield "lookup", command("lookup", run.folder, "--", terms[0])
    yield "lookup, loaded (95th percentile)", each_of(terms, model.lookup)
    yield "export --to solr", command("export", run.folder, "--to", "solr")
    yield "terms -n 500", command("terms", run.folder, "-n", "500")
    yield "examples, of the first key term", command("examples", run.folder, "--", model.key_terms(1)[0].en)
    yield "check -n 50", command("check", run.folder, "-n", "50")
    yield "check", command("check", run.folder)
    yield "export --to tbx --top 500", command("export", run.folder, "--to", "tbx", "--top", "500")


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("runs", nargs="+")
    for run in map(Run, parser.parse_args().runs):
        queries = noun_queries if run.job == "nouns" else term_queries
        with tempfile.TemporaryDirectory() as scratch:
            print_table(chain([("query", run.folder)], queries(run, Path(scratch))))
