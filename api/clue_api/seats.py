"""A role's seat at a stored game: what it sees, and how its moves are made exactly once."""

import time
from dataclasses import dataclass, replace

from msgspec import json

from clue_api.failures import Denied
from clue_api.storage.games import Game, Games, Retry
from clue_api.storage.tokens import digest, no_token
from clue_rules.text import Locale, Text, locale_of
from validator.errors import InputError
from validator.game.decide import decide, timeout
from validator.game.moves import Move, Role
from validator.game.permissions import Refused
from validator.game.state import State
from validator.game.view import GameView, view

LONGEST_RETRY_KEY = 200
NO_GAME = Text("Такой партии нет.", "There is no such game.")
OVERTAKEN = Text("Другой ход успел раньше.", "Another move got there first.")
REUSED = Text("С этим ключом уже сделан другой ход.", "This key was already used for a different move.")
LONG_KEY = Text("Ключ длиннее предела: {most}.", "The key is over the limit of {most} characters.")


@dataclass(frozen=True)
class Seat:
    games: Games
    game: Game
    role: Role
    locale: Locale

    def view(self, state: State | None = None) -> GameView:
        return view(self.game.setup, state or self.game.state, self.role, self.locale, time.time())

    def play(self, move: Move, retry_key: str | None) -> State:
        retry = None
        if retry_key:
            if len(retry_key) > LONGEST_RETRY_KEY:
                raise InputError("Idempotency-Key", LONG_KEY.format(most=LONGEST_RETRY_KEY))
            retry = Retry(digest(f"{self.role} {retry_key}"), digest(json.encode(move).decode()))
        if state := self._answered(retry):
            return state
        event = decide(self.game.setup, self.game.state, self.role, move, time.time())
        # The move that got there first may be this one's own twin.
        if state := self.games.append(self.game, event, retry) or self._answered(retry):
            return state
        raise Refused("not-now", OVERTAKEN)

    def _answered(self, retry: Retry | None) -> State | None:
        if retry is None or (answer := self.games.answered(self.game, retry)) is None:
            return None
        request, state = answer
        if request != retry.request:
            raise InputError("Idempotency-Key", REUSED)
        return state


def take_seat(games: Games, game_id: str, token: str | None, locale: Locale | None) -> Seat:
    """Finds the token's role, and ends a turn whose time ran out while nobody was looking."""
    if token is None:
        raise no_token()
    game = games.load(game_id)
    if game is None:
        raise Denied(404, NO_GAME)
    role = game.role_of(token)
    if role is None:
        raise no_token()
    if event := timeout(game.setup, game.state, time.time()):
        state = games.append(game, event)
        if state is None:
            return take_seat(games, game_id, token, locale)
        game = replace(game, state=state)
    return Seat(games, game, role, locale or locale_of(game.setup.language))
