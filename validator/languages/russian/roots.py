"""Finds the root families of a Russian word."""

from pathlib import Path

from rules.words import Root
from validator.languages.data import Table
from validator.languages.russian.entries import unpack
from validator.languages.russian.guess import SURE_MARGIN, Guesser
from validator.languages.russian.morphology import Morphology


class Roots:
    def __init__(self, folder: Path, morphology: Morphology) -> None:
        self._words = Table(folder / "roots.marisa")
        self._guesser = Guesser(Table(folder / "roots-pieces.marisa").get)

    def find(self, text: str, lemmas: tuple[str, ...]) -> tuple[Root, ...]:
        """The roots of every headword that the text is read as, one for each family."""
        found = [root for lemma in lemmas for root in self._known(lemma)]
        families: dict[str, Root] = {}
        for root in found or self._known(text) or self._guessed(text):
            if root.family not in families or root.sure > families[root.family].sure:
                families[root.family] = root
        return tuple(families.values())

    def _known(self, word: str) -> list[Root]:
        entry = self._words.get(word) or self._words.get(word.replace("ё", "е"))
        return unpack(word, entry) if entry else []

    def _guessed(self, word: str) -> list[Root]:
        if not word.isalpha():
            return []
        margin, roots, new_root = self._guesser.guess(word)
        if margin >= SURE_MARGIN:
            return roots
        own = Root(new_root[0], new_root, 0, False)
        return [own, *(Root(root.family, root.morphemes, root.index, False) for root in roots if margin > 0)]
