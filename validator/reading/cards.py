"""Turns the cards of a request into analysed ones, and finds their language."""

from collections.abc import Sequence

from clue_rules.board import Card, homographs
from clue_rules.text import Text
from clue_rules.words import Word
from validator.errors import InputError, quote
from validator.languages.registry import Language, by_letters, by_tag
from validator.languages.unlisted import Unlisted
from validator.typography import split_words, tidy

KNOWN_SHARE = 0.75
STRANGE_SHARE = 0.1
QUOTES = "\"'«»“”„ "


def analyse(tokens: Sequence[str], language: Language) -> tuple[tuple[Word, ...], tuple[Word, ...]]:
    """The analysed tokens, and the same with the parts of each hyphenated one after it."""
    whole = tuple(map(language.word, tokens))
    if "-" not in "".join(tokens):
        return whole, whole
    words: list[Word] = []
    for token, word in zip(tokens, whole, strict=True):
        parts = split_words(token.replace("-", " ")) if "-" in token else []
        words += [word, *map(language.word, parts)]
    return whole, tuple(words)


def read_card(text: str, language: Language, index: int = 0, covered: bool = False) -> Card:
    """A card; its `letters` are empty if the text holds no word."""
    text = tidy(text).strip(QUOTES)
    tokens, words = analyse(split_words(language.fold(text)), language)
    letters = "".join([word.key for word in tokens]).replace("-", "").replace("'", "")
    return Card(index, text, words, letters, covered)


def read_cards(board: Sequence[tuple[str, bool]], tag: str | None) -> tuple[list[Card], Language]:
    """Reads (text, covered) pairs in the language of the tag, or else in the one that they are in."""
    language = by_letters([text for text, _ in board]) if tag is None else by_tag(tag)
    cards = [read_card(text, language, index, covered) for index, (text, covered) in enumerate(board)]
    if tag is None and language.has_words and not _are_known(cards):
        return read_cards(board, Unlisted().code)
    return cards, language


def _are_known(cards: Sequence[Card]) -> bool:
    """Tells Russian from Bulgarian and English from French. One rare word proves nothing."""
    standings = [{word.standing for word in card.words if "-" not in word.key} for card in cards]
    strange = sum("other-alphabet" in card for card in standings)
    unknown = sum(not card.isdisjoint(("unknown", "foreign", "other-alphabet")) for card in standings)
    if strange == len(cards) or strange > max(1, STRANGE_SHARE * len(cards)):
        return False
    return unknown <= max(1, (1 - KNOWN_SHARE) * len(cards))


def same_card(first: Card, second: Card) -> bool:
    return first.letters == second.letters and not any(map(homographs, first.words, second.words))


def repeats(cards: Sequence[Card]) -> dict[int, Card]:
    """For the index of each card that repeats an earlier one, that earlier card."""
    seen: dict[str, list[Card]] = {}
    found = {}
    for card in cards:
        spelled_alike = seen.setdefault(card.letters, [])
        if spelled_alike and (earlier := next((c for c in spelled_alike if same_card(card, c)), None)):
            found[card.index] = earlier
        else:
            spelled_alike.append(card)
    return found


def check_cards(cards: Sequence[Card], field: str = "board") -> None:
    for card in cards:
        if not card.letters:
            text = Text("На карточке {place} нет слова.", "Card {place} has no word.")
            raise InputError(f"{field}[{card.index}]", text.format(place=card.index + 1))
    for index, earlier in repeats(cards).items():
        text = Text(
            "Карточка {card} повторяется: места {first} и {second}.",
            "The card {card} is repeated: places {first} and {second}.",
        )
        raise InputError(
            f"{field}[{index}]",
            text.format(card=quote(earlier.text), first=earlier.index + 1, second=index + 1),
        )


def find_card(name: str | int, cards: Sequence[Card], language: Language, field: str) -> Card:
    """The card that a request names by its word or its index."""
    if isinstance(name, int):
        if 0 <= name < len(cards):
            return cards[name]
        text = Text(
            "Нет карточки с индексом {name}: они идут от 0 до {last}.",
            "No card has index {name}: they run from 0 to {last}.",
        )
        raise InputError(field, text.format(name=name, last=len(cards) - 1))
    wanted = read_card(name, language)
    for card in cards:
        if same_card(card, wanted):
            return card
    raise InputError(
        field,
        Text("На поле нет карточки {name}.", "There is no card {name} on the board.").format(
            name=quote(name)
        ),
    )
