"""The headers that every reply carries. They are added outside Flask, where it costs next to nothing."""

from collections.abc import Collection, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from clue_web import POLICY

NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
PAGE = [
    ("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'"),
    ("Referrer-Policy", "no-referrer"),
    NO_SNIFFING,
]
API = [("Cache-Control", "no-store"), NO_SNIFFING]
ANY_ORIGIN = [*API, ("Access-Control-Allow-Origin", "*")]
PREFLIGHT = [
    *ANY_ORIGIN,
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Content-Type, Accept-Language"),
    ("Access-Control-Max-Age", "86400"),
]


def with_headers(application: WSGIApplication, open_routes: Collection[tuple[str, str]]) -> WSGIApplication:
    """Pages on any origin may call `open_routes`, each a method and a path."""

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")
        if (method, path) in open_routes:
            added = ANY_ORIGIN
        elif method == "OPTIONS" and (environ.get("HTTP_ACCESS_CONTROL_REQUEST_METHOD"), path) in open_routes:
            added = PREFLIGHT
        else:
            added = API if path.startswith("/api/") else PAGE

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            return start_response(status, headers + added, *error)

        return application(environ, start)

    return respond
