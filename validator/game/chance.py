"""The luck of a deal: unpredictable, or fixed by a seed."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """A seed's draws come from SHA-256, as `random` may change its methods between versions of Python.

    Each `purpose` has draws of its own, so a seed gives the same key whether or not it also dealt the cards.
    """

    def __init__(self, seed: int | None, purpose: str) -> None:
        self._source = secrets.token_hex() if seed is None else f"{seed:x}"
        self._purpose = purpose
        self._draws = 0

    def below(self, bound: int) -> int:
        self._draws += 1
        digest = hashlib.sha256(f"{self._source} {self._purpose} {self._draws}".encode()).digest()
        return int.from_bytes(digest, "big") % bound

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]
