"""Help with getting cards in."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from clue_rules.board import Card
from clue_rules.game_rules import GameRules
from clue_rules.text import Text
from validator import limits
from validator.errors import InputError
from validator.inputs import CardWord, LanguageTag
from validator.languages.base import Pack
from validator.languages.registry import Language, by_letters, by_tag
from validator.reading.board import read_rows
from validator.reading.cards import read_cards, repeats
from validator.typography import tidy

SHORTEST_PREFIX = 2
MOST_WORDS = 2 * limits.CARDS


class Prefix(Struct, forbid_unknown_fields=True):
    prefix: CardWord
    language: LanguageTag | None = None
    limit: Annotated[int, Meta(ge=1, le=20)] = 6


class Completions(Struct):
    words: tuple[str, ...]


class BoardText(Struct, forbid_unknown_fields=True):
    """`size` is how many cards the game needs; it settles what the text leaves open."""

    text: Annotated[str, Meta(max_length=limits.BOARD_TEXT)]
    size: Annotated[int, Meta(ge=1, le=limits.CARDS)] = GameRules().size
    language: LanguageTag | None = None


class DraftCard(Struct):
    """`repeats` is the index of the earlier card; `suggestion` is the spelling for a likely typo."""

    word: str
    problem: Literal["repeated", "unknown", "too-long", "no-word"] | None = None
    repeats: int | None = None
    suggestion: str | None = None


class DraftBoard(Struct):
    cards: list[DraftCard]
    language: str


def complete(asked: Prefix) -> Completions:
    """Completes a word from two letters on, frequent nouns first."""
    pack = by_tag(asked.language) if asked.language else by_letters([asked.prefix])
    if (
        not isinstance(pack, Pack)
        or len(key := pack.spelling(pack.fold(tidy(asked.prefix)))) < SHORTEST_PREFIX
    ):
        return Completions(())
    return Completions(pack.vocabulary.completions(key, asked.limit))


def draft_board(asked: BoardText) -> DraftBoard:
    """Splits typed, pasted or dictated text into cards, and marks the repeated and the misspelled."""
    words = [word for row in read_rows(asked.text, asked.size) for word in row]
    if len(words) > MOST_WORDS:
        text = Text("Слов больше предела: {most}.", "The text is over the limit of {most} words.")
        raise InputError("text", text.format(most=MOST_WORDS))
    cards, language = read_cards([(word[: limits.CARD_LENGTH], False) for word in words], asked.language)
    repeated = repeats(cards)
    drafts = [
        _draft(word, card, repeated.get(card.index), language)
        for word, card in zip(words, cards, strict=True)
    ]
    return DraftBoard(drafts, language.code)


def _draft(typed: str, card: Card, earlier: Card | None, language: Language) -> DraftCard:
    if len(typed) > limits.CARD_LENGTH:
        return DraftCard(typed, "too-long")
    if not card.letters:
        return DraftCard(typed, "no-word")
    if earlier:
        return DraftCard(card.text, "repeated", earlier.index)
    if card.words[0].standing == "unknown" and len(card.words) == 1:
        return DraftCard(card.text, "unknown", suggestion=language.correction(card.words[0]))
    return DraftCard(card.text)
