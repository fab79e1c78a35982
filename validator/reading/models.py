"""Checks plain data against a model, and says in our own words what is wrong with it."""

import re
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from clue_rules.text import Text
from validator.errors import InputError, quote, unknown_name

Model = TypeVar("Model")
PATH_STEP = re.compile(r"\.([^.\[]+)|\[[^\]]*\]")


def convert(data: object, model: type[Model], from_text: bool = False) -> Model:
    """Checks plain data against a model. `from_text` reads numbers out of strings, as a query has them."""
    try:
        return msgspec.convert(data, model, strict=not from_text)
    except msgspec.ValidationError as error:
        raise explain(error, model) from None
    except UnicodeError:
        raise InputError(
            "", Text("В тексте испорченные символы.", "The text is not valid Unicode.")
        ) from None


def explain(error: msgspec.ValidationError, model: type[Any]) -> InputError:
    """Restates msgspec's complaint with the field's name and, for a wrong name, the nearest right one."""
    problem, path = str(error), ""
    if found := re.fullmatch(r"(?s)(.*) - at (?:`key` in )?`\$([\w.\-\[\]]*)`", problem):
        problem, path = found.groups()
    field = path.removeprefix(".")
    if found := re.fullmatch(r"(?s)Object (contains unknown|missing required) field `(.*)`", problem):
        inner = f"{field}.{quote(found[2])[1:-1]}".removeprefix(".")
        if found[1].startswith("missing"):
            return InputError(inner, Text("Это поле обязательно.", "This field is required."))
        kind = Text("Неизвестное поле", "Unknown field")
        if field.split(".")[-1] == "rules":
            kind = Text("Неизвестное правило", "Unknown rule")
        elif "rules" in field.split("."):
            kind = Text("Неизвестная настройка", "Unknown option")
        return unknown_name(inner, kind, found[2], _names_at(model, path))
    if found := re.fullmatch(r"(?s)Invalid enum value '?(.*?)'?", problem):
        return unknown_name(
            field, Text("Недопустимое значение", "Unknown value"), found[1], _names_at(model, path)
        )
    return InputError(field, Text(f"Недопустимое значение: {problem}.", f"{problem}."))


def _names_at(model: type[Any], path: str) -> list[str]:
    """The field names or fixed values that the model allows at the path."""
    types = _members(inspect.type_info(model))
    for step in PATH_STEP.finditer(path):
        inner = [
            *(f.type for t in types for f in getattr(t, "fields", ()) if f.encode_name == step[1]),
            *(t.item_type for t in types if step[1] is None and isinstance(t, inspect.CollectionType)),
        ]
        types = [member for info in inner for member in _members(info)]
    return [
        *(field.encode_name for info in types for field in getattr(info, "fields", ())),
        *(str(value) for info in types for value in getattr(info, "values", ())),
    ]


def _members(info: inspect.Type) -> list[inspect.Type]:
    if isinstance(info, inspect.Metadata):
        return _members(info.type)
    if isinstance(info, inspect.UnionType):
        return [member for inner in info.types for member in _members(inner)]
    return [info]
