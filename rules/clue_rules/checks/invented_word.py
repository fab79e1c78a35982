from collections.abc import Iterator
from typing import Annotated

from clue_rules.board import Board, Clue
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text

UNKNOWN = Text(
    "Слова «{word}» нет в словаре. Соперники вправе его не принять.",
    "“{word}” is not in the dictionary. The opponents may refuse it.",
)
TYPO = Text(
    "Слова «{word}» нет в словаре. Может быть, «{suggestion}»?",
    "“{word}” is not in the dictionary. Did you mean “{suggestion}”?",
)


class InventedWord(Options, frozen=True):
    typos_only: Annotated[bool, Text("Замечать только опечатки", "Question only likely typos")] = False


def check(clue: Clue, board: Board, options: InventedWord) -> Iterator[Hit]:
    unknown = [word for word in clue.words if word.standing == "unknown" and "-" not in word.key]
    if not unknown or any("-" in word.key and board.lexicon.has_entry(word.text) for word in clue.tokens):
        return
    word = unknown[0]
    if suggestion := board.lexicon.correction(word):
        yield Hit(TYPO, evidence={"word": word.text, "suggestion": suggestion}, sure=False)
    elif not options.typos_only:
        yield Hit(UNKNOWN, evidence={"word": word.text}, sure=False)


RULE = Rule(
    id="invented-word",
    title=Text("Выдуманное слово", "An invented word"),
    summary=Text(
        "Выдуманное слово соперники вправе не принять.", "The opponents may refuse a word that was made up."
    ),
    ours="Never worse than doubtful. A likely typo gets its spelling offered.",
    check=check,
    options=InventedWord,
    needs_lexicon=True,
    examples=[
        Example("бананосы, один", "ОБЕЗЬЯНА, ЛУНА", "doubtful"),
        Example("смартфон, один", "ЭКРАН, ЛУНА", "legal"),
        Example("карова, один", "МОЛОКО, ЛУНА", "doubtful"),
        Example("хрюмзяблик, один", "МОЛОКО, ЛУНА", "legal", options={"typos_only": True}),
        Example("flurbish, 1", "BUG, MOON", "doubtful"),
        Example("selfie, 1", "CAMERA, MOON", "legal"),
    ],
)
