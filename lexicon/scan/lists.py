"""The lists that a review reads, with the likeliest faults first."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from lexicon.scan.groups import Verdicts
from lexicon.scan.words import common_words, likely_cards
from validator.languages.base import Pack
from validator.languages.relatedness import Relatedness, similarity

SHORTEST_STEM = 3
ENDINGS = "аеийоыьяey"


def kin(pack: Pack, verdicts: Verdicts) -> list[str]:
    """Each word that is illegal for some card, with the closest of them: if that is far, all are."""
    closeness = _closeness(pack)
    cards = defaultdict(list)
    for (card, word), verdict in verdicts.items():
        if verdict == "illegal":
            cards[word].append((closeness(card.lower(), word), card, word))
    return _lines(sorted(map(max, cards.values())))


def look_alikes(pack: Pack, verdicts: Verdicts) -> list[str]:
    """Each legal word that holds a card's stem."""
    closeness = _closeness(pack)
    by_stem = defaultdict(list)
    for card in likely_cards(pack):
        stem = card.rstrip(ENDINGS)
        by_stem[stem if len(stem) >= SHORTEST_STEM else card].append(card)
    found = {
        (closeness(card, word), card.upper(), word)
        for word in common_words(pack)
        for start in range(len(word))
        for end in range(start + SHORTEST_STEM, len(word) + 1)
        for card in by_stem.get(word[start:end], ())
        if card != word and (card.upper(), word) not in verdicts
    }
    return _lines(sorted(found, reverse=True))


def _closeness(pack: Pack) -> Callable[[str, str], float]:
    table = Relatedness(pack.folder)

    def closeness(first: str, second: str) -> float:
        one, other = table.find(first), table.find(second)
        return 0 if one is None or other is None else similarity(table.signature(one), table.signature(other))

    return closeness


def _lines(pairs: Iterable[tuple[float, str, str]]) -> list[str]:
    return [f"{score:5.2f} {card} / {word}" for score, card, word in pairs]
