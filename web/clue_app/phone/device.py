"""What a phone holds: the list of its games and presets, and their backup file.

A record `owner/ID` keeps the token of a game or a preset beside it, so the two are never lost apart.
"""

import codecs
import re
from typing import Literal

import msgspec
from msgspec import Struct, json

from clue_rules.text import Text
from validator.errors import InputError
from validator.service.memory import MemoryStore, Records
from validator.service.store import Missing, Stock, StoredGame, StoredMove, StoredPreset

FORMAT = 1
KEY = re.compile(r"(?:series/\w+|(\w+))/(\w+)(?:/\w+)?")
MODELS = {
    "game": StoredGame,
    "move": StoredMove,
    "stock": Stock,
    "preset": StoredPreset,
    "played": float,
    "retry": int,
}
NOT_A_BACKUP = Text(
    "Это не резервная копия судьи, или файл повреждён. Ничего не изменилось.",
    "This is not a backup of the referee, or the file is damaged. Nothing has changed.",
)
TOO_NEW = Text(
    "Эта копия сделана более новой версией судьи. Сначала обновите приложение.",
    "This backup was made by a newer version of the referee. Update the app first.",
)


class HeldGame(Struct):
    id: str
    token: str
    words: tuple[str, ...]
    terms: str
    label: str
    over: bool
    at: float


class HeldPreset(Struct):
    id: str
    token: str
    name: str


class Held(Struct):
    games: list[HeldGame]
    presets: list[HeldPreset]


class Backup(Struct):
    app: Literal["clue-referee"]
    format: int
    records: dict[str, str] = {}


def held(records: Records) -> Held:
    """The games come latest first."""
    tokens, played = records.under("owner/"), records.under("played/")
    games = []
    for game in (json.decode(text, type=StoredGame) for text in records.under("game/").values()):
        setup, state = game.setup, game.state
        over = state.phase == "over" or state.superseded
        about = (state.words[:2], setup.settings.game.terms, setup.label, over)
        games.append(
            HeldGame(game.id, tokens[f"owner/{game.id}"], *about, float(played[f"played/{game.id}"]))
        )
    presets = (json.decode(text, type=StoredPreset) for text in records.under("preset/").values())
    return Held(
        sorted(games, key=lambda game: -game.at),
        [HeldPreset(each.id, tokens[f"owner/{each.id}"], each.preset.name) for each in presets],
    )


def forget_game(records: Records, game_id: str) -> None:
    if records.get(f"game/{game_id}"):
        MemoryStore(records).delete(game_id)
        records.write({f"owner/{game_id}": None})


def back_up(records: Records) -> Backup:
    return Backup("clue-referee", FORMAT, records.under(""))


def restore(records: Records, data: bytes) -> None:
    """Adds what the phone lacks. Of two copies of a game, the one that was played later stays."""
    here = records.under("")
    for name, group in _read_backup(data).items():
        played = f"played/{name}"
        if played in here and float(here[played]) < float(group.get(played, 0)):
            forget_game(records, name)
        elif played in here or f"preset/{name}" in here:
            continue
        records.write(group)


def _read_backup(data: bytes) -> dict[str, dict[str, str]]:
    """The records of each game and preset, once all of them are known to be whole."""
    groups: dict[str, dict[str, str]] = {}
    try:
        backup = json.decode(data.removeprefix(codecs.BOM_UTF8), type=Backup)
        if backup.format > FORMAT:
            raise InputError("", TOO_NEW)
        for key, text in backup.records.items():
            if not (found := KEY.fullmatch(key)):
                raise InputError("", NOT_A_BACKUP)
            if model := MODELS.get(found[1]):
                json.decode(text, type=model)
            groups.setdefault(found[2], {})[key] = text
        _check_whole(backup.records)
    except (msgspec.DecodeError, UnicodeError, KeyError, Missing):
        raise InputError("", NOT_A_BACKUP) from None
    return groups


def _check_whole(texts: dict[str, str]) -> None:
    records = Records()
    records.write(texts)
    store = MemoryStore(records)
    for game in held(records).games:
        store.stock(game.id)
        for version in range(store.game(game.id).state.version):
            store.move(game.id, version + 1)
