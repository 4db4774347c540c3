"""Access keys go, and names that use the same marks stay."""

import random

import pytest
from tests.readers.reading import pairs, read, source

from ruigo.readers.parallel import PAIRS
from ruigo.readers.source import Tally
from ruigo.text.access_keys import without_access_keys

NAMES = [
    "mb_strlen",
    "R&D",
    "AT&T",
    "Q&A",
    "__init__",
    "_exit",
    "~user",
    "&nbsp;",
    "$_GET",
    "file_name",
    "&arg",
]
LABELS = [
    ("保存", "Save"),
    ("窓を閉じる", "Close Window"),
    ("表の挿入", "Insert table"),
    ("付箋", "Stickies"),
]


@pytest.mark.parametrize(
    ("keyed", "plain"),
    [
        ("開く (&O)...|&Open...", "開く...|Open..."),
        ("幅（＆Ｗ）：|&Width:", "幅：|Width:"),
        ("足跡(_F)|Foot_prints", "足跡|Footprints"),
        ("行の削除(&W)|De&lete Ro&w", "行の削除|Delete Row"),
        ("終了(&Q)|_Quit", "終了|Quit"),
        ("開始(_S)|Start", "開始|Start"),
        ("段 2(~2)|Tier ~2", "段 2|Tier 2"),
        ("回数(_:):|Rounds_:", "回数:|Rounds:"),
        ("深さ(_D) (1 - 9):|_Depth (1 - 9):", "深さ (1 - 9):|Depth (1 - 9):"),
        ("ヘルプ(E)…|H_elp…", "ヘルプ…|Help…"),
        ("長さ(M)|_Length", "長さ(M)|Length"),
        ("保存|_Save", "保存|Save"),
        ("保存|Sa_ve", "保存|Save"),
        ("別名で保存|Save &as", "別名で保存|Save as"),
        ("不透明度|O~pacity", "不透明度|Opacity"),
        ("PDF 出力|_PDF Output", "PDF 出力|PDF Output"),
        ("_PNG 画像|_Portable Image", "PNG 画像|Portable Image"),
        ("切り貼り(&C)|&Cut && Paste", "切り貼り|Cut & Paste"),
        ("R&&D 費(&R)|&R&&D Costs", "R&D 費|R&D Costs"),
        ("a__b を開く(_O)|_Open a__b", "a_b を開く|Open a_b"),
        ("名前を変更(_R)|_Rename file_name", "名前を変更|Rename file_name"),
        ("研究開発(&K)|R&D", "研究開発|R&D"),
        ("文字数(_M)|Use mb_strlen", "文字数|Use mb_strlen"),
    ],
)
def test_keys_are_stripped(keyed, plain):
    assert "|".join(without_access_keys(*keyed.split("|"))) == plain


@pytest.mark.parametrize(
    "pair",
    [
        "_Bool 型|The _Bool type",
        "開始日|Start_date",
        "系列(B)|Series_B",
        "アドレス (&p)|Address &p",
        "参照 (&T)|Reference (&T)",
        "論理積 (&&)|Logical and, &&",
        "約 5 分|~5 minutes",
        "押して引く|Push&Pull",
        "塩と胡椒|Salt & Pepper",
        "終了する|Call _Exit(0)",
        "豪州の綴り|English_australian spelling",
        "(~1)|",
    ],
)
def test_other_marks_stay(pair):
    assert "|".join(without_access_keys(*pair.split("|"))) == pair


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_whether_or_not_the_japanese_copies_it(name):
    for ja in ("それを使う", f"{name}を使う"):
        for en in (name, f"Use {name}", f"{name} is used here."):
            assert without_access_keys(ja, en) == (ja, en)


@pytest.mark.parametrize("seed", range(10))
def test_a_key_put_anywhere_is_taken_out_again(seed):
    chance = random.Random(seed)
    for _ in range(200):
        (ja, en), mark, name = chance.choice(LABELS), chance.choice("_&~"), chance.choice(["", *NAMES])
        at = chance.choice([at for at, letter in enumerate(en) if letter != " "])
        opening, closing = chance.choice(["()", "（）", (" (", ")")])
        ending = chance.choice(["", "...", "…", ":"])
        ja, after = f"{name}{ja}", f" {name}".rstrip() + ending
        keyed = f"{ja}{opening}{mark}{en[at].upper()}{closing}{ending}", f"{en[:at]}{mark}{en[at:]}{after}"
        plain = ja + ending, en + after
        assert without_access_keys(*keyed) == plain
        assert without_access_keys(*plain) == plain


def test_every_format_loses_its_keys_before_rows_are_judged():
    tally = Tally()
    catalogue = 'msgid "_OK"\nmsgstr "OK(_O)"\n\nmsgid "C_ut"\nmsgstr "切り取り(_U)"\n'
    assert pairs(catalogue, tally=tally) == [("切り取り", "Cut")]
    assert tally.dropped == {"untranslated": 1}
    assert pairs("ja,en\n切り取り(&U),C&ut\n", "a.csv") == [("切り取り", "Cut")]
    assert read(PAIRS, [source("切り取り(~U)", "a.ja"), source("C~ut", "a.en")]) == [("切り取り", "Cut")]


def test_a_mark_on_both_sides_is_a_key_only_in_a_file_that_has_others():
    rows = "ja\ten\n_Web ページ\t_Web Page\n_exit の呼び出し\tCall _exit\n"
    assert sorted(pairs(rows)) == [("_Web ページ", "_Web Page"), ("_exit の呼び出し", "Call _exit")]
    assert sorted(pairs(f"{rows}開く(_O)\t_Open\n")) == [
        ("Web ページ", "Web Page"),
        ("_exit の呼び出し", "Call _exit"),
        ("開く", "Open"),
    ]
