"""A model-written corpus with one case of each rule, on top of the demo's."""

import pytest

import ruigo

# Each group of nouns has verbs of its own, so its members are each other's nearest.
ALIKE = {
    ("日本銀行", "日銀"): "訪れる 批判する 監督する 見学する",
    ("勝訴", "敗訴"): "伝える 予想する 報じる 確定する",
    ("千葉県", "静岡県"): "旅する 横断する 巡回する 去る",
    ("賞賛", "称賛"): "浴びる 惜しむ 集める 贈る",
    ("取り組み", "取組"): "進める 支援する 強める 続ける",
    ("棚", "タナ"): "吊る 組み立てる 壊す 拭く",
}
SENTENCES = [
    "千葉県や静岡県で雨が降った。",
    *["経済連携協定(EPA)を結んだ。", "環境保護庁(EPA)が調べた。"] * 3,
    "環太平洋パートナーシップ協定(TPP)を結んだ。",
    "世界保健機関(WHO)が調べた。",
    *["国際原子力機関、IAEAが調べた。"] * 3,
    "国際労働機関(ILO)と国際労働機関(国労機)が調べた。",
    "破壊活動防止法(以下「破防法」という。)を改めた。",
    "オーディン(Odin)を祭る。",
    *["空海(弘法大師)が来た。", "弘法大師(空海)が来た。"] * 2,
    *["磐座(いわくら)を祭る。", "文化(元号)を定めた。", "天文(元号)を定めた。", "延長(元号)を定めた。"] * 3,
]


def write_corpus(folder, sample):
    lines = [*(sample / "corpus.txt").read_text("utf-8").splitlines(), *SENTENCES]
    for nouns, verbs in ALIKE.items():
        for repeats, noun in zip((6, 5), nouns, strict=True):
            lines += [f"{noun}を{verb}。" for verb in verbs.split()] * repeats
    (path := folder / "corpus.txt").write_text("\n".join(lines), "utf-8")
    return path


@pytest.fixture(scope="session")
def synonym_run(spark, sample, tmp_path_factory):
    """With no thesaurus. Its corpus lies beside it."""
    folder = tmp_path_factory.mktemp("synonyms")
    ruigo.build_nouns(write_corpus(folder, sample), folder / "run", quiet=True)
    return folder / "run"
