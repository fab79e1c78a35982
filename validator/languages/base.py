"""What every language pack provides, and the parts that packs share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, ClassVar

from rules.words import Link, Root, Standing, Word
from validator.languages.data import DATA
from validator.languages.symbols import Symbols
from validator.languages.vocabulary import Vocabulary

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

    def __init__(self) -> None:
        self.folder = DATA / self.code
        self.symbols = Symbols(self.folder / "symbols.toml", self.spelling)
        self.vocabulary = Vocabulary(self.folder / "vocabulary.marisa", self.alphabet)
        self.analyse = lru_cache(CACHED_WORDS)(self._analyse)
        self._letters = frozenset(self.alphabet)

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

    def _analyse(self, text: str, stress: int | None = None) -> Word:
        key = self.spelling(text)
        if self._letters.isdisjoint(key):
            symbol = self.symbols.find(key, ())
            foreign = symbol is None and any(map(str.isalpha, key))
            return Word(text, key, stress, (key,), standing="foreign" if foreign else "common", symbol=symbol)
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
