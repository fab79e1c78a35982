from collections.abc import Iterator
from typing import Annotated

from clue_rules.board import Board, Clue
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text
from clue_rules.ties import Tie, every_clue

FRACTION = Text("Число должно быть целым, а названо {number}.", "The number must be whole, not {number}.")
NEGATIVE = Text("Число не может быть меньше нуля: {number}.", "The number cannot be negative: {number}.")
TOO_MANY = Text(
    "Названо число {number}, а открытых карточек всего {open}.",
    "The number is {number}, but the open cards number only {open}.",
)
NO_ZERO = Text("За этим столом нельзя называть ноль.", "This table does not allow zero.")
NO_UNLIMITED = Text("За этим столом нельзя играть без ограничения.", "This table does not allow “unlimited”.")


class NumberOptions(Options, frozen=True):
    zero: Annotated[bool, Text("Разрешить ноль", "Allow zero")] = True
    unlimited: Annotated[bool, Text("Разрешить «без ограничений»", "Allow “unlimited”")] = True


def check(clue: Clue, board: Board, options: NumberOptions) -> Iterator[Hit]:
    number = clue.number
    if clue.fraction:
        yield Hit(FRACTION, evidence={"number": clue.fraction})
    elif number == "unlimited":
        if not options.unlimited:
            yield Hit(NO_UNLIMITED)
    elif number is None:
        return
    elif number < 0:
        yield Hit(NEGATIVE, evidence={"number": number})
    elif number > len(board.open) and not board.partial:
        yield Hit(TOO_MANY, evidence={"number": number, "open": len(board.open)})
    elif number == 0 and not options.zero:
        yield Hit(NO_ZERO)


RULE = Rule(
    id="number",
    title=Text("Число", "The number"),
    summary=Text(
        "Число — целое и не больше, чем открытых карточек. Ноль и «без ограничений» годятся.",
        "The number is whole and no more than the open cards. Zero and “unlimited” pass.",
    ),
    ours="Negative, fractional and too large numbers are refused. No number means 1.",
    check=check,
    options=NumberOptions,
    ties=[Tie(every_clue, lambda board, _: [] if board.open else [""])],
    binds_allowed_words=True,
    examples=[
        Example("еда, пять", "ОБЕД, ЛУНА", "illegal"),
        Example("еда, ноль", "ОБЕД, ЛУНА", "legal"),
        Example("еда, -1", "ОБЕД, ЛУНА", "illegal"),
        Example("еда, 1,5", "ОБЕД, ЛУНА", "illegal"),
        Example("еда, 0", "ОБЕД, ЛУНА", "illegal", options={"zero": False}),
        Example("food, five", "LUNCH, MOON", "illegal"),
        Example("food, unlimited", "LUNCH, MOON", "legal"),
        Example("food, unlimited", "LUNCH, MOON", "illegal", options={"unlimited": False}),
    ],
)
