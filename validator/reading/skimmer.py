"""Reads the words of long lists at a bounded cost."""

from clue_rules.words import Word
from validator.languages.registry import Language

LOOK_UPS = 1000


class Skimmer:
    """Finds the headwords of `LOOK_UPS` words, and takes the rest as they are spelled.

    In a longer list the everyday headwords, which are nearly all of a real one, cost nothing.
    """

    def __init__(self, language: Language, count: int) -> None:
        self._language = language
        self._thrifty = count > LOOK_UPS
        self._left = LOOK_UPS

    def spend(self, look_ups: int = 1) -> bool:
        """Whether there is still time for so much work."""
        self._left -= look_ups
        return self._left >= 0

    def word(self, typed: str) -> Word:
        word = self._language.spelled(typed)
        if self._left <= 0 or (self._thrifty and word.key == typed and self._language.is_everyday(word)):
            return word
        self._left -= 1
        return self._language.skimmed(typed)
