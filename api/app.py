"""Builds the Flask application."""

from flask import Flask

from api import problems, routes  # noqa: F401 - importing the routes declares them
from api.context import Context
from api.headers import with_headers
from api.pages import pages
from api.routing import ROUTES
from api.storage.database import Database
from api.traffic import Traffic
from rules import limits


def create_app(
    database: Database, *, creations_per_minute: int = limits.CREATIONS_PER_MINUTE, lan_url: str | None = None
) -> Flask:
    """The application over a database that has been prepared."""
    app = Flask(__name__)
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
