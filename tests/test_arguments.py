"""What a program may naturally pass to a model."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from ruigo import RuigoError, open_nouns, open_terms

WORDS = ["ビール", "ワイン", "電車"]
COLUMNS = [tuple, iter, np.array, pa.array, pd.Index, lambda words: pd.Series(words, [7, 8, 9])]


@pytest.mark.parametrize("column", COLUMNS)
def test_words_come_in_any_column(noun_run, column):
    model = open_nouns(noun_run)
    matrix = model.matrix(WORDS)
    assert (model.matrix(column(WORDS)) == matrix).all()
    values, _ = model.distances(column(WORDS), column(WORDS[::-1]))
    assert values.tolist() == [matrix[0, 2], 0, matrix[2, 0]]


@pytest.mark.parametrize("missing", [None, np.nan, pd.NA])
def test_an_empty_cell_is_an_unknown_word(any_run, missing):
    model = open_nouns(any_run)
    assert model.distances([missing, "電車"], ["電車"] * 2)[1] == ["unknown", "same word"]
    assert np.isnan(model.matrix([missing, "電車"])).tolist() == [[True, True], [True, False]]
    assert model.distance(missing, missing) == (None, "unknown")
    assert not model.knows(missing)


def test_slips_get_clear_errors(noun_run):
    model = open_nouns(noun_run)
    for (
        name
    ) in "similar senses profile sketch examples verb_senses kinds is_thin search near_spellings".split():  # noqa: SIM905
        for word in (None, np.nan, WORDS):
            with pytest.raises(TypeError, match="must be a string"):
                getattr(model, name)(word)
    for words in ("ビール", None, pd.DataFrame({"word": WORDS}), [1, 2, 3], [WORDS] * 3):
        with pytest.raises(TypeError, match="must be a"):
            model.matrix(words)
        with pytest.raises(TypeError, match="must be a"):
            model.distances(words, WORDS)
    with pytest.raises(ValueError, match="3 first words cannot pair with 0"):
        model.distances(WORDS, [])
    with pytest.raises(RuigoError, match="n must be 0 or more"):
        model.similar("新聞", -1)
    with pytest.raises(TypeError, match="n must be a whole number, not '雑誌'"):
        model.similar("新聞", "雑誌")


def test_examples_of_senses_come_as_rows_a_frame_or_a_path(noun_run, sample):
    model, rows = open_nouns(noun_run), [("いれる", "を", "brew", "緑茶"), ("いれる", "を", "put in", "手紙")]
    frame = pd.DataFrame(rows, columns=["verb", "particle", "sense", "noun"]).iloc[:, ::-1]
    for examples in (rows, frame, sample / "senses.tsv"):
        assert model.sense("紅茶", "を", "いれる", examples)[0].sense == "brew"
    with pytest.raises(TypeError, match="a row of verb, particle, sense, noun"):
        model.sense("紅茶", "を", "いれる", rows[0])


def test_a_term_is_a_text_or_a_term(outdated_run):
    model = open_terms(outdated_run)
    (entry,) = model.lookup("サーバー")
    assert model.spellings("サーバー") == model.spellings(entry.term)
    assert set(model.spellings("サーバー")) == {"サーバ", "サーバー"}
    assert model.spellings("Server") == ["server"]
    assert model.spellings("ほげ") == []
    assert model.spelling_counts("サーバー") == entry.spellings
    assert model.lookup(entry.term) == [entry]
    assert model.cluster(entry.cluster) == model.cluster(np.int64(entry.cluster.id)) == entry.cluster
    for method in (model.lookup, model.spellings, model.near, model.search, model.cluster):
        for wrong in (None, np.nan, ["鍵"]):
            with pytest.raises(TypeError, match="must be a"):
                method(wrong)
