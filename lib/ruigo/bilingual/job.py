"""The stages of `ruigo bilingual` and `ruigo cluster`, in order."""

from collections.abc import Sequence

from pyspark.sql import DataFrame

from ruigo.bilingual.align import likelihood_filters, ready_links, word_rounds
from ruigo.bilingual.cluster import broader, components, graph, links, pairs, review, stable_ids, terms
from ruigo.bilingual.cluster.glossary import Rules
from ruigo.bilingual.stored_values import CHANGES
from ruigo.bilingual.units import content_words
from ruigo.bilingual.units.examples import example_rows
from ruigo.engine.build import Build, Job
from ruigo.engine.ingest.stage import input_stage
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError
from ruigo.readers.glossary import TRANSLATIONS, Glossary, read_glossaries
from ruigo.readers.links import LINKS
from ruigo.readers.parallel import PAIRS
from ruigo.settings.bilingual import BilingualSettings
from ruigo.store.filesystems import Location

JOB = Job("bilingual", BilingualSettings, uses_graphframes=True)


def build_bilingual(
    build: Build,
    inputs: Sequence[Location] | DataFrame,
    *,
    glossaries: Sequence[Location] = (),
    forbidden: Sequence[Location] = (),
) -> None:
    glossary, rules = _rules(build, glossaries, forbidden)
    examples = build.settings.alignment.examples
    analysed = input_stage(
        build,
        "rows",
        inputs,
        PAIRS,
        content_words.analyse_rows,
        content_words.SCHEMA,
        keeps_text=examples,
        dictionary=build.dictionary,
        examples=examples,
    )
    if examples:
        build.stage("examples", example_rows, analysed)
    _cluster(build, _matches(build, analysed), glossary, rules, given=False)


def build_clusters(
    build: Build,
    inputs: Sequence[Location] | DataFrame,
    *,
    glossaries: Sequence[Location] = (),
    forbidden: Sequence[Location] = (),
) -> None:
    glossary, rules = _rules(build, glossaries, forbidden)
    ready = input_stage(
        build,
        "ready_links",
        inputs,
        LINKS,
        ready_links.key_links,
        ready_links.SCHEMA,
        keeps_text=build.settings.alignment.examples,
        variants=build.settings.units.variants,
    )
    _cluster(build, build.stage("matches", ready_links.ready_matches, ready), glossary, rules, given=True)


def _rules(
    build: Build, glossaries: Sequence[Location], forbidden: Sequence[Location]
) -> tuple[Glossary, Rules]:
    glossary = read_glossaries(glossaries, forbidden, build.sources, build.note_reading, TRANSLATIONS)
    return glossary, Rules.of(glossary, variants=build.settings.units.variants)


def _matches(build: Build, analysed: Table) -> Table:
    settings = build.settings
    if settings.alignment.method == "words":
        return build.stage(
            "matches",
            word_rounds.match_by_words,
            analysed,
            units=settings.units,
            alignment=settings.alignment,
        )
    units = build.stage("units", likelihood_filters.extract_units, analysed, variants=settings.units.variants)
    macro = {"rows": units.facts["rows"], "least_score": settings.filter.x_s, "best": settings.filter.x_c}
    candidates = build.stage("candidates", likelihood_filters.macro_filter, units, **macro)
    return build.stage(
        "matches", likelihood_filters.micro_filter, units, candidates, keeps_rows=settings.alignment.examples
    )


def _cluster(build: Build, matches: Table, glossary: Glossary, rules: Rules, *, given: bool) -> None:
    """If the links are `given` by the user, none is filtered out."""
    settings = build.settings.cluster
    weighed = build.stage(
        "weighed",
        pairs.weigh_pairs,
        matches,
        occurrences=matches.facts["occurrences"],
        rules=rules,
        filters=build.settings.filter,
        given=given,
        variants=build.settings.units.variants,
    )
    if not (size := weighed.facts["linked"]):
        raise RuigoError(
            "no pair of terms passed the filters; give more text, or lower the settings under [filter]"
        )
    edges = build.stage("pairs", graph.build_graph, weighed, rules=rules, settings=settings)
    pieces = build.stage(
        "pieces", components.cut_graph, edges, rows=size, settings=settings, forbidden=rules.forbidden
    )
    old_terms, old_links = build.earlier("terms"), build.earlier("links")
    earlier = stable_ids.Earlier(old_terms, old_links) if old_terms and old_links else None
    decided = review.decided_rows(glossary)
    draft = "draft_" if decided else ""  # without decisions, the first tables are the last
    listed = build.stage(f"{draft}terms", terms.list_terms, pieces, edges, rows=pieces.rows, earlier=earlier)
    linked = build.stage(f"{draft}links", links.settle_links, edges, listed)
    if decided:
        listed, linked = review.apply_decisions(build, listed, linked, decided)
    review.record_glossary(build, glossary)
    if settings.broader:
        build.stage("broader", broader.broader_concepts, linked)
    changes = build.stage("changes", stable_ids.list_changes, listed, linked, earlier=earlier)
    _summarise(build, listed, linked, changes)


def _summarise(build: Build, listed: Table, linked: Table, changes: Table) -> None:
    cut, say = linked.facts["cut"], build.progress.say
    say(f"{listed.facts['clusters']:,} clusters of {linked.rows - cut:,} links; {cut:,} links cut")
    if listed.facts["ambiguous"]:
        say(f"{listed.facts['ambiguous']:,} terms have several senses")
    if changes.facts["compared"]:
        say("clusters changed: " + ", ".join(f"{changes.facts[kind]:,} {kind}" for kind in CHANGES))
    review.name_problems(build)
