"""A request and a reply, as a route sees them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from msgspec import json

from clue_api.routes.bodies import parse
from clue_rules.text import Locale
from validator.reading.models import convert
from validator.service import Service

Model = TypeVar("Model")


class Call(ABC):
    """The body has arrived whole before a route runs, so a token is tested when the request takes effect."""

    def __init__(self, service: Service, data: bytes, locale: Locale | None) -> None:
        self.service = service
        self.data = data
        self.locale = locale

    @property
    @abstractmethod
    def token(self) -> str | None: ...

    @abstractmethod
    def header(self, name: str) -> str | None: ...

    @abstractmethod
    def arguments(self) -> Mapping[str, str]:
        """The fields of the query."""

    @abstractmethod
    def already_has(self, stamp: str) -> bool:
        """Whether the caller holds the reply whose entity tag has this value."""

    @abstractmethod
    def count_creation(self) -> None:
        """Refuses a caller who creates too much."""

    def body(self, model: type[Model]) -> Model:
        return parse(self.data, model)

    def query(self, model: type[Model]) -> Model:
        return convert(self.arguments(), model, from_text=True)


class Reply(NamedTuple):
    body: bytes | Iterable[bytes]
    status: int = 200
    headers: Mapping[str, str] | None = None
    media_type: str = "application/json"


def reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Reply:
    return Reply(json.encode(content), status, headers)
