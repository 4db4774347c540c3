"""Matches, which every way of aligning ends with: a row for each pair of spellings, with its evidence."""

from collections.abc import Sequence

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from ruigo.bilingual.stored_values import EXAMPLES, MISALIGNED, ONE
from ruigo.engine.stage import Output
from ruigo.text.headwords import dictionary_forms, family, form_beside
from ruigo.text.variants import pair_keys, singular_terms

SPELLING = pa.schema(
    {
        "ja_key": pa.string(),
        "en_key": pa.string(),
        "ja": pa.string(),
        "en": pa.string(),
        "en_form": pa.string(),  # the dictionary form
        "en_plural": pa.bool_(),  # even in that form, as the lexicon lacks the word
        "en_family": pa.string(),
    }
)
EVIDENCE = pa.schema(
    {
        "frequency": pa.int64(),  # rows
        "weight": pa.int64(),  # the sum of the occurrences' weights, in thousandths
        "won": pa.int64(),  # the sum of their fits, where no other Japanese unit fitted the English better
        "whole": pa.int64(),  # rows in which the Japanese is no part of a longer compound
        "lopsided": pa.int64(),  # rows in which it has more words than the English
        "trust": pa.int64(),  # that the best of the rows is aligned, in thousandths
        "examples": pa.list_(pa.int64()),
    }
)
MATCHES = pa.unify_schemas([SPELLING, EVIDENCE])


def spelling_columns(ja: Sequence[str], en: Sequence[str], *, variants: bool) -> dict[str, Sequence]:
    """The columns of SPELLING, for pairs of normalised terms."""
    ja_keys, en_keys = pair_keys(ja, en, variants=variants)
    distinct = list(set(en))
    forms = dictionary_forms(distinct) if variants else distinct
    singulars = singular_terms(forms) if variants else forms
    described = {
        text: (form, form != in_singular, family(text))
        for text, form, in_singular in zip(distinct, forms, singulars, strict=True)
    }
    forms = [described[text][0] for text in en]
    return {
        "ja_key": ja_keys,
        "en_key": en_keys,
        "ja": ja,
        "en": en,
        "en_form": list(map(form_beside, ja, en, forms)) if variants else en,
        "en_plural": [described[text][1] for text in en],
        "en_family": [described[text][2] for text in en],
    }


def plain_evidence(frequency: Column, examples: Column) -> dict[str, Column]:
    """The columns of EVIDENCE, where each occurrence is a clean one."""
    frequency = frequency.cast("long")
    return {
        "frequency": frequency,
        "weight": frequency * ONE,
        "won": frequency * ONE,
        "whole": frequency,
        "lopsided": F.lit(0).cast("long"),
        "trust": F.lit(ONE).cast("long"),
        "examples": examples.cast("array<long>"),
    }


def gather_matches(matches: DataFrame, *, keeps_rows: bool) -> Output:
    """A line with no `ja_key` stands for a misaligned row, and is only counted.

    The lines come with all their rows as `examples`. Those are stored as `rows`, if the run `keeps_rows`.
    """
    gathered = matches.repartition("en_key").groupBy(*SPELLING.names)
    rows = [_all_examples().alias("rows")] if keeps_rows else []
    return Output(
        gathered.agg(*summed_evidence(), *rows),
        drop={MISALIGNED: F.col("ja_key").isNull()},
        facts={"occurrences": F.coalesce(F.sum("frequency"), F.lit(0))},
        lookup="en_key" if keeps_rows else None,
    )


def summed_evidence() -> list[Column]:
    sums = (F.sum(name).alias(name) for name in ("frequency", "weight", "won", "whole", "lopsided"))
    return [*sums, F.max("trust").alias("trust"), F.slice(_all_examples(), 1, EXAMPLES).alias("examples")]


def _all_examples() -> Column:
    return F.sort_array(F.array_distinct(F.flatten(F.collect_list("examples"))))
