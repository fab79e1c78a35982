"""Reads requests and writes replies."""

import re
from functools import lru_cache
from typing import Any, TypeVar
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response, request
from werkzeug.datastructures import Headers, LanguageAccept
from werkzeug.http import parse_accept_header

from clue_api.failures import Denied
from clue_rules.text import Locale, Text, locale_of
from validator import limits
from validator.errors import InputError
from validator.reading.files import NotText, decode
from validator.reading.models import convert, explain

Model = TypeVar("Model")
STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')
TOO_DEEP = re.compile(rb"(?:[\[{][^\[\]{}]*+){%d}" % (limits.NESTING + 1))
# No model is that deep, so such a body is refused anyway; the scan only finds the clearer reason.
SCANNED_BYTES = 65536
NOT_JSON = Text("Тело запроса — не JSON: {why}.", "The body is not JSON: {why}.")
NESTED = Text("JSON вложен глубже предела: {most}.", "The JSON is nested deeper than the limit of {most}.")
TOO_LARGE = Text("Тело запроса больше предела: {most} байт.", "The body is over the limit of {most} bytes.")


def body_bytes(most: int = limits.BODY_BYTES) -> bytes:
    environ = request.environ
    declared = environ.get("CONTENT_LENGTH", "")
    if declared.isdecimal():
        data = environ["wsgi.input"].read(int(declared)) if int(declared) <= most else None
    else:
        data = request.stream.read(most + 1)
    if data is None or len(data) > most:
        raise Denied(413, TOO_LARGE.format(most=most))
    return bytes(data)


def parse(data: bytes | msgspec.Raw, model: type[Model]) -> Model:
    """JSON checked against a model. It may be saved with a mark, as UTF-16 or as Windows-1251."""
    try:
        return _decode(data, model)
    except (msgspec.DecodeError, UnicodeError):
        try:
            return _decode(decode(bytes(data), limits.BATCH_BYTES).encode(), model)
        except (msgspec.DecodeError, NotText) as error:
            raise Denied(400, NOT_JSON.format(why=str(error).removesuffix("."))) from None


def _decode(data: bytes | msgspec.Raw, model: type[Model]) -> Model:
    try:
        try:
            return msgspec.json.decode(data, type=model)
        except msgspec.ValidationError as error:
            if not TOO_DEEP.search(STRING.sub(b"", memoryview(data)[:SCANNED_BYTES])):
                # A wrong type can be met before a syntax error is, and the syntax error comes first.
                msgspec.json.decode(data, type=msgspec.Raw)
                raise explain(error, model) from None
    except RecursionError:
        pass
    raise InputError("", NESTED.format(most=limits.NESTING))


def body(model: type[Model]) -> Model:
    return parse(body_bytes(), model)


def query(model: type[Model]) -> Model:
    return convert(request.args.to_dict(), model, from_text=True)


class _Ready(Response):
    """A reply whose headers need none of werkzeug's mending."""

    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        return self.headers


def reply(content: Any, status: int = 200) -> Response:
    encoded = msgspec.json.encode(content)
    # Passed straight through, the body goes out in one piece.
    return _Ready(encoded, status, content_type="application/json", direct_passthrough=True)


def bearer() -> str | None:
    scheme, _, token = str(request.environ.get("HTTP_AUTHORIZATION", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def asked_locale() -> Locale | None:
    header = request.environ.get("HTTP_ACCEPT_LANGUAGE")
    return _best_locale(header[:200]) if header else None


@lru_cache(64)
def _best_locale(header: str) -> Locale | None:
    for tag, quality in parse_accept_header(header, LanguageAccept):
        language = re.split("[-_]", tag.lower())[0]
        if quality and language in ("ru", "en"):
            return locale_of(language)
    return None
