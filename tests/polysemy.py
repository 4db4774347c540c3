"""Noun runs for the tests of senses. In the model-written corpus, マウス is an animal and a device."""

import random
import zipfile
from pathlib import Path

import pytest

import ruigo

ANIMALS = ["犬", "猫", "馬", "牛", "豚", "羊", "猿", "鹿"]
DEVICES = ["キーボード", "プリンター", "モニター", "カメラ", "スピーカー", "ルーター", "スキャナー", "マイク"]
FOODS = ["パン", "豆腐", "野菜", "果物", "チーズ", "納豆", "寿司", "菓子"]
OF_ANIMALS = ["を飼う", "を育てる", "を捕まえる", "を撫でる", "が走る", "が眠る", "が逃げる", "が鳴く"]
OF_DEVICES = [
    "を接続する",
    "を修理する",
    "を操作する",
    "を交換する",
    "が壊れる",
    "が故障する",
    "が動く",
    "が光る",
]
OF_FOODS = ["を食べる", "を焼く", "を刻む", "を味わう", "が腐る", "が冷める", "が余る", "に飽きる"]
THIN_ANIMAL, RARE_ANIMAL = "狸", "狐"  # just over the floor, and just under it
FLOOR = 10
MARKUP = "<img src=x onerror=alert(1)>"  # in every sentence about マウス
# The sentences of each context of マウス.
AS_ANIMAL, AS_DEVICE = 12, 18


def sentences():
    draw = random.Random(0)
    # Most of the text is about food, so that the contexts of both other kinds are telling.
    for nouns, uses, times in ((ANIMALS, OF_ANIMALS, 1), (DEVICES, OF_DEVICES, 1), (FOODS, OF_FOODS, 5)):
        for noun in nouns:
            for use in uses:
                yield from [f"{noun}{use}。"] * times * draw.randint(14, 24)
    yield from [f"マウス{use}{MARKUP}。" for use in OF_ANIMALS] * AS_ANIMAL
    yield from [f"マウス{use}{MARKUP}。" for use in OF_DEVICES] * AS_DEVICE
    yield from [f"{THIN_ANIMAL}{use}。" for use in OF_ANIMALS] * 2
    yield from [f"{RARE_ANIMAL}{use}。" for use in OF_ANIMALS]


@pytest.fixture(scope="session")
def polysemous_run(spark, tmp_path_factory):
    """With no thesaurus."""
    folder = tmp_path_factory.mktemp("runs")
    # Numbered, so that no line repeats another.
    lines = (f"{sentence}{number}。\n" for number, sentence in enumerate(sentences()))
    (corpus := folder / "corpus.txt").write_text("".join(lines), "utf-8")
    settings = {"neighbours.floor": FLOOR, "neighbours.thin": 100}
    ruigo.build_nouns(corpus, folder / "polysemous", settings=settings, quiet=True)
    return folder / "polysemous"


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    """A folder with nouns-default and nouns-paper, as Ruigo 0.1.0 wrote them."""
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(Path(__file__).parent / "deployment" / "released" / "format-1.zip").extractall(folder)
    return folder
