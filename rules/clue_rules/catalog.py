"""Every rule, in the order in which findings of one level are reported."""

from importlib import import_module
from typing import Any

from clue_rules.rule import Rule

IDS = (
    "one-word",
    "number",
    "board-word",
    "shared-root",
    "substring",
    "homophone",
    "homograph",
    "letter-trick",
    "count-trick",
    "position-hint",
    "number-hint",
    "two-senses",
    "rhyme",
    "proper-name",
    "meaning",
    "foreign-word",
    "invented-word",
    "repeated-clue",
    "banned-word",
)
RULES: dict[str, Rule[Any]] = {
    name: import_module(f"clue_rules.checks.{name.replace('-', '_')}").RULE for name in IDS
}
