"""Serves the explorer's page and its answers, to this machine only."""

import json
import re
import sys
from collections.abc import Sequence
from dataclasses import asdict
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from ruigo.errors import RuigoError
from ruigo.explorer.runs import open_runs

STATIC = Path(__file__).with_name("static")
_LOOPBACK = "127.0.0.1"
# Any port, for SSH tunnels. Another name means that some site has pointed its own name at this machine.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Explorer(ThreadingHTTPServer):
    request_queue_size = 64  # a browser asks for all the page's modules at once

    def __init__(self, folders: Sequence[str], port: int = 0) -> None:
        """Port 0 is any free one."""
        self.runs = open_runs(folders)
        files = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
        self.files = {f"/{path.relative_to(STATIC).as_posix()}": path for path in files}
        self.files["/"] = self.files["/index.html"]
        super().__init__((_LOOPBACK, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # the browser has moved on
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Explorer

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            self._send_json({"error": f"open {self.server.url}"}, HTTPStatus.FORBIDDEN)
        elif file := self.server.files.get(path):
            self._send(file.read_bytes(), file.suffix)
        elif path.startswith("/api/"):
            try:
                self._send_json(self._answer(path.removeprefix("/api/"), dict(parse_qsl(query))))
            except RuigoError as error:
                self._send_json({"error": str(error)}, HTTPStatus.BAD_REQUEST)
            except Exception as error:
                self._send_json({"error": f"cannot answer: {error}"}, HTTPStatus.INTERNAL_SERVER_ERROR)
                raise
        else:
            self._send_json({"error": "there is no such page"}, HTTPStatus.NOT_FOUND)

    def _answer(self, question: str, query: dict[str, str]) -> object:
        runs = self.server.runs
        if question == "runs":
            return [{"name": name, "job": run.job} for name, run in runs.items()]
        if query.get("run") not in runs:
            raise RuigoError(f"name one of the runs: {', '.join(runs)}")
        return runs[query["run"]].answer(question, query)

    def _send_json(self, value: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(json.dumps(value, default=asdict, allow_nan=False).encode(), ".json", status)

    def _send(self, body: bytes, suffix: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{_TYPES[suffix]}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        for header in _HEADERS.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """What people look up is not logged."""
