"""The everyday words of a language, for completion and for mending typos."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from validator.languages.data import WordMap

SHORTEST_TYPO = 4
LONGEST_TYPO = 24
NOUN_BONUS = 15


class NoWords:
    """Stands in for the table of a language that has none."""

    def get(self, key: str) -> None:
        return None

    def __contains__(self, key: str) -> bool:
        return False

    def among(self, keys: Iterable[str]) -> list[str]:
        return []

    def starting_with(self, prefix: str) -> list[tuple[str, str]]:
        return []

    def has_prefix(self, prefix: str) -> bool:
        return False


class EverydayWords:
    """Reads what `lexicon.output.write_vocabulary` writes."""

    def __init__(self, folder: Path | None, alphabet: str) -> None:
        self._table, self._backwards = (
            WordMap(folder / f"{name}.marisa") if folder else NoWords()
            for name in ("vocabulary", "backwards")
        )
        self._alphabet = alphabet
        self.among = self._table.among
        self.has_prefix = self._table.has_prefix
        self.completions = lru_cache(256)(self._completions)
        self.correction = lru_cache(256)(self._correction)

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def frequency(self, key: str) -> int:
        """In tenths of a Zipf unit; 0 for a word that is not listed."""
        return int((self._table.get(key) or "0")[:2])

    def is_noun(self, key: str) -> bool:
        return (self._table.get(key) or "")[2:3] == "n"

    def spelling(self, key: str) -> str | None:
        """The usual spelling of a key, if that is not the key itself."""
        return (self._table.get(key) or "")[3:] or None

    def _completions(self, prefix: str, limit: int) -> tuple[str, ...]:
        """The likeliest cards that start so: nouns come before other words of like frequency."""
        ranked = sorted(
            (-int(entry[:2]) - NOUN_BONUS * (entry[2] == "n"), entry[3:] or key)
            for key, entry in self._table.starting_with(prefix)
        )
        return tuple(word for _, word in ranked[:limit])

    def _correction(self, key: str) -> str | None:
        """The most frequent word that is one slip of the finger away."""
        if not SHORTEST_TYPO <= len(key) <= LONGEST_TYPO:
            return None
        # What stands before a slip starts some word, and what stands after it ends one.
        back = key[::-1]
        places = range(max(0, len(key) - _reach(self._table, key) - 2), _reach(self._backwards, back) + 1)
        words = [slip[::-1] for slip in self._backwards.among(slips(back, self._alphabet, places))]
        found = [(self._table.get(word) or "", word) for word in words]
        if not found:
            return None
        entry, slip = max(found)
        return entry[3:] or slip


def _reach(table: WordMap | NoWords, key: str) -> int:
    """The length of the key's longest beginning that some entry starts with."""
    return bisect_left(range(len(key)), True, key=lambda at: not table.has_prefix(key[: at + 1]))


def slips(key: str, alphabet: str, places: Iterable[int]) -> list[str]:
    """The key with one letter dropped, swapped, added or changed at one of the places."""
    found = []
    for at in places:
        head, tail, rest = key[:at], key[at:], key[at + 1 :]
        found += [head + rest, head + rest[:1] + tail[:1] + rest[1:]]
        found += [f"{head}{letter}{end}" for end in (tail, rest) for letter in alphabet]
    return found
