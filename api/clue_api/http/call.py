"""Hands a Flask request to a route, and its reply back."""

import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import cast
from wsgiref.types import WSGIEnvironment

from flask import Request, Response, current_app, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.http import parse_accept_header
from werkzeug.local import LocalProxy

from clue_api.http.traffic import Traffic
from clue_api.routes.call import Call, Reply
from clue_api.routes.denied import Denied
from clue_api.routes.route import Handler, Route
from clue_api.storage.database import Database
from clue_rules.text import Locale, Text, locale_of
from validator.service import Service

MINUTE = 60
CHECKS_ONLY = Text(
    "Этот сервер только проверяет подсказки: партий и своих наборов правил на нём нет.",
    "This server only checks clues: it keeps no games and no presets.",
)
TOO_FAST = Text(
    "С одного адреса можно создать не больше {most} партий и наборов в минуту.",
    "One address may create at most {most} games and presets a minute.",
)


class Context:
    """What one server process shares between its requests."""

    def __init__(
        self, service: Service, database: Database | None, creations_per_minute: int, traffic: Traffic
    ) -> None:
        self.service = service
        self.database = database
        self.traffic = traffic
        self._most = creations_per_minute
        self._created: Counter[str | None] = Counter()
        self._minute_ends = 0.0
        self._counting = threading.Lock()

    def count_creation(self, address: str | None) -> None:
        now = time.monotonic()
        with self._counting:
            if now >= self._minute_ends:
                self._created, self._minute_ends = Counter(), now + MINUTE
            self._created[address] += 1
            if self._created[address] > self._most:
                wait = str(int(self._minute_ends - now) + 1)
                raise Denied(429, TOO_FAST.format(most=self._most), {"Retry-After": wait})


def context() -> Context:
    shared: Context = current_app.extensions["clue-referee"]
    return shared


class FlaskCall(Call):
    def __init__(self, shared: Context, asked: Request, route: Route) -> None:
        super().__init__(
            shared.service, _body(asked, route.most_bytes) if route.body else b"", locale(asked.environ)
        )
        self._shared = shared
        self._request = asked

    @property
    def token(self) -> str | None:
        given = self._request.authorization
        return given.token if given and given.type == "bearer" else None

    def header(self, name: str) -> str | None:
        return self._request.headers.get(name)

    def arguments(self) -> Mapping[str, str]:
        return self._request.args.to_dict()

    def already_has(self, stamp: str) -> bool:
        return self._request.if_none_match.contains_weak(stamp)

    def count_creation(self) -> None:
        self._shared.count_creation(self._request.remote_addr)


def view_of(route: Route, handler: Handler, shared: Context) -> Callable[..., Response]:
    def view(**parameters: str) -> Response:
        asked = cast("LocalProxy[Request]", request)._get_current_object()
        if shared.database is None and route.stores:
            raise Denied(404, CHECKS_ONLY)
        return respond(handler(FlaskCall(shared, asked, route), **parameters))

    return view


def respond(reply: Reply) -> Response:
    # Passed straight through, a body goes out in one piece.
    return Response(
        reply.body, reply.status, reply.headers, content_type=reply.media_type, direct_passthrough=True
    )


def _body(asked: Request, most: int) -> bytes:
    # A body of no declared length is cut off at the limit, so one byte more shows that it is too long.
    asked.max_content_length = most + 1
    with suppress(RequestEntityTooLarge):
        if len(data := asked.get_data(cache=False)) <= most:
            return data
    raise Denied.too_large(most)


def locale(environ: WSGIEnvironment) -> Locale | None:
    header = environ.get("HTTP_ACCEPT_LANGUAGE")
    return _best_locale(header[:200]) if header else None


@lru_cache(64)
def _best_locale(header: str) -> Locale | None:
    # `best_match` would take "en" before a preferred "ru-RU", because it tries whole tags first.
    for tag, quality in parse_accept_header(header, LanguageAccept):
        language = re.split("[-_]", tag.lower())[0]
        if quality and language in ("ru", "en"):
            return locale_of(language)
    return None
