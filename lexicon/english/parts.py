"""The parts that a word can be cut into, and how far a cut is trusted."""

from functools import cache
from typing import NamedTuple

from lexicon.english import tables
from lexicon.english.forms import lemmas
from lexicon.english.headwords import filed, lower_case, parts_of_speech, zipf

# Grades of a split, from a coincidence of spelling to a derivation that WordNet or a table states.
COINCIDENCE, DOUBTFUL, LIKELY, DESCRIBED, CERTAIN = range(5)
KNOWN_PART = 2.5


class Part(NamedTuple):
    spelled: str
    base: str | None  # None for an affix
    sure: bool = True


class Split(NamedTuple):
    grade: int
    parts: tuple[Part, ...]


@cache
def affixes(kind: str) -> frozenset[str]:
    """The affixes of every group in the table whose name holds this."""
    return frozenset().union(*(group for name, group in tables.groups("affixes").items() if kind in name))


def affix(spelled: str) -> Part:
    """Over and up are half words and half affixes: whether sharing one matters is left to the table."""
    return Part(spelled, spelled if spelled in affixes("particle") else None, sure=False)


def headword(spelled: str) -> str | None:
    """The headword of a stretch of letters, if it is a word that people know."""
    if zipf(spelled) < KNOWN_PART and spelled not in lower_case():
        return None
    if spelled in tables.words("fragments"):
        return None
    readings = [lemma for lemma in lemmas(spelled) if lemma in lower_case() and len(lemma) > 1]
    return filed(spelled) if filed(spelled) in readings else next(iter(readings), None)


def is_name(word: str) -> bool:
    return word in parts_of_speech() and word not in lower_case()
