"""Verdicts on all pairs of a card and a word, kept short as lines of words that are kin."""

from collections import defaultdict
from collections.abc import Iterable

from lexicon.scan.words import common_words, likely_cards
from validator.languages.base import Pack

Verdicts = dict[tuple[str, str], str]  # by card and clue; a legal pair is left out


def scan(pack: Pack) -> list[str]:
    """A sorted line for each root family or headword that a card shares with another word."""
    cards = likely_cards(pack)
    groups: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
    for word in cards.union(common_words(pack)):
        lemmas, _ = pack.read(word)
        for lemma in lemmas:
            groups["headword", lemma][word] = True
        for root in pack.roots(word, lemmas):
            groups["family", root.family][word] = root.sure
    lines = {
        " ".join(
            (word.upper() if word in cards else word) + "?" * (not group[word]) for word in sorted(group)
        )
        for group in groups.values()
        if len(group) > 1 and not cards.isdisjoint(group)
    }
    return sorted(lines, key=lambda line: (line.lower(), line))


def verdicts(lines: Iterable[str]) -> Verdicts:
    found: Verdicts = {}
    for line in lines:
        members = [(word.rstrip("?"), not word.endswith("?")) for word in line.split()]
        for card, is_card_sure in (member for member in members if member[0].isupper()):
            for word, is_sure in members:
                pair = card, word.lower()
                if word != card and found.get(pair) != "illegal":
                    found[pair] = "illegal" if is_card_sure and is_sure else "doubtful"
    return found


def flips(before: Iterable[str], after: Iterable[str]) -> list[str]:
    old, new = verdicts(before), verdicts(after)
    changed = sorted(pair for pair in old.keys() | new.keys() if old.get(pair) != new.get(pair))
    return [f"{' / '.join(pair)}: {old.get(pair, 'legal')} → {new.get(pair, 'legal')}" for pair in changed]
