import numpy as np

from ruigo import open_nouns


def read(path):
    header, *lines = path.read_text("utf-8").splitlines()
    rows = [line.split(" ") for line in lines]
    vectors = np.array([row[1:] for row in rows], float)
    assert header == "{} {}".format(*vectors.shape)
    return [row[0] for row in rows], vectors


def test_cosines_give_much_the_same_lists(noun_run, ruigo, tmp_path):
    assert ruigo("export", noun_run, "--to", "vectors", "--out", tmp_path / "nouns.vec")[0] == 0
    words, vectors = read(tmp_path / "nouns.vec")
    lists = dict(open_nouns(noun_run).all_neighbours(3))
    assert words == list(lists)
    nearest = np.argsort(-vectors @ vectors.T)[:, 1:6]
    kept = [
        each.word in np.array(words)[near]
        for word, near in zip(words, nearest, strict=True)
        for each in lists[word]
    ]
    assert len(kept) > 100 and np.mean(kept) > 0.8


def test_all_adds_the_rare_words_and_the_paper_has_no_vectors(noun_run, paper_run, ruigo, tmp_path):
    for name, options in {"some": [], "all": ["--all"]}.items():
        assert ruigo("export", noun_run, "--to", "vectors", "--out", tmp_path / name, *options)[0] == 0
    assert set(read(tmp_path / "some")[0]) < set(read(tmp_path / "all")[0])
    status, _, message = ruigo("export", paper_run, "--to", "vectors")
    assert status == 1 and "no vectors" in message
