"""Builds the Flask application."""

from flask import Flask, Response, request

from api import problems, routes  # noqa: F401 - importing the routes declares them
from api.context import Context
from api.pages import pages
from api.routing import ROUTES
from api.storage.database import Database
from api.traffic import Traffic
from rules import limits

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
PAGE_HEADERS = [
    ("Content-Security-Policy", POLICY),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
]
API_HEADERS = [("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")]
ANY_ORIGIN = [*API_HEADERS, ("Access-Control-Allow-Origin", "*")]
PREFLIGHT = [
    *ANY_ORIGIN,
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Content-Type, Accept-Language"),
    ("Access-Control-Max-Age", "86400"),
]


def create_app(
    database: Database, *, creations_per_minute: int = limits.CREATIONS_PER_MINUTE, lan_url: str | None = None
) -> Flask:
    """The application over a database that has been prepared."""
    app = Flask(__name__)
    app.config["LAN_URL"] = lan_url
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "sort_keys": False}
    app.wsgi_app = traffic = Traffic(app.wsgi_app)  # type: ignore[method-assign]
    app.extensions["clue-referee"] = Context(database, creations_per_minute, traffic)
    problems.install(app)
    app.register_blueprint(pages)
    for route, handler in ROUTES:
        app.add_url_rule(route.path, view_func=handler, methods=[route.method])
    open_paths = {route.path for route, _ in ROUTES if route.any_origin}

    @app.after_request
    def add_headers(response: Response) -> Response:
        path = request.path
        if path in open_paths:
            headers = PREFLIGHT if request.method == "OPTIONS" else ANY_ORIGIN
        else:
            headers = API_HEADERS if path.startswith("/api/") else PAGE_HEADERS
        response.headers.extend(headers)
        return response

    return app
