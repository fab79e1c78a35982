"""What a ruling on a clue settles for the rest of the game and its rematches."""

from clue_rules.house import MOST_PRECEDENTS, Precedent
from validator.verdict import Judgement


def ruled(judgement: Judgement | None, legal: bool) -> tuple[Precedent, ...]:
    """The doubtful pairs of a clue and one card that the ruling decides.

    Forgiving an illegal clue decides nothing, and a pair with a target would give that target away.
    """
    if judgement is None or judgement.outcome != "doubtful":
        return ()
    pairs = [
        found.cards[0] for found in judgement.findings if len(found.cards) == 1 and not found.from_targets
    ]
    cards = list(dict.fromkeys(pairs))
    # A clue that was forbidden for several reasons does not say which of them the table meant.
    if not legal and (len(cards) != 1 or len(pairs) != len(judgement.findings)):
        return ()
    return tuple(Precedent(judgement.clue.word, card, legal) for card in cards)


def joined(*lists: tuple[Precedent, ...]) -> tuple[Precedent, ...]:
    """The latest word on each pair, oldest first."""
    latest: dict[tuple[str, str], Precedent] = {}
    for precedent in (each for listed in lists for each in listed):
        latest.pop(_pair(precedent), None)
        latest[_pair(precedent)] = precedent
    return tuple(latest.values())[-MOST_PRECEDENTS:]


def unsettled(rulings: tuple[Precedent, ...], written: tuple[Precedent, ...]) -> tuple[Precedent, ...]:
    """The rulings on pairs that the written precedents do not name."""
    named = set(map(_pair, written))
    return tuple(ruling for ruling in rulings if _pair(ruling) not in named)


def _pair(precedent: Precedent) -> tuple[str, str]:
    return precedent.clue.lower(), precedent.card.lower()
