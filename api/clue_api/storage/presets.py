"""Users' presets. Changes take turns, so that every stored preset always resolves."""

from functools import partial

from msgspec import json
from sqlalchemy import Connection, delete, insert, select, update

from clue_api.failures import Denied
from clue_api.storage.database import Database
from clue_api.storage.tables import presets
from clue_api.storage.tokens import ID, digest, new_id, new_token, no_token
from clue_rules.house import Settings
from clue_rules.preset import BUILT_IN, Preset, built_in, rebased
from clue_rules.text import Text
from validator.errors import quote
from validator.presets import check_fit, resolve

ID_LENGTH = 8


def _missing(name: str) -> Denied:
    return Denied(
        404, Text("Нет набора правил {name}.", "There is no preset {name}.").format(name=quote(name))
    )


def _find(connection: Connection, name: str) -> Preset | None:
    body = (
        connection.scalar(select(presets.c.body).where(presets.c.id == name)) if ID.fullmatch(name) else None
    )
    return json.decode(body, type=Preset) if body else None


def _settings(connection: Connection, name: str) -> Settings:
    return resolve(name, partial(_find, connection), "extends")


def _row(preset: Preset) -> dict[str, str]:
    return {"parent": preset.extends, "body": json.encode(preset).decode()}


def _children(connection: Connection, name: str) -> list[str]:
    return list(connection.scalars(select(presets.c.id).where(presets.c.parent == name)))


def _check(connection: Connection, name: str, preset: Preset) -> None:
    """Refuses a preset under that name if it, or one that extends it, would not resolve."""

    def find(other: str) -> Preset | None:
        return preset if other == name else _find(connection, other)

    check_fit(resolve(name, find, "extends"), "game")
    heirs = _children(connection, name)
    for heir in heirs:
        resolve(heir, find, "extends")
        heirs += _children(connection, heir)


def _authorise(connection: Connection, name: str, token: str | None) -> Preset:
    if name in BUILT_IN:
        raise Denied(403, Text("Встроенный набор менять нельзя.", "A built-in preset is read-only."))
    preset = _find(connection, name)
    if preset is None:
        raise _missing(name)
    if token is None or digest(token) != connection.scalar(
        select(presets.c.token).where(presets.c.id == name)
    ):
        raise no_token()
    return preset


class Presets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def settings(self, name: str) -> Settings:
        """A built-in preset needs no database, so checks go on through an outage."""
        return resolve(name, self._find)

    def _find(self, name: str) -> Preset | None:
        if not ID.fullmatch(name):
            return None
        with self._database.reading() as connection:
            return _find(connection, name)

    def get(self, name: str) -> Preset:
        preset = built_in(name) if name in BUILT_IN else self._find(name)
        if preset is None:
            raise _missing(name)
        return preset

    def standalone(self, name: str) -> Preset:
        """The preset laid straight over a built-in one, so that it works away from this server."""
        preset = self.get(name)
        parent = preset.extends
        while parent not in BUILT_IN:
            parent = self.get(parent).extends
        if parent == preset.extends:
            return preset
        return rebased(preset, self.settings(name), parent, self.settings(parent))

    def create(self, preset: Preset) -> tuple[str, str]:
        """The new preset's id and edit token."""
        name, token = new_id(ID_LENGTH), new_token()
        with self._database.writing(alone=True) as connection:
            _check(connection, name, preset)
            connection.execute(insert(presets), {"id": name, "token": digest(token), **_row(preset)})
        return name, token

    def change(self, name: str, token: str | None, preset: Preset) -> None:
        with self._database.writing(alone=True) as connection:
            _authorise(connection, name, token)
            _check(connection, name, preset)
            connection.execute(update(presets).where(presets.c.id == name), _row(preset))

    def delete(self, name: str, token: str | None) -> None:
        """Its children take over what they inherited from it."""
        with self._database.writing(alone=True) as connection:
            parent = _authorise(connection, name, token).extends
            base = _settings(connection, parent)
            for heir in _children(connection, name):
                if preset := _find(connection, heir):
                    kept = rebased(preset, _settings(connection, heir), parent, base)
                    connection.execute(update(presets).where(presets.c.id == heir), _row(kept))
            connection.execute(delete(presets).where(presets.c.id == name))
