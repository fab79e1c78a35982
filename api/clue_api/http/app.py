"""Builds the Flask application."""

import logging
import time
from collections.abc import Sequence

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from clue_api import routes  # noqa: F401 - importing the routes declares them
from clue_api.http import batch, status  # noqa: F401 - and these are the server's own
from clue_api.http.call import Context, locale, respond, view_of
from clue_api.http.headers import with_headers
from clue_api.http.pages import pages
from clue_api.http.traffic import Traffic
from clue_api.http.wsgi import FAILURE
from clue_api.routes import problems
from clue_api.routes.denied import Denied
from clue_api.routes.route import ROUTES
from clue_api.storage.database import Database
from clue_api.storage.store import SqlStore
from clue_rules.text import Text
from clue_web import STATIC
from validator import limits
from validator.service import Service
from validator.service.memory import MemoryStore
from validator.service.store import Clock, Unavailable

log = logging.getLogger("clue-referee")
REASONS: dict[int | None, Text] = {
    400: Text("Запрос не удалось разобрать.", "The request could not be read."),
    404: Text("По этому адресу ничего нет.", "There is nothing at this address."),
    405: Text("Этот адрес не принимает такой метод.", "This address does not take that method."),
}
UNANSWERED = Text("Сервер не смог выполнить этот запрос.", "The server could not carry out this request.")


def create_app(
    database: Database | None,
    *,
    creations_per_minute: int = limits.CREATIONS_PER_MINUTE,
    lan_urls: Sequence[str] = (),
    clock: Clock = time.time,
) -> Flask:
    """The application over a database that has been prepared. With none, it only checks clues."""
    app = Flask(__name__, static_folder=STATIC)
    app.config["LAN_URLS"] = lan_urls
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "sort_keys": False}
    for kind in (*problems.FAILURES, HTTPException):
        app.register_error_handler(kind, _answer)
    app.before_request(_raise_failure)
    app.register_blueprint(pages)
    open_routes = {(route.method, route.path) for route, _ in ROUTES if route.any_origin}
    app.wsgi_app = traffic = Traffic(with_headers(app.wsgi_app, open_routes))  # type: ignore[method-assign]
    service = Service(SqlStore(database) if database else MemoryStore(), clock)
    shared = Context(service, database, creations_per_minute, traffic)
    app.extensions["clue-referee"] = shared
    for route, handler in ROUTES:
        app.add_url_rule(
            route.path, handler.__name__, view_of(route, handler, shared), methods=[route.method]
        )
    return app


def _raise_failure() -> None:
    if failure := request.environ.get(FAILURE):
        raise failure


def _answer(error: Exception) -> Response:
    if isinstance(error, Unavailable):
        log.warning("the database is unavailable: %s", error)
    elif isinstance(error, HTTPException):
        headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        error = Denied(error.code or 500, REASONS.get(error.code, UNANSWERED), headers)
    return respond(problems.answer(error, locale(request.environ)))
