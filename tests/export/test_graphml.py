import networkx

from ruigo import open_terms


def test_networkx_reads_every_link_back(any_terms, exported):
    graph = networkx.parse_graphml(exported(any_terms, "graphml"))
    read = []
    for one, other, link in graph.edges(data=True):
        ends = {node["language"]: node for node in (graph.nodes[one], graph.nodes[other])}
        assert link["kept"] == (ends["ja"].get("cluster", "ja") == ends["en"].get("cluster", "en"))
        facts = link["weight"], link["confidence"], link.get("protected"), link.get("cut")
        read.append((ends["ja"]["label"], ends["en"]["label"], *facts))
    links = open_terms(any_terms).links().select(["ja", "en", "frequency", "confidence", "protected", "cut"])
    assert sorted(read) == sorted(tuple(link.values()) for link in links.to_pylist())
