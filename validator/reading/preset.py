"""Reads a preset's TOML as editors and phone keyboards really write it."""

import re
import tomllib

from clue_rules.preset import Preset
from clue_rules.text import Text
from validator import limits
from validator.errors import InputError
from validator.reading.models import convert

# What word processors and phone keyboards put in place of TOML's own marks.
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’", "'") | {"\u00a0": " ", "\u202f": " "}
)
KEY_PART = r"""(?:[\w\- \t]|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')++"""
TOO_DEEP = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{KEY_PART}\.){{{limits.NESTING}}}", re.MULTILINE)
INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))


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
