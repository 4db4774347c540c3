"""Large and awkward inputs, made once in the work folder."""

import gzip
import os
import shutil
from collections.abc import Callable
from functools import wraps
from itertools import islice
from pathlib import Path

import numpy as np

from ruigo.readers.source import Source, Tally
from ruigo.readers.thesaurus import read_thesaurus

_KANA = "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモラリルレロ"
_SENTENCES_A_FILE = 250_000


def made_once(make: Callable[..., None]) -> Callable[..., Path]:
    @wraps(make)
    def folder_of(work: Path, source: Path, size: int) -> Path:
        folder = work / "inputs" / f"{make.__name__}-{size}"
        if not folder.exists():
            draft = folder.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            make(draft, source, size)
            draft.rename(folder)
        return folder

    return folder_of


@made_once
def repeated(folder: Path, corpus: Path, times: int) -> None:
    for number, path in enumerate(sorted(corpus.rglob("*.gz"))):
        first = shutil.copyfile(path, folder / f"0-{number}.txt.gz")
        for copy in range(1, times):
            os.link(first, folder / f"{copy}-{number}.txt.gz")


@made_once
def one_file(folder: Path, corpus: Path, times: int) -> None:
    """Gzip files laid end to end are one gzip file."""
    with (folder / "corpus.txt.gz").open("wb") as joined:
        for path in sorted(corpus.rglob("*.gz")) * times:
            joined.write(path.read_bytes())


@made_once
def small_files(folder: Path, corpus: Path, count: int) -> None:
    lines = [
        line
        for path in sorted(corpus.rglob("*.gz"))
        for line in gzip.decompress(path.read_bytes()).splitlines()
    ]
    for number in range(count):
        part = lines[len(lines) * number // count : len(lines) * (number + 1) // count]
        (folder / f"{number // 1000}").mkdir(exist_ok=True)
        (folder / f"{number // 1000}" / f"{number}.txt").write_bytes(b"\n".join(part))


@made_once
def numbered_pairs(folder: Path, pairs: Path, times: int) -> None:
    """Each copy carries its number on both sides, since repeated pairs would count once."""
    with gzip.open(pairs, "rt", encoding="utf-8") as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines]
    copies = (f"{ja} ({copy})\t{en} ({copy})\n" for copy in range(times) for ja, en in rows)
    (folder / "pairs.tsv").write_text("".join(copies), encoding="utf-8")


@made_once
def zipf(folder: Path, wlsp: Path, sentences: int) -> None:
    """The vocabulary grows without bound: past the thesaurus's nouns, a rank is spelled in katakana."""
    rng = np.random.default_rng(0)
    entries = read_thesaurus([Source.of_path(wlsp)], Tally()).entries
    nouns = rng.permutation(sorted({entry.word for entry in entries if entry.noun})).tolist()
    verbs = rng.permutation(
        sorted({e.word for e in entries if not e.noun and e.word[-1] in "うくすつむる"})
    ).tolist()

    def noun(rank: int) -> str:
        return (
            nouns[rank]
            if rank < len(nouns)
            else "".join(_KANA[byte % len(_KANA)] for byte in rank.to_bytes(8))[-6:]
        )

    for number, start in enumerate(range(0, sentences, _SENTENCES_A_FILE)):
        count = min(_SENTENCES_A_FILE, sentences - start)
        words = map(noun, rng.zipf(1.15, 3 * count).tolist())
        lines = (
            "{}の{}が{}を".format(*islice(words, 3)) + f"{verbs[rank % len(verbs)]}。\n"
            for rank in rng.zipf(1.2, count).tolist()
        )
        (folder / f"{number}.txt.gz").write_bytes(gzip.compress("".join(lines).encode(), 1))
