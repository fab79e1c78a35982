"""How a clue's number is said, in digits or in a language's words."""

import re
from collections.abc import Mapping

from clue_rules.board import Number

Count = tuple[Number, str | None]  # the number, or else the fraction as typed
DECIMAL = re.compile(r"(\d+)(?:[.,]0+|([.,/⁄]\d+))?")


class Counts:
    def __init__(self, table: Mapping[str, str]) -> None:
        """Takes the `counts` section of a language's `symbols.toml`; an empty one leaves only digits."""

        def phrases(key: str) -> list[str]:
            return [phrase.strip() for phrase in table.get(key, "").split(",") if phrase.strip()]

        units = {
            word: n for n, words in enumerate(table.get("units", "").split()) for word in words.split("/")
        }
        tens = {word: 20 + 10 * n for n, word in enumerate(table.get("tens", "").split())}
        self._minus = tuple(f"{word} " for word in phrases("minus"))
        self._values: dict[str, Number] = {
            **units,
            **tens,
            **{f"{ten} {unit}": tens[ten] + n for ten in tens for unit, n in units.items() if 0 < n < 10},
            **dict.fromkeys(("∞", "unlimited", *phrases("unlimited")), "unlimited"),
            **dict.fromkeys(phrases("fractions")),
        }

    def read(self, phrase: str) -> Count | None:
        """The number that a phrase says, if it says one."""
        if phrase in self._values:
            number = self._values[phrase]
            return number, phrase if number is None else None
        if found := DECIMAL.fullmatch(phrase):
            return (None, phrase) if found[2] else (int(found[1]), None)
        if phrase.startswith(self._minus) and (count := self.read(phrase.partition(" ")[2])):
            return negative(count)
        return None


def negative(count: Count) -> Count:
    number, fraction = count
    return (-number, None) if isinstance(number, int) else (number, fraction and f"-{fraction}")
