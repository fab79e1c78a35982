from collections.abc import Iterator

from clue_rules.board import Board, Clue, homographs
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text
from clue_rules.ties import Tie, token_keys

SAME_SPELLING = Text(
    "«{clue}» пишется так же, как открытая карточка {cards}: разница только в ударении или в букве ё.",
    "“{clue}” is spelled like the open card {cards}: only the way it is said differs.",
)


def check(clue: Clue, board: Board, _options: Options) -> Iterator[Hit]:
    for word in clue.tokens:
        for card, other in board.by_key.get(word.key, ()):
            if homographs(word, other):
                yield Hit(SAME_SPELLING, [card], {"letters": word.key})


RULE = Rule(
    id="homograph",
    title=Text("Пишется так же", "The same spelling"),
    summary=Text(
        "Нельзя называть слово, которое отличается от открытой карточки только ударением.",
        "A clue may not differ from an open card only by its stress.",
    ),
    ours="Stress marks may be typed; without them the clue is the card's own word. Pairs with е and ё count.",
    check=check,
    options=Options,
    ties=[Tie(token_keys, lambda board, _: board.by_key)],
    needs_lexicon=True,
    examples=[
        Example("за́мок, один", "ЗАМО́К, ЛУНА", "illegal", names="ЗАМО́К"),
        Example("за́пах, один", "ЗАМО́К, ЛУНА", "legal"),
        Example("небо, один", "НЁБО, ЛУНА", "illegal", names="НЁБО"),
        Example("recórd, 1", "RÉCORD, MOON", "illegal", names="RÉCORD"),
        Example("présent, 1", "RÉCORD, MOON", "legal"),
    ],
)
