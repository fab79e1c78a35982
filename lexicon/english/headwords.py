"""The dictionary: WordNet's single words and our own additions, with their other spellings."""

import re
from functools import cache

from lexicon.english import tables, wordnet
from lexicon.sources import frequencies
from validator.languages.english.endings import stems

WORD = re.compile(r"[a-z][a-z0-9]*(?:['-][a-z0-9]+)*")
# British spelling, and the American one.
RESPELLINGS = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=..)our", "or"),
        (r"(?<=.[tbgv])re(?=$|s$|[fp])", "er"),
        (r"(?<=...)is(?=e|ing|ation|able)", "iz"),
        (r"(?<=..l)ys(?=e|ing)", "yz"),
        (r"(?<=...)ence", "ense"),
        (r"(?<=...)ogue$", "og"),
        (r"(?<=..[aeio])ll(?=er|or|ed|ing|ist|ous|en)", "l"),
        (r"(?<=..)l(?=$|ment|ful)", "ll"),
        (r"(?<=.)[ao]e(?=[^aeiou].)", "e"),
        (r"mme$", "m"),
        (r"grey", "gray"),
        (r"plough", "plow"),
        (r"mould", "mold"),
        (r"sulph", "sulf"),
        (r"sceptic", "skeptic"),
        (r"(?<=dg)ement", "ment"),
    )
]
ATTESTED = 1.7
WRITTEN = 1.0
PLURAL_GAP = 0.7
SHORTEST_UNLISTED_VARIANT = 7


def zipf(word: str) -> float:
    return frequencies("en").get(word, 0)


def has_plural(word: str) -> bool:
    """Whether people use the word in the plural, as they do common nouns and hardly ever names."""
    return zipf(word + "s") >= max(ATTESTED, zipf(word) - PLURAL_GAP) and zipf(word + "'s") < ATTESTED


@cache
def lower_case() -> frozenset[str]:
    """The headwords that are not only names or acronyms."""
    listed = {word for synset in wordnet.synsets().values() for word in synset.words if WORD.fullmatch(word)}
    own = tables.groups("words")
    return frozenset(listed.union(own["grammar"], own["noun"], own["verb"], own["other"]))


@cache
def parts_of_speech() -> dict[str, str]:
    """Every headword, with the letters of its parts of speech."""
    found = {
        word: {synset.pos for synset in synsets}
        for word, synsets in wordnet.senses().items()
        if WORD.fullmatch(word)
    }
    for kind, letters in (("noun", "n"), ("verb", "nv"), ("title", "n"), ("acronym", "n"), ("pet-name", "")):
        for word in tables.groups("words")[kind]:
            found.setdefault(word, set()).update(letters)
    for kind in ("grammar", "other", "name"):
        for word in tables.groups("words")[kind]:
            found.setdefault(word, set())
    for american, others in tables.groups("spellings").items():
        for word in others:
            found.setdefault(word, set()).update(found[american])
    return {word: "".join(sorted(letters)) for word, letters in found.items()}


def inflects_as(word: str) -> str:
    """Its parts of speech, and `v` for any word that people write with both -ing and -ed: poop."""
    letters = parts_of_speech().get(word, "")
    if "v" in letters or len(word) < 3 or zipf(word) < ATTESTED:
        return letters
    heads = (word, word.removesuffix("e"), word + word[-1])
    for head in (head for head in heads if stems(head, "ing")[:1] == (word,)):
        is_taken = any("v" in parts_of_speech().get(other, "") for other in stems(head, "ing"))
        if not is_taken and min(zipf(head + "ing"), zipf(head + "ed")) >= WRITTEN:
            return letters + "v"
    return letters


def tagged(word: str) -> int:
    """How often WordNet's corpus uses the word as a headword."""
    return sum(
        count
        for synset in wordnet.senses().get(word, ())
        for spelled, count in zip(synset.words, synset.counts, strict=True)
        if spelled == word
    )


@cache
def variants() -> dict[str, str]:
    """The one spelling, mostly the American, under which each other spelling is filed."""
    senses, known = wordnet.senses(), parts_of_speech()
    unlisted = (
        word
        for word, frequency in frequencies("en").items()
        if frequency >= ATTESTED and len(word) >= SHORTEST_UNLISTED_VARIANT and word not in known
    )
    found = {}
    for word in (*known, *unlisted):
        for pattern, american in RESPELLINGS:
            other = pattern.sub(american, word)
            if other == word or other not in lower_case() or word in tables.words("whole"):
                continue
            meanings = {synset.id for synset in senses.get(word, ())}
            if not meanings or any(synset.id in meanings for synset in senses.get(other, ())):
                found[word] = other
                break
    for american, others in tables.groups("spellings").items():
        found.pop(american, None)
        found.update(dict.fromkeys(others, american))
    return {word: found.get(other, other) for word, other in found.items()}


def filed(word: str) -> str:
    return variants().get(word, word)
