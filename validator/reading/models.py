"""Checks plain data against a model, and says in our own words what is wrong with it."""

import re
from collections.abc import Callable
from functools import cache, reduce
from operator import getitem
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from clue_rules.text import Text
from validator.errors import InputError, quote, unknown_name
from validator.reading.labels import Step, label

Model = TypeVar("Model")
PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d*)[^\]]*\]")
KINDS = {
    "str": Text("текст", "text"),
    "int": Text("целое число", "a whole number"),
    "float": Text("число", "a number"),
    "bool": Text("«true» или «false»", "“true” or “false”"),
    "array": Text("список", "a list"),
    "object": Text("набор полей", "a set of fields"),
}
EITHER = Text("{first} или {second}", "{first} or {second}")
WRONG_KIND = Text("{label}: здесь должно стоять другое — {kind}.", "{label}: this must be {kind}.")
MISSING = Text("{label}: это нужно указать.", "{label}: this is required.")
EMPTY = Text("{label}: здесь не может быть пусто.", "{label}: this cannot be empty.")
TOO_LONG = Text(
    "{label}: можно не больше {bound} знаков.", "{label}: at most {bound} characters are allowed."
)
TOO_MANY = Text("{label}: можно не больше {bound}.", "{label}: at most {bound} are allowed.")
RANGE = Text("{label}: нужно число от {least} до {most}.", "{label}: this must be from {least} to {most}.")
TOO_SMALL = Text("{label}: нужно не меньше {bound}.", "{label}: this must be at least {bound}.")
UNFIT = Text("{label}: такое значение не подходит.", "{label}: this value does not fit.")
NO_SUCH = Text("{label}: не бывает значения", "{label}: there is no value")
WITH_VALUE = Text("{label} ({value})", "{label} ({value})")
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def convert(data: object, model: type[Model], from_text: bool = False) -> Model:
    """Checks plain data against a model. `from_text` reads numbers out of strings, as a query has them."""
    try:
        return msgspec.convert(data, model, strict=not from_text)
    except msgspec.ValidationError as error:
        raise explain(error, model, data) from None
    except UnicodeError:
        raise InputError(
            "", Text("В тексте испорченные символы.", "The text has broken characters.")
        ) from None


def explain(error: msgspec.ValidationError, model: type[Any], data: object = None) -> InputError:
    """Restates msgspec's complaint in a player's words. `data`, plain or as JSON, lets it quote the word."""
    problem, path = str(error), ""
    if found := re.fullmatch(r"(?s)(.*) - at (?:`key` in )?`\$([\w.\-\[\]]*)`", problem):
        problem, path = found.groups()
    field = path.removeprefix(".")
    steps: list[Step] = [name or int(index or 0) for name, index in PATH_STEP.findall(path)]
    types = _types_at(model, steps)
    if found := re.fullmatch(r"(?s)Object (contains unknown|missing required) field `(.*)`", problem):
        inner = f"{field}.{quote(found[2])[1:-1]}".removeprefix(".")
        if found[1].startswith("missing"):
            return InputError(inner, MISSING.format(label=label([*steps, found[2]])))
        kind = Text("Неизвестное поле", "Unknown field")
        if steps[-1:] == ["rules"]:
            kind = Text("Неизвестное правило", "Unknown rule")
        elif "rules" in steps or "game" in steps:
            kind = Text("Неизвестная настройка", "Unknown option")
        names = [field.encode_name for info in types for field in getattr(info, "fields", ())]
        return unknown_name(inner, kind, found[2], names)
    if found := re.fullmatch(r"(?s)Invalid (?:enum )?value '?(.*?)'?", problem):
        values = [str(value) for info in types for value in getattr(info, "values", ())]
        if values and any(isinstance(info, inspect.IntType) for info in types):
            kind = reduce(_either, [KINDS["int"], *(Text(quote(value), quote(value)) for value in values)])
            return InputError(field, WRONG_KIND.format(label=label(steps), kind=kind))
        tags = [str(tag) for info in _types_at(model, steps[:-1]) if (tag := getattr(info, "tag", None))]
        return unknown_name(field, NO_SUCH.format(label=label(steps)), found[1], values or tags, listed=True)
    named = label(steps)
    if "`str` of length <=" in problem and isinstance(value := _value_at(data, steps), str):
        named = WITH_VALUE.format(label=named, value=quote(value))
    return InputError(field, _complaint(problem, named, types))


def _complaint(problem: str, named: Text, types: list[inspect.Type]) -> Text:
    if found := re.fullmatch(r"Expected `(\w+)` (of length )?([<>])=? (\S+)", problem):
        kind, of_length, sign, bound = found.groups()
        if of_length and sign == ">" and bound == "1":
            return EMPTY.format(label=named)
        for info in types:
            if not of_length and isinstance(info, inspect.IntType) and None not in (info.ge, info.le):
                return RANGE.format(label=named, least=info.ge, most=info.le)
        message = TOO_SMALL if sign == ">" else TOO_LONG if kind == "str" else TOO_MANY
        return message.format(label=named, bound=bound)
    if found := re.match(r"Expected `([\w |]+)`, got", problem):
        kinds = [KINDS[name] for name in found[1].split(" | ") if name in KINDS]
        if KINDS["int"] in kinds:
            kinds = [kind for kind in kinds if kind != KINDS["float"]]
        if kinds:
            return WRONG_KIND.format(label=named, kind=reduce(_either, kinds))
    return UNFIT.format(label=named)


def _either(first: Text, second: Text) -> Text:
    return EITHER.format(first=first, second=second)


def _value_at(data: Any, steps: list[Step]) -> object:
    try:
        if isinstance(data, bytes | msgspec.Raw):
            # One level at a time, so that a large batch is never decoded whole.
            for step in steps:
                level: Any = msgspec.json.decode(data, type=dict[str, msgspec.Raw] | list[msgspec.Raw])
                data = level[step]
            return msgspec.json.decode(data)
        return reduce(getitem, steps, data)
    except (LookupError, TypeError, ValueError):
        return None


def _types_at(model: type[Any], steps: list[Step]) -> list[inspect.Type]:
    types = _members(_type_info(model))
    for step in steps:
        inner = [
            *(f.type for t in types for f in getattr(t, "fields", ()) if f.encode_name == step),
            *(t.item_type for t in types if isinstance(step, int) and isinstance(t, inspect.CollectionType)),
        ]
        types = [member for info in inner for member in _members(info)]
    return types


def _members(info: inspect.Type) -> list[inspect.Type]:
    if isinstance(info, inspect.Metadata):
        return _members(info.type)
    if isinstance(info, inspect.UnionType):
        return [member for inner in info.types for member in _members(inner)]
    return [info]
