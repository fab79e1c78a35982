"""The languages: which there are, what each can do and needs, and their packs, loaded on first use."""

import re
import threading
from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from clue_rules.text import Text
from clue_rules.words import ABILITIES, Ability
from validator.errors import InputError, quote
from validator.languages.base import Pack
from validator.languages.data import DATA
from validator.languages.listings import landmarks_file, listings
from validator.languages.unlisted import Unlisted

Language = Pack | Unlisted


class OwnPack(NamedTuple):
    """A language with code of its own."""

    module: str
    name: str
    letters: re.Pattern[str]
    packages: tuple[str, ...] = ()


class Needs(NamedTuple):
    """What to bundle for a language, besides `SHARED_DATA`.

    `data` is paths under `validator/data`. `packages` are import names, to be taken without simplemma's
    dictionaries; `package_data` is the one that is needed, as a path under site-packages.
    """

    data: list[str]
    packages: tuple[str, ...]
    package_data: list[str]


PACKS = {
    "ru": OwnPack(
        "russian", "Русский", re.compile("[А-яЁё]"), ("pymorphy3", "pymorphy3_dicts_ru", "snowballstemmer")
    ),
    "en": OwnPack("english", "English", re.compile("[A-Za-z]")),
}
SHARED_DATA = ("languages.toml", "profiles.marisa")
ALIASES = {"rus": "ru", "eng": "en"}
TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")
NO_CODE = Text(
    "{tag} — не код языка. Коды выглядят так: «ru», «en», «de».",
    "{tag} is not a language code. Codes look like «ru», «en» and «de».",
)

_loaded: dict[str, Pack] = {}
_loading = threading.Lock()


def names() -> dict[str, str]:
    """Each language's code, and its name in that language."""
    return {code: own.name for code, own in PACKS.items()} | {
        code: it.name for code, it in listings().items()
    }


def abilities(code: str) -> frozenset[Ability]:
    if code in PACKS:
        return ABILITIES
    if code not in listings():
        return frozenset()
    return frozenset(("roots", "symbols") if listings()[code].tables else ("roots",))


def has_deck(code: str) -> bool:
    return code in PACKS or (code in listings() and listings()[code].tables)


def needs(code: str) -> Needs:
    data = sorted(f"{code}/{path.name}" for path in (DATA / code).glob("*"))
    if code in PACKS:
        return Needs(data, PACKS[code].packages, [])
    data += filter(None, [landmarks_file(code)])
    packages = ("simplemma", "snowballstemmer") if listings()[code].stemmer else ("simplemma",)
    return Needs(data, packages, [f"simplemma/strategies/dictionaries/data/{code}.plzma"])


def pack(code: str) -> Pack:
    if code not in _loaded:
        with _loading:
            if code not in _loaded:
                _loaded[code] = _load(code)
    return _loaded[code]


def _load(code: str) -> Pack:
    name = PACKS[code].module if code in PACKS else "generic"
    make = getattr(import_module(f"validator.languages.{name}"), name.title())
    loaded: Pack = make() if code in PACKS else make(code)
    return loaded


def by_tag(tag: str) -> Language:
    """The language of a BCP 47 tag such as `ru` or `de-AT`."""
    found = TAG.fullmatch(tag.strip().lower())
    if not found:
        raise InputError("language", NO_CODE.format(tag=quote(tag)))
    code = ALIASES.get(found[1], found[1])
    if code in PACKS:
        return pack(code)
    listed = next((each for each, it in listings().items() if code == each or code in it.also.split()), None)
    return pack(listed) if listed else Unlisted(code)


def by_letters(texts: Sequence[str]) -> Language:
    """Russian or English, if most of the letters belong to its alphabet."""
    text = "".join(texts)
    count, code = max((len(own.letters.findall(text)), code) for code, own in PACKS.items())
    return pack(code) if count and 2 * count >= sum(map(str.isalpha, text)) else Unlisted()
