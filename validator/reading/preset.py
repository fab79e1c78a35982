"""Reads a preset's TOML as editors and phone keyboards really write it."""

import re
import tomllib

from clue_rules.preset import Preset
from clue_rules.text import Text
from validator import limits
from validator.errors import InputError, quote
from validator.reading.models import convert

# What word processors and phone keyboards put in place of TOML's own marks.
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’", "'") | {"\u00a0": " ", "\u202f": " "}
)
KEY_PART = r"""(?:[\w\- \t]|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')++"""
TOO_DEEP = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{KEY_PART}\.){{{limits.NESTING}}}", re.MULTILINE)
FENCE = re.compile(r"^```\w*$", re.MULTILINE)
INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
NESTED = Text("TOML вложен глубже предела: {most}.", "The TOML is nested deeper than the limit of {most}.")
NOT_TOML = Text(
    "Это не TOML: не читается строка {number}, {line}. {hint}",
    "This is not valid TOML: line {number}, {line}, cannot be read. {hint}",
)
TWICE = Text("Эта настройка уже задана выше.", "This setting is already given above.")
SYNTAX = Text(
    'Проверьте кавычки, скобки и запятые: настройка пишется как имя = "значение".',
    'Check its quotes, brackets and commas: a setting is written as name = "value".',
)


def parse_toml(text: str) -> Preset:
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(INVISIBLE)
    text = FENCE.sub("", text)
    if not text.strip():
        raise InputError("", Text("Файл пуст.", "The file is empty."))
    too_deep = InputError("", NESTED.format(most=limits.NESTING))
    # tomllib needs quadratic memory for a long dotted key.
    if TOO_DEEP.search(text):
        raise too_deep
    for attempt in (text, text.translate(TYPOGRAPHY)):
        try:
            return convert(tomllib.loads(attempt), Preset)
        except RecursionError:
            raise too_deep from None
        except InputError:
            raise
        except ValueError as error:
            complaint = str(error)
    raise InputError("", _restated(complaint, text))


def _restated(complaint: str, text: str) -> Text:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    hint = TWICE if re.search("twice|overwrite|[Dd]uplicate|redefine|mutate", complaint) else SYNTAX
    return NOT_TOML.format(number=number, line=quote(lines[number - 1].strip()), hint=hint)
