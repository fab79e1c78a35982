"""Homophone keys and rhymes, from the pronunciations in `sounds.marisa`.

A pronunciation has one character for each phoneme, and a mark before each stressed vowel.
"""

import re

PRIMARY = "'"
SECONDARY = ","
VOWEL = re.compile(r"['\,]?[aAeEiIoOuU@3YWQ]")
SPELLED_VOWELS = re.compile(r"[aeiouy]+")
SPELLED_RIME = re.compile(r"[aeiouy]+[^aeiouy]+(?:[ey]s?)?$")


def stressed_at(pronunciations: list[str], text: str, stress: int) -> list[str]:
    """The pronunciations that stress the syllable of that letter, or all of them if none does."""
    syllable = len(SPELLED_VOWELS.findall(text[: stress + 1])) - 1
    fitting = [
        spoken
        for spoken in pronunciations
        if any(at == syllable and vowel[0] == PRIMARY for at, vowel in enumerate(VOWEL.findall(spoken)))
    ]
    return fitting or pronunciations


def key(spoken: str) -> str:
    return spoken.replace(SECONDARY, "")


def rimes(spoken: str) -> set[str]:
    """The sounds from the main stress on, and from the last stress on: dynamite rhymes with night."""
    main = max(spoken.rfind(PRIMARY), 0)
    starts = (main, max(main, spoken.rfind(SECONDARY)))
    return {key(spoken[start:]).replace(PRIMARY, "") for start in starts}


def look_rhymed(first: str, second: str) -> bool:
    """Whether two spellings end alike from their last sounded vowel on."""
    one, other = SPELLED_RIME.search(first), SPELLED_RIME.search(second)
    return one is not None and other is not None and one[0] == other[0]
