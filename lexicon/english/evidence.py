"""What WordNet says for one word being built on another."""

import re
from collections import defaultdict
from functools import cache

from lexicon.english import wordnet
from lexicon.english.forms import lemmas
from lexicon.english.headwords import filed

# Derivation, pertainym, participle.
DERIVING = ("+", "\\", "<")
BROADER = ("@", "@i", "&", "=", "#p")
LETTERS = re.compile(r"[a-z]+")
EMPTY_WORDS = frozenset(("the", "and", "for", "are", "not", "who", "any", "has", "one", "its", "can", "use"))


@cache
def relatives() -> dict[str, set[str]]:
    """The words that a derivation pointer joins to each word."""
    synsets = wordnet.synsets()
    found = defaultdict(set)
    for synset in synsets.values():
        for symbol, target, source_word, target_word in synset.pointers:
            if symbol in DERIVING and source_word is not None and target_word is not None:
                one = filed(synset.words[source_word].lower())
                other = filed(synsets[target].words[target_word].lower())
                if one != other:
                    found[one].add(other)
                    found[other].add(one)
    return dict(found)


@cache
def described(word: str) -> frozenset[str]:
    """The headwords in the word's definitions, synonyms, antonyms and nearest broader terms."""
    synsets = wordnet.synsets()
    texts = []
    for synset in wordnet.senses().get(word, ()):
        texts += [synset.definition, *synset.words]
        for pointer in synset.pointers:
            if pointer.symbol in BROADER or pointer.symbol == "!":
                texts += synsets[pointer.target].words
    tokens = set(LETTERS.findall(" ".join(texts).lower())) - EMPTY_WORDS - {word}
    return frozenset(tokens.union(*map(lemmas, tokens)))


def pointed(word: str, base: str) -> bool:
    return base in relatives().get(word, ())


def mentioned(word: str, base: str) -> bool:
    """Whether the word is described through the base or its relatives, or the base through the word."""
    kin = {base, *(other for other in relatives().get(base, ()) if other[:3] == base[:3])} - {word}
    return not kin.isdisjoint(described(word)) or word in described(base)
