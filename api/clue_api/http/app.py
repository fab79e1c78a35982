"""Builds the Flask application."""

from flask import Flask

from clue_api import problems, routes  # noqa: F401 - importing the routes declares them
from clue_api.http.context import Context
from clue_api.http.headers import with_headers
from clue_api.http.pages import pages
from clue_api.http.traffic import Traffic
from clue_api.routing import ROUTES
from clue_api.storage.database import Database
from clue_web import STATIC
from validator import limits


def create_app(
    database: Database, *, creations_per_minute: int = limits.CREATIONS_PER_MINUTE, lan_url: str | None = None
) -> Flask:
    """The application over a database that has been prepared."""
    app = Flask(__name__, static_folder=STATIC)
    app.config["LAN_URL"] = lan_url
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "sort_keys": False}
    problems.install(app)
    app.register_blueprint(pages)
    for route, handler in ROUTES:
        app.add_url_rule(route.path, view_func=handler, methods=[route.method])
    open_routes = {(route.method, route.path) for route, _ in ROUTES if route.any_origin}
    app.wsgi_app = traffic = Traffic(with_headers(app.wsgi_app, open_routes))  # type: ignore[method-assign]
    app.extensions["clue-referee"] = Context(database, creations_per_minute, traffic)
    return app
