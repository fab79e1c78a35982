from collections.abc import Iterator
from typing import Annotated

from clue_rules.board import Board, Clue
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text

SPLIT = Text(
    "Похоже, «{clue}» взято сразу в двух несвязанных значениях: {cards}.",
    "“{clue}” seems to be used in two unrelated senses at once: {cards}.",
)


class TwoSenses(Options, frozen=True):
    outright: Annotated[
        bool, Text("Запрещать сразу, не спрашивая стол", "Rule it illegal without asking")
    ] = False


def check(clue: Clue, board: Board, options: TwoSenses) -> Iterator[Hit]:
    if (word := clue.word) and (pair := board.lexicon.split_senses(word, [c.words[0] for c in clue.targets])):
        yield Hit(SPLIT, [clue.targets[at] for at in pair], sure=options.outright, from_targets=True)


RULE = Rule(
    id="two-senses",
    title=Text("Два значения сразу", "Two senses at once"),
    summary=Text(
        "Нельзя использовать слово сразу в двух несвязанных значениях.",
        "A clue may not use two unrelated senses of one word at once.",
    ),
    ours="Doubtful, as senses are told apart by estimate.",
    check=check,
    options=TwoSenses,
    ties=[],
    needs_lexicon=True,
    needs_targets=True,
    examples=[
        Example(
            "соль, два",
            "СКРИПКА, ОБЕД",
            "doubtful",
            targets="СКРИПКА, ОБЕД",
            names="СКРИПКА, ОБЕД",
            secret=True,
        ),
        Example("соль, один", "СКРИПКА, ОБЕД", "legal", targets="СКРИПКА"),
        Example("мебель, два", "СТОЛ, ШКАФ", "legal", targets="СТОЛ, ШКАФ"),
        Example(
            "лук, два",
            "СТРЕЛА, ЧЕСНОК",
            "illegal",
            targets="СТРЕЛА, ЧЕСНОК",
            options={"outright": True},
            names="СТРЕЛА, ЧЕСНОК",
            secret=True,
        ),
        Example(
            "bat, 2",
            "BASEBALL, VAMPIRE",
            "doubtful",
            targets="BASEBALL, VAMPIRE",
            names="BASEBALL, VAMPIRE",
            secret=True,
        ),
        Example("bat, 1", "BASEBALL, VAMPIRE", "legal", targets="VAMPIRE"),
    ],
)
