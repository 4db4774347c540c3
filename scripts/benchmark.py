"""Time Ruigo beside its peers: whole processes, one after another, on all cores.

    python scripts/benchmark.py DATA WORK [CASE...]

DATA holds corpus/, thesaurus/bunruidb.txt and parallel/. WORK gets the inputs, runs, logs and
results.json. With no CASE, all are run. The peers need `pip install ".[benchmark]"`.
"""

import argparse
import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks import inputs
from benchmarks.measure import measure

SCRIPTS = Path(__file__).parent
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
]


def cases(data: Path, work: Path) -> dict[str, Case]:
    corpus, wlsp = data / "corpus", data / "thesaurus" / "bunruidb.txt"
    titles, paragraphs = (data / "parallel" / f"software-{kind}.tsv.gz" for kind in ("titles", "paragraphs"))
    ruigo = [sys.executable, "-m", "ruigo"]

    def nouns(profile: str, make: Callable[..., Path], size: int, source: Path = corpus) -> Case:
        options = ["--thesaurus", wlsp, "--profile", profile]
        return lambda out: [*ruigo, "nouns", make(work, source, size), *options, "--out", out]

    def peer(name: str) -> list[object]:
        return [sys.executable, SCRIPTS / "peers" / f"{name}.py"]

    submit = ["spark-submit", SCRIPTS.parent / "jobs" / "nouns.py"]
    return {
        "paper-x1": nouns("paper", inputs.repeated, 1),
        "paper-x5": nouns("paper", inputs.repeated, 5),
        "mecab-x5": lambda out: [*peer("mecab_split"), inputs.repeated(work, corpus, 5)],
        "usual-pyspark-x5": lambda out: [*peer("usual_pyspark"), inputs.repeated(work, corpus, 5), wlsp, out],
        "default-x1": nouns("default", inputs.repeated, 1),
        "word2vec-x1": lambda out: [*peer("word2vec"), corpus, out],
        "titles": lambda out: [*ruigo, "bilingual", titles, "--out", out],
        "empty-graphframes": lambda out: peer("empty_graphframes"),
        "paragraphs": lambda out: [*ruigo, "bilingual", paragraphs, "--out", out],
        "eflomal-paragraphs": lambda out: [*peer("eflomal_phrases"), paragraphs, out],
        "titles-x10": lambda out: [
            *ruigo,
            "bilingual",
            inputs.numbered_pairs(work, titles, 10),
            "--out",
            out,
        ],
        "paper-one-gzip": nouns("paper", inputs.one_file, 1),
        "paper-50000-files": nouns("paper", inputs.small_files, 50_000),
        "paper-spark-submit": lambda out: [
            *submit,
            corpus,
            "--thesaurus",
            wlsp,
            "--profile=paper",
            "--out",
            out,
        ],
        "zipf-1m": nouns("default", inputs.zipf, 1_000_000, wlsp),
        "zipf-4m": nouns("default", inputs.zipf, 4_000_000, wlsp),
        "paper-x18": nouns("paper", inputs.repeated, 18),
        "default-x18": nouns("default", inputs.repeated, 18),
    }


def print_results(results: dict[str, dict[str, Any]]) -> None:
    print("| case | seconds | cores busy | driver GB | whole GB | stages of 2 s or more |")
    print("| --- " * 6 + "|")
    for name, result in results.items():
        stages = ", ".join(f"{stage} {took:.0f}" for stage, took in result["stages"].items() if took >= 2)
        memory = f"{result['driver_gb']} | {result['whole_gb']}"
        print(f"| {name} | {result['seconds']:.0f} | {result['busy']:.0%} | {memory} | {stages} |")
    print("\n| case | beside | time ratio | at most | met |\n" + "| --- " * 5 + "|")
    for name, other, limit in TARGETS:
        if name in results and other in results:
            ratio = results[name]["seconds"] / results[other]["seconds"]
            print(f"| {name} | {other} | {ratio:.2f} | {limit:g} | {'yes' if ratio <= limit else 'no'} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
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
    print_results({name: results[name] for name in known if name in results})


if __name__ == "__main__":
    main()
