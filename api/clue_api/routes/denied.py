"""A refusal that only the protocol knows of."""

from clue_rules.text import Text


class Denied(Exception):
    """A request that is answered with this HTTP status."""

    def __init__(self, status: int, text: Text, headers: dict[str, str] | None = None) -> None:
        super().__init__(text.en)
        self.status = status
        self.text = text
        self.headers = headers or {}
