import json
import shutil
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

import pytest

from ruigo.explorer.names import short_names
from ruigo.explorer.paging import stretch
from ruigo.explorer.query import Query


def get(port, path, host=None):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", quote(path, safe="/?&=%"), headers={"Host": host} if host else {})
    response = connection.getresponse()
    return response.status, response.read().decode(), response.headers


def test_it_listens_on_loopback_under_a_strict_policy(server):
    assert server.server_address[0] == "127.0.0.1"
    status, _, headers = get(server.server_port, "/")
    assert status == 200
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:9000", 200),
        ("example.org", 403),
        ("localhost.example.org", 403),
        ("127.0.0.1.example", 403),
    ],
)
def test_only_its_own_host_names_are_served(server, host, status):
    assert [get(server.server_port, path, host)[0] for path in ("/", "/api/runs")] == [status, status]


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/views", "/missing.js"])
def test_only_the_pages_own_files_are_served(server, path):
    assert get(server.server_port, path)[0] == 404


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("word?run=other&q=本", "name one of the runs: nouns, terms, awkward"),
        ("cluster?run=nouns&id=1", "a nouns run answers"),
        ("cluster?run=terms&id=x", "whole number"),
        ("cluster?run=terms&id=999999", "999999"),
        ("key-terms?run=terms&start=-1&n=5", "whole number"),
        ("finding-rows?run=terms&rank=0&rendering=0", "no longer has this finding"),
        ("word?run=nouns&q=" + "あ" * 1001, "1,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_question_gets_its_cause(server, question, cause):
    status, body, _ = get(server.server_port, f"/api/{question}")
    assert status == 400
    assert cause in json.loads(body)["error"]


def test_no_answer_holds_more_than_a_hundred_items():
    answer = stretch(range(5000), Query({"start": "10", "n": "5000"}), str)
    assert answer == {"items": [str(item) for item in range(10, 110)], "total": 5000}


def test_a_path_is_cut_to_what_tells_it_from_the_others():
    paths = ["/a/ja.po", "/b/a/ja.po", "/b/c/ja.po", "/b/menus.po"]
    assert list(short_names(paths).values()) == ["/a/ja.po", "b/a/ja.po", "c/ja.po", "menus.po"]


def test_runs_of_one_name_are_told_apart_and_a_rebuilt_one_is_opened_again(
    serving, term_run, awkward_run, tmp_path
):
    first, second = (shutil.copytree(term_run, tmp_path / year / "terms") for year in ("2025", "2026"))
    with serving(first, second, first) as server:
        names = [run["name"] for run in json.loads(get(server.server_port, "/api/runs")[1])]
        assert names == ["2025/terms", "2026/terms"]
        question = "/api/word?run=2026/terms&q=Yoshinoya"
        assert "unknown" in json.loads(get(server.server_port, question)[1])
        shutil.rmtree(second)
        shutil.copytree(awkward_run, second)
        assert json.loads(get(server.server_port, question)[1])[0]["senses"][0]["cluster"]["ja"] == "𠮷野家"


def test_the_command_serves_until_interrupted(term_run):
    with subprocess.Popen(
        [sys.executable, "-m", "ruigo", "explore", term_run, "--port", "0"],
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            port = urlsplit(process.stdout.readline().strip()).port
            assert json.loads(get(port, "/api/runs")[1]) == [{"name": "terms", "job": "bilingual"}]
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()


def test_the_command_names_a_taken_port_or_a_wrong_folder(term_run, ruigo, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = ruigo("explore", term_run, "--port", taken.getsockname()[1])
    assert status == 1 and "choose another --port" in errors
    assert "is not a Ruigo run" in ruigo("explore", tmp_path)[2]
