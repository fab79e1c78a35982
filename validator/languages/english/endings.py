"""Regular English inflection, and the spelling changes that an ending brings."""

import re
from collections.abc import Callable

VOWELS = "aeiouy"
# A final consonant that would have been doubled, had the word not lost an e: hop-ing is from hope.
SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]*|s?qu)[aeiouy][^aeiouwxy]")
CLOSED_SYLLABLE = re.compile(r".*(?:[^aeiou]|qu)[aeiouy][^aeiouwxy]")
TAKES_ES = ("s", "x", "z", "ch", "sh", "o")
# Each ending, with the parts of speech that take it.
INFLECTIONS = (("s", "nv"), ("es", "nv"), ("ed", "v"), ("ing", "v"), ("er", "a"), ("est", "a"), ("men", "n"))


def stems(head: str, ending: str) -> tuple[str, ...]:
    """The words that could be spelled `head` before this ending, likeliest first."""
    if len(head) < 2:
        return ()
    if head[-1] == "i":
        if ending[0] == "i":
            return (head,)
        return (head[:-1] + "y", head + "e", head, head[:-1] + "ey")
    if ending[0] not in VOWELS:
        return (head,)
    if head[-1] == head[-2] and head[-1] not in VOWELS:
        return (head, head[:-1], head + "e") if head[-1] in "flsz" else (head[:-1], head, head + "e")
    if head.endswith("ick"):
        return (head, head[:-1])
    if head[-1] == "e" and ending[0] == "e":
        return (head + "e",)
    if SHORT_SYLLABLE.fullmatch(head):
        return (head + "e",)
    if CLOSED_SYLLABLE.fullmatch(head) or head[-1] in "cu":
        return (head + "e", head)
    return (head, head + "e")


def uninflected(text: str, parts_of_speech: Callable[[str], str]) -> list[str]:
    """The headwords of which the text is a regular form."""
    found = []
    for ending, takers in INFLECTIONS:
        if text.endswith(ending):
            for base in _bases(text.removesuffix(ending), ending):
                if any(pos in takers for pos in parts_of_speech(base)):
                    found.append(base)
                    break
    return list(dict.fromkeys(found))


def _bases(head: str, ending: str) -> tuple[str, ...]:
    if len(head) < 2:
        return ()
    if ending == "s":
        return () if head.endswith("s") else (head,)
    if ending == "es":
        return (head[:-1] + "y", head) if head.endswith("i") else (head,) if head.endswith(TAKES_ES) else ()
    if ending == "men":
        return (head + "man",)
    return stems(head, ending)
