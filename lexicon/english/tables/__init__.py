"""Reads the plain-text tables in this folder. A `#` starts a comment."""

from functools import cache
from pathlib import Path

from lexicon.sources import table_lines

FOLDER = Path(__file__).parent


def _lines(name: str) -> list[str]:
    return table_lines(FOLDER / f"{name}.txt")


@cache
def words(name: str) -> frozenset[str]:
    """A table of words set apart by spaces."""
    return frozenset(word for line in _lines(name) for word in line.split())


@cache
def groups(name: str) -> dict[str, list[str]]:
    """A table of `head: word word` lines. A head may take several lines."""
    found: dict[str, list[str]] = {}
    for line in _lines(name):
        head, members = line.split(":")
        found.setdefault(head, []).extend(members.split())
    return found
