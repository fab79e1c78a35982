"""Every failure as an RFC 9457 problem document."""

import logging
from http import HTTPStatus

from flask import Flask, Response
from msgspec import Struct, json
from werkzeug.exceptions import HTTPException

from clue_api.failures import Denied, Unavailable
from clue_api.web import asked_locale
from clue_rules.text import Locale, Text
from validator.errors import InputError
from validator.game.permissions import Refused

MEDIA_TYPE = "application/problem+json"
log = logging.getLogger("clue-referee")
OUTAGE = Text(
    "База данных сейчас недоступна или переполнена. Повторите через несколько секунд.",
    "The database is out of reach or full. Try again in a few seconds.",
)


class Problem(Struct, omit_defaults=True):
    """`field` is the part of the request at fault, as in `board[3]`."""

    type: str
    title: str
    status: int
    detail: str
    field: str = ""


def _problem(status: int, detail: str, field: str = "") -> Problem:
    return Problem("about:blank", HTTPStatus(status).phrase, status, detail, field)


def bad_input(error: InputError, locale: Locale | None) -> Problem:
    return _problem(422, error.text.ru if locale == "ru" else str(error), error.field)


def _answer(error: Exception) -> Response:
    locale = asked_locale() or "en"
    headers: dict[str, str] = {}
    match error:
        case InputError():
            problem = bad_input(error, locale)
        case Refused():
            problem = _problem(403 if error.reason == "role" else 409, error.text.say(locale))
        case Denied():
            problem, headers = _problem(error.status, error.text.say(locale)), error.headers
        case Unavailable():
            log.warning("the database is unavailable: %s", error)
            problem, headers = _problem(503, OUTAGE.say(locale)), {"Retry-After": "2"}
        case HTTPException():
            problem = _problem(error.code or 500, error.description or "")
            headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        case _:
            raise error
    return Response(json.encode(problem), problem.status, headers, content_type=MEDIA_TYPE)


def install(app: Flask) -> None:
    for kind in (InputError, Refused, Denied, Unavailable, HTTPException):
        app.register_error_handler(kind, _answer)
