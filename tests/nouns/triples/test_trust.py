import pytest
from tests.nouns.triples.batches import batch

from ruigo.nouns.triples.analysis import AnalysedText
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("新聞を読む", {"新聞 を 読む": 3}),
        ("新聞を毎日読む", {"新聞 を 読む": 2}),
        ("環境問題", {"環境 compound 〜問題": 2, "問題 compound 環境〜": 2}),
        ("早い列車の旅", {"列車 adjective 早い": 0, "列車 の 旅": 3, "旅 の-head 列車": 3}),
        ("首相の解決への決意", {"首相 の 解決": 0, "解決 の-head 首相": 0}),
        ("被害が大きくなる", {"被害 が なる": 0}),
        ("実態を明らかにする", {}),
        ("建物等修理", {}),
        ("そのまま酒", {}),
        ("息子を学校に行かせた", {"息子 を 行かせる": 2, "学校 に 行かせる": 3}),
        ("名実ともに", {}),
        ("改革に引き続き取り組む", {"改革 に 取り組む": 2}),
        ("法律を今担当している", {"法律 を 担当する": 2}),
        ("父を激怒せしめた", {"父 を 激怒せしめる": 3}),
    ],
)
def test_the_trust_of_each_triple(text, expected):
    rows = AnalysedText(batch([text]), load_settings().triples, Dictionary()).rows().triples.to_pylist()
    assert {"{noun} {relation} {context}".format(**row): row["trust"] for row in rows} == expected


def test_a_head_is_no_lone_character_of_a_compound():
    rows = AnalysedText(batch(["地方自治体の悩み"]), load_settings().triples, Dictionary()).rows().triples
    assert [row["context"] for row in rows.to_pylist() if row["relation"] == "の-head"] == ["自治体"]
