"""Every failure as an RFC 9457 problem document."""

from collections.abc import Mapping
from http import HTTPStatus

from msgspec import Struct, json

from clue_api.routes.call import Reply
from clue_api.routes.denied import Denied
from clue_rules.text import Locale, Text
from validator.errors import InputError
from validator.game.permissions import Refused
from validator.service.failures import NoAccess, NotFound
from validator.service.store import Unavailable

MEDIA_TYPE = "application/problem+json"
FAILURES = (InputError, Refused, NotFound, NoAccess, Denied, Unavailable)
NO_TOKEN = Text(
    "Нужен действующий ключ доступа.", "A valid token is needed, as `Authorization: Bearer TOKEN`."
)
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
    return _problem(422, error.text.say(locale or "en"), error.field)


def answer(error: Exception, asked: Locale | None) -> Reply:
    """The reply to one of the `FAILURES`."""
    locale = asked or "en"
    match error:
        case InputError():
            return _reply(bad_input(error, locale))
        case Refused():
            return _reply(_problem(403 if error.reason == "role" else 409, error.text.say(locale)))
        case NotFound():
            return _reply(_problem(404, error.text.say(locale)))
        case NoAccess():
            return _reply(_problem(401, NO_TOKEN.say(locale)), {"WWW-Authenticate": "Bearer"})
        case Denied():
            return _reply(_problem(error.status, error.text.say(locale)), error.headers)
        case Unavailable():
            return _reply(_problem(503, OUTAGE.say(locale)), {"Retry-After": "2"})
    raise error


def _reply(problem: Problem, headers: Mapping[str, str] | None = None) -> Reply:
    return Reply(json.encode(problem), problem.status, headers, MEDIA_TYPE)
