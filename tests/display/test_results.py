"""Results as a notebook shows them."""

import copy
import json
import pickle
import subprocess
import sys
from dataclasses import asdict

import numpy as np
import pytest

from ruigo import open_nouns, open_terms
from ruigo.bilingual.query.results import Link
from ruigo.display.results import Rows, Stream
from ruigo.display.view import width
from ruigo.nouns.query.results import Context, Neighbour, Profile


def neighbours(*words):
    return Rows([Neighbour(word, 0.5, "corpus", 7) for word in words], Neighbour)


def check(result):
    assert len(repr(result)) < 1500
    assert result._repr_html_().startswith("<div")
    frame = result.to_pandas()
    assert len(frame.columns)
    assert not any(isinstance(cell, list | tuple | dict) for cell in frame.to_numpy().ravel())
    if isinstance(result, list):
        assert list(result[:0].to_pandas().columns) == list(frame.columns)
        assert pickle.loads(pickle.dumps(result)) == list(result)
    return frame


def test_every_noun_result_prints_and_converts(noun_run):
    model = open_nouns(noun_run)
    explanation = model.explain("ビール", "紅茶", 1000)
    lists = [
        *(model.similar("新聞", 100), model.similar("飲む"), model.senses("新聞"), model.verb_senses("飲む")),
        *(model.examples("ビール"), model.explain("ビール", "紅茶").shared),
        *(model.sense("紅茶", "を", "飲む"), model.search("", 999, predicates=True), model.classes()),
        *(explanation.evidence, explanation.shared, explanation.first.places, explanation.first.contexts),
        model.sketch("飲む").collocations,
    ]
    others = [
        *(explanation, model.profile("新聞"), model.sketch("新聞"), model.distance("新聞", "ほげほげ")),
        *(model.distances([], []), model.matrix(["新聞"] * 99), model.vectors(), model.all_neighbours()),
        *(model.kinds("飲む"), model.near_spellings("ビーグ"), model.sketch("新聞", 0)),
        model.synonyms(doubtful=True),
    ]
    for result in [*lists, *(each[0] for each in lists), *others]:
        check(result)
    assert len(check(explanation)) == len(explanation.shared)
    assert check(model.senses("新聞", 2)).columns[:3].tolist() == ["sense", "share", "word"]
    assert f"{model.stored.size} words" in repr(model)


@pytest.mark.parametrize("run", ["term_run", "awkward_run"])
def test_every_bilingual_result_prints_and_converts(run, request):
    model = open_terms(request.getfixturevalue(run))
    (entry,) = entries = model.lookup("文書検索")
    lists = [entries, entry.senses, entry.translations, entry.synonyms, model.search("", 999)]
    others = [entry.cluster, model.clusters(), model.lookup("ほげ"), model.spellings("文書検索"), entry.cut]
    for result in [*lists, *(each[0] for each in lists), *others]:
        check(result)
    check(model.examples("文書検索", "document retrieval"))
    assert check(entries)["en"][0] == "document retrieval"
    assert "terms" in repr(model)


def test_wide_characters_line_up_and_left_rows_are_counted():
    lines = repr(neighbours("酒", "PHP", "ｶﾅ", *["ワイン"] * 30)).splitlines()
    assert len({width(line) for line in lines[:-1]}) == 1
    assert lines[-1] == "... 13 more rows"
    assert repr(neighbours()).endswith("(no rows)")


def test_users_text_is_only_text():
    rows = neighbours("<img src=x>&", "$1 or $2", "a\nb\x1b[0m", "長" * 5000)
    html = rows._repr_html_()
    assert "&lt;img src=x&gt;&amp;" in html
    assert html.count("$") == html.count("<span>$</span>") == 2
    assert len(repr(rows).splitlines()) == 5
    assert "\x1b" not in repr(rows)


def test_lists_stay_lists():
    profile = Profile("酒", "酒", "exact", 3, [], [Context("を", "飲む", "〜を飲む", 0.5, 2)] * 400)
    assert len(repr(profile)) < 1500
    assert profile.contexts[:1] == [profile.contexts[0]]
    for copied in (pickle.loads(pickle.dumps(profile)), copy.deepcopy(profile)):
        assert (copied, repr(copied)) == (profile, repr(profile))
    plain = asdict(profile)
    assert json.loads(json.dumps(plain)) == plain
    assert repr(plain["contexts"]) == repr(list(plain["contexts"]))
    (mixed := neighbours("酒")).append(1)
    assert repr(mixed) == repr(list(mixed))


def test_long_ids_keep_their_digits_beside_missing_ones():
    links = Rows([Link("鍵", "key", 1, 1.0, None, None, id, id) for id in (2**62 + 1, None)], Link)
    assert links.to_pandas()["ja_cluster"][0] == 2**62 + 1


def test_printing_an_iterator_loses_nothing():
    rows = neighbours(*map(str, range(50)))
    stream = Stream(rows, Neighbour)
    assert repr(stream) == repr(stream)
    assert [next(stream), *stream] == rows


def test_a_matrix_is_an_array_that_knows_its_words(noun_run):
    matrix = open_nouns(noun_run).matrix(["ビール", "ワイン", "電車"])
    assert pickle.loads(pickle.dumps(matrix)).to_pandas().loc["ビール", "電車"] == matrix[0, 2]
    assert isinstance(matrix.max(), float)
    assert type(matrix * 2) is np.ndarray
    assert repr(matrix[::-1]) == repr(np.asarray(matrix)[::-1])


def test_printing_loads_neither_pandas_nor_rich():
    code = (
        "import sys; from ruigo.display.results import texts; import ruigo.nouns.query.array_results;"
        "repr(texts(['a'], 'word')); assert not {'pandas', 'rich'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
