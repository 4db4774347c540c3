"""The runs that the explorer shows. One that is rebuilt meanwhile is opened again."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from threading import Lock

from ruigo import open_terms
from ruigo.errors import RuigoError
from ruigo.explorer import finding_questions, key_term_questions, noun_questions, term_questions
from ruigo.explorer.browsed_nouns import BrowsedNouns
from ruigo.explorer.names import short_names, without_folder
from ruigo.explorer.query import Query, Questions
from ruigo.explorer.report_view import report_view
from ruigo.report.run import run_report
from ruigo.store.run import Run


class _Subject:
    """What some questions are about. It is made when first asked for, and answers one at a time."""

    def __init__(self, make: Callable[[], object], questions: Questions) -> None:
        self.questions = questions
        self._made, self._lock = cache(make), Lock()

    def answer(self, question: str, query: Query) -> object:
        with self._lock:
            return self.questions[question](self._made(), query)


def _subjects(run: Run) -> list[_Subject]:
    """Each opens files of its own, so that a slow report or check does not hold up the searches."""
    folder = run.folder
    report = _Subject(lambda: report_view(run, run_report(run)), {"report": lambda view, _: view})
    if run.job == "nouns":
        return [_Subject(lambda: BrowsedNouns(Run(folder, job="nouns")), noun_questions.QUESTIONS), report]
    return [
        _Subject(lambda: open_terms(folder), term_questions.QUESTIONS),
        _Subject(lambda: open_terms(folder).key_terms(), key_term_questions.QUESTIONS),
        _Subject(lambda: finding_questions.Checked(open_terms(folder)), finding_questions.QUESTIONS),
        report,
    ]


class _Opened:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._subjects = {question: each for each in _subjects(run) for question in each.questions}

    def answer(self, question: str, query: Query) -> object:
        if question == "notice":
            return without_folder(self.run.outdated, self.run)
        if question not in self._subjects:
            raise RuigoError(f"a {self.run.job} run answers {', '.join(self._subjects)} and notice")
        return self._subjects[question].answer(question, query)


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
    """By name."""
    runs = {run.folder: run for run in map(Run, folders)}
    return {name: ShownRun(runs[folder]) for folder, name in short_names(runs).items()}
