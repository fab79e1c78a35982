"""A refusal that only the protocol knows of."""

from clue_rules.text import Text


class Denied(Exception):
    """A request that is answered with this HTTP status."""

    def __init__(self, status: int, text: Text, headers: dict[str, str] | None = None) -> None:
        super().__init__(text.en)
        self.status = status
        self.text = text
        self.headers = headers or {}

    @classmethod
    def too_large(cls, most: int) -> "Denied":
        text = Text("Прислано больше предела: {most} байт.", "The body is over the limit of {most} bytes.")
        return cls(413, text.format(most=most))
