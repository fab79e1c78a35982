"""What every language pack provides, and the parts that packs share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, ClassVar

from clue_rules.words import Link, Root, Standing, Word
from validator import typography
from validator.languages.data import DATA
from validator.languages.everyday import EverydayWords
from validator.languages.symbols import Symbols

if TYPE_CHECKING:
    from validator.languages.meaning import Meaning

CACHED_WORDS = 8192


class Pack(ABC):
    """A language with a lexicon in `validator/data/<code>`.

    The abstract methods get one lower-case word of the pack's alphabet, without stress marks. It may
    hold hyphens, apostrophes and digits; the parts of a hyphenated word are also asked about one by one.
    """

    code: ClassVar[str]
    alphabet: ClassVar[str]
    has_words = True

    def __init__(self) -> None:
        self.folder = DATA / self.code
        self.symbols = Symbols(self.folder / "symbols.toml", self.spelling)
        self.vocabulary = EverydayWords(self.folder, self.alphabet)
        self.counts = self.symbols.counts
        self.word = lru_cache(CACHED_WORDS)(self._analyse)
        self._clean = re.compile(f"[{self.alphabet}0-9 ,-]*")
        self.letters = frozenset(self.alphabet)

    @abstractmethod
    def spelling(self, text: str) -> str:
        """The text as spellings are compared, letter for letter."""

    @abstractmethod
    def read(self, text: str) -> tuple[tuple[str, ...], Standing]:
        """The headwords that the text is read as, likeliest first and never none, and its standing."""

    @abstractmethod
    def roots(self, text: str, lemmas: tuple[str, ...]) -> tuple[Root, ...]:
        """The root families of the text."""

    @abstractmethod
    def sounds(self, text: str, stress: int | None) -> tuple[str, ...]:
        """Keys that are equal for words that sound the same."""

    @abstractmethod
    def rhyme(self, first: Word, second: Word) -> bool:
        """Whether the words rhyme."""

    @abstractmethod
    def has_entry(self, phrase: str) -> bool:
        """Whether a hyphenated word is an established one."""

    def one_card(self, first: str, second: str) -> bool:
        """Whether two dictated words are surely one card."""
        return self.has_entry(f"{first}-{second}")

    def deck(self) -> list[str]:
        lines = (self.folder / "deck.txt").read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith("#")]

    def fold(self, text: str) -> str:
        """Tidy text in lower case, without accents or look-alike letters of another alphabet."""
        lower = text.lower()
        if self._clean.fullmatch(self.spelling(lower)):
            return lower
        return typography.LETTERS.sub(self._own_letters, typography.without_accents(text)).lower()

    def _own_letters(self, found: re.Match[str]) -> str:
        typed = found[0]
        mended = typed.translate(typography.TWINS.get(self.code, {}))
        key = self.spelling(mended.lower()).replace(typography.ACUTE, "")
        if not self.letters.issuperset(key):
            return typed
        mixed = not self.letters.isdisjoint(self.spelling(typed.lower()))
        disguised = typography.TRUE_TWINS.issuperset(typed) and (len(key) == 1 or key in self.vocabulary)
        return mended if mixed or disguised else typed

    def _analyse(self, typed: str) -> Word:
        text, stress = typography.take_stress(typed)
        key = self.spelling(text)
        standing: Standing
        if not self.letters.issuperset(key):
            strange = any(letter.isalpha() and letter not in self.letters for letter in key)
            if strange or self.letters.isdisjoint(key):
                symbol = self.symbols.find(key, ())
                standing = "other-alphabet" if strange and symbol is None else "common"
                return Word(text, key, stress, (key,), standing=standing, symbol=symbol)
        lemmas, standing = self.read(text)
        symbol = self.symbols.find(key, lemmas)
        if symbol is not None:
            standing = "common"
        return Word(
            text, key, stress, lemmas, self.roots(text, lemmas), self.sounds(text, stress), standing, symbol
        )

    @cached_property
    def meaning(self) -> "Meaning":
        from validator.languages.meaning import Meaning

        return Meaning(self.folder)

    def link(self, clue: Word, card: Word) -> Link:
        return self.meaning.link(clue, card)

    def split_senses(self, clue: Word, cards: Sequence[Word]) -> tuple[int, int] | None:
        return self.meaning.split_senses(clue, cards)

    def correction(self, word: Word) -> str | None:
        return self.vocabulary.correction(word.key)
