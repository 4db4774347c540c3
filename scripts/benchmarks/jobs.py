"""Time Ruigo beside its peers: whole processes, one after another, on all cores.

    python -m scripts.benchmarks.jobs DATA WORK [CASE...]

DATA holds corpus/, dated/, thesaurus/bunruidb.txt and parallel/. WORK gets the inputs, runs, logs and
results.json. With no CASE, all are run. The peers need `pip install ".[benchmark]"`.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from scripts.benchmarks import inputs
from scripts.benchmarks.measure import measure
from scripts.command_line import Rows, parser_of, print_table

ROOT = Path(__file__).parents[2]
PEERS = Path(__file__).parent / "peers"
Results = dict[str, dict[str, Any]]  # by case
Case = Callable[[Path], list[object]]  # from its output path to its command

# Each case's time, as a multiple of another's, and the most that the multiple may be.
TARGETS = [
    ("paper-x5", "mecab-x5", 1),
    ("paper-x5", "usual-pyspark-x5", 1 / 5),
    ("default-x1", "word2vec-x1", 1 / 5),
    ("paragraphs", "eflomal-paragraphs", 1 / 2),
    ("titles", "empty-graphframes", 3),
    ("paper-x18", "paper-x1", 18),
    ("default-x18", "default-x1", 18),
    ("titles-x10", "titles", 10),
    ("zipf-4m", "zipf-1m", 4),
    ("dated-by-year", "dated", 1.25),
]


def cases(data: Path, work: Path) -> dict[str, Case]:
    corpus, wlsp = data / "corpus", data / "thesaurus" / "bunruidb.txt"
    titles, paragraphs = (data / "parallel" / f"software-{kind}.tsv.gz" for kind in ("titles", "paragraphs"))
    dated = data / "dated" / "economy-watchers"
    ruigo = [sys.executable, "-m", "ruigo"]

    def nouns(profile: str, make: Callable[..., Path], size: int, source: Path = corpus) -> Case:
        options = ["--thesaurus", wlsp, "--profile", profile]
        return lambda out: [*ruigo, "nouns", make(work, source, size), *options, "--out", out]

    def peer(name: str) -> list[object]:
        return [sys.executable, PEERS / f"{name}.py"]

    def bilingual(pairs: Path, out: Path) -> list[object]:
        return [*ruigo, "bilingual", pairs, "--out", out]

    submit = ["spark-submit", ROOT / "jobs" / "nouns.py", corpus, "--thesaurus", wlsp]
    return {
        "paper-x1": nouns("paper", inputs.repeated, 1),
        "paper-x5": nouns("paper", inputs.repeated, 5),
        "mecab-x5": lambda out: [*peer("mecab_split"), inputs.repeated(work, corpus, 5)],
        "usual-pyspark-x5": lambda out: [*peer("usual_pyspark"), inputs.repeated(work, corpus, 5), wlsp, out],
        "default-x1": nouns("default", inputs.repeated, 1),
        "default-x5": nouns("default", inputs.repeated, 5),
        "word2vec-x1": lambda out: [*peer("word2vec"), corpus, out],
        "titles": lambda out: bilingual(titles, out),
        "empty-graphframes": lambda out: peer("empty_graphframes"),
        "paragraphs": lambda out: bilingual(paragraphs, out),
        "eflomal-paragraphs": lambda out: [*peer("eflomal_phrases"), paragraphs, out],
        "titles-x10": lambda out: bilingual(inputs.numbered_pairs(work, titles, 10), out),
        "paper-one-gzip": nouns("paper", inputs.one_file, 1),
        "paper-50000-files": nouns("paper", inputs.small_files, 50_000),
        "paper-spark-submit": lambda out: [*submit, "--profile=paper", "--out", out],
        "default-spark-submit": lambda out: [*submit, "--out", out],
        "dated": lambda out: [*ruigo, "nouns", dated, "--out", out],
        "dated-by-year": lambda out: [*ruigo, "nouns", dated, "--by=year", "--out", out],
        "dated-spark-submit": lambda out: [*submit[:2], dated, "--by=year", "--out", out],
        "zipf-1m": nouns("default", inputs.zipf, 1_000_000, wlsp),
        "zipf-4m": nouns("default", inputs.zipf, 4_000_000, wlsp),
        "paper-x18": nouns("paper", inputs.repeated, 18),
        "default-x18": nouns("default", inputs.repeated, 18),
    }


def costs(results: Results) -> Rows:
    yield ["case", "seconds", "cores busy", "driver GB", "whole GB", "stages of 2 s or more"]
    for name, result in results.items():
        stages = ", ".join(f"{stage} {took:.0f}" for stage, took in result["stages"].items() if took >= 2)
        memory = result["driver_gb"], result["whole_gb"]
        yield [name, f"{result['seconds']:.0f}", f"{result['busy']:.0%}", *memory, stages]


def ratios(results: Results) -> Rows:
    yield ["case", "beside", "time ratio", "at most", "met"]
    for name, other, limit in TARGETS:
        if name in results and other in results:
            ratio = results[name]["seconds"] / results[other]["seconds"]
            yield [name, other, f"{ratio:.2f}", f"{limit:g}", "yes" if ratio <= limit else "no"]


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("cases", nargs="*")
    arguments = parser.parse_args()
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    work = arguments.work.resolve()
    known = cases(arguments.data.resolve(), work)
    if unknown := set(arguments.cases) - known.keys():
        parser.error(f"there is no case {min(unknown)}; the cases are {', '.join(known)}")
    saved = work / "results.json"
    results = json.loads(saved.read_bytes()) if saved.exists() else {}
    for name in arguments.cases or known:
        folder = work / "runs" / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        results[name] = measure(known[name](folder / "out"), folder / "log", folder / "out")
        saved.write_text(json.dumps(results, indent=1))
        print(f"{name}: {results[name]['seconds']} s", file=sys.stderr)
    in_order = {name: results[name] for name in known if name in results}
    print_table(costs(in_order))
    print_table(ratios(in_order))


if __name__ == "__main__":
    main()
