"""The one error that bad input raises."""

import difflib
from collections.abc import Iterable

from clue_rules.text import Text

LONGEST_QUOTE = 60


class InputError(ValueError):
    """Input that cannot be judged. `field` names the part at fault, as in `board[3]`."""

    def __init__(self, field: str, text: Text) -> None:
        super().__init__(field, text)
        self.field = field
        self.text = text

    def __str__(self) -> str:
        return f"{self.field}: {self.text.en}" if self.field else self.text.en

    def inside(self, parent: str) -> "InputError":
        return InputError(".".join(filter(None, (parent, self.field))), self.text)


def quote(value: object) -> str:
    """A user's value, short and on one line, fit for a message."""
    text = "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(value)[:LONGEST_QUOTE])
    return f"«{text}…»" if len(str(value)) > LONGEST_QUOTE else f"«{text}»"


def unknown_name(field: str, kind: Text, name: str, known: Iterable[str]) -> InputError:
    """An error that offers the nearest valid name."""
    names = list(known)
    nearest = difflib.get_close_matches(name[:LONGEST_QUOTE].lower(), names, 1, 0)
    text = Text("{kind} {name}.", "{kind} {name}.")
    if nearest:
        text = Text("{kind} {name}. Может быть, {nearest}?", "{kind} {name}. Did you mean {nearest}?")
    return InputError(field, text.format(kind=kind, name=quote(name), nearest=quote("".join(nearest))))
