"""Sorts words into common ones, names, acronyms, foreign words and slips."""

import re
from functools import cache

from clue_rules.words import Standing
from lexicon.english import tables, wordnet
from lexicon.english.forms import lemmas, settled
from lexicon.english.headwords import ATTESTED, has_plural, lower_case, parts_of_speech, zipf
from lexicon.english.parts import LIKELY, Split
from lexicon.english.sounds import recorded
from lexicon.sources import frequencies
from validator.languages.english.phonetics import VOWEL
from validator.languages.everyday import slips

OWN_STANDINGS: dict[str, Standing] = {
    "pet-name": "pet-name",
    "acronym": "acronym",
    "name": "name",
    "foreign": "foreign",
    "title": "common",
}
LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
# Zipf frequencies: a word is foreign when it is plain at home and this much rarer in English.
PLAIN_ABROAD = 3.8
RARER_HERE = 1.7
FAMILIAR = 2.5
TOO_COMMON_FOR_A_SLIP = 3.0
SLIP_GAP = 1.0
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
UNSAYABLE = re.compile(r"[^aeiouy]+|[^aeiouy]{2}(?<!.[hlrw])(?<!s.).{1,2}|.?[aeiou][^aeiouy]{3}|.{1,3}")


@cache
def foreign_words() -> frozenset[str]:
    found = set()
    for language in LANGUAGES:
        for word, abroad in frequencies.__wrapped__(language).items():
            if abroad < PLAIN_ABROAD:
                break
            if len(word) > 2 and word.isascii() and word.isalpha() and abroad - zipf(word) >= RARER_HERE:
                found.add(word)
    return frozenset(found)


@cache
def _own() -> dict[str, Standing]:
    return {
        word: standing for kind, standing in OWN_STANDINGS.items() for word in tables.groups("words")[kind]
    }


def standing(word: str, split: Split | None) -> Standing:
    if word in _own():
        return _own()[word]
    if word in lower_case():
        return "common"
    if any(lemma != word for lemma in lemmas(word)):
        found = [standing(lemma, None) for lemma in lemmas(word) if lemma != word]
        return "common" if "common" in found else found[0]
    if word in wordnet.senses():
        return _capitalised(word)
    if word in settled() and word not in tables.words("whole"):
        return "common"
    if word in foreign_words():
        return "foreign"
    return _unlisted(word, split)


def _capitalised(word: str) -> Standing:
    """A word that WordNet writes only with capitals."""
    kinds: set[Standing] = set()
    for synset in wordnet.senses()[word]:
        spelled = next(each for each in synset.words if each.lower() == word)
        is_one_of_a_kind = any(pointer.symbol == "@i" for pointer in synset.pointers)
        if spelled.isupper() and len(word) > 1:
            kinds.add("acronym")
        else:
            kinds.add("name" if synset.category == "noun.person" and is_one_of_a_kind else "common")
    return "common" if "common" in kinds else "name" if "name" in kinds else "acronym"


def _unlisted(word: str, split: Split | None) -> Standing:
    if not word.isalpha():
        return "common"
    if _is_glued(word):
        return "unknown"
    if split and split.grade >= LIKELY and zipf(word) >= ATTESTED:
        return "common" if zipf(word) >= FAMILIAR or not _is_slip(word) else "unknown"
    if word in recorded():
        if _is_spelled_out(word):
            return "acronym"
        if has_plural(word):
            return "common"
        return "name" if zipf(word) >= ATTESTED else "unknown"
    if zipf(word) < FAMILIAR or _is_slip(word):
        return "unknown"
    return "acronym" if UNSAYABLE.fullmatch(word) else "common"


def _is_spelled_out(word: str) -> bool:
    return len(word) > 1 and any(len(VOWEL.findall(spoken)) >= len(word) for spoken in recorded()[word])


def _is_glued(word: str) -> bool:
    """Whether it is a phrase typed without its space, and too seldom so to have become a word."""
    cuts = range(2, len(word) - 1)
    return zipf(word) < FAMILIAR - 0.3 and any(f"{word[:at]} {word[at:]}" in wordnet.senses() for at in cuts)


def _is_slip(word: str) -> bool:
    if len(word) < 5 or zipf(word) >= TOO_COMMON_FOR_A_SLIP:
        return False
    return any(
        zipf(other) >= zipf(word) + SLIP_GAP and (other in parts_of_speech() or lemmas(other))
        for other in slips(word, ALPHABET, range(len(word)))
    )
