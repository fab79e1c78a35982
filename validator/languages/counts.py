"""How a clue's number is said, in digits or in a language's words."""

import re
from collections.abc import Mapping

from clue_rules.board import Number
from validator.typography import plain

Count = tuple[Number, str | None]  # the number, or else the fraction as typed
DECIMAL = re.compile(r"(\d+)(?:[.,]0+|([.,/⁄]\d+))?")


class Counts:
    def __init__(self, table: Mapping[str, str]) -> None:
        """Takes the `counts` section of a language's `symbols.toml`; an empty one leaves only digits."""

        def phrases(key: str) -> list[str]:
            return [phrase.strip() for phrase in table.get(key, "").split(",") if phrase.strip()]

        def numbered(key: str, first: int) -> dict[str, int]:
            listed = enumerate(table.get(key, "").split(), first)
            return {word: n for n, words in listed for word in words.split("/")}

        def any_of(key: str, *more: str) -> str:
            return "|".join(map(re.escape, sorted([*phrases(key), *more], key=len, reverse=True))) or "(?!)"

        units = numbered("units", 0)
        self._inflected = numbered("inflected", 1)
        self._nouns = numbered("nouns", 1)
        self._wrapped = re.compile(
            rf"(?:(?:(?P<before>{any_of('before', 'x')})|(?P<label>{any_of('number_labels')}))"
            rf"(?P<gap>[ :=#'\"]+|(?=\d)))?(?P<number>.+?)(?:(?: |(?<=\d))(?:{any_of('after', 'x')}))?"
        )
        self.label = re.compile(
            rf"\W*(?:(?:{any_of('clue_labels')})['\"»”]?(?: ?[:=]| [-—])"
            rf"|(?:{any_of('clue_openings')})\b)\W*?(?=[-']?\w)"
        )
        tens = {word: 20 + 10 * n for n, word in enumerate(table.get("tens", "").split())}
        self._minus = tuple(f"{word} " for word in phrases("minus"))
        self._values: dict[str, Number] = {
            **units,
            **tens,
            **{f"{ten} {unit}": tens[ten] + n for ten in tens for unit, n in units.items() if 0 < n < 10},
            **dict.fromkeys(("∞", "unlimited", *phrases("unlimited")), "unlimited"),
            **dict.fromkeys(phrases("fractions")),
        }
        unaccented = {plain(phrase, "LATIN"): number for phrase, number in self._values.items()}
        self._values = {phrase: n for phrase, n in unaccented.items() if phrase.isascii()} | self._values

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

    def said(self, phrase: str, set_off: bool) -> Count | None:
        """The same, with the words that people put round a number: «на троих», "3 words", "x2".

        "Number 7" may end a phrase, so such a label counts only if it is `set_off` or has a colon.
        """
        if count := self.read(phrase):
            return count
        if set_off and phrase in self._nouns:
            return self._nouns[phrase], None
        found = self._wrapped.fullmatch(phrase)
        if not found or found["number"] == phrase or (found["label"] and not set_off and found["gap"] == " "):
            return None
        number = self._inflected.get(found["number"])
        return (number, None) if number else self.read(found["number"])


def negative(count: Count) -> Count:
    number, fraction = count
    return (-number, None) if isinstance(number, int) else (number, fraction and f"-{fraction}")
