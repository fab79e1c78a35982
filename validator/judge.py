"""Runs the rules: a board and its house rules are prepared once, then clues are judged by look-up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec

from clue_rules.board import Board, Card, Clue, listed
from clue_rules.catalog import RULES, unmet
from clue_rules.house import Settings
from clue_rules.precedents import Precedents
from clue_rules.rule import Found, Rule
from clue_rules.text import Locale, Text, locale_of
from validator.errors import InputError, quote
from validator.inputs import AimedClue, BoardCard, GivenNumber
from validator.languages.detection import detect
from validator.reading.cards import analyse, cards_in, check_cards, find_card
from validator.reading.clue import read_clue
from validator.reading.lists import NO_CLUES, Previous, read_lists, read_previous
from validator.verdict import Judgement, ReadClue, Verdict
from validator.wording import worded

CACHED_BOARDS = 256
# Long word lists and wordy cards are rare and would swell the cache, so such boards are prepared anew.
LARGEST_CACHED_BOARD = 1000
LARGEST_CACHED_SETTINGS = 8192
BoardCards = Sequence[str | BoardCard | None]


class Judge:
    """`None` among the cards is a covered one whose word is unknown."""

    def __init__(
        self,
        board: BoardCards,
        settings: Settings,
        columns: int | None = None,
        language: str | None = None,
        partial: bool = False,
    ) -> None:
        pairs = [
            (card.word, card.covered) if isinstance(card, BoardCard) else (card, False) for card in board
        ]
        self.language, self._unsure = detect([text for text, _ in pairs if text], language)
        cards = cards_in(pairs, self.language)
        check_cards(cards)
        if columns is None and len(cards) == settings.game.size:
            columns = settings.game.columns
        lists = read_lists(settings, self.language)
        self.board = Board(cards, columns, self.language, lists.banned, partial)
        self.locale = locale_of(self.language.code)
        self.skipped: list[str] = []
        self._allowed = lists.allowed
        self._precedents = Precedents(lists.precedents, self.board) if lists.precedents else None
        self._rules: list[tuple[Rule[Any], Any, bool]] = []
        lacking = unmet(self.language.can)
        for name, rule in RULES.items():
            # A game stored before a rule existed plays on without it.
            options = dict(settings.rules.get(name, {"level": "off"}))
            if (level := options.pop("level")) == "off":
                continue
            if name in lacking:
                self.skipped.append(name)
            if name not in lacking or not rule.needs_lexicon:
                self._rules.append((rule, rule.options(**options), level == "illegal"))
        self._minds_repeats = any(rule.id == "repeated-clue" for rule, _, _ in self._rules)

    def previous(self, clues: Sequence[str]) -> Previous:
        """Earlier clues, read once for any number of checks."""
        return read_previous(clues, self.language) if clues and self._minds_repeats else NO_CLUES

    def judge(
        self,
        text: str,
        number: GivenNumber = None,
        targets: Sequence[str | int] | None = None,
        previous: Previous = NO_CLUES,
    ) -> Judgement:
        typed, (count, fraction), oddity = read_clue(text, self.language, number)
        tokens, words = analyse(typed, self.language.word)
        aimed = self._targets(targets) if targets else ()
        read = " ".join([word.text for word in tokens])
        clue = Clue(read, tokens, words, count, fraction, aimed, previous, oddity)
        allowed = bool(self._allowed) and listed(tokens, self._allowed)
        found: list[Found] = []
        for rule, options, forbids in self._rules:
            if (aimed or not rule.needs_targets) and (not allowed or rule.binds_allowed_words):
                for hit in rule.check(clue, self.board, options):
                    found.append(Found(rule.id, hit, forbids))
        if self._precedents:
            found = self._precedents.applied(clue, found)
        findings, remarks = worded(found, clue, text) if found else ([], [])
        skipped = list(self.skipped)
        if skipped and clue.word and clue.word.symbol:
            # Digits and coordinates need no table, so the rules that lack only that did apply.
            skipped = [name for name in skipped if RULES[name].needs_lexicon]
        indexes = [card.index for card in aimed]
        return Judgement(ReadClue(read, count), findings, indexes, remarks, skipped)

    def check(self, asked: AimedClue, previous: Previous, locale: Locale | None) -> Verdict:
        """The judgement in one language: by default, the board's."""
        judgement = self.judge(asked.clue, asked.number, asked.targets, previous)
        locale = locale or self.locale
        return Verdict(
            judgement.outcome,
            self.language.code,
            judgement.clue,
            self.board.columns,
            [finding.say(locale) for finding in judgement.findings],
            judgement.skipped,
            [remark.say(locale) for remark in judgement.remarks],
            self._unsure,
        )

    def _targets(self, names: Sequence[str | int]) -> tuple[Card, ...]:
        cards = {}
        for at, name in enumerate(names):
            card = find_card(name, self.board.cards, self.language, f"targets[{at}]")
            if card.covered:
                text = Text("Карточка {card} уже закрыта.", "The card {card} is covered, so it is no target.")
                raise InputError(f"targets[{at}]", text.format(card=quote(card.text)))
            cards[card.index] = card
        return tuple(cards.values())


def prepared(
    board: tuple[str | BoardCard | None, ...],
    settings: Settings,
    columns: int | None,
    language: str | None,
    partial: bool = False,
) -> Judge:
    """A judge for the board, shared with the other requests that name the same one."""
    encoded = msgspec.json.encode(settings)
    small = len(encoded) <= LARGEST_CACHED_SETTINGS
    shared = _cached(board, encoded, columns, language, partial) if small else None
    return shared or Judge(board, settings, columns, language, partial)


@lru_cache(CACHED_BOARDS)
def _cached(
    board: BoardCards, settings: bytes, columns: int | None, language: str | None, partial: bool
) -> Judge | None:
    words = (card.word if isinstance(card, BoardCard) else card for card in board)
    if sum(len(word or "") for word in words) > LARGEST_CACHED_BOARD:
        return None
    return Judge(board, msgspec.json.decode(settings, type=Settings), columns, language, partial)
