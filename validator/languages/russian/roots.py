"""Finds the root families of a Russian word."""

from pathlib import Path

from rules.words import Root
from validator.languages.data import Table
from validator.languages.russian import derivation
from validator.languages.russian.entries import unpack
from validator.languages.russian.guess import SURE_MARGIN, Guesser
from validator.languages.russian.morphology import Morphology, spelling

# A plural or a participle may be a word in its own right: «очки», «духи», «мороженое».
OWN_SENSE = ("и", "ы", "ый", "ий", "ая", "ое", "ые")


class Roots:
    def __init__(self, folder: Path, morphology: Morphology) -> None:
        self._words = Table(folder / "roots.marisa")
        self._guesser = Guesser(Table(folder / "roots-pieces.marisa").get)

    def find(self, text: str, lemmas: tuple[str, ...]) -> tuple[Root, ...]:
        """The roots of every headword that the text is read as, one for each family."""
        readings = (*lemmas, text) if text.endswith(OWN_SENSE) and text not in lemmas else lemmas
        found = [root for word in readings for root in self._known(word)]
        families: dict[str, Root] = {}
        for root in found or self._unlisted(text, lemmas):
            if root.family not in families or root.sure > families[root.family].sure:
                families[root.family] = root
        return tuple(families.values())

    def _known(self, word: str) -> list[Root]:
        entry = self._words.get(spelling(word))
        return unpack(word, entry) if entry else []

    def _unlisted(self, text: str, lemmas: tuple[str, ...]) -> list[Root]:
        if not text.isalpha():
            return []
        readings = dict.fromkeys((text, *lemmas))
        for step in (self._known, self._derived):
            for word in readings:
                if roots := step(word):
                    return roots
        return self._guessed(text, lemmas[0])

    def _derived(self, word: str) -> list[Root]:
        for base, suffixes, _ in derivation.bases(spelling(word)):
            if roots := self._known(base):
                return derivation.inherit(word, suffixes, roots)
        return []

    def _guessed(self, text: str, lemma: str) -> list[Root]:
        guess = self._guesser.guess(text)
        if guess.margin < SURE_MARGIN and lemma != text:
            guess = max(guess, self._guesser.guess(lemma), key=lambda each: each.margin)
        if guess.margin >= SURE_MARGIN:
            return guess.roots
        doubts = [Root(root.family, root.morphemes, root.index, False) for root in guess.roots]
        own = Root(f"{spelling(guess.new_root[0])}-", guess.new_root, 0, False)
        return [own, *doubts] if guess.margin > 0 else [own]
