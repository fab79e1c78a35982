"""The everyday words of a language, for completion and for mending typos."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from validator.languages.data import Table

SHORTEST_TYPO = 4
LONGEST_TYPO = 24
NOUN_BONUS = 15


class Vocabulary:
    """Reads `vocabulary.marisa`, which `lexicon.output.write_vocabulary` writes."""

    def __init__(self, path: Path, alphabet: str) -> None:
        self._table = Table(path)
        self._alphabet = alphabet
        self.completions = lru_cache(256)(self._completions)

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def frequency(self, key: str) -> int:
        """Ten times the word's Zipf frequency; 0 for a word that is not listed."""
        entry = self._table.get(key)
        return int(entry[:2]) if entry else 0

    def _completions(self, prefix: str, limit: int) -> tuple[str, ...]:
        """The likeliest cards that start so: nouns come before other words of like frequency."""
        ranked = sorted(
            (-int(entry[:2]) - NOUN_BONUS * (entry[2] == "n"), entry[3:] or key)
            for key, entry in self._table.starting_with(prefix)
        )
        return tuple(word for _, word in ranked[:limit])

    def correction(self, key: str) -> str | None:
        """The most frequent word that is one slip of the finger away."""
        if not SHORTEST_TYPO <= len(key) <= LONGEST_TYPO:
            return None
        # A slip lies within the part of the word that some listed word starts with, or just after it.
        reach = next((at for at in range(len(key)) if not self._table.has_prefix(key[: at + 1])), len(key))
        found = [
            (entry, slip) for slip in slips(key, self._alphabet, reach) if (entry := self._table.get(slip))
        ]
        if not found:
            return None
        entry, slip = max(found)
        return entry[3:] or slip


def slips(key: str, alphabet: str, reach: int = LONGEST_TYPO) -> Iterator[str]:
    """The key with one letter dropped, swapped, added or changed, at an index up to `reach`."""
    for at in range(min(len(key), reach) + 1):
        head, tail = key[:at], key[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in alphabet:
            yield head + letter + tail
            yield head + letter + tail[1:]
