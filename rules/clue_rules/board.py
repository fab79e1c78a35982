"""The clue and the board, as the rules see them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from clue_rules.words import Lexicon, Root, Word

Number = int | Literal["unlimited"] | None


class Card(Struct, frozen=True, gc=False):
    index: int
    text: str  # as the table wrote it
    words: tuple[Word, ...]  # its words; a hyphenated one is followed by its parts
    letters: str  # its spelling without spaces or hyphens
    covered: bool = False


class Clue(Struct, frozen=True, gc=False):
    text: str  # without the number
    tokens: tuple[Word, ...]  # its words as separated by spaces
    words: tuple[Word, ...]  # the same, with the parts of hyphenated ones
    number: Number = None
    fraction: str | None = None  # a number that is not whole, as typed
    targets: tuple[Card, ...] = ()
    previous: tuple[Word, ...] = ()  # the game's earlier clues

    @property
    def word(self) -> Word | None:
        """The clue's word, if it is exactly one."""
        return self.tokens[0] if len(self.tokens) == 1 else None


class Board:
    """A table's cards, with the open ones indexed by everything that a clue can share with them."""

    def __init__(
        self, cards: Sequence[Card], columns: int | None, lexicon: Lexicon, banned: frozenset[str]
    ) -> None:
        self.cards = tuple(cards)
        self.open = tuple(card for card in cards if not card.covered)
        self.columns = columns
        self.lexicon = lexicon
        self.banned = banned
        self.by_key: dict[str, list[tuple[Card, Word]]] = {}
        self.by_lemma: dict[str, list[tuple[Card, Word]]] = {}
        self.by_sound: dict[str, list[tuple[Card, Word]]] = {}
        self.by_family: dict[str, list[tuple[Card, Word, Root]]] = {}
        for card in self.open:
            for word in card.words:
                entry = (card, word)
                self.by_key.setdefault(word.key, []).append(entry)
                for lemma in word.lemmas:
                    self.by_lemma.setdefault(lemma, []).append(entry)
                for sound in word.sounds:
                    self.by_sound.setdefault(sound, []).append(entry)
                for root in word.roots:
                    self.by_family.setdefault(root.family, []).append((card, word, root))
        self.spellings = " ".join(self.by_key)


def homographs(first: Word, second: Word) -> bool:
    """Whether two words are spelled alike, yet told apart by a stress mark or by ё."""
    if first.key != second.key:
        return False
    if None not in (first.stress, second.stress) and first.stress != second.stress:
        return True
    return first.text != second.text and set(first.lemmas).isdisjoint(second.lemmas)


def alike(first: Word, second: Word) -> bool:
    """Whether two words are spelled alike or are forms of one word."""
    return first.key == second.key or not set(first.lemmas).isdisjoint(second.lemmas)


def names_card(clue: Clue, card: Card) -> bool:
    """Whether the clue is the card's own word, which only `board-word` and `homograph` speak of."""
    return any(alike(mine, theirs) for mine in clue.words for theirs in card.words)


def names_of(words: Sequence[Word]) -> tuple[str, ...]:
    """What a word or a phrase is looked up by in a table's list of words."""
    return (words[0].key, *words[0].lemmas) if len(words) == 1 else (" ".join(word.key for word in words),)


def listed(words: Sequence[Word], names: frozenset[str]) -> bool:
    return not names.isdisjoint(names_of(words))
