"""Failures that are not bad input."""

from clue_rules.text import Text


class CannotStart(Exception):
    """A command cannot run. The message is the one line to print."""


class Unavailable(Exception):
    """The database is full, locked or out of reach."""


class Denied(Exception):
    """A request that is answered with this HTTP status."""

    def __init__(self, status: int, text: Text, headers: dict[str, str] | None = None) -> None:
        super().__init__(text.en)
        self.status = status
        self.text = text
        self.headers = headers or {}
