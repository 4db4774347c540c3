from translate.storage.tbx import tbxfile


def test_translate_toolkit_reads_the_clusters_back(any_terms, clusters, exported):
    units = tbxfile.parsestring(exported(any_terms, "tbx")).units
    assert [(unit.getid(), unit.source, unit.target) for unit in units] == [
        (f"c{cluster.id}", cluster.ja, cluster.en) for cluster in clusters
    ]
    for unit, cluster in zip(units, clusters, strict=True):
        written = [(tig.findtext("term"), tig.findtext("termNote")) for tig in unit.xmlelement.iter("tig")]
        assert sorted(written) == sorted(
            (term.text, "preferredTerm-admn-sts" if term.preferred else "admittedTerm-admn-sts")
            for term in cluster.terms
        )


def test_contexts_are_rows_of_the_corpus(term_run, sample, exported):
    document = tbxfile.parsestring(exported(term_run, "tbx", examples=True)).document
    contexts = [each.text for each in document.iterfind(".//descrip[@type='context']")]
    assert len(contexts) == len(document.findall(".//term"))
    assert set(contexts) <= set((sample / "titles.tsv").read_text("utf-8").replace("\t", "\n").splitlines())
