"""What the rows table keeps of where a pair came from."""

import pyarrow as pa

from ruigo.bilingual.units.content_words import SCHEMA, analyse_rows
from ruigo.engine.ingest.scheduling import Analysis, analyse_frame
from ruigo.readers.parallel import PAIRS
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary


def test_provenance_is_carried_and_leaves_the_row_id_alone():
    origins = {"line": [3, None], "unit": ["menu", "#2"], "source": ["en", None]}
    batch = pa.record_batch({"file": [0, 1], "ja": ["犬"] * 2, "en": ["dog"] * 2} | origins)
    (kept,) = analyse_rows([batch], dictionary=Dictionary(), examples=True)
    (bare,) = analyse_rows([batch], dictionary=Dictionary(), examples=False)
    assert kept.schema.names == [column.split()[0] for column in SCHEMA.split(",")]
    assert kept.select(list(origins)).to_pydict() == origins
    assert bare.select(list(origins)).to_pydict() == origins | {"unit": [None, None]}
    assert len({*kept["row"].to_pylist(), *bare["row"].to_pylist()}) == 1


def test_a_dataframe_has_no_provenance_whatever_its_columns_are_called(spark):
    parameters = {"dictionary": Dictionary(), "examples": True}
    analysis = Analysis(PAIRS, load_settings().input, analyse_rows, parameters, SCHEMA, None, None)
    own = spark.createDataFrame(
        [("犬", "dog", "Yamanote", [1], "")],
        "ja string, en string, line string, unit array<int>, source string",
    )
    for frame in (own, own.select("en", "ja")):
        rows, _ = analyse_frame(spark, analysis, frame)
        assert rows.select("ja", "en", "line", "unit", "source").collect() == [
            ("犬", "dog", None, None, None)
        ]
