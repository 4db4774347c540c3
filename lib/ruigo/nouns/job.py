"""The noun job: the stages that both methods share, and then the paper's or the default's."""

from collections.abc import Sequence

from pyspark.sql import DataFrame

from ruigo.engine.build import Build, Job
from ruigo.engine.tables import Table
from ruigo.errors import RuigoError
from ruigo.nouns.by_class.stages import measure_classes, weigh_classes
from ruigo.nouns.by_word.stages import (
    choose_landmarks,
    estimate_vectors,
    find_neighbours,
    glossed_words,
    measure_landmarks,
)
from ruigo.nouns.by_word.word_topics import weigh_topics
from ruigo.nouns.lexicon.stages import commonest, number_contexts, number_words, repeated_triples, store_tree
from ruigo.nouns.lexicon.thesaurus import NO_THESAURUS, NounThesaurus
from ruigo.nouns.periods.frequencies import count_by_part
from ruigo.nouns.periods.parts import common_folder, part_names
from ruigo.nouns.periods.stages import describe_uses, find_parts, fit_space, sample_uses
from ruigo.nouns.sketches.predicates import number_predicates
from ruigo.nouns.sketches.similar_predicates import find_similar_predicates
from ruigo.nouns.sketches.stages import gather_collocations, turn_to_predicates
from ruigo.nouns.synonyms.stage import find_synonyms
from ruigo.nouns.triples.stage import count_triples
from ruigo.nouns.word_contexts import weigh_words
from ruigo.readers.corpus.labels import folder_label
from ruigo.readers.glossary import SYNONYMS, Glossary, read_glossaries
from ruigo.readers.source import Tally
from ruigo.readers.thesaurus import read_thesaurus
from ruigo.settings.input import FOLDER
from ruigo.settings.nouns import NounSettings
from ruigo.store.filesystems import Location
from ruigo.store.input_files import input_files

JOB = Job("nouns", NounSettings)


def build_nouns(
    build: Build,
    inputs: Sequence[Location] | DataFrame,
    *,
    thesaurus: Location | None,
    glossaries: Sequence[Location] = (),
    forbidden: Sequence[Location] = (),
) -> None:
    by_class = build.settings.similarity.unit == "class"
    if by_class and thesaurus is None:
        raise RuigoError("the paper's method measures classes: add --thesaurus, or use the default profile")
    if by_class and (glossaries or forbidden):
        raise RuigoError(
            "the paper's method finds no synonyms: drop --glossary and --forbid, or use the default profile"
        )
    by = build.settings.input.by
    root = _root_of_parts(build, inputs) if by else None
    glossary = read_glossaries(glossaries, forbidden, build.sources, build.note_reading, SYNONYMS)
    nouns = _read_thesaurus(build, thesaurus)
    counts, limits = count_triples(build, inputs), build.settings.counts
    if by:
        parts = build.stage("parts", find_parts, build.stages["surroundings"], by=by, root=root)
        if parts.rows == 1:
            build.progress.warn(f"--by {by} found only the part {parts.arrow()['part'][0]}")
    if limits.min_triple > 1:
        counts = build.stage("counts", repeated_triples, counts, min_triple=limits.min_triple)
    _shared_stages(build, counts, nouns)
    if by_class:
        _stages_by_class(build, counts)
    else:
        _stages_by_word(build)
    tables = {name: build.stages[name] for name in ("predicates", "contexts", "word_contexts", "words")}
    build.stage(
        "predicate_neighbours", find_similar_predicates, **tables, vectors=build.stages.get("vectors")
    )
    if by:
        _stages_by_part(build)
    if not by_class:
        _synonyms(build, glossary)


def _root_of_parts(build: Build, inputs: Sequence[Location] | DataFrame) -> str | None:
    """The folder that holds all the files. Refuses what can be refused before any text is read."""
    settings = build.settings
    if settings.similarity.unit == "class" or not (
        settings.triples.dependencies and settings.triples.surroundings
    ):
        raise RuigoError("--by needs the default profile, with triples.dependencies and triples.surroundings")
    if isinstance(inputs, DataFrame):
        return None
    folders = {folder_label(file.uri) for file in input_files(inputs, build.store)}
    if settings.input.by == FOLDER:
        part_names(folders, FOLDER, common_folder(folders))
    return common_folder(folders)


def _shared_stages(build: Build, counts: Table, thesaurus: NounThesaurus) -> None:
    """The numbering of words, contexts and classes, and each word's collocations and contexts."""
    stage, limits, triples = build.stage, build.settings.counts, build.stages["triples"]
    surroundings, dependencies = build.stages["surroundings"], build.settings.triples.dependencies
    lexicon = {"thesaurus": thesaurus, "dictionary": build.dictionary}
    caps = {"max_nouns": limits.max_nouns, "max_contexts": limits.max_contexts}
    common = stage("frequencies", commonest, counts, **lexicon, **caps)
    words = stage(
        "words",
        number_words,
        counts,
        triples,
        surroundings,
        frequencies=common,
        **lexicon,
        in_text=dependencies,
    )
    options = {"dictionary": build.dictionary, "limit": limits.max_contexts, "dependencies": dependencies}
    predicates = stage("predicates", number_predicates, triples, surroundings, **options)
    numbered = {"words": words, "predicates": predicates}
    contexts = stage("contexts", number_contexts, frequencies=common, **numbered, settings=limits)
    parts = build.stages.get("parts")
    collocations = stage("collocations", gather_collocations, triples=triples, **numbered, parts=parts)
    stage("predicate_collocations", turn_to_predicates, collocations, predicates)
    kept = build.settings.similarity.contexts_per_word
    stage("word_contexts", weigh_words, counts=counts, words=words, contexts=contexts, limit=kept)
    stage("tree", store_tree, thesaurus=thesaurus)


def _stages_by_class(build: Build, counts: Table) -> None:
    """The paper's steps 2 and 3. Step 4, by_class/estimation.py, runs when a distance is asked for."""
    tables = {name: build.stages[name] for name in ("words", "contexts", "tree")}
    min_share = build.settings.classes.min_share
    classes = build.stage("class_contexts", weigh_classes, counts=counts, **tables, min_share=min_share)
    build.stage("similarities", measure_classes, classes=classes, contexts=tables["contexts"])


def _stages_by_word(build: Build) -> None:
    """The default: each word's vectors, which by_word/distance.py turns into distances, and neighbours."""
    stage, settings, surroundings = build.stage, build.settings, build.stages["surroundings"]
    tables = {name: build.stages[name] for name in ("words", "word_contexts", "contexts", "tree")}
    words, limit = tables["words"], settings.similarity.topics_per_word
    topics = stage("word_topics", weigh_topics, surroundings=surroundings, words=words, limit=limit)
    count, half = settings.similarity.landmarks, settings.vectors.half_evidence
    landmarks = stage("class_contexts", choose_landmarks, **tables, count=count, half_evidence=half)
    cosines = stage("similarities", measure_landmarks, landmarks=landmarks, contexts=tables["contexts"])
    axes = {"word_topics": topics, "landmarks": landmarks, "cosines": cosines}
    tables["vectors"] = stage("vectors", estimate_vectors, **tables, **axes, settings=settings.vectors)
    tables["glosses"] = stage("glosses", glossed_words, surroundings, words=words)
    stage("neighbours", find_neighbours, **tables, blend=settings.blend, settings=settings.neighbours)


def _stages_by_part(build: Build) -> None:
    """Each word's frequency in each part, and from a sample of a noun's uses there, its vector."""
    stage, stages = build.stage, build.stages
    tables = {name: stages[name] for name in ("surroundings", "words", "parts")}
    stage("part_frequencies", count_by_part, **tables, predicates=stages["predicates"])
    uses = stage("uses", sample_uses, **tables, attested=stages["neighbours"].rows)
    if not uses.rows:
        build.progress.warn("the corpus is too small for neighbours or changes in its parts")
        return
    space = stage("use_space", fit_space, uses=uses, vectors=stages["vectors"], blend=build.settings.blend)
    stage("part_words", describe_uses, uses, space=space)


def _synonyms(build: Build, glossary: Glossary) -> None:
    """The last stage, and the only one that the user's decisions reach."""
    tables = {
        name: build.stages[name] for name in ("words", "word_contexts", "vectors", "tree", "neighbours")
    }
    surroundings = build.stages["surroundings"]
    build.stage(
        "synonyms", find_synonyms, surroundings, **tables, glossary=glossary, dictionary=build.dictionary
    )


def _read_thesaurus(build: Build, location: Location | None) -> NounThesaurus:
    whole = NO_THESAURUS
    if location is not None:
        tally = Tally()
        whole = read_thesaurus(build.sources(location), tally)
        build.note_reading("thesaurus", tally)
    return NounThesaurus(whole, build.settings.classes.wlsp_level)
