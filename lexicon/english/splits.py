"""Cuts a word into a base and an affix, or into the two words of a compound."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lexicon.english import tables
from lexicon.english.evidence import described, mentioned, pointed
from lexicon.english.forms import lemmas
from lexicon.english.headwords import filed, lower_case, parts_of_speech, zipf
from lexicon.english.sounds import recorded, said_apart
from lexicon.english.wordnet import senses
from validator.languages.english.endings import stems

# Grades of a split: below DOUBTFUL it is a coincidence of spelling.
COINCIDENCE, DOUBTFUL, LIKELY, DESCRIBED, CERTAIN = range(5)
KNOWN_PART = 2.5
# How many described compounds must hold a word on one side before it is trusted there.
HABIT = 2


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


def best_split(word: str) -> Split | None:
    """The best supported way to cut the word; among equals, a suffix, then a prefix, then a compound."""
    found = max(candidates(word), key=lambda split: split.grade, default=None)
    if found is None or found.grade == COINCIDENCE:
        return None
    if found.grade == DOUBTFUL:
        return Split(DOUBTFUL, tuple(part._replace(sure=False) for part in found.parts))
    return found


def candidates(word: str) -> Iterator[Split]:
    yield from _suffixed(word)
    if not _is_name(word):
        yield from _prefixed(word)
        for first, second in _pairs(word):
            yield Split(_compound_grade(word, first, second), (first, second))


def _is_name(word: str) -> bool:
    return word in parts_of_speech() and word not in lower_case()


def _suffixed(word: str) -> Iterator[Split]:
    for at in range(len(word) - 1, 1, -1):
        head, suffix = word[:at], word[at:]
        if suffix not in affixes("suffix"):
            continue
        bases = list(stems(head, suffix))
        if len(head) > 3 and suffix[0] in "aeiou":
            bases += [head + end for end in ("y", "a", "o", "us", "um")]
        for rank, base in enumerate(bases):
            if base != word and len(base) > 2 and base in parts_of_speech():
                free = suffix in affixes("free suffix") and rank < len(stems(head, suffix))
                grade = _affix_grade(word, filed(base), free)
                yield Split(grade, (Part(head, filed(base)), Part(suffix, None)))


def _prefixed(word: str) -> Iterator[Split]:
    for at in range(len(word) - 3, 0, -1):
        prefix, rest = word[:at], word[at:]
        if prefix in affixes("prefix") and (base := _word(rest)):
            grade = _affix_grade(word, base, prefix in affixes("free prefix"))
            yield Split(grade, (_affix(prefix), Part(rest, base)))


def _affix(spelled: str) -> Part:
    """Over and up are half words and half affixes: whether sharing one matters is left to the table."""
    return Part(spelled, spelled if spelled in affixes("particle") else None, sure=False)


def _affix_grade(word: str, base: str, free: bool) -> int:
    if pointed(word, base):
        return CERTAIN
    if mentioned(word, base) and _is_name(word) <= (len(base) > 3):
        return DESCRIBED
    if _is_name(word) or base not in lower_case() or zipf(base) < min(KNOWN_PART, zipf(word) - 1):
        return COINCIDENCE
    if free:
        return LIKELY if len(base) > 3 or word in parts_of_speech() or word not in recorded() else DOUBTFUL
    if len(base) > 4 and zipf(base) > zipf(word):
        return LIKELY if word not in parts_of_speech() and word not in recorded() else DOUBTFUL
    return COINCIDENCE


def _word(spelled: str) -> str | None:
    """The headword of a stretch of letters, if it is a word that people know."""
    if zipf(spelled) < KNOWN_PART and spelled not in lower_case():
        return None
    if spelled in tables.words("fragments"):
        return None
    readings = [lemma for lemma in lemmas(spelled) if lemma in lower_case() and len(lemma) > 1]
    return filed(spelled) if filed(spelled) in readings else next(iter(readings), None)


def _pairs(word: str) -> Iterator[tuple[Part, Part]]:
    for at in range(2, len(word) - 1):
        first, second = word[:at], word[at:]
        if first in affixes("prefix") or any(
            len(part) < 3 and part not in affixes("short") for part in (first, second)
        ):
            continue
        if (one := _word(first)) and (other := _word(second)):
            yield Part(first, one), _affix(second) if second in affixes("particle") else Part(second, other)


def _named(word: str, part: Part) -> bool:
    return any(mentioned(word, lemma) for lemma in lemmas(part.spelled))


@cache
def habits() -> tuple[frozenset[str], frozenset[str]]:
    """The words that often start compounds, and those that often end them."""
    firsts: Counter[str] = Counter()
    seconds: Counter[str] = Counter()
    for word in lower_case():
        for first, second in _pairs(word):
            if second.spelled in affixes("suffix") and second.spelled not in described(word):
                continue
            named = _named(word, first) + _named(word, second)
            if named + bool(said_apart(word, first.spelled, second.spelled)) >= 2:
                firsts[first.spelled] += 1
                seconds[second.spelled] += 1
    starting, ending = (
        frozenset(w for w, count in side.items() if count >= HABIT) for side in (firsts, seconds)
    )
    return starting, ending


def _compound_grade(word: str, first: Part, second: Part) -> int:
    if second.spelled in affixes("suffix"):
        is_kind_of = second.spelled in described(word) and second.spelled in affixes("also words")
        return CERTAIN if is_kind_of else COINCIDENCE
    starting, ending = habits()
    apart = said_apart(word, first.spelled, second.spelled)
    named = [_named(word, first), _named(word, second)]
    usual = [first.spelled in starting, second.spelled in ending]
    solid = [len(part.spelled) > 3 and zipf(part.spelled) >= 3 for part in (first, second)]
    if (
        all(named)
        or f"{first.spelled} {second.spelled}" in senses()
        or f"{first.spelled}-{second.spelled}" in senses()
    ):
        return DESCRIBED
    plausible = all(map(any, zip(named, usual, solid, strict=True)))
    if any(named) and (plausible or apart):
        return DESCRIBED if apart or all(map(any, zip(named, usual, strict=True))) else LIKELY
    if not plausible:
        return DOUBTFUL if apart and any(usual) and word in lower_case() else COINCIDENCE
    if apart is False:
        return DOUBTFUL if all(usual) and word in lower_case() else COINCIDENCE
    return LIKELY if apart or all(usual) or (all(solid) and any(usual)) else DOUBTFUL


@cache
def listed_splits() -> dict[str, Split]:
    """The cuts that `splits.txt` and `families.txt` lay down."""
    found = {}
    for entry in tables.words("splits"):
        pieces = entry.split("-")
        spelled = [piece.rstrip("?") for piece in pieces]
        parts = (_listed_part(spelled, at, not piece.endswith("?")) for at, piece in enumerate(pieces))
        found["".join(spelled)] = Split(CERTAIN, tuple(parts))
    return found


def _listed_part(spelled: list[str], at: int, sure: bool) -> Part:
    piece, following = spelled[at], spelled[at + 1 : at + 2]
    if (at > 0 and piece in affixes("suffix")) or (following and piece in affixes("prefix")):
        return _affix(piece)
    if piece in affixes("particle"):
        return _affix(piece)
    spellings = stems(piece, following[0]) if following and following[0] in affixes("suffix") else ()
    bases = (word for word in (*spellings, piece) if word in parts_of_speech() or lemmas(word))
    base = next(bases, None)
    if base is None or piece in tables.words("fragments"):
        return Part(piece, None)
    return Part(piece, filed(base) if base in parts_of_speech() else lemmas(base)[0], sure)
