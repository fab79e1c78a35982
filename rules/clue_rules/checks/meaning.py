from collections.abc import Iterator
from typing import Annotated

from clue_rules.board import Board, Clue
from clue_rules.intent import known_for, link
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text
from clue_rules.words import Link

NO_LINK = Text(
    "Не видно, как «{clue}» связано по смыслу с {cards}. Нужна общая для всех ассоциация.",
    "No link by meaning was found between “{clue}” and {cards}. It must be one that everyone shares.",
)


class Meaning(Options, frozen=True):
    close: Annotated[bool, Text("Требовать близкую связь", "Require a close link")] = False


def check(clue: Clue, board: Board, options: Meaning) -> Iterator[Hit]:
    word = clue.word
    if word is None or ((sign := word.symbol) and not sign.everyday and not sign.place):
        return
    too_far = (Link.NONE, Link.WEAK) if options.close else (Link.NONE,)
    cards = [c for c in clue.targets if not known_for(word, [c]) and link(word, c, board) in too_far]
    if cards:
        yield Hit(NO_LINK, cards, sure=False, from_targets=True)


RULE = Rule(
    id="meaning",
    title=Text("Связь по смыслу", "A link by meaning"),
    summary=Text(
        "Подсказка связана с карточками по смыслу: это категория или общая для всех ассоциация.",
        "A clue is tied to its cards by meaning: a category, or an association that everyone shares.",
    ),
    ours="Never worse than doubtful. Silent for letters, numerals and words that we know nothing about.",
    check=check,
    options=Meaning,
    needs_lexicon=True,
    needs_targets=True,
    examples=[
        Example("налог, один", "ПИНГВИН, ЛУНА", "doubtful", targets="ПИНГВИН", names="ПИНГВИН", secret=True),
        Example("осадки, три", "ДОЖДЬ, СНЕГ, ГРАД", "legal", targets="ДОЖДЬ, СНЕГ, ГРАД"),
        Example("лампочка, один", "СВЕТ, ЛУНА", "legal", targets="СВЕТ"),
        Example("tax, 1", "PENGUIN, MOON", "doubtful", targets="PENGUIN", names="PENGUIN", secret=True),
        Example("bird, 1", "PENGUIN, MOON", "legal", targets="PENGUIN"),
    ],
)
