from collections.abc import Iterator

from clue_rules.board import Board, Clue, names_card
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text

SAME_SOUND = Text(
    "«{clue}» звучит так же, как открытая карточка {cards}.",
    "“{clue}” sounds the same as the open card {cards}.",
)


def check(clue: Clue, board: Board, _options: Options) -> Iterator[Hit]:
    hits: dict[int, Hit] = {}
    for word in clue.tokens:
        for sound in word.sounds:
            for card, _ in board.by_sound.get(sound, ()):
                if not names_card(clue, card):
                    hits.setdefault(card.index, Hit(SAME_SOUND, [card], {"sound": sound}))
    return iter(hits.values())


RULE = Rule(
    id="homophone",
    title=Text("Звучит так же", "The same sound"),
    summary=Text(
        "Нельзя называть слово, которое пишется иначе, но звучит как открытая карточка.",
        "A clue may not sound like an open card, however it is spelled.",
    ),
    check=check,
    options=Options,
    needs_lexicon=True,
    examples=[
        Example("кот, один", "КОД, ЛУНА", "illegal", names="КОД"),
        Example("кит, один", "КОД, ЛУНА", "legal"),
        Example("кампания, один", "КОМПАНИЯ, ЛУНА", "illegal", names="КОМПАНИЯ"),
        Example("knight, 1", "NIGHT, MOON", "illegal", names="NIGHT"),
        Example("light, 1", "NIGHT, MOON", "legal"),
    ],
)
