"""Finds the noun that a word is regularly derived from."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from clue_rules.words import Root
from lexicon.russian.roots.corpus import Corpus
from validator.languages.russian import derivation

SURNAME = ("ов", "ев", "ин")
RELATED_DIMINUTIVE = 0.25
RELATED = 0.33
OVERRULING = 0.4  # a tie that outweighs a dictionary's cut
ASSUMED = 0.01  # the tie of a word that the sources say nothing about
LONG_BASE = 6  # letters, for a match not to be chance
FAMILIAR = 300  # uses per billion words, for a base to be assumed without evidence


class Base(NamedTuple):
    tie: float
    word: str
    suffixes: list[str]


def find_bases(words: Collection[str], corpus: Corpus) -> dict[str, Base]:
    found = {}
    for word in words:
        if corpus.is_name(word):
            continue
        candidates = [
            Base(tie, base, suffixes)
            for base, suffixes, diminutive in derivation.bases(word)
            if base in words and len(base) < len(word) and corpus.kinds.get(base) in ("NOUN", "place")
            if (tie := _tie(word, base, diminutive, corpus))
        ]
        if candidates:
            found[word] = max(candidates, key=lambda base: (base.tie, corpus.frequency.get(base.word, 0)))
    return found


def hand_down(roots: dict[str, list[Root]], bases: Mapping[str, Base]) -> None:
    """Gives its base's roots to each word that has none, or that its cut has parted from its base."""
    for word in sorted(bases, key=len):
        tie, base, suffixes = bases[word]
        overrules = tie >= OVERRULING or (tie == ASSUMED and len(base) >= LONG_BASE)
        is_doubted = word in roots and not _sure(roots[word]) and tie > ASSUMED
        if (
            word not in roots
            or is_doubted
            or (overrules and _sure(roots[word]).isdisjoint(_sure(roots[base])))
        ):
            roots[word] = derivation.inherit(word, suffixes, roots[base])


def doubt_surnames(roots: dict[str, list[Root]], corpus: Corpus) -> None:
    """«Медведев» is arguably kin to МЕДВЕДЬ."""
    for word in [word for word in roots if corpus.kinds.get(word) == "name" and word.endswith(SURNAME)]:
        for base in (word[:-2] + ending for ending in derivation.NOUN) if len(word) > 5 else ():
            if corpus.kinds.get(base) == "NOUN" and corpus.frequency.get(base, 0) > FAMILIAR:
                found = derivation.inherit(word, [word[-2:]], roots[base])
                own = replace(found[0], family=roots[word][0].family, sure=roots[word][0].sure)
                roots[word] = [own, *(replace(root, sure=False) for root in found)]
                break


def _sure(roots: list[Root]) -> set[str]:
    return {root.family for root in roots if root.sure}


def _tie(word: str, base: str, diminutive: bool, corpus: Corpus) -> float:
    similarity = corpus.similarity(word, base)
    if corpus.linked(word, base):
        return 1 + (similarity or 0)
    if len(base) > LONG_BASE or (len(base) == LONG_BASE and corpus.kinds.get(base) == "place"):
        return max(ASSUMED, (similarity or 0) * ((similarity or 0) >= OVERRULING))
    if similarity is not None:
        return similarity * (similarity >= (RELATED_DIMINUTIVE if diminutive else RELATED))
    unseen = word not in corpus.vectors and word not in corpus.mentions
    return ASSUMED * (unseen and not corpus.is_name(base) and corpus.frequency.get(base, 0) > FAMILIAR)
