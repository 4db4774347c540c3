import gzip
import json
import subprocess
import sys


def test_each_file_is_shown_as_its_job_would_read_it(ruigo, tmp_path):
    files = {
        "_記事 1.txt.gz": gzip.compress("本を読む。\nhello\n".encode("cp932")),
        "a.en": b"dog\n",
        "a.ja": "犬\n".encode(),
        "links.tsv": "犬\tdog\t3\n".encode(),
        "news.jsonl": '{"source": "daily", "text": "本を読む。"}\n'.encode(),
        "titles.csv": "en,ja\ncat,猫\n".encode("utf-16"),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    status, out, _ = ruigo("inspect", tmp_path, tmp_path / "links.tsv", "--json")
    assert status == 0
    assert [[each[key] for key in ("kind", "format", "encoding", "records")] for each in json.loads(out)] == [
        ["corpus", "text", "cp932", [{"text": "本を読む。"}]],
        ["pairs", "aligned", "utf-8 + ascii", [{"ja": "犬", "en": "dog"}]],
        ["links", "tsv", "utf-8", [{"ja": "犬", "en": "dog", "frequency": 3}]],
        ["corpus", "jsonl", "utf-8", [{"text": "本を読む。"}]],
        ["pairs", "csv", "utf-16", [{"ja": "猫", "en": "cat"}]],
    ]
    assert "1 no Japanese, such as 'hello'" in ruigo("inspect", tmp_path / "_*.gz")[1]
    assert "showing 2 of 5" in ruigo("inspect", tmp_path, "--files", 2)[2]


def test_options_reach_the_reader(ruigo, tmp_path):
    (path := tmp_path / "a.csv").write_text('題,本文\n犬,"古い\n本を\x1b読む"\n', "utf-8")
    assert "> 犬\n" in ruigo("inspect", path, "--text-column", "題")[1]
    assert "> 古い本を 読む\n" in ruigo("inspect", path, "--wrapped")[1]
    assert "input.encoding must be" in ruigo("inspect", path, "--encoding", "utf-9")[2]


def test_a_thesaurus(ruigo, tmp_path):
    (path := tmp_path / "tree.tsv").write_text("梨\t食品/果物\n", "utf-8")
    assert "> 梨\t食品/果物\t果物" in ruigo("inspect", path, "--as", "thesaurus")[1]
    path.write_text("word\tpath\n梨\t果物\n", "utf-8")
    assert "> 梨\t果物\t果物" in ruigo("inspect", path)[1]


def test_a_bad_file_fails_the_command_but_the_others_are_shown(ruigo, tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress("本".encode())[:-4])
    (tmp_path / "b.txt").write_text("本を読む。", "utf-8")
    status, out, error = ruigo("inspect", tmp_path)
    assert (status, "> 本を読む。" in out, "a.gz is truncated" in error) == (1, True, True)
    assert "no such file" in ruigo("inspect", tmp_path / "c")[2]


def test_the_whole_command_needs_no_spark(tmp_path):
    (path := tmp_path / "a.txt").write_text("本を読む。", "utf-8")
    command = [sys.executable, "-X", "importtime", "-m", "ruigo", "inspect", path]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert ("> 本を読む。" in done.stdout, "pyspark" in done.stderr) == (True, False)


def test_labels_are_shown_with_where_they_came_from(ruigo, tmp_path):
    (tmp_path / "a.csv").write_text("日付,本文\nH28.1.5,本を読む。\n,字を書く。\n", "utf-8")
    (tmp_path / "mai95.txt").write_text("駅で待つ。", "utf-8")
    status, out, _ = ruigo("inspect", tmp_path, "--by", "decade")
    assert status == 0
    assert "date = 1 '日付'" in out and "> [2016]\t本を読む。\n  > [none]\t字を書く。" in out
    assert "date = 1995, from the path" in out and "> [1995]\t駅で待つ。" in out
    shown = json.loads(ruigo("inspect", tmp_path / "a.csv", "--by", "1", "--json")[1])
    assert shown[0]["records"][0] == {"label": "H28.1.5", "text": "本を読む。"}
    assert "needs --by year" in ruigo("inspect", tmp_path, "--date-column", "1")[2]
