"""The one error that bad input raises."""

import difflib
from collections.abc import Iterable

from clue_rules.text import Locale, Text

LONGEST_QUOTE = 60
CLOSE = 0.74


class InputError(ValueError):
    """Input that cannot be judged. `field` names the part at fault, as in `board[3]`."""

    def __init__(self, field: str, text: Text) -> None:
        super().__init__(field, text)
        self.field = field
        self.text = text

    def __str__(self) -> str:
        return self.say("en")

    def say(self, locale: Locale) -> str:
        reason = self.text.say(locale)
        return f"{self.field}: {reason}" if self.field else reason

    def inside(self, parent: str) -> "InputError":
        return InputError(".".join(filter(None, (parent, self.field))), self.text)


def quote(value: object) -> str:
    """A user's value, short and on one line, fit for a message."""
    text = "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(value)[:LONGEST_QUOTE])
    return f"«{text}…»" if len(str(value)) > LONGEST_QUOTE else f"«{text}»"


def unknown_name(field: str, kind: Text, name: str, known: Iterable[str], listed: bool = False) -> InputError:
    """An error that offers a valid name if one is close; or else all of them, if they are to be `listed`."""
    names = list(known)
    text, offer = Text("{kind} {name}.", "{kind} {name}."), ""
    if nearest := _nearest(name[:LONGEST_QUOTE].strip().lower(), names):
        text = Text("{kind} {name}. Может быть, {offer}?", "{kind} {name}. Did you mean {offer}?")
        offer = quote(nearest)
    elif listed and names:
        text = Text("{kind} {name}. Есть такие: {offer}.", "{kind} {name}. The choices are {offer}.")
        offer = ", ".join(map(quote, names))
    return InputError(field, text.format(kind=kind, name=quote(name), offer=offer))


def _nearest(name: str, names: list[str]) -> str | None:
    """A name that is a slip or two away. One that only ends the same, as "illegal" does, is another word."""
    for near in difflib.get_close_matches(name, names, 3, CLOSE):
        if not (near.endswith(name) or name.endswith(near)) or abs(len(near) - len(name)) < 2:
            return near
    return None
