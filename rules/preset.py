"""Presets: named house rules that may extend another preset."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
import tomli_w
from msgspec import Meta

from rules import limits
from rules.errors import InputError, convert, quote, unknown_name
from rules.house import DEFAULTS, HouseRules, Settings
from rules.text import Text

FOLDER = Path(__file__).with_name("presets")
DEFAULT = "rulebook"
# id: the Russian name and description; the English ones are in the preset's file.
BUILT_IN = {
    "rulebook": ("По правилам", "«Морской шифр» как в коробке: 6×6, каждый флот ищет чужие корабли."),
    "family": ("Семейные", "Для детей и первых партий: ход отнимают только слово с карточки и однокоренное."),
    "strict": ("Строгие", "Для турниров: без дефисов, сокращений и повторов; часы заканчивают ход."),
    "codenames": ("Кодовые имена", "Классические Codenames на любом языке: 5×5, команда ищет свой цвет."),
}
PresetId = Annotated[str, Meta(max_length=260)]
# What word processors and phone keyboards put in place of TOML's own marks.
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’", "'") | {"\u00a0": " ", "\u202f": " "}
)
KEY_PART = r"""(?:[\w\- \t]|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')++"""
TOO_DEEP = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{KEY_PART}\.){{{limits.NESTING}}}", re.MULTILINE)
INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))


class Preset(HouseRules, frozen=True, forbid_unknown_fields=True):
    """House rules with a name, laid over the preset that they extend."""

    name: Annotated[str, Meta(max_length=80)] = ""
    description: Annotated[str, Meta(max_length=500)] = ""
    extends: PresetId = DEFAULT


def parse_toml(text: str) -> Preset:
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(INVISIBLE)
    if not text.strip():
        raise InputError("", Text("Файл пуст.", "The file is empty."))
    # tomllib needs quadratic memory for a long dotted key.
    if TOO_DEEP.search(text):
        deep = Text(
            "TOML вложен глубже предела: {most}.", "The TOML is nested deeper than the limit of {most}."
        )
        raise InputError("", deep.format(most=limits.NESTING))
    errors = []
    for attempt in (text, text.translate(TYPOGRAPHY)):
        try:
            return convert(tomllib.loads(attempt), Preset)
        except RecursionError:
            errors.append(f"it is nested deeper than the limit of {limits.NESTING}")
        except InputError:
            raise
        except ValueError as error:
            errors.append(str(error)[:200])
    raise InputError("", Text("Это не TOML: {why}.", "This is not valid TOML: {why}.").format(why=errors[0]))


@cache
def built_in(name: str) -> Preset:
    return parse_toml((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _built_in_settings(name: str) -> Settings:
    preset = built_in(name)
    return (DEFAULTS if name == DEFAULT else _built_in_settings(preset.extends)).changed(preset)


def resolve(name: str, find: Callable[[str], Preset | None], field: str = "preset") -> Settings:
    """The settings of a built-in preset, or of one that `find` knows."""
    chain: dict[str, Preset] = {}
    while name not in BUILT_IN:
        if name in chain:
            text = Text("Набор {name} наследует сам себя.", "The preset {name} extends itself.")
            raise InputError(field, text.format(name=quote(name)))
        if len(chain) == limits.PRESET_DEPTH:
            text = Text(
                "Цепочка наборов длиннее предела: {most}.", "Presets extend deeper than the limit of {most}."
            )
            raise InputError(field, text.format(most=limits.PRESET_DEPTH))
        preset = find(name)
        if preset is None:
            raise unknown_name(field, Text("Нет набора правил", "Unknown preset"), name, BUILT_IN)
        chain[name], name = preset, preset.extends
    settings = _built_in_settings(name)
    for preset in reversed(chain.values()):
        settings = settings.changed(preset)
    return settings


def rebased(preset: Preset, settings: Settings, parent: str, base: Settings) -> Preset:
    """A preset with the same name and settings that extends another parent, whose settings are `base`."""
    named = {"name": preset.name, "description": preset.description, "extends": parent}
    return convert(named | settings.changes_from(base), Preset)


def to_toml(preset: Preset) -> str:
    return tomli_w.dumps(msgspec.to_builtins(preset))
