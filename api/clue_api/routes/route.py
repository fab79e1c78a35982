"""Declares a route together with the models that the OpenAPI document is made from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from clue_api.routes.call import Reply
from validator import limits

Handler = Callable[..., Reply]  # takes the `Call`, and the path's parameters by name


@dataclass(frozen=True)
class Route:
    """Used as a decorator. The handler's docstring is the route's description."""

    method: str
    path: str
    returns: Any  # a model, a media type, or None for no content
    body: Any = None
    query: Any = None
    status: int = 200
    errors: tuple[int, ...] = ()
    most_bytes: int = limits.BODY_BYTES
    token: bool = False
    takes_toml: bool = False
    any_origin: bool = False
    headers: Mapping[str, str] = field(default_factory=dict)
    example: Mapping[str, Any] | None = None

    @property
    def stores(self) -> bool:
        """Whether it makes, or needs the token of, something that is stored."""
        return self.token or self.status == 201

    def __call__(self, handler: Handler) -> Handler:
        ROUTES.append((self, handler))
        return handler


ROUTES: list[tuple[Route, Handler]] = []
