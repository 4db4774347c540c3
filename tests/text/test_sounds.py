import pytest

from ruigo.text.sounds import english_sounds, katakana_sounds, romanised


@pytest.mark.parametrize(
    ("reading", "letters"),
    [
        ("トウキョウ", "Tōkyō"),
        ("ニッポン", "Nippon"),
        ("シンブン", "shimbun"),
        ("マッチャ", "matcha"),
        ("ジンジャ", "JINJA"),
    ],
)
def test_romanisations_meet(reading, letters):
    assert romanised([reading]) == romanised([letters])


def test_loanwords_sound_like_their_sources_and_no_others():
    loans = katakana_sounds(
        ["フィルター", "サーバー", "ファイル", "システム", "セッション", "グラフ", "ネットワーク"]
    )
    sources = english_sounds(["filter", "server", "file", "system", "session", "graph", "network"])
    assert loans == sources
    assert len(set(loans)) == len(loans)
