"""Runs the Flask application on a request that has already been received whole."""

import io
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]
FAILURE = "clue_referee.failure"  # in the environment: an error to answer with, in place of the route
CONSTANT = {
    "SCRIPT_NAME": "",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


class Outcome(NamedTuple):
    status: int
    headers: Headers
    body: bytes | Iterable[bytes]  # of unknown length, it is still to be made, and then closed


def environ_of(scope: Any) -> WSGIEnvironment:
    """`scope` is granian's description of a request."""
    host, _, port = scope.server.rpartition(":")
    environ: WSGIEnvironment = CONSTANT | {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string,
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "REMOTE_ADDR": scope.client.rpartition(":")[0],
    }
    for name, value in scope.headers.items():
        key = name.upper().replace("-", "_")
        key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    # granian leaves out a value that is not ASCII, and this one must be refused, not ignored.
    if "idempotency-key" in scope.headers:
        environ.setdefault("HTTP_IDEMPOTENCY_KEY", "")
    return environ


def call(application: WSGIApplication, environ: WSGIEnvironment, body: bytes) -> Outcome:
    environ["wsgi.input"], environ["CONTENT_LENGTH"] = io.BytesIO(body), str(len(body))
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    started: list[Any] = []
    pieces = application(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
    status, headers = int(started[0][:3]), started[1]
    if status == 200 and not any(name == "Content-Length" for name, _ in headers):
        return Outcome(status, headers, pieces)
    try:
        return Outcome(status, headers, b"".join(pieces))
    finally:
        close(pieces)


def close(pieces: Iterable[bytes]) -> None:
    if hasattr(pieces, "close"):
        pieces.close()
