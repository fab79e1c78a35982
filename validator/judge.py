"""Runs the rules: a board and its house rules are prepared once, then clues are judged by look-up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import msgspec

from clue_rules.board import Board, Card, Clue, listed, names_of
from clue_rules.catalog import RULES
from clue_rules.house import Settings
from clue_rules.rule import Hit, Rule
from clue_rules.text import Locale, Text, locale_of
from clue_rules.words import Word
from validator.errors import InputError, quote
from validator.inputs import AimedClue, BoardCard, GivenNumber
from validator.reading.cards import analyse, check_cards, find_card, read_cards
from validator.reading.clue import read_clue
from validator.typography import split_words, tidy
from validator.verdict import Judgement, ReadClue, StoredFinding, Verdict

CACHED_BOARDS = 256
# Long word lists and wordy cards are rare and would swell the cache, so such boards are prepared anew.
LARGEST_CACHED_BOARD = 1000
LARGEST_CACHED_SETTINGS = 8192


class Judge:
    def __init__(
        self,
        board: Sequence[str | BoardCard],
        settings: Settings,
        columns: int | None = None,
        language: str | None = None,
    ) -> None:
        pairs = [(card, False) if isinstance(card, str) else (card.word, card.covered) for card in board]
        cards, self.language = read_cards(pairs, language)
        check_cards(cards)
        if columns is None and len(cards) == settings.game.size:
            columns = settings.game.columns
        self.board = Board(cards, columns, self.language, self._names(settings.banned_words))
        self.locale = locale_of(self.language.code)
        self.skipped: list[str] = []
        self._allowed = self._names(settings.allowed_words)
        self._rules: list[tuple[Rule[Any], Any, bool]] = []
        for name, rule in RULES.items():
            # A game stored before a rule existed plays on without it.
            options = dict(settings.rules.get(name, {"level": "off"}))
            if (level := options.pop("level")) == "off":
                continue
            if rule.needs_lexicon and not self.language.has_words:
                self.skipped.append(name)
            else:
                self._rules.append((rule, rule.options(**options), level == "illegal"))
        self._minds_repeats = any(rule.id == "repeated-clue" for rule, _, _ in self._rules)

    def _names(self, phrases: Iterable[str]) -> frozenset[str]:
        tokens = (split_words(self.language.fold(tidy(phrase))) for phrase in phrases)
        return frozenset(
            name for each in tokens if each for name in names_of(analyse(each, self.language)[0])
        )

    def previous(self, clues: Iterable[str]) -> tuple[Word, ...]:
        """Earlier clues, read once for any number of checks."""
        if not self._minds_repeats:
            return ()
        read = (read_clue(clue, self.language)[0] for clue in clues)
        return tuple(self.language.word(tokens[0]) for tokens in read if len(tokens) == 1)

    def judge(
        self,
        text: str,
        number: GivenNumber = None,
        targets: Sequence[str | int] | None = None,
        previous: tuple[Word, ...] = (),
    ) -> Judgement:
        typed, (count, fraction) = read_clue(text, self.language, number)
        tokens, words = analyse(typed, self.language)
        aimed = self._targets(targets) if targets else ()
        clue = Clue(" ".join([word.text for word in tokens]), tokens, words, count, fraction, aimed, previous)
        allowed = bool(self._allowed) and listed(tokens, self._allowed)
        findings = []
        for rule, options, forbids in self._rules:
            if (aimed or not rule.needs_targets) and (not allowed or rule.binds_allowed_words):
                for hit in rule.check(clue, self.board, options):
                    findings.append(_finding(rule, hit, clue, forbids))
        findings.sort(key=lambda finding: finding.level != "illegal")
        return Judgement(ReadClue(clue.text, count), findings, [card.index for card in aimed])

    def check(self, asked: AimedClue, previous: tuple[Word, ...], locale: Locale | None) -> Verdict:
        """The judgement in one language: by default, the board's."""
        judgement = self.judge(asked.clue, asked.number, asked.targets, previous)
        findings = [finding.say(locale or self.locale) for finding in judgement.findings]
        return Verdict(
            judgement.outcome,
            self.language.code,
            judgement.clue,
            self.board.columns,
            findings,
            list(self.skipped),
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
    board: tuple[str | BoardCard, ...], settings: Settings, columns: int | None, language: str | None
) -> Judge:
    """A judge for the board, shared with the other requests that name the same one."""
    encoded = msgspec.json.encode(settings)
    shared = _cached(board, encoded, columns, language) if len(encoded) <= LARGEST_CACHED_SETTINGS else None
    return shared or Judge(board, settings, columns, language)


@lru_cache(CACHED_BOARDS)
def _cached(
    board: tuple[str | BoardCard, ...], settings: bytes, columns: int | None, language: str | None
) -> Judge | None:
    if sum(len(card if isinstance(card, str) else card.word) for card in board) > LARGEST_CACHED_BOARD:
        return None
    return Judge(board, msgspec.json.decode(settings, type=Settings), columns, language)


def _finding(rule: Rule[Any], hit: Hit, clue: Clue, forbids: bool) -> StoredFinding:
    cards = [card.text for card in hit.cards]
    return StoredFinding(
        rule.id,
        "illegal" if forbids and hit.sure else "doubtful",
        cards,
        [card.index for card in hit.cards],
        hit.message.format(clue=clue.text, cards=", ".join(cards).upper(), **hit.evidence),
        hit.evidence,
        hit.from_targets,
    )
