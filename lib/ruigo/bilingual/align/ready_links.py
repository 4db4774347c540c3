"""The links that `ruigo cluster` is given, which need no aligning."""

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ruigo.arrays import Batches
from ruigo.bilingual.align.matches import gather_matches, plain_evidence, spelling_columns
from ruigo.bilingual.stored_values import LANGUAGES
from ruigo.engine.stage import Output
from ruigo.text.characters import normalise

SCHEMA = (
    "file long, ja_key string, en_key string, ja string, en string, "
    "en_form string, en_plural boolean, en_family string, frequency long"
)


def key_links(batches: Batches, *, variants: bool) -> Batches:
    for batch in batches:
        ja, en = ([normalise(text) for text in batch[side].to_pylist()] for side in LANGUAGES)
        spelled = spelling_columns(ja, en, variants=variants)
        yield pa.record_batch({"file": batch["file"], **spelled, "frequency": batch["frequency"]})


def ready_matches(links: DataFrame) -> Output:
    return gather_matches(links.withColumns(plain_evidence(F.col("frequency"), F.array())), keeps_rows=False)
