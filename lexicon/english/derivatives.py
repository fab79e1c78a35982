"""Finds and grades the cuts of a word into a base and an affix."""

from collections.abc import Iterator

from lexicon.english.evidence import mentioned, pointed
from lexicon.english.headwords import filed, has_plural, lower_case, parts_of_speech, zipf
from lexicon.english.parts import (
    CERTAIN,
    COINCIDENCE,
    DESCRIBED,
    DOUBTFUL,
    KNOWN_PART,
    LIKELY,
    Part,
    Split,
    affix,
    affixes,
    headword,
    is_name,
)
from lexicon.english.sounds import recorded
from lexicon.english.wordnet import senses
from validator.languages.english.endings import stems

# Suffixes that are built on another: capability is from capable, whatever that is from.
STACKED = {"ability": "able", "ably": "able", "ification": "ify", "ization": "ize"}
# Commoner words in -er and -y are mostly old ones that only look derived: corner, penny.
RARE = 2.5
CHANCE_ENDINGS = ("ism", "ist", "teen", "dom", "ish", "ment", "ward")


def suffixed(word: str) -> Iterator[Split]:
    for at in range(len(word) - 1, 1, -1):
        head, suffix = word[:at], word[at:]
        if suffix not in affixes("suffix"):
            continue
        if suffix in STACKED and (inner := filed(head + STACKED[suffix])) in parts_of_speech():
            shared = len(STACKED[suffix]) - 1
            yield Split(CERTAIN, (Part(word[: at + shared], inner), Part(word[at + shared :], None)))
            return
        bases = list(stems(head, suffix))
        if len(head) > 3 and suffix[0] in "aeiou":
            bases += [head + end for end in ("y", "a", "o", "us", "um")]
        for rank, base in enumerate(bases):
            if base != word and len(base) > 2 and base in parts_of_speech():
                free = rank < len(stems(head, suffix)) and _is_regular(word, base, suffix)
                grade = _affix_grade(word, filed(base), free)
                yield Split(grade, (Part(head, filed(base)), Part(suffix, None)))


def prefixed(word: str) -> Iterator[Split]:
    for at in range(len(word) - 3, 0, -1):
        prefix, rest = word[:at], word[at:]
        if prefix in affixes("prefix") and (base := headword(rest)):
            free = prefix in affixes("free prefix")
            grade = _affix_grade(word, base, free)
            # A rare base is no coincidence if it is plainly derived itself: un-beat-able.
            if free and grade < LIKELY and any(split.grade >= LIKELY for split in suffixed(base)):
                grade = LIKELY
            yield Split(grade, (affix(prefix), Part(rest, base)))


def _is_regular(word: str, base: str, suffix: str) -> bool:
    """Whether the suffix does its everyday work here, as in a doer made from a verb."""
    categories = {synset.category for synset in senses().get(word, ())}
    if suffix == "er" and len(base) > 3 and "v" in parts_of_speech()[base]:
        if not categories:
            return has_plural(word) or word not in recorded()
        return zipf(word) < RARE and bool(categories & {"noun.person", "noun.artifact"})
    if suffix == "y" and len(base) > 3 and zipf(word) < RARE:
        return categories == {"adj.all"}
    return suffix in affixes("free suffix")


def _affix_grade(word: str, base: str, free: bool) -> int:
    if pointed(word, base):
        return CERTAIN
    if mentioned(word, base) and (len(base) > 3 or not is_name(word)):
        return DESCRIBED
    if is_name(word) or base not in lower_case() or zipf(base) < min(KNOWN_PART, zipf(word) - 1):
        return COINCIDENCE
    if free:
        may_be_surname = (
            len(word) < 7 and len(base) < 4 and word in recorded() and word not in parts_of_speech()
        )
        # A short base turns up by chance: pr-ism, can-teen.
        is_unexplained = len(base) < 4 and word in senses() and word.endswith(CHANCE_ENDINGS)
        return DOUBTFUL if may_be_surname or is_unexplained else LIKELY
    if len(base) > 4 and zipf(base) > zipf(word):
        return LIKELY if word not in parts_of_speech() and word not in recorded() else DOUBTFUL
    return COINCIDENCE
