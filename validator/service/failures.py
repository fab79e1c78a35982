"""What the service raises besides `InputError` and `Refused`."""

from clue_rules.text import Text


class NotFound(Exception):
    """There is no such game or preset."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


class NoAccess(Exception):
    """No token came with the request, or it is not a valid one."""
