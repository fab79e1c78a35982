from collections.abc import Iterator

from clue_rules.board import Board, Clue, names_of
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text

REPEATED = Text("Подсказка «{previous}» в этой партии уже была.", "The clue “{previous}” was given before.")


def check(clue: Clue, _board: Board, _options: Options) -> Iterator[Hit]:
    if clue.previous and (name := next((n for n in names_of(clue.tokens) if n in clue.previous), None)):
        yield Hit(REPEATED, evidence={"previous": clue.previous[name]})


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
    ties=[],
    level="off",
    binds_allowed_words=True,
    examples=[
        Example("фрукты, один", "ЯБЛОКО, ЛУНА", "illegal", previous="фрукт"),
        Example("сад, один", "ЯБЛОКО, ЛУНА", "legal", previous="фрукт"),
        Example("Ту-154, один", "ЯБЛОКО, ЛУНА", "illegal", previous="Ту-154"),
        Example("fruits, 1", "APPLE, MOON", "illegal", previous="fruit"),
        Example("garden, 1", "APPLE, MOON", "legal", previous="fruit"),
    ],
)
