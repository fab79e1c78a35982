"""Links by meaning and word senses, for any language that has the compiled tables."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from rules.words import Link, Word
from validator.languages.data import Table
from validator.languages.relatedness import DICTIONARY, LABELLED, Relatedness, similarity

READINGS = 3

# How near a card is to a sense, in units of the strong bar.
ANCHORED = 3.0
LINKED = 1.0
REACHED = 0.7
CLEAR_LEAD = 0.6


class Meaning:
    def __init__(self, folder: Path) -> None:
        self._table = Relatedness(folder)
        self._senses = Table(folder / "senses.marisa")

    def link(self, clue: Word, card: Word) -> Link:
        """How closely the clue is tied to the card, through any of their readings and senses."""
        table = self._table
        clues, cards = self._readings(clue), self._readings(card)
        if not clues or not cards:
            return Link.UNKNOWN
        listing = max(table.listing(first, second) for first in clues for second in cards)
        if listing == LABELLED:
            return Link.STRONG
        closeness = max(self._closeness(word, cards) for word in clues)
        strong = closeness >= (table.weak if listing == DICTIONARY else table.strong)
        if strong and not (_is_sign(clue) and listing != DICTIONARY):
            return Link.STRONG
        if listing or closeness >= table.weak:
            return Link.WEAK
        if self._reaches_a_sense(clue, cards) or self._reaches_a_sense(card, clues):
            return Link.WEAK
        if all(map(table.is_thin, clues)) or all(map(table.is_thin, cards)):
            return Link.UNKNOWN
        return Link.NONE

    def split_senses(self, clue: Word, cards: Sequence[Word]) -> tuple[int, int] | None:
        """Positions of two cards that the clue reaches only through unrelated senses."""
        senses = self._senses_of(clue)
        if not senses or len(cards) < 2:
            return None
        reached = [self._senses_reached(senses, self._readings(card)) for card in cards]
        for (first, these), (second, those) in combinations(enumerate(reached), 2):
            if these and those and these.isdisjoint(those):
                return first, second
        return None

    def _readings(self, word: Word) -> list[int]:
        found = map(self._table.find, _spellings(word))
        return [number for number in found if number is not None][:READINGS]

    def _senses_of(self, word: Word) -> list[list[int]]:
        entry = next(filter(None, map(self._senses.get, _spellings(word))), None)
        return [list(map(int, sense.split())) for sense in entry.split("|")] if entry else []

    def _closeness(self, word: int, others: list[int]) -> float:
        signature = self._table.signature(word)
        return max(similarity(signature, self._table.signature(other)) for other in others)

    def _nearness(self, anchors: list[int], readings: list[int]) -> float:
        """The mean similarity to the nearer half of a sense's anchors, three at most."""
        if any(word in anchors for word in readings):
            return ANCHORED
        signature = self._table.signature(readings[0])
        scores = sorted(similarity(signature, self._table.signature(anchor)) for anchor in anchors)
        nearest = scores[len(scores) // 2 :][-3:]
        return sum(nearest) / len(nearest) / self._table.strong

    def _reaches_a_sense(self, word: Word, readings: list[int]) -> bool:
        return any(self._nearness(anchors, readings) >= LINKED for anchors in self._senses_of(word))

    def _senses_reached(self, senses: list[list[int]], readings: list[int]) -> set[int]:
        """The nearest sense and those that it does not clearly lead; none if even the nearest is far."""
        if not readings:
            return set()
        scores = [self._nearness(anchors, readings) for anchors in senses]
        best = max(scores)
        if best < REACHED:
            return set()
        return {sense for sense, score in enumerate(scores) if score > best - CLEAR_LEAD}


def _spellings(word: Word) -> dict[str, None]:
    return dict.fromkeys([word.key, *(lemma.replace("ё", "е") for lemma in word.lemmas)])


def _is_sign(word: Word) -> bool:
    """Letters and numerals stand beside any word in texts, so their similarities prove little."""
    return word.symbol is not None and (word.symbol.number is not None or word.symbol.letter is not None)
