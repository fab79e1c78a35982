"""Cuts a word that no dictionary has into known prefixes, stems and suffixes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from clue_rules.words import Root
from validator.languages.russian.entries import cut, unpack

# What a piece is used for is the first letter of its key.
OPENING, STEM, TAIL = "<", "=", ">"
LONGEST_WORD = 40
LONGEST_TAIL = 12
LONGEST_OPENING = 14

# Costs are tenths of a nat: a piece costs the surprise of meeting it in a dictionary word.
NEW_ROOT = 45
NEW_LETTER = 25
SURE_MARGIN = 12  # how much better than a new root a reading must be to be trusted
DOUBTFUL_MARGIN = -25


class Piece(NamedTuple):
    kind: str
    text: str
    entry: str


class Reading(NamedTuple):
    cost: int
    pieces: tuple[Piece, ...]


class Guess(NamedTuple):
    """The roots of the likeliest reading from known pieces, and how far it beats a new root."""

    margin: int
    roots: list[Root]
    new_root: tuple[str, ...]  # the word cut as a root that we have never met, and its suffixes


class Guesser:
    """`look_up` gives a piece's entry: two characters of cost, then the form that `entries` reads."""

    def __init__(self, look_up: Callable[[str], str | None]) -> None:
        self._look_up = look_up

    def guess(self, word: str) -> Guess:
        key = word.replace("ё", "е")
        if len(key) > LONGEST_WORD:
            return Guess(DOUBTFUL_MARGIN, [], (word,))
        tails = list(self._tails(key))
        new_cost, new_tail = min((NEW_ROOT + NEW_LETTER * end + tail.cost, tail) for end, tail in tails)
        suffixes = new_tail.pieces[0]
        end = len(word) - len(suffixes.text)
        new_root = (word[:end], *cut(word[end:], suffixes.entry))
        best = None
        for start, head in self._heads(key).items():
            for end, tail in tails:
                if end - start > 1 and (entry := self._look_up(STEM + key[start:end])):
                    cost = head.cost + _cost(entry) + tail.cost
                    if best is None or cost < best.cost:
                        stem = Piece(STEM, key[start:end], entry[2:])
                        best = Reading(cost, (*head.pieces, stem, *tail.pieces))
        if best is None:
            return Guess(DOUBTFUL_MARGIN, [], new_root)
        return Guess(new_cost - best.cost, _roots(word, best.pieces), new_root)

    def _tails(self, key: str) -> Iterator[tuple[int, Reading]]:
        for end in range(max(min(2, len(key)), len(key) - LONGEST_TAIL), len(key) + 1):
            if entry := self._look_up(TAIL + key[end:]):
                yield end, Reading(_cost(entry), (Piece(TAIL, key[end:], entry[2:]),))

    def _heads(self, key: str) -> dict[int, Reading]:
        """The cheapest run of prefixes and opening stems («водо», «авиа») up to each position."""
        heads = {0: Reading(0, ())}
        last = len(key) - 2
        for start in range(last):
            head = heads.get(start)
            if head is None or len(head.pieces) > 2:
                continue
            for end in range(start + 1, min(last, start + LONGEST_OPENING) + 1):
                if entry := self._look_up(OPENING + key[start:end]):
                    cost = head.cost + _cost(entry)
                    if end not in heads or cost < heads[end].cost:
                        heads[end] = Reading(cost, (*head.pieces, Piece(OPENING, key[start:end], entry[2:])))
        return heads


def _cost(entry: str) -> int:
    return int(entry[:2], 16)


def _roots(word: str, pieces: tuple[Piece, ...]) -> list[Root]:
    morphemes: list[str] = []
    found, start = [], 0
    for piece in pieces:
        text = word[start : start + len(piece.text)]
        found += [(root, len(morphemes)) for root in unpack(text, piece.entry)]
        morphemes += cut(text, piece.entry.partition(" ")[0])
        start += len(text)
    return [Root(root.family, tuple(morphemes), offset + root.index, root.sure) for root, offset in found]
