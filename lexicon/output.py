"""Writes the compiled files that `validator.languages` reads."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import marisa_trie


def write_table(path: Path, entries: Mapping[str, str]) -> None:
    """Writes a file for `validator.languages.data.WordMap`."""
    trie = marisa_trie.BytesTrie((key, entries[key].encode()) for key in sorted(entries))
    # A running server has the old file mapped: replace it, never write into it.
    partial = path.with_suffix(".part")
    trie.save(str(partial))
    partial.replace(path)


def write_vocabulary(
    folder: Path, words: Iterable[tuple[str, float, bool]], spelling: Callable[[str], str] = str
) -> None:
    """Writes headwords, each with its Zipf frequency and whether it is a common noun.

    An entry is two digits of frequency, `n` or `-`, and the word itself where its key differs.
    `backwards.marisa` holds the keys reversed, to narrow the search for a typo from the other end.
    """
    entries: dict[str, str] = {}
    for word, zipf, noun in words:
        key = spelling(word)
        entry = f"{max(1, round(zipf * 10)):02}{'n' if noun else '-'}{'' if word == key else word}"
        entries[key] = max(entry, entries.get(key, ""))
    write_table(folder / "vocabulary.marisa", entries)
    write_table(folder / "backwards.marisa", {key[::-1]: "" for key in entries})
