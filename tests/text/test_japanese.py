import random

import fugashi
import pytest

from ruigo.errors import RuigoError
from ruigo.text.characters import decode, encode, narrowed, normalise, split_sentences
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

SENTENCES = [
    "子どもたちは東京の家に帰って、私のバスを待ちました。",
    "今日は新しい検索システムの性能を詳しく調べる。",
    "ヌポラッチョ大学の研究者が三十人集まった。",
    "その方は北の方から来たらしい。",
]


def test_bulk_analysis_matches_fugashi_nodes():
    tagger = fugashi.Tagger(Dictionary().mecab_arguments)
    for sentence, words in zip(SENTENCES, analyser(Dictionary()).tokens(SENTENCES).records(), strict=True):
        nodes = [
            (node.surface, node.feature.pos1, node.feature.orthBase or node.surface)
            for node in tagger(sentence)
        ]
        assert [(word.surface, word.pos[0], word.base) for word in words] == nodes


@pytest.mark.parametrize(
    ("text", "lemma"),
    [("バス", "バス"), ("私", "私"), ("東京", "東京"), ("子ども", "子供"), ("ＩＢＭ", "IBM")],
)
def test_lemmas_are_spellings(text, lemma):
    assert [word.lemma for word in analyser(Dictionary()).words(text)] == [lemma]


def test_encoding_in_bulk_equals_normalising_each_record():
    rng = random.Random(7)
    alphabet = "本をか\u3099ｶﾞ aＡ１1。、\0\t\n\u3000㈱①～〜…😀\u200b|,$"
    records = ["".join(rng.choices(alphabet, k=rng.randrange(6))) for _ in range(3000)]
    assert [text.strip() for text in decode(narrowed(encode(records)))] == list(map(normalise, records))


@pytest.mark.parametrize("seed", range(3))
def test_long_records_lose_and_repeat_nothing(seed):
    rng = random.Random(seed)
    parts = [*SENTENCES, "カ" * 3000, "x" * 2500, " word ", "𠮷" * 900, "|,$"]
    record = "".join(rng.choices(parts, k=40))
    (words,) = analyser(Dictionary()).tokens([record]).records()
    assert "".join(word.surface for word in words) == record.replace(" ", "")


def test_sentences_know_their_records():
    codes, records = split_sentences(encode(["一。二。", "", "三。四"]))
    assert list(zip(decode(codes), records, strict=True)) == [
        ("一。", 0),
        ("二。", 0),
        ("", 1),
        ("三。", 2),
        ("四", 2),
    ]


def test_a_folder_without_a_dictionary_is_refused(tmp_path):
    with pytest.raises(RuigoError, match="holds no MeCab dictionary"):
        analyser(Dictionary(str(tmp_path)))
