import pytest

from ruigo.nouns.triples.phrases import Phrases
from ruigo.nouns.triples.side_by_side import side_by_side
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser


@pytest.mark.parametrize(
    ("text", "glosses", "series"),
    [
        ("経済連携協定(EPA)を結ぶ", "経済連携協定/EPA", ""),
        ("環太平洋パートナーシップ協定(TPP)", "環太平洋パートナーシップ協定/TPP パートナーシップ協定/…", ""),
        ("日本銀行(以下「日銀」という。)は", "日本銀行/日銀 日銀/日本銀行", ""),
        ("老人保健施設、略して老健に", "老人保健施設/老健 老健/老人保健施設", ""),
        ("特例公債、いわゆる赤字国債を", "特例公債/~赤字国債", ""),
        ("特例公債、いわゆる赤字国債の残高", "", ""),
        ("国・地域(G20)", "", "国/地域"),
        ("「犬の生活」(映画)", "", ""),
        ("World Health Organization(WHO)", "", ""),
        ("国際原子力機関、IAEAが", "", "国際原子力機関/、IAEA"),
        ("千葉県や静岡県", "", "千葉県/静岡県"),
        ("本(", "", ""),
        ("", "", ""),
    ],
)
def test_what_stands_side_by_side(text, glosses, series):
    found = {"gloss": set(), "series": set()}
    for each in side_by_side(Phrases(analyser(Dictionary()).tokens([text]))):
        found[each.relation].update(map("{}/{}".format, each.nouns.to_pylist(), each.contexts.to_pylist()))
    assert found == {"gloss": set(glosses.split()), "series": set(series.split())}
