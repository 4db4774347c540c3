import pytest
from rdflib import RDF, SKOS, Graph, URIRef

from ruigo import RuigoError


def labels(graph, concept, kind):
    return {(label.language, str(label)) for label in graph.objects(concept, kind)}


def test_concepts_are_the_clusters_and_meet_the_integrity_conditions(any_terms, clusters, exported):
    graph = Graph().parse(data=exported(any_terms, "skos"), format="turtle")
    (scheme,) = graph.subjects(RDF.type, SKOS.ConceptScheme)
    concepts = {URIRef(f"urn:ruigo:c{cluster.id}"): cluster for cluster in clusters}
    assert set(graph.subjects(RDF.type, SKOS.Concept)) == concepts.keys()
    assert set(graph.subjects(SKOS.inScheme, scheme)) == concepts.keys()
    for concept, cluster in concepts.items():
        preferred, other, hidden = (
            labels(graph, concept, kind) for kind in (SKOS.prefLabel, SKOS.altLabel, SKOS.hiddenLabel)
        )
        assert preferred == {("ja", cluster.ja), ("en", cluster.en)}
        assert preferred | other == {(term.language, term.text) for term in cluster.terms}
        assert len(preferred | other | hidden) == len(preferred) + len(other) + len(hidden)


@pytest.mark.parametrize("base", ["https://example.org/用語/", "https://example.org/用語"])
def test_base_uri(term_run, exported, base):
    graph = Graph().parse(data=exported(term_run, "skos", base_uri=base), format="turtle")
    assert {subject.rpartition("/")[0] for subject in graph.subjects()} == {"https://example.org/用語"}


@pytest.mark.parametrize("base", ["terms", "https://example.org/a b", "https://example.org/>"])
def test_a_bad_base_uri_is_refused(term_run, exported, base):
    with pytest.raises(RuigoError, match="--base-uri"):
        exported(term_run, "skos", base_uri=base)
