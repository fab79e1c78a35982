"""Reads what a clue is looked up in: a table's word lists and precedents, and the earlier clues."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from clue_rules.board import names_of
from clue_rules.house import Precedent, Settings
from clue_rules.precedents import ReadPrecedent
from clue_rules.words import Word
from validator import limits
from validator.errors import InputError
from validator.languages.base import Pack
from validator.languages.registry import Language
from validator.reading.clue import read_clue
from validator.reading.skimmer import Skimmer
from validator.typography import normal_length, split_words, tidy

Previous = Mapping[str, str]
NO_CLUES: Previous = MappingProxyType({})
CACHED_LISTS = 4
CACHED_CLUES = 4096
LONGEST_PHRASE = 12
SEPARATOR = re.compile(r"[,;|\t\r\n]")


class Lists(NamedTuple):
    banned: frozenset[str] = frozenset()
    allowed: frozenset[str] = frozenset()
    precedents: tuple[ReadPrecedent, ...] = ()


def read_lists(settings: Settings, language: Language) -> Lists:
    lists = settings.banned_words, settings.allowed_words, settings.precedents
    return _read_lists(*lists, language) if any(lists) else Lists()


@lru_cache(CACHED_LISTS)
def _read_lists(
    banned: Sequence[str], allowed: Sequence[str], precedents: Sequence[Precedent], language: Language
) -> Lists:
    skimmer = Skimmer(language, len(banned) + len(allowed) + 2 * len(precedents))

    def words(text: str) -> list[Word]:
        # No clue is that long, so such an entry matches nothing.
        tokens = split_words(language.fold(tidy(text))) if normal_length(text) <= limits.CLUE_LENGTH else []
        return [skimmer.word(token) for token in tokens[:LONGEST_PHRASE]]

    def entries(listed: Iterable[str]) -> Iterator[list[Word]]:
        pieces = (piece for entry in listed for piece in SEPARATOR.split(entry))
        return filter(None, map(words, list(dict.fromkeys(pieces))[: limits.DECK]))

    rulings = tuple(
        ReadPrecedent(names_of(words(p.clue)), names_of(words(p.card)), p.legal) for p in precedents
    )
    bans: set[str] = set()
    for entry in entries(banned):
        bans.update(names_of(entry))
        # «дурак какашка» is a list that lost its comma, and would ban nothing that can be said.
        if len(entry) > 1 and not _is_phrase(entry, language, skimmer):
            bans.update(name for word in entry for name in word.spellings)
    return Lists(
        frozenset(bans), frozenset(name for entry in entries(allowed) for name in names_of(entry)), rulings
    )


def _is_phrase(words: Sequence[Word], language: Language, skimmer: Skimmer) -> bool:
    if not isinstance(language, Pack):
        return False
    if any(word.key in language.symbols.function_words for word in words):
        return True
    has_grammar = "dictionary" in language.can and all(word.standing == "common" for word in words)
    return skimmer.spend(2 * len(words)) and all(
        language.go_together(first, second)
        or (has_grammar and language.may_go_together(first.text, second.text))
        for first, second in pairwise(words)
    )


def read_previous(clues: Sequence[str], language: Language) -> Previous:
    """Each earlier clue by its names."""
    skimmer = Skimmer(language, len(clues))
    previous: dict[str, str] = {}
    for at, text in enumerate(clues):
        try:
            plain = text.isalpha() and skimmer.spend()
            previous |= _word_said(text, language) if plain else _said(text, language, skimmer.word)
        except InputError as error:
            raise InputError(f"previous_clues[{at}]", error.text) from None
    return previous


@lru_cache(CACHED_CLUES)
def _word_said(text: str, language: Language) -> Previous:
    """A game asks about all its clues again at every move."""
    return _said(text, language, language.skimmed)


def _said(text: str, language: Language, read: Callable[[str], Word]) -> Previous:
    """A number at the clue's end may be its count or a part of it, as in «Б-2»."""
    counted, whole = read_clue(text, language).words, split_words(language.fold(tidy(text)))
    is_name = len(whole) == len(counted) == 1 and len(counted[0]) <= 2
    names: dict[str, str] = {}
    for tokens in dict.fromkeys(map(tuple, [whole] if is_name else [whole, counted])):
        words = [read(token) for token in tokens[:LONGEST_PHRASE]]
        names |= dict.fromkeys(names_of(words), " ".join([word.text for word in words]))
    return names
