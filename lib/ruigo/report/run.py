"""A run's report: its job's own tables, then what each stage did."""

import os

from ruigo.display.results import Rows
from ruigo.errors import RuigoError
from ruigo.report.bilingual import bilingual_report
from ruigo.report.nouns import noun_report
from ruigo.report.sections import Section
from ruigo.store.run import Run


def run_report(run: Run, *, senses: str | os.PathLike[str] | None = None, seed: int = 0) -> list[Section]:
    if run.job == "nouns":
        sections = noun_report(run, senses=senses)
    elif senses:
        raise RuigoError(f"a sense file scores noun distances, and {run.folder} holds a bilingual run")
    else:
        sections = bilingual_report(run, seed=seed)
    stages = [(name, each["rows_in"], each["rows_out"], each["seconds"]) for name, each in run.stages.items()]
    sections.append(Section("Stages", ("stage", "rows in", "rows out", "seconds"), stages, plot="seconds"))
    dropped = [(name, *item) for name, each in run.stages.items() for item in each["dropped"].items()]
    if dropped:
        sections.append(Section("Dropped rows", ("stage", "reason", "rows"), dropped))
    return Rows(sections, Section)
