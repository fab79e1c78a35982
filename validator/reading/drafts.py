"""Marks what may be wrong with cards that were just read, for a person to look over."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from clue_rules.board import Card
from validator import limits
from validator.languages.base import Pack
from validator.languages.detection import Detected, detect
from validator.languages.registry import Language
from validator.reading.cards import PLACEHOLDER, cards_in, repeats
from validator.reading.skimmer import Skimmer
from validator.typography import split_words

CORRECTION_COST = 2


class DraftCard(Struct):
    """`repeats` is the index of the earlier card; `suggestion` is the spelling for a likely typo.

    A `covered` card is a placeholder.
    """

    word: str
    problem: Literal["repeated", "unknown", "too-long", "no-word"] | None = None
    repeats: int | None = None
    suggestion: str | None = None
    covered: bool = False


def draft(words: Sequence[str], tag: str | None) -> tuple[list[DraftCard], Detected]:
    board = [(None if word == PLACEHOLDER else word[: limits.CARD_LENGTH], False) for word in words]
    detected = detect([word for word, _ in board if word], tag)
    language = detected.language
    cards = cards_in(board, language)
    repeated = repeats(cards)
    skimmer = Skimmer(language, len(words))
    return [
        _draft(word, card, repeated.get(card.index), language, skimmer)
        for word, card in zip(words, cards, strict=True)
    ], detected


def _draft(typed: str, card: Card, earlier: Card | None, language: Language, skimmer: Skimmer) -> DraftCard:
    if typed == PLACEHOLDER:
        return DraftCard(typed, covered=True)
    if len(typed) > limits.CARD_LENGTH:
        return DraftCard(typed, "too-long")
    if not card.letters:
        return DraftCard(typed, "no-word")
    if earlier:
        return DraftCard(card.text, "repeated", earlier.index)
    if isinstance(language, Pack) and "symbols" in language.can and skimmer.spend(0):
        return _spelled(card.text, language, skimmer)
    return DraftCard(card.text)


def _spelled(text: str, pack: Pack, skimmer: Skimmer) -> DraftCard:
    folded = pack.fold(text)
    words = [skimmer.word(part) for part in split_words(folded.replace("-", " "))]
    unknown = [word for word in words if word.standing == "unknown" and not any(map(str.isdigit, word.key))]
    if not unknown or not skimmer.spend(CORRECTION_COST):
        return DraftCard(text, "unknown" if unknown else None)
    if len(words) == 1:
        return DraftCard(text, "unknown", suggestion=pack.correction(unknown[0]))
    if " ".join(word.key for word in words) in pack.symbols.pairs or pack.has_entry(
        "-".join(w.text for w in words)
    ):
        return DraftCard(text)
    mended = pack.correction(unknown[0]) if len(unknown) == 1 else None
    return DraftCard(text, "unknown", suggestion=mended and folded.replace(unknown[0].text, mended))
