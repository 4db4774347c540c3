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


def test_an_entry_points_to_its_broader_one_and_is_not_defined_as_it(sense_run, cluster_of, exported):
    document = tbxfile.parsestring(exported(sense_run, "tbx")).document
    entry = document.find(f".//termEntry[@id='c{cluster_of['秘密鍵']}']")
    assert [child.tag for child in entry] == ["descrip", "langSet", "langSet"]
    assert dict(entry[0].attrib) == {"type": "broaderConceptGeneric", "target": f"c{cluster_of['鍵']}"}
    assert entry[0].text == "鍵の一種 (a kind of key)"


def test_translate_toolkit_finds_no_false_definition(any_terms, clusters, exported):
    units = tbxfile.parsestring(exported(any_terms, "tbx")).units
    assert [unit.getnotes("definition") for unit in units] == [
        f"{each.broader.ja}の一種 (a kind of {each.broader.en})" if each.broader else "" for each in clusters
    ]


def test_examples_are_announced_as_such(term_run, exported):
    for unit in tbxfile.parsestring(exported(term_run, "tbx", examples=True)).units:
        lines = [line for line in unit.getnotes("definition").splitlines() if "a kind of" not in line]
        assert lines[0].startswith("用例 (examples of use): ")


def test_terms_are_marked_and_carry_their_notes(reviewed_run, exported):
    units = {unit.source: unit for unit in tbxfile.parsestring(exported(reviewed_run, "tbx")).units}

    def marked(unit):
        return [
            (
                term.text,
                term.administrative_status,
                *(note.text for note in term.notes if note.scope == "term"),
            )
            for term in unit.get_source_terms()
        ]

    assert marked(units["文献検索"]) == [
        ("文献検索", "preferredTerm-admn-sts", "finalized"),
        ("資料検索", "admittedTerm-admn-sts", "unprocessed", "ask the client"),
        ("文書検索", "deprecatedTerm-admn-sts", "finalized", "=old\nname"),
    ]
    assert [(term.text, term.deprecated) for term in units["サーバー"].get_source_terms()] == [
        ("サーバー", False),
        ("サーバ", True),
    ]
    assert units["自然言語"].target == "human language"
    assert [note.text for note in units["カラー"].get_common_notes()] == ["UI <only> & menus"]


def test_no_entry_points_to_one_that_a_filter_took(sense_run, cluster_of, exported):
    document = tbxfile.parsestring(exported(sense_run, "tbx", min_frequency=35)).document
    assert f"c{cluster_of['秘密鍵']}" in document.xpath("//termEntry/@id")
    assert document.xpath("//@target") == [f"c{cluster_of['銀行']}"]


def test_only_terms_with_several_senses_have_a_note(sense_run, cluster_of, exported):
    document = tbxfile.parsestring(exported(sense_run, "tbx")).document
    notes = {
        (*tig.xpath("../../@id"), tig.findtext("term")): tig.findtext("note")
        for tig in document.iterfind(".//tig[note]")
    }
    assert notes == {
        (f"c{cluster_of['銀行']}", "bank"): "sense 1 of 2, share 0.750",
        (f"c{cluster_of['川岸']}", "bank"): "sense 2 of 2, share 0.250",
        (f"c{cluster_of['春']}", "spring"): "sense 1 of 2, share 1.000",
        (f"c{cluster_of['ばね']}", "spring"): "sense 2 of 2, share 0.000",
    }
