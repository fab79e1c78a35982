"""The rules, described well enough to build an editor from."""

from typing import Any, Literal, get_args

from msgspec import Meta, Struct

from clue_rules.catalog import RULES
from clue_rules.game_rules import GameRules
from clue_rules.house import option_types
from clue_rules.rule import Choices, Example, Level, Options, Outcome
from clue_rules.text import Locale, Text


class ChoiceInfo(Struct):
    value: str
    label: str


class OptionInfo(Struct, omit_defaults=True):
    name: str
    label: str
    type: Literal["boolean", "integer", "choice"]
    default: bool | int | str
    minimum: float | None = None
    maximum: float | None = None
    choices: list[ChoiceInfo] | None = None


class ExampleInfo(Struct):
    """What the rule, switched on and with these `options`, says of a clue."""

    clue: str
    board: list[str]
    outcome: Outcome
    language: Locale
    targets: list[str]
    columns: int | None
    previous_clues: list[str]
    banned_words: list[str]
    options: dict[str, Any]


class RuleInfo(Struct):
    """`level` is the rule's level in the `rulebook` preset."""

    id: str
    title: str
    summary: str
    level: Level
    needs_targets: bool
    options: list[OptionInfo]
    examples: list[ExampleInfo]


class Catalog(Struct):
    """The clue rules, and the options under a preset's `game`."""

    rules: list[RuleInfo]
    game: list[OptionInfo]


def describe_options(options: type[Options], locale: Locale) -> list[OptionInfo]:
    described = []
    for name, annotation in option_types(options).items():
        kind, *notes = get_args(annotation)
        label = next(note for note in notes if isinstance(note, Text)).say(locale)
        info = OptionInfo(name, label, "boolean" if kind is bool else "integer", getattr(options(), name))
        for note in notes:
            if isinstance(note, Meta):
                info.minimum, info.maximum = note.ge, note.le
            elif isinstance(note, Choices):
                info.type = "choice"
                info.choices = [ChoiceInfo(value, text.say(locale)) for value, text in note.labels.items()]
        described.append(info)
    return described


def _describe_example(example: Example) -> ExampleInfo:
    board, targets, previous, banned = (
        text.split(", ") if text else []
        for text in (example.board, example.targets, example.previous, example.banned)
    )
    language: Locale = "en" if board[-1].isascii() else "ru"
    return ExampleInfo(
        example.clue,
        board,
        example.outcome,
        language,
        targets,
        example.columns,
        previous,
        banned,
        dict(example.options),
    )


def describe_rules(locale: Locale) -> Catalog:
    rules = [
        RuleInfo(
            rule.id,
            rule.title.say(locale),
            rule.summary.say(locale),
            rule.level,
            rule.needs_targets,
            describe_options(rule.options, locale),
            [_describe_example(example) for example in rule.examples],
        )
        for rule in RULES.values()
    ]
    return Catalog(rules, describe_options(GameRules, locale))
