"""The words that the scan sets against each other: the likeliest cards, and every common word."""

from lexicon.meaning.labels import read_labels
from validator.languages.base import Pack
from validator.languages.data import WordMap

FREQUENT_NOUNS = 3000
COMMON_FROM = 25  # tenths of a Zipf frequency


def _vocabulary(pack: Pack) -> list[tuple[str, int, bool]]:
    """Each headword with its frequency and whether it is a noun, commonest first."""
    entries = WordMap(pack.folder / "vocabulary.marisa").starting_with("")
    found = [(key, int(entry[:2]), entry[2] == "n") for key, entry in entries if key.isalpha()]
    return sorted(found, key=lambda each: (-each[1], each[0]))


def likely_cards(pack: Pack) -> set[str]:
    """Our deck, the most frequent nouns, and the creatures, places and things of our themes."""
    nouns = [word for word, _, noun in _vocabulary(pack) if noun and len(word) > 2]
    things = read_labels(pack.code, pack.spelling).words() & set(nouns)
    deck = {pack.spelling(card.lower()) for card in pack.deck() if card.isalpha()}
    # English cards are as often verbs or adjectives: STRIKE, COLD.
    others = [word for word, _, _ in _vocabulary(pack) if len(word) > 2 and pack.code == "en"]
    return deck | things | {*nouns[:FREQUENT_NOUNS], *others[:FREQUENT_NOUNS]}


def common_words(pack: Pack) -> list[str]:
    """Commonest first."""
    return [word for word, frequency, _ in _vocabulary(pack) if frequency >= COMMON_FROM]
