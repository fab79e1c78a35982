"""The language packs, each loaded when it is first used."""

import re
import threading
from collections.abc import Sequence
from importlib import import_module

from clue_rules.text import Text
from validator.errors import unknown_name
from validator.languages.base import Pack
from validator.languages.unlisted import Unlisted

Language = Pack | Unlisted

# code: the pack's module and class, and its letters
PACKS = {
    "ru": ("russian", "Russian", re.compile("[А-яЁё]")),
    "en": ("english", "English", re.compile("[A-Za-z]")),
}
ALIASES = {"rus": "ru", "eng": "en"}
TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")

_loaded: dict[str, Pack] = {}
_loading = threading.Lock()


def pack(code: str) -> Pack:
    if code not in _loaded:
        with _loading:
            if code not in _loaded:
                module, name, _ = PACKS[code]
                _loaded[code] = getattr(import_module(f"validator.languages.{module}"), name)()
    return _loaded[code]


def by_tag(tag: str) -> Language:
    """The language of a BCP 47 tag such as `ru` or `de-AT`."""
    found = TAG.fullmatch(tag.strip().lower())
    if not found:
        raise unknown_name(
            "language", Text("Это не код языка:", "Not a language code:"), tag, PACKS, listed=True
        )
    code = ALIASES.get(found[1], found[1])
    return pack(code) if code in PACKS else Unlisted(code)


def by_letters(texts: Sequence[str]) -> Language:
    """The pack whose alphabet most of the letters belong to."""
    text = "".join(texts)
    count, code = max((len(letters.findall(text)), code) for code, (_, _, letters) in PACKS.items())
    return pack(code) if count and 2 * count >= sum(map(str.isalpha, text)) else Unlisted()
