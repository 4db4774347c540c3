"""The runs that the explorer shows. One that is rebuilt meanwhile is opened again."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from threading import Lock

from ruigo import open_terms
from ruigo.errors import RuigoError
from ruigo.explorer import noun_questions, term_questions
from ruigo.explorer.browsed_nouns import BrowsedNouns
from ruigo.explorer.query import Query
from ruigo.explorer.report_view import Element, report_view
from ruigo.report.run import run_report
from ruigo.store.run import Run


class _Opened:
    def __init__(self, run: Run) -> None:
        self.run = run
        # The model has files and a lock of its own, so that a slow report does not hold up the searches.
        self._asking, self._reporting = Lock(), Lock()

    def answer(self, question: str, query: Query) -> object:
        if question == "notice":
            # The page translates the line, and puts the run's name in place of its folder.
            return self.run.outdated and self.run.outdated.replace(self.run.folder, "{0}", 1)
        if question == "report":
            with self._reporting:
                return self._report
        with self._asking:
            questions = (noun_questions if self.run.job == "nouns" else term_questions).QUESTIONS
            if question not in questions:
                raise RuigoError(f"a {self.run.job} run answers {', '.join(questions)}, notice and report")
            return questions[question](self._model, query)

    @cached_property
    def _model(self) -> object:
        folder = self.run.folder
        return BrowsedNouns(Run(folder, job="nouns")) if self.run.job == "nouns" else open_terms(folder)

    @cached_property
    def _report(self) -> Element:
        return report_view(self.run, run_report(self.run))


class ShownRun:
    def __init__(self, run: Run) -> None:
        self.job = run.job
        self._opened = _Opened(run)

    def answer(self, question: str, parameters: Mapping[str, str]) -> object:
        latest = Run(self._opened.run.folder, job=self.job)
        if latest.manifest != self._opened.run.manifest:
            self._opened = _Opened(latest)
        return self._opened.answer(question, Query(parameters))


def open_runs(folders: Sequence[str]) -> dict[str, ShownRun]:
    """By name: as much of the end of each folder's path as tells it from the others."""
    runs = {run.folder: run for run in map(Run, folders)}

    def name(folder: str) -> str:
        steps = folder.split("/")
        endings = ("/".join(steps[start:]) for start in reversed(range(len(steps))))
        others = runs.keys() - {folder}
        return next(end for end in endings if not any(other.endswith(f"/{end}") for other in others))

    return {name(folder): ShownRun(run) for folder, run in runs.items()}
