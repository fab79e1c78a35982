"""Decides where spaces part cards, and where they stand inside one."""

import re
from itertools import pairwise

from clue_rules.words import NAMES
from validator import limits
from validator.languages.base import Pack
from validator.languages.registry import Language
from validator.reading.cells import Row, clean
from validator.reading.skimmer import Skimmer

WORD = re.compile(r'["«“„]([^"«»“”„]{1,60})["»”“]|(\*\w[^*]{0,30}\*|\S+)')
CONJUNCTIONS = frozenset({"и", "and", "&", "+"})
LONGEST_PHRASE = 8
# How surely two neighbours are one card.
APART, POSSIBLE, KNOWN = range(3)


def words_of(cell: str) -> Row:
    """The words between spaces; quotes or `_` join several."""
    return [quoted or bare for quoted, bare in WORD.findall(cell) if clean(quoted or bare)]


class Spacing:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._skimmer = Skimmer(language, 0)
        self._function_words = language.symbols.function_words if isinstance(language, Pack) else frozenset()
        self._bonds: dict[tuple[str, str], int] = {}

    def has_function_word(self, text: str) -> bool:
        words = text.lower().split()
        return len(words) > 1 and not self._function_words.isdisjoint(word.strip(",.!?:") for word in words)

    def is_phrase(self, cell: str) -> bool:
        """Whether the words make one card: «кот в сапогах», and not «море луна лес»."""
        short = len(cell) <= limits.CARD_LENGTH and len(cell.split()) <= LONGEST_PHRASE
        return short and self.has_function_word(cell)

    def is_loose(self, cell: str) -> bool:
        """Whether these are headwords that nothing ties together. Two must both be everyday nouns."""
        pack, typed = self._language, cell.split()
        if not isinstance(pack, Pack) or self.has_function_word(cell):
            return False
        words = [self._skimmer.word(pack.fold(word)) for word in typed]
        if len(words) == 2:
            return all(pack.vocabulary.is_noun(word.key) for word in words) and not self._bond(*typed)
        plain = all(
            word.standing == "common" and not {word.text, word.key}.isdisjoint(word.lemmas) for word in words
        )
        return plain and all(self._bond(*pair) < KNOWN for pair in pairwise(typed))

    def run(self, cell: str) -> Row:
        """The words of a run of cards. A preposition takes both its neighbours with it."""
        cards: Row = []
        open_ended = False
        for word in words_of(cell):
            if word.lower() in CONJUNCTIONS:
                continue
            ties = word.lower() in self._function_words
            if cards and (open_ended or (ties and word.lower() not in ("a", "an", "the"))):
                cards[-1] += f" {word}"
            else:
                cards.append(word)
            open_ended = ties
        return cards or [cell]

    def joined(self, words: Row, count: int | None = None) -> Row:
        """The words with known pairs joined; or with just enough pairs, likeliest first, to make `count`."""
        if count is not None and len(words) <= count:
            return words
        bonds = [self._bond(*pair) for pair in pairwise(words)]
        least = KNOWN if count is None else POSSIBLE
        starts: set[int] = set()
        for at in sorted(range(len(bonds)), key=lambda at: -bonds[at]):
            if bonds[at] >= least and not starts & {at - 1, at + 1} and len(words) - len(starts) != count:
                starts.add(at)
        return [
            f"{word} {words[at + 1]}" if at in starts else word
            for at, word in enumerate(words)
            if at - 1 not in starts
        ]

    def fitted(self, words: Row, count: int) -> Row | None:
        """The words as exactly so many cards, if they can be."""
        cards = self.joined(words, count)
        return cards if len(cards) == count else None

    def _bond(self, first: str, second: str) -> int:
        if not self._skimmer.spend(0) and (first, second) not in self._bonds:
            return APART
        if (first, second) not in self._bonds:
            self._bonds[first, second] = self._weigh(first, second)
        return self._bonds[first, second]

    def _weigh(self, first: str, second: str) -> int:
        pack = self._language
        if not isinstance(pack, Pack) or "dictionary" not in pack.can or not self._skimmer.spend():
            return APART
        typed = [pack.fold(clean(word)) for word in (first, second)]
        if not all(map(str.isalpha, typed)) or len("".join(typed)) >= limits.CARD_LENGTH:
            return APART
        one, other = map(self._skimmer.word, typed)
        if pack.go_together(one, other):
            return KNOWN
        if "other-alphabet" in (one.standing, other.standing):
            return APART
        named = one.standing in NAMES and other.standing in NAMES
        return POSSIBLE if named or pack.may_go_together(one.text, other.text) else APART
