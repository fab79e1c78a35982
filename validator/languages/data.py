"""Where the compiled lexicons live, and how they are opened."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import marisa_trie

DATA = Path(__file__).parent.parent / "data"


class WordMap:
    """A memory-mapped map from a word to a short text, as `lexicon.output.write_table` writes it."""

    def __init__(self, path: Path) -> None:
        self._trie = marisa_trie.BytesTrie()
        self._trie.mmap(str(path))

    def get(self, key: str) -> str | None:
        found: list[bytes] | None = self._trie.get(key)
        return found[0].decode() if found else None

    def __contains__(self, key: str) -> bool:
        return key in self._trie

    def among(self, keys: Iterable[str]) -> Iterator[str]:
        return filter(self._trie.__contains__, keys)

    def starting_with(self, prefix: str) -> list[tuple[str, str]]:
        return [(key, value.decode()) for key, value in self._trie.items(prefix)]

    def has_prefix(self, prefix: str) -> bool:
        return next(self._trie.iterkeys(prefix), None) is not None
