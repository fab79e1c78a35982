"""Finds the noun that a word is regularly derived from."""

from collections.abc import Collection

from lexicon.russian.roots.corpus import Corpus
from validator.languages.russian import derivation

RELATED_DIMINUTIVE = 0.25
RELATED = 0.33
FAMILIAR = 300  # uses per billion words, for a base to be assumed without evidence


def find_bases(words: Collection[str], corpus: Corpus) -> dict[str, tuple[str, list[str]]]:
    """For each derived word, its base and the suffixes added to it."""
    found = {}
    for word in words:
        if corpus.is_name(word):
            continue
        candidates = [
            (tie, base, suffixes)
            for base, suffixes, diminutive in derivation.bases(word)
            if base in words and len(base) < len(word) and corpus.kinds.get(base) in ("NOUN", "place")
            if (tie := _tie(word, base, diminutive, corpus))
        ]
        if candidates:
            _, base, suffixes = max(candidates, key=lambda each: (each[0], corpus.frequency.get(each[1], 0)))
            found[word] = base, suffixes
    return found


def _tie(word: str, base: str, diminutive: bool, corpus: Corpus) -> float:
    similarity = corpus.similarity(word, base)
    if corpus.linked(word, base):
        return 1 + (similarity or 0)
    if similarity is not None:
        return similarity * (similarity >= (RELATED_DIMINUTIVE if diminutive else RELATED))
    unseen = word not in corpus.vectors and word not in corpus.mentions
    return 0.01 * (unseen and not corpus.is_name(base) and corpus.frequency.get(base, 0) > FAMILIAR)
