"""Presets: named house rules that may extend another preset."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr

from clue_rules.house import DEFAULTS, HouseRules, Settings

FOLDER = Path(__file__).with_name("presets")
DEFAULT = "rulebook"
# id: the Russian name and description; the English ones are in the preset's file.
BUILT_IN = {
    "rulebook": ("По правилам", "«Морской шифр» как в коробке: 6×6, каждый флот ищет чужие корабли."),
    "family": ("Семейные", "Для детей и первых партий: ход отнимают только слово с карточки и однокоренное."),
    "strict": ("Строгие", "Для турниров: без дефисов, сокращений и повторов; часы заканчивают ход."),
    "codenames": ("Кодовые имена", "Классические Codenames на любом языке: 5×5, команда ищет свой цвет."),
}
# Control characters, and those that turn the direction of the text around them.
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
PresetId = Annotated[str, Meta(max_length=260)]


class Preset(HouseRules, frozen=True, forbid_unknown_fields=True):
    """House rules with a name, laid over the preset that they extend."""

    name: Annotated[str, Meta(max_length=80)] = ""
    description: Annotated[str, Meta(max_length=500)] = ""
    extends: PresetId = DEFAULT

    def __post_init__(self) -> None:
        force_setattr(self, "name", " ".join(CONTROLS.sub(" ", self.name).split()))
        lines = (CONTROLS.sub(" ", line) for line in self.description.splitlines())
        force_setattr(self, "description", "\n".join(lines))


@cache
def built_in(name: str) -> Preset:
    return msgspec.convert(tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8")), Preset)


@cache
def built_in_settings(name: str) -> Settings:
    preset = built_in(name)
    return (DEFAULTS if name == DEFAULT else built_in_settings(preset.extends)).changed(preset)


def rebased(preset: Preset, settings: Settings, parent: str, base: Settings) -> Preset:
    """A preset with the same name and settings that extends another parent, whose settings are `base`."""
    named = {"name": preset.name, "description": preset.description, "extends": parent}
    return msgspec.convert(named | settings.changes_from(base), Preset)
