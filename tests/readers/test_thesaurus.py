import gzip
import random

import networkx as nx
import pytest
from tests.readers.reading import source, workbook

from ruigo.errors import RuigoError
from ruigo.readers.source import Tally
from ruigo.readers.thesaurus import read_thesaurus


def record(kind, place, headword, reading, part="体,自然,植物,草本"):
    return f"000001,00001,{kind},{part},{place},{headword}［注］,{headword},{reading},{reading[::-1]}"


WLSP = [
    record("A", "1.5400,01,01,01", "草", "くさ"),
    record("A", "1.5400,01,01,02", "－草", "そう"),
    record("B", "1.5400,01,02,01", "菜・葉", "な・は"),
    record("1", "1.5400,01,02,01", "菜", "な"),
    record("2", "1.5400,01,02,01", "葉", "は"),
    record("A", "1.5400,01,99,99", "＊", "＊"),
    record("B", "1.5400,02,01,01", "牧場", "まきば・ぼくじょう"),
    record("1", "1.5400,02,01,01", "牧場", "まきば"),
    record("A", "1.5400,02,01,02", "ＤＮＡ（でぃ）", "でぃ"),
    record("A", "1.5400,02,01,03", "〓葉", "さくよう"),
    record("B", "2.5400,01,01,01", "芽／根が出る", "めがでる", "用,自然,植物,成長"),
    record("1", "2.5400,01,01,01", "芽が出る", "めがでる", "用,自然,植物,成長"),
    record("A", "2.5400,01,01,02", "…てくる", "てくる", "用,自然,植物,成長"),
    record("A", "4.3000,01,01,01", "お－", "お", "他,,感動,感動"),
]


def thesaurus(*contents):
    return read_thesaurus([source(content, f"file{at}") for at, content in enumerate(contents)], Tally())


def placed(tree):
    return {(entry.word, tree.nodes[entry.node].code) for entry in tree.entries}


def synset(offset, parents, symbol="@"):
    pointers = "".join(f" {symbol} {parent:08} n 0000" for parent in parents)
    return f"{offset:08} 03 n 01 class_{offset} 0 {len(parents) + 1:03}{pointers} ~ 00000099 n 0000 | @\n"


def test_wlsp_records_of_every_type():
    tally = Tally()
    tree = read_thesaurus([source("\r\n".join(WLSP).encode("cp932"))], tally)
    assert {(*entry[:2], tree.nodes[entry.node].code, *entry[3:]) for entry in tree.entries} == {
        ("草", "くさ", "1.5400-01-01", True, ""),
        ("草", "そう", "1.5400-01-01", True, "suffix"),
        ("菜", "な", "1.5400-01-02", True, ""),
        ("葉", "は", "1.5400-01-02", True, ""),
        ("牧場", "まきば", "1.5400-02-01", True, ""),
        ("牧場", "ぼくじょう", "1.5400-02-01", True, ""),
        ("DNA", "でぃ", "1.5400-02-01", True, ""),
        ("芽が出る", "めがでる", "2.5400-01-01", False, ""),
        ("てくる", "てくる", "2.5400-01-01", False, "suffix"),
        ("お", "お", "4.3000-01-01", False, "prefix"),
    }
    assert (tree.format, tally.dropped.total()) == ("wlsp", 1)
    node, path = next(node for node in tree.nodes if node.code == "1.5400-01-02"), []
    while node.parents:
        path.append((node.code, node.label))
        node = tree.nodes[node.parents[0]]
    assert path[::-1] == [
        ("1", "体"), ("1.5", "自然"), ("1.54", "植物"), ("1.5400", "草本"),
        ("1.5400-01", "草"), ("1.5400-01-02", "菜")
    ]  # fmt: skip


def test_row_order_and_a_spreadsheets_changes_leave_the_wlsp_as_it_is():
    clean = thesaurus("\n".join(WLSP))
    shuffled = "\n".join(["レコードID,見出し番号", *random.Random(1).sample(WLSP, len(WLSP))])
    saved = thesaurus(shuffled.replace("1.5400", "1.54").replace(",01", ",1").replace(",", "\t"))
    assert (saved, saved.fingerprint) == (clean, clean.fingerprint)
    assert thesaurus("\n".join(WLSP[1:])).fingerprint != clean.fingerprint


@pytest.mark.parametrize("line", [WLSP[0][:40], WLSP[0].replace("1.5400", "x")])
def test_a_malformed_wlsp_record_is_an_error_with_its_line(line):
    with pytest.raises(RuigoError, match="file0, line 3,"):
        thesaurus("\n".join([*WLSP[:2], line]))


@pytest.mark.parametrize("seed", range(10))
def test_wordnet_keeps_what_lies_above_japanese_words(seed):
    chance = random.Random(seed)
    numbers = chance.sample(range(1, 90), 40)
    parents = {n: chance.sample(numbers[:at], min(at, chance.randrange(3))) for at, n in enumerate(numbers)}
    words = chance.sample(numbers, 8)
    data = "  1 licence\n" + "".join(
        synset(n, parents[n], chance.choice(["@", "@i"])) for n in sorted(numbers)
    )
    layout = chance.choice(["{:08}-n\tjpn:lemma\t語{}\n", "{:08}-n\t語{}\thand\n"])
    lemmas = "# header\n00000001-v\tjpn:lemma\t走る\n" + "".join(layout.format(n, n) for n in words)
    tree = thesaurus(lemmas, gzip.compress(data.encode()), b"\x89PNG")

    graph = nx.DiGraph((parent, n) for n in numbers for parent in parents[n] or [0])
    wanted = set(words).union(*(nx.ancestors(graph, n) for n in words))
    found = [int(node.code[:8] or 0) for node in tree.nodes]
    assert (found[0], sorted(found)) == (0, sorted(wanted))
    for index, (n, node) in enumerate(zip(found, tree.nodes, strict=True)):
        assert {found[parent] for parent in node.parents} == set(graph.predecessors(n))
        assert all(parent < index for parent in node.parents)
        assert node.depth == nx.dag_longest_path_length(graph.subgraph({n, *nx.ancestors(graph, n)}))
    assert placed(tree) == {(f"語{n}", f"{n:08}-n") for n in words}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "a part of WordNet"),
        ([synset(1, [2])], "lacks synset"),
        ([synset(1, [2]) + synset(2, [1])], "cycle"),
    ],
)
def test_a_broken_wordnet_is_refused(data, message):
    with pytest.raises(RuigoError, match=message):
        thesaurus("00000001-n\tjpn:lemma\t犬\n", *data)


@pytest.mark.parametrize(
    "content",
    [
        "梨\t食品/果物\n米\t食品\n梨\t植物/木\n",
        "/食品/果物/\t梨\n食品\t米\n植物／木\t梨\n",
        "1,梨,食品 > 果物,秋\n2,米,食品,\n3,梨,植物＞木,\n",
        "社内分類\n\n分類;備考;単語\n食品/果物;;梨\n食品;主食;米\n植物/木;;梨\n".encode("cp932"),
        workbook(
            {
                "a": [
                    ["中分類", "大分類", "用語"],
                    ["果物", "食品", "梨"],
                    [None, "食品", "米"],
                    ["木", "植物", "梨"],
                ]
            }
        ),
    ],
    ids=range(5),
)
def test_plain_trees(content):
    tree = thesaurus(content)
    assert placed(tree) == {("梨", "食品/果物"), ("米", "食品"), ("梨", "植物/木")}
    assert [(node.label, node.parents) for node in tree.nodes] == [
        ("", ()), ("植物", (0,)), ("食品", (0,)), ("木", (1,)), ("果物", (2,))
    ]  # fmt: skip


def test_class_names_may_be_dotted_numbers_or_hold_a_slash():
    assert placed(thesaurus("梨\t1.2.3\n米\t1.10\n")) == {("梨", "1/2/3"), ("米", "1/10")}
    tree = thesaurus("word,reading,path\n端子,タンシ,機器>I/O\n")
    assert ([node.label for node in tree.nodes], tree.entries[0].reading) == (["", "機器", "I/O"], "たんし")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "lists no words"),
        ("本を読む。\n駅で待つ。\n", "is not the WLSP"),
        ("犬\tdog\n猫\tcat\n", "is not the WLSP"),
        ("word,level1,level2\n梨,,果物\n", "row 2: 梨 has a blank level"),
        ("word,path\n梨,果物\n米,\n麦,\n", "2 of 3 records"),
        ("梨\t" + "a/" * 200, "limit of 100"),
    ],
)
def test_what_is_no_tree_is_refused(content, message):
    with pytest.raises(RuigoError, match=message):
        thesaurus(content)
