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
        found = [(entry, slip) for slip in self._slips(key) if (entry := self._table.get(slip))]
        if not found:
            return None
        entry, slip = max(found)
        return entry[3:] or slip

    def _slips(self, key: str) -> Iterator[str]:
        for at in range(len(key) + 1):
            head, tail = key[:at], key[at:]
            if not self._table.has_prefix(head):
                return
            yield head + tail[1:]
            yield head + tail[1:2] + tail[:1] + tail[2:]
            for letter in self._alphabet:
                yield head + letter + tail
                yield head + letter + tail[1:]
