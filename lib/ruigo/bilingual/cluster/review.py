"""A review's part in a build: its stages, the record of all that was typed, and what was not honoured."""

import pyarrow as pa

from ruigo.bilingual.cluster.decisions import judge_decisions, mark_links, mark_terms
from ruigo.engine.build import Build
from ruigo.engine.keys import stage_key
from ruigo.engine.stage import Output
from ruigo.engine.tables import Table
from ruigo.readers.decisions import APPROVING, REJECT, Decision
from ruigo.readers.glossary import Glossary

_NAMED_PROBLEMS = 10  # in a build's summary
_OUTCOME = {"cluster": pa.int64(), "side": pa.string(), "problem": pa.string()}
_GLOSSARY = pa.schema(
    {
        "one": pa.string(),
        "other": pa.string(),
        "accepted": pa.bool_(),
        "decision": pa.string(),
        "concept": pa.string(),
        "note": pa.string(),
        "added": pa.map_(pa.string(), pa.string()),
        **_OUTCOME,
    }
)
_ACCEPTED = {**dict.fromkeys(APPROVING, True), REJECT: False}


def decided_rows(glossary: Glossary) -> list[Decision]:
    """Without the remarks, so that editing one redoes no stage but `glossary`."""
    return [row._replace(note="", added=()) for row in glossary.rows if row.verdict]


def apply_decisions(build: Build, terms: Table, links: Table, rows: list[Decision]) -> tuple[Table, Table]:
    variants = build.settings.units.variants
    decisions = build.stage("decisions", judge_decisions, terms, links, rows=rows, variants=variants)
    return (
        build.stage("terms", mark_terms, terms, decisions, facts=terms.facts),
        build.stage("links", mark_links, links, decisions, facts=links.facts),
    )


def record_glossary(build: Build, glossary: Glossary) -> None:
    """Unlike `Build.stage`, this does not start Spark."""
    decisions = build.stages.get("decisions")

    def write(folder: str) -> dict[str, object]:
        return {"rows_in": 0, **build.write(_glossary_table(glossary, decisions), folder)}

    if glossary.rows or glossary.columns:
        build.keyed_stage("glossary", stage_key([_glossary_table], [glossary, decisions]), write)


def name_problems(build: Build) -> None:
    if decisions := build.stages.get("decisions"):
        rows = decisions.arrow(["one", "other", "decision", "problem"]).drop_null().to_pylist()
        for row in rows[:_NAMED_PROBLEMS]:
            build.progress.say("not honoured: {one} / {other} ({decision}): {problem}".format(**row))
        if (more := len(rows) - _NAMED_PROBLEMS) > 0:
            build.progress.say(
                f"not honoured: {more:,} more, which the next review sheet marks in its status"
            )


def _glossary_table(glossary: Glossary, decisions: Table | None) -> Output:
    judged = decisions.arrow(["one", "other", "concept", *_OUTCOME]).to_pylist() if decisions else []
    outcomes = {(each["one"], each["other"], each["concept"]): each for each in judged}
    records = [
        outcomes.get((*row.pair, row.concept), {})
        | row._asdict()
        | {"accepted": _ACCEPTED.get(row.verdict), "decision": row.verdict}
        for row in glossary.rows
    ]
    return Output(pa.Table.from_pylist(records, _GLOSSARY), facts={"columns": list(glossary.columns)})
