"""Games on disk: the log of events, and beside it the state that they fold to."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import json
from sqlalchemy import delete, insert, select, update

from clue_api.storage.database import Database
from clue_api.storage.tables import games, moves
from clue_api.storage.tokens import ID, digest, new_id, new_token
from validator.game.engine import apply
from validator.game.moves import Role
from validator.game.state import ROLES, Event, Setup, State, start

ID_LENGTH = 12
SETUP, STATE, EVENT = json.Decoder(Setup), json.Decoder(State), json.Decoder(Event)
TOKENS = json.Decoder(dict[Role, str])


@dataclass(frozen=True)
class Game:
    id: str
    tokens: dict[Role, str]  # hashed
    setup: Setup
    state: State

    def role_of(self, token: str) -> Role | None:
        hashed = digest(token)
        return next((role for role, known in self.tokens.items() if known == hashed), None)


class Retry(NamedTuple):
    """Hashes of a request's Idempotency-Key and of its move."""

    key: str
    request: str


def _text(value: object) -> str:
    return json.encode(value).decode()


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self, setup: Setup, deck: tuple[str, ...] | None, seats: dict[Role, str] | None = None
    ) -> tuple[Game, dict[Role, str]]:
        """A new game and its tokens. With `seats`, another game's hashed tokens, none are made."""
        tokens = {} if seats else {role: new_token() for role in ROLES}
        game = Game(
            new_id(ID_LENGTH), seats or {r: digest(t) for r, t in tokens.items()}, setup, start(setup)
        )
        row = {"id": game.id, "version": 0, "played_at": time.time(), "deck": deck and _text(deck)}
        row |= {"tokens": _text(game.tokens), "setup": _text(setup), "state": _text(game.state)}
        with self._database.writing() as connection:
            connection.execute(insert(games), row)
        return game, tokens

    def load(self, game_id: str) -> Game | None:
        if not ID.fullmatch(game_id):
            return None
        # Every phone asks for this more than once a second.
        row = self._database.first_row("SELECT tokens, setup, state FROM games WHERE id = ?", game_id)
        if row is None:
            return None
        return Game(game_id, TOKENS.decode(row[0]), SETUP.decode(row[1]), STATE.decode(row[2]))

    def deck(self, game: Game) -> tuple[str, ...] | None:
        with self._database.reading() as connection:
            deck = connection.scalar(select(games.c.deck).where(games.c.id == game.id))
        return json.decode(deck, type=tuple[str, ...]) if deck else None

    def append(self, game: Game, event: Event, retry: Retry | None = None) -> State | None:
        """Stores the event and returns the new state; None if another move got there first."""
        state = apply(game.setup, game.state, event, lambda version: self._state_at(game, version))
        shared = {"version": state.version, "state": _text(state)}
        unchanged = (games.c.id == game.id) & (games.c.version == game.state.version)
        with self._database.writing() as connection:
            if not connection.execute(
                update(games).where(unchanged), shared | {"played_at": event.at}
            ).rowcount:
                return None
            row = shared | {"game_id": game.id, "event": _text(event)}
            if retry:
                row |= {"retry_key": retry.key, "request_hash": retry.request}
            connection.execute(insert(moves), row)
        return state

    def _state_at(self, game: Game, version: int) -> State:
        if version == 0:
            return start(game.setup)
        query = select(moves.c.state).where(moves.c.game_id == game.id, moves.c.version == version)
        with self._database.reading() as connection:
            return STATE.decode(connection.execute(query).scalar_one())

    def answered(self, game: Game, retry: Retry) -> tuple[str, State] | None:
        """The request that first used the key, and the state that it led to."""
        query = select(moves.c.request_hash, moves.c.state)
        with self._database.reading() as connection:
            row = connection.execute(
                query.where(moves.c.game_id == game.id, moves.c.retry_key == retry.key)
            ).first()
        return None if row is None else (row[0], STATE.decode(row[1]))

    def events(self, game: Game, after: int = 0) -> list[tuple[int, Event]]:
        query = (
            select(moves.c.version, moves.c.event).where(moves.c.game_id == game.id).order_by(moves.c.version)
        )
        with self._database.reading() as connection:
            rows = connection.execute(
                query.where(moves.c.version.between(after + 1, game.state.version))
            ).all()
        return [(version, EVENT.decode(event)) for version, event in rows]

    def reissue(self, game: Game, role: Role) -> str:
        token, this = new_token(), games.c.id == game.id
        with self._database.writing() as connection:
            tokens = TOKENS.decode(
                connection.execute(select(games.c.tokens).where(this).with_for_update()).scalar_one()
            )
            connection.execute(update(games).where(this), {"tokens": _text(tokens | {role: digest(token)})})
        return token

    def delete_idle(self, since: float) -> int:
        with self._database.writing() as connection:
            return connection.execute(delete(games).where(games.c.played_at < since)).rowcount
