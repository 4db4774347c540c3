import random
from dataclasses import replace

import pytest

from ruigo.nouns.triples.names import PARTICLES
from ruigo.nouns.triples.phrases import Phrases
from ruigo.nouns.triples.relations import MAX_PAIR_CHARACTERS, Relations
from ruigo.nouns.triples.voice import voice_of
from ruigo.settings.profiles import load_settings
from ruigo.text.dictionary import Dictionary
from ruigo.text.japanese import analyser

DEFAULT, PAPER = load_settings("default").triples, load_settings("paper").triples
CASES = ("を", "が", "に", "で")
EVERY_RELATION = (*PARTICLES, "の", "の-head", "and", "adjective", "verb", "compound")


def analysed(sentences, relations, settings=DEFAULT):
    phrases = Phrases(analyser(Dictionary()).tokens(sentences))
    return phrases, Relations(phrases, replace(settings, relations=relations)).triples()


def triples(sentences, relations=CASES, settings=DEFAULT):
    return sorted(
        f"{noun}/{relation}/{context}"
        for relation, nouns, contexts in analysed(sentences, relations, settings)[1]
        for noun, context in zip(nouns.text.to_pylist(), contexts.text.to_pylist(), strict=True)
    )


def table(rows):
    """Each row is a sentence and then its triples."""
    cases = [(row.split()[0], sorted(row.split()[1:])) for row in rows.strip().splitlines()]
    return pytest.mark.parametrize(("text", "expected"), cases)


@table("""
    「新聞」を読む 新聞/を/読む
    新聞(しんぶん)を読む 新聞/を/読む
    新聞を毎日読む 新聞/を/読む
    新聞を、毎日読む 新聞/を/読む
    新聞だけを読む 新聞/を/読む
    兄が駅で弟に古い本を渡した 兄/が/渡す 駅/で/渡す 弟/に/渡す 本/を/渡す
    京都には寺がある 京都/に/ある 寺/が/ある
    学校でも英語を教える 学校/で/教える 英語/を/教える
    新聞や雑誌を読む 新聞/を/読む 雑誌/を/読む
    新聞、雑誌及び小説を読む 新聞/を/読む 雑誌/を/読む 小説/を/読む
    犬と猫が走る 犬/が/走る 猫/が/走る
    隣国と条約を結ぶ 条約/を/結ぶ
    昨日、新聞を読んだ 新聞/を/読む
    兄が「雨が降る」と叫んだ 兄/が/叫ぶ 雨/が/降る
    本を(姉が選んだ)棚に戻す 本/を/戻す 姉/が/選ぶ 棚/に/戻す
    本を机にある箱に入れる 本/を/入れる 机/に/ある 箱/に/入れる
    警察が、逃げた男を捕まえた 警察/が/捕まえる 男/を/捕まえる
    先生が本を読む学生を褒めた 先生/が/褒める 本/を/読む 学生/を/褒める
    兄が新しい車を買う 兄/が/買う 車/を/買う
    調査を行った 調査/を/行う
    野菜をできるだけ食べる 野菜/を/食べる
    事故が相次ぐ 事故/が/相次ぐ
""")
def test_a_phrase_finds_its_verb(text, expected):
    assert triples([text]) == expected


@table("""
    市が住民に対して説明する 市/が/説明する
    学者が歴史について語る 学者/が/語る
    石を道具として使う 石/を/使う
    国が法律に基づき定める 国/が/定める 法律/に/基づく
    本を読むことができる 本/を/読む
    雨が降るかもしれない 雨/が/降る
    本を読まなければならない 本/を/読む
    兄が学生であると聞いた
    本当に驚いた
    東京での会議を開く 会議/を/開く
    教育が課題と考える
    健康のために走る
    対策が必要だと考える
    計画を発表、来月始める
    東京を中心に広がる
    兄を東京に、弟を大阪に送る 東京/に/送る 弟/を/送る 大阪/に/送る
    彼は学生で、毎日図書館の本を読む 本/を/読む
    先生がお読みになる
    資料をご覧になる
    協力をお願いする 協力/を/願う
    内容を御確認いただける
""")
def test_grammar_makes_no_collocation(text, expected):
    assert triples([text]) == expected


@table("""
    ビールが飲まれた ビール/が/飲まれる
    頭を悩ませる 頭/を/悩ませる
    計画が発表された 計画/が/発表される
    酒を飲まされた 酒/を/飲まされる
    酒を飲ませられた 酒/を/飲ませられる
    犬に追われる 犬/に/追われる
    内容が理解できる 内容/が/理解できる
    本が読める 本/が/読める
    会議で決められた 会議/で/決める
    質問をされた 質問/を/する
    財布を盗まれた 財布/を/盗む
    理由を説明させていただく 理由/を/説明する
    内容を理解できる 内容/を/理解する
    本を読める 本/を/読む
    顔を近づける 顔/を/近づける
    水が飲みたい
    本が置いてある
    字が読みやすい
    先生に本を読んでもらう 本/を/読む
""")
def test_voice_is_kept_where_it_changes_the_case(text, expected):
    assert triples([text]) == expected


@pytest.mark.parametrize(
    ("context", "plain", "voice"),
    [
        ("飲まれる", "飲む", "れる・られる"),
        ("見られる", "見る", "れる・られる"),
        ("される", "する", "れる・られる"),
        ("示される", "示す", "れる・られる"),
        ("発表される", "発表する", "れる・られる"),
        ("具体化される", "具体化する", "れる・られる"),
        ("悩ませる", "悩む", "causative"),
        ("成長させる", "成長する", "causative"),
        ("飲まされる", "飲む", "causative passive"),
        ("飲ませられる", "飲む", "causative passive"),
        ("理解できる", "理解する", "potential"),
        ("読める", "読む", "potential"),
        *(
            (verb, verb, "")
            for verb in ("生まれる", "合わせる", "できる", "発表する", "入れる", "見える", "")
        ),
    ],
)
def test_voice_of(context, plain, voice):
    assert voice_of(context, analyser(Dictionary())) == (plain, voice)


@table("""
    高い山と静かな海 山/adjective/高い 海/adjective/静か
    大きな山 山/adjective/大きな
    具体的な案 案/adjective/具体的
    不十分な説明 説明/adjective/不十分
    山がとても高い 山/が-adjective/高い
    対策が必要だ 対策/が-adjective/必要
    問題がない 問題/が-adjective/ない
    海は静かだ 海/が-adjective/静か
    人口が多い町 人口/が-adjective/多い
    今日は寒い
    象は鼻が長い 鼻/が-adjective/長い
    夢のような話
    兄が学生なのだ
    兄は学生ではない
    兄は水しかない
    高くない山
""")
def test_adjectives(text, expected):
    assert triples([text], ("adjective",)) == expected


@table("""
    東京から大阪へ荷物を送る 東京/から/送る 大阪/へ/送る
    兄は友人と話す 兄/は/話す 友人/と/話す
    犬と猫を飼う
""")
def test_other_particles(text, expected):
    assert triples([text], ("と", "から", "へ", "は")) == expected


def test_pairs_of_nouns_leave_out_grammar():
    assert triples(["平和のための会議の議題"], ("の",)) == ["会議/の/議題"]
    assert triples(["経済的支援"], ("compound",)) == ["支援/compound/経済的〜", "経済/compound/〜的"]


@pytest.mark.parametrize("settings", [DEFAULT, PAPER], ids=["default", "paper"])
@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("事件を報じていますが", "報じています"),
        ("酒を飲まれたのだ", "飲まれた"),
        ("本を読んで寝る", "読んで"),
        ("理由をご説明させていただきます", "ご説明させていただきます"),
        ("山が高かったので", "高かった"),
        ("静かな海", "静かな"),
    ],
)
def test_a_span_covers_the_inflected_word(text, marked, settings):
    phrases, found = analysed([text], ("を", "adjective"), settings)
    spans = [phrases.spans(each.contexts.first, each.contexts.last) for each in found]
    assert [text for each in spans for text in each.text.to_pylist()] == [marked]


def test_the_paper_pairs_only_adjacent_words():
    assert triples(["新聞を毎日読む", "頭を悩ませる"], ("を",), PAPER) == ["頭/を/悩む"]


def test_a_pair_is_within_reach():
    filler = "ゆっくり" * ((MAX_PAIR_CHARACTERS - len("新聞を読みます") - 1) // 4)
    assert triples([f"新聞を{filler}、読みます"]) == ["新聞/を/読む"]
    assert triples([f"新聞を{filler}、読みました"]) == []


@pytest.mark.parametrize("sentences", [[], [""], ["を"], ["本を"], ["本を", "読む"], ["本)を」「(", "読む)"]])
def test_scraps_give_nothing(sentences):
    assert triples(sentences, EVERY_RELATION) == []


def test_clauses_give_what_they_were_made_of():
    rng = random.Random(1)
    nouns = {"が": ["学生", "医者"], "で": ["学校", "病院"], "に": ["友人", "家族"], "を": ["手紙", "写真"]}
    verbs = {"送った": "送る", "見せています": "見せる", "紹介しました": "紹介する"}
    sentences, expected = [], []
    for _ in range(300):
        text, verb = "", rng.choice(list(verbs))
        for particle in rng.sample(list(nouns), rng.randint(1, len(nouns))):
            marked = rng.sample(nouns[particle], rng.randint(1, 2))
            shape = rng.choice(["{}", "「{}」", "{}(よみ)"])
            text += "や".join(map(shape.format, marked)) + particle + rng.choice(["", "ゆっくり"])
            expected += [f"{noun}/{particle}/{verbs[verb]}" for noun in marked]
        sentences.append(text + verb)
    assert triples(sentences) == sorted(expected)


def test_a_sentence_gives_the_same_alone_as_among_others():
    rng = random.Random(2)
    pieces = "本 兄 発表 必要 を が に で と は の や 、 「 」 ( ) "
    pieces += "読む 読んで いる された 高い な だ こと お 的 相"
    sentences = ["".join(rng.choices(pieces.split(), k=rng.randint(1, 10))) for _ in range(400)]
    alone = sorted(triple for sentence in sentences for triple in triples([sentence], EVERY_RELATION))
    assert triples(sentences, EVERY_RELATION) == alone
