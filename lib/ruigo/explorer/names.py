"""What the page calls runs and files, whose paths are too long to show."""

from collections import Counter
from collections.abc import Iterable

from ruigo.store.run import Run


def short_names(paths: Iterable[str]) -> dict[str, str]:
    """By path: as much of its end as tells it from the others."""
    endings = {path: _endings(path) for path in paths}
    uses = Counter(end for each in endings.values() for end in each)
    return {path: next((end for end in each if uses[end] == 1), path) for path, each in endings.items()}


def _endings(path: str) -> list[str]:
    steps = path.split("/")
    return ["/".join(steps[start:]) for start in reversed(range(len(steps)))]


def without_folder(line: str | None, run: Run) -> str | None:
    """The page translates the line, and puts the run's name in place of its folder."""
    return line and line.replace(run.folder, "{0}", 1)
