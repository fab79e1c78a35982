from collections.abc import Iterator

from clue_rules.board import Board, Clue, alike
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text

REPEATED = Text("Подсказка «{previous}» в этой партии уже была.", "The clue “{previous}” was given before.")


def check(clue: Clue, _board: Board, _options: Options) -> Iterator[Hit]:
    if (word := clue.word) and (earlier := next((w for w in clue.previous if alike(word, w)), None)):
        yield Hit(REPEATED, evidence={"previous": earlier.text})


RULE = Rule(
    id="repeated-clue",
    title=Text("Повтор подсказки", "A repeated clue"),
    summary=Text(
        "Нельзя повторять подсказку, которая уже была в этой партии.",
        "A clue may not repeat one given earlier in the game.",
    ),
    ours="A house rule.",
    check=check,
    options=Options,
    level="off",
    binds_allowed_words=True,
    examples=[
        Example("фрукты, один", "ЯБЛОКО, ЛУНА", "illegal", previous="фрукт"),
        Example("сад, один", "ЯБЛОКО, ЛУНА", "legal", previous="фрукт"),
        Example("fruits, 1", "APPLE, MOON", "illegal", previous="fruit"),
        Example("garden, 1", "APPLE, MOON", "legal", previous="fruit"),
    ],
)
