"""Lets what a table decided about a clue and a card overrule the rules, for that pair only."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from clue_rules.board import Board, Card, Clue, names_of
from clue_rules.rule import Found, Hit
from clue_rules.text import Text
from clue_rules.ties import Tie
from clue_rules.words import Lexicon

ID = "precedent"
ALLOWED = Text(
    "Этот стол уже решил, что «{clue}» при открытой карточке {cards} говорить можно.",
    "This table has already ruled that “{clue}” is fine while {cards} is open.",
)
FORBIDDEN = Text(
    "Этот стол уже решил, что «{clue}» при открытой карточке {cards} говорить нельзя.",
    "This table has already ruled that “{clue}” is not allowed while {cards} is open.",
)


class ReadPrecedent(NamedTuple):
    """A precedent, with its clue and its card as `names_of` gives them."""

    clue: tuple[str, ...]
    card: tuple[str, ...]
    legal: bool


def _names(clue: Clue, _lexicon: Lexicon) -> tuple[str, ...]:
    return names_of(clue.tokens)


class Precedents:
    def __init__(self, rulings: Iterable[ReadPrecedent], board: Board) -> None:
        cards: dict[str, list[Card]] = {}
        for card in board.open:
            for name in (*names_of(card.tokens), card.letters):
                cards.setdefault(name, []).append(card)
        # A clue's name → a card's index → the place in the list, the card and the decision.
        self.by_clue: dict[str, dict[int, tuple[int, Card, bool]]] = {}
        for place, ruling in enumerate(rulings):
            for card in (card for name in ruling.card for card in cards.get(name, ())):
                for name in ruling.clue:
                    self.by_clue.setdefault(name, {})[card.index] = (place, card, ruling.legal)

    @property
    def tie(self) -> Tie:
        return Tie(_names, lambda _board, _options: self.by_clue)

    def applied(self, clue: Clue, found: list[Found]) -> list[Found]:
        """What the rules found, with each decided pair put as the table decided it last."""
        rulings = (ruling for name in names_of(clue.tokens) for ruling in self.by_clue.get(name, {}).values())
        decided = {card.index: (card, legal) for _, card, legal in sorted(rulings, key=lambda each: each[0])}
        if not decided:
            return found
        result = [
            Found(ID, Hit(FORBIDDEN, [card]), True, True) for card, legal in decided.values() if not legal
        ]
        overruled: dict[int, Found] = {}
        for each in found:
            hit = each.hit
            left = [card for card in hit.cards if card.index not in decided]
            if left or not hit.cards:
                result.append(replace(each, hit=replace(hit, cards=left)))
            for card in hit.cards:
                earlier = overruled.get(card.index)
                allowed = card.index in decided and decided[card.index][1] and not hit.excused
                if allowed and (earlier is None or earlier.hit.from_targets > hit.from_targets):
                    remark = Hit(ALLOWED, [card], from_targets=hit.from_targets, excused=True)
                    overruled[card.index] = Found(each.rule, remark, False, True)
        return [*result, *overruled.values()]
