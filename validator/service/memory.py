"""A store of plain records: in memory as it comes, and on a phone over the browser's database.

The keys and the JSON of the records are a stored format.
"""

import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from msgspec import json
from msgspec.structs import replace

from validator.game.moves import Role
from validator.game.state import Event
from validator.service.store import Conflict, Missing, Stock, StoredGame, StoredMove, StoredPreset

Model = TypeVar("Model")
Changes = Mapping[str, str | None]  # None deletes a record


class Records:
    """Texts by key. A subclass keeps them elsewhere."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        """The records whose keys start so."""
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}

    def write(self, changes: Changes) -> None:
        for key, text in changes.items():
            if text is None:
                self._texts.pop(key, None)
            else:
                self._texts[key] = text


def _text(value: object) -> str:
    return json.encode(value).decode()


def _read(text: str | None, model: type[Model]) -> Model:
    if text is None:
        raise Missing
    return json.decode(text, type=model)


def _move_key(game_id: str, version: int) -> str:
    return f"move/{game_id}/{version:05}"


def _new_game(game: StoredGame, stock: Stock, now: float) -> dict[str, str]:
    return {
        f"game/{game.id}": _text(game),
        f"played/{game.id}": _text(now),
        f"stock/{game.id}": _text(stock),
        f"series/{game.series}/{game.id}": game.id,
    }


class MemoryStore:
    def __init__(self, records: Records | None = None) -> None:
        self.records = records or Records()
        self._turn = threading.RLock()

    def __reduce__(self) -> tuple[type["MemoryStore"], tuple[Records]]:
        return MemoryStore, (self.records,)

    def game(self, game_id: str) -> StoredGame:
        return _read(self.records.get(f"game/{game_id}"), StoredGame)

    def games(self, game_ids: Collection[str]) -> list[StoredGame]:
        with self._turn:
            return [self.game(game_id) for game_id in game_ids if self.records.get(f"game/{game_id}")]

    def stock(self, game_id: str) -> Stock:
        return _read(self.records.get(f"stock/{game_id}"), Stock)

    def played_since(self, since: float) -> list[str]:
        with self._turn:
            played = sorted(
                (float(at), key.partition("/")[2]) for key, at in self.records.under("played/").items()
            )
        return [game_id for at, game_id in played if at >= since]

    def events(self, game_id: str, after: int, until: int) -> list[Event]:
        with self._turn:
            moves = self.records.under(f"move/{game_id}/")
        keys = (_move_key(game_id, version) for version in range(after + 1, until + 1))
        return [_read(moves[key], StoredMove).event for key in keys if key in moves]

    def move(self, game_id: str, version: int) -> StoredMove:
        return _read(self.records.get(_move_key(game_id, version)), StoredMove)

    def move_sent_under(self, game_id: str, key: str) -> StoredMove | None:
        with self._turn:
            version = self.records.get(f"retry/{game_id}/{key}")
            return None if version is None else self.move(game_id, int(version))

    def add_game(self, game: StoredGame, stock: Stock, now: float) -> None:
        with self._turn:
            self.records.write(_new_game(game, stock, now))

    def add_move(
        self, game: StoredGame, move: StoredMove, rematch: tuple[StoredGame, Stock] | None = None
    ) -> None:
        with self._turn:
            current = self.game(game.id)
            if (current.state.version, current.tokens) != (game.state.version, game.tokens):
                raise Conflict
            changes = {
                f"game/{game.id}": _text(replace(current, state=move.state)),
                f"played/{game.id}": _text(move.event.at),
                _move_key(game.id, move.state.version): _text(move),
            }
            if move.retry:
                changes[f"retry/{game.id}/{move.retry.key}"] = _text(move.state.version)
            self.records.write(changes | _new_game(*rematch, move.event.at) if rematch else changes)

    def replace_token(self, game: StoredGame, role: Role, hashed: str) -> None:
        with self._turn:
            if self.game(game.id).tokens != game.tokens:
                raise Conflict
            series = map(self.game, self.records.under(f"series/{game.series}/").values())
            self.records.write(
                {
                    f"game/{each.id}": _text(replace(each, tokens=each.tokens | {role: hashed}))
                    for each in series
                }
            )

    def delete_idle(self, since: float) -> int:
        with self._turn:
            idle = set(self.played_since(0)) - set(self.played_since(since))
            for game_id in idle:
                self.delete(game_id)
        return len(idle)

    def delete(self, game_id: str) -> None:
        with self._turn:
            kinds = ("game", "played", "stock", f"series/{self.game(game_id).series}")
            keys = [f"{kind}/{game_id}" for kind in kinds]
            keys += [*self.records.under(f"move/{game_id}/"), *self.records.under(f"retry/{game_id}/")]
            self.records.write(dict.fromkeys(keys))

    def preset(self, preset_id: str) -> StoredPreset:
        return _read(self.records.get(f"preset/{preset_id}"), StoredPreset)

    @contextmanager
    def changing_presets(self) -> Iterator["_Shelf"]:
        with self._turn:
            shelf = _Shelf(self.records.under("preset/"))
            yield shelf
            self.records.write(shelf.changes)


class _Shelf:
    def __init__(self, stored: Changes) -> None:
        self._stored = stored
        self.changes: dict[str, str | None] = {}

    def get(self, preset_id: str) -> StoredPreset:
        key = f"preset/{preset_id}"
        return _read(self.changes.get(key, self._stored.get(key)), StoredPreset)

    def children(self, preset_id: str) -> list[StoredPreset]:
        every = (_read(text, StoredPreset) for text in {**self._stored, **self.changes}.values() if text)
        return [stored for stored in every if stored.preset.extends == preset_id]

    def put(self, stored: StoredPreset) -> None:
        self.changes[f"preset/{stored.id}"] = _text(stored)

    def remove(self, preset_id: str) -> None:
        self.changes[f"preset/{preset_id}"] = None
