"""The paper's tables for a noun run, and what the corpus says of the thesaurus."""

import os

from ruigo.nouns.model import NounModel
from ruigo.nouns.report.distances import distance_sections, size_section
from ruigo.nouns.report.revision import granularity_sections, proposal_sections
from ruigo.nouns.report.senses import sense_section
from ruigo.nouns.senses import read_sense_examples
from ruigo.report import Section
from ruigo.run.finished import Run


def noun_report(run: Run, *, senses: str | os.PathLike[str] | None = None) -> list[Section]:
    model = NounModel(run)
    sense_sections = [sense_section(model, read_sense_examples(senses))] if senses else []
    if model.stored.nodes == 1:
        return [size_section(model), *sense_sections]
    return [
        size_section(model),
        *distance_sections(model),
        *sense_sections,
        *granularity_sections(model),
        *proposal_sections(model),
    ]
