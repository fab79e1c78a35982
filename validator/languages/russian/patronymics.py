"""Finds the first name that a patronymic is made from."""

import re
from collections.abc import Iterator

PATRONYMIC = re.compile(r"(.{2,}?)([ое]вич|[ое]вна|ич|ична|инична)")
IRREGULAR = {"павл": "павел", "льв": "лев", "яковл": "яков", "михайл": "михаил"}


def fathers(word: str) -> Iterator[tuple[str, str]]:
    """Each name that the word could be from, with the suffix."""
    if found := PATRONYMIC.fullmatch(word):
        stem, suffix = found.groups()
        if stem in IRREGULAR:
            yield IRREGULAR[stem], suffix
        if stem.endswith("ь") and suffix.startswith("е"):
            yield f"{stem[:-1]}ий", suffix
        for ending in ("й", "", "ь", "а", "я"):
            yield stem + ending, suffix
