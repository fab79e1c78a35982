"""Chooses how a word is cut: as `splits.txt` says, or else as the evidence does."""

from collections.abc import Iterator
from functools import cache

from lexicon.english import tables
from lexicon.english.compounds import compounded, half_known, seeming
from lexicon.english.derivatives import prefixed, suffixed
from lexicon.english.forms import lemmas
from lexicon.english.headwords import filed, parts_of_speech, zipf
from lexicon.english.parts import CERTAIN, COINCIDENCE, DOUBTFUL, Part, Split, affix, affixes, is_name
from lexicon.english.sounds import recorded
from validator.languages.english.endings import stems

EVERYDAY = 4.3  # Zipf frequency
NAME_ENDINGS = ("bridge", "brook", "burn", "bury", "dale", "field", "gate", "stone", "well", "wood", "worth")


def best_split(word: str) -> Split | None:
    """The best supported way to cut the word; among equals, one that changes no spelling."""
    found = max(candidates(word), key=lambda split: (split.grade, _is_literal(split)), default=None)
    # CMUdict's other words are mostly surnames.
    is_surname = word in recorded() and word not in parts_of_speech()
    if found and found.grade > DOUBTFUL and not (is_surname and found.parts[-1].spelled in NAME_ENDINGS):
        return found
    if found is None or found.grade == COINCIDENCE or (is_surname and not _is_plain(found)):
        found = next(seeming(word), None)
    return Split(DOUBTFUL, tuple(part._replace(sure=False) for part in found.parts)) if found else None


def candidates(word: str) -> Iterator[Split]:
    yield from suffixed(word)
    if not is_name(word):
        yield from prefixed(word)
        yield from compounded(word)
        yield from half_known(word)


def _is_plain(split: Split) -> bool:
    """Whether anyone would see everyday words in it, as in Shipman."""
    bases = [part.base for part in split.parts if part.base]
    return all(len(base) > 3 and zipf(base) >= EVERYDAY for base in bases) and bool(split.parts[0].base)


def _is_literal(split: Split) -> bool:
    return all(part.base in (None, part.spelled) for part in split.parts)


@cache
def listed_splits() -> dict[str, Split]:
    """The cuts that `splits.txt` lays down."""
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
        return affix(piece)
    if piece in affixes("particle"):
        return affix(piece)
    spellings = stems(piece, following[0]) if following and following[0] in affixes("suffix") else ()
    bases = (word for word in (*spellings, piece) if word in parts_of_speech() or lemmas(word))
    base = next(bases, None)
    if base is None or piece in tables.words("fragments"):
        return Part(piece, None)
    return Part(piece, filed(base) if base in parts_of_speech() else lemmas(base)[0], sure)
