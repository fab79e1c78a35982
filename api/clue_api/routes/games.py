"""Playing a game."""

import time
from typing import Annotated

from flask import Response, request
from msgspec import Meta, Struct

from clue_api import web
from clue_api.failures import Denied
from clue_api.http.context import context
from clue_api.routing import Route
from clue_api.seats import OVERTAKEN, Seat, take_seat
from clue_api.storage.games import Game
from clue_rules.text import Text, locale_of
from validator import limits
from validator.game.deal import Key, NewGame, Words, deal
from validator.game.decide import private_check
from validator.game.moves import Identity, Move, Role, Team
from validator.game.permissions import Refused, sees_key
from validator.game.state import Event
from validator.game.view import GameView, MoveView, move_view, view
from validator.inputs import AimedClue
from validator.verdict import Verdict

GAME = "/api/v1/games/<game>"
ADMIRALS_ONLY = Text("Это только для адмиралов и судьи.", "Only admirals and the referee may do this.")
REFEREE_ONLY = Text("Это может только судья.", "Only the referee may do this.")


class CreatedGame(Struct):
    """The tokens are shown once, and stored only as hashes."""

    id: str
    tokens: dict[Role, str]
    game: GameView


class GameKey(Struct):
    """What each card is, row by row; null with a physical key."""

    key: tuple[Identity, ...] | None
    first: Team


class History(Struct):
    moves: list[MoveView]


class HistoryQuery(Struct, forbid_unknown_fields=True):
    after: Annotated[
        int, Meta(ge=0, le=2 * limits.MOVES, description="Only the moves after this version.")
    ] = 0


class Rematch(Struct, forbid_unknown_fields=True):
    """A dealt game is dealt anew; real cards stay unless `board` is given.

    With `keep_tokens`, every role keeps its token, and the old game's `rematch` leads the other phones on.
    """

    board: Words | None = None
    key: Key | None = None
    first: Team | None = None
    keep_tokens: bool = False


class Reissue(Struct, forbid_unknown_fields=True):
    role: Role


class RoleToken(Struct):
    role: Role
    token: str


def _seat(game: str) -> Seat:
    return take_seat(context().games, game, web.bearer(), web.asked_locale())


def _referee(game: str) -> Seat:
    seat = _seat(game)
    if seat.role != "referee":
        raise Denied(403, REFEREE_ONLY)
    return seat


def _created(game: Game, tokens: dict[Role, str]) -> Response:
    shown = view(
        game.setup, game.state, "referee", web.asked_locale() or locale_of(game.setup.language), time.time()
    )
    response = web.reply(CreatedGame(game.id, tokens, shown), 201)
    response.location = f"/api/v1/games/{game.id}"
    return response


@Route("POST", "/api/v1/games", CreatedGame, NewGame, status=201, errors=(429,), example={})
def create_game() -> Response:
    """Start a game."""
    wish = web.body(NewGame)
    context().count_creation()
    setup = deal(wish, context().settings(wish.preset, wish.house_rules))
    return _created(*context().games.create(setup, wish.deck))


@Route(
    "GET",
    GAME,
    GameView,
    token=True,
    errors=(304,),
    headers={"If-None-Match": "The `ETag` of the last reply."},
)
def read_game(game: str) -> Response:
    """See the game as the token's role does."""
    seat = _seat(game)
    state = seat.game.state
    late = state.timed_out(time.time())
    tag = f'W/"{state.version}-{seat.role}-{seat.locale}-{late:d}"'
    unchanged = request.environ.get("HTTP_IF_NONE_MATCH") == tag
    response = Response(status=304) if unchanged else web.reply(seat.view())
    response.headers["ETag"] = tag
    return response


@Route("GET", f"{GAME}/key", GameKey, token=True, errors=(403,))
def read_key(game: str) -> Response:
    """See the key: admirals and the referee, and everyone once the game is over."""
    seat = _seat(game)
    if not sees_key(seat.game.state, seat.role):
        raise Denied(403, ADMIRALS_ONLY)
    return web.reply(GameKey(seat.game.setup.key, seat.game.setup.first))


@Route("POST", f"{GAME}/check", Verdict, AimedClue, token=True, errors=(403,), example={"clue": "Еда, три"})
def check_in_game(game: str) -> Response:
    """Check a clue privately before saying it.

    For admirals and the referee. Nothing is stored.
    """
    seat = _seat(game)
    if seat.role.endswith("sailors"):
        raise Denied(403, ADMIRALS_ONLY)
    return web.reply(private_check(seat.game.setup, seat.game.state, web.body(AimedClue), seat.locale))


@Route(
    "POST",
    f"{GAME}/moves",
    GameView,
    Move,
    token=True,
    errors=(403, 409),
    headers={"Idempotency-Key": "A retry with the same key gets the first answer, and is not applied again."},
    example={"type": "clue", "clue": "Еда, три"},
)
def make_move(game: str) -> Response:
    """Make a move.

    It is answered once it is on disk. A refused move changes nothing.
    """
    seat = _seat(game)
    return web.reply(seat.view(seat.play(web.body(Move), request.headers.get("Idempotency-Key"))))  # type: ignore[arg-type]


@Route("GET", f"{GAME}/moves", History, query=HistoryQuery, token=True)
def list_moves(game: str) -> Response:
    """List the moves so far, undone ones included."""
    seat = _seat(game)
    trusted = sees_key(seat.game.state, seat.role)
    events = seat.games.events(seat.game, web.query(HistoryQuery).after)
    return web.reply(History([move_view(version, event, trusted, seat.locale) for version, event in events]))


@Route(
    "POST",
    f"{GAME}/rematch",
    CreatedGame,
    Rematch,
    status=201,
    token=True,
    errors=(403, 409, 429),
    example={},
)
def rematch(game: str) -> Response:
    """Start another game under the same house rules, as the referee."""
    seat = _referee(game)
    asked, old, games = web.body(Rematch), seat.game, seat.games
    if asked.keep_tokens and old.state.rematch and (begun := games.load(old.state.rematch)):
        return _created(begun, {})
    context().count_creation()
    board = asked.board or (None if old.setup.dealt else old.state.words)
    deck = None if board else games.deck(old)
    key = asked.key or ("random" if old.setup.key else "physical")
    language = None if asked.board else old.setup.language
    wish = NewGame(board, deck, key, asked.first, old.setup.preset, language=language)
    new, tokens = games.create(
        deal(wish, old.setup.settings), deck, old.tokens if asked.keep_tokens else None
    )
    pointer = Event("rematch", "referee", old.state.turn, time.time(), rematch=new.id)
    if asked.keep_tokens and games.append(old, pointer) is None:
        raise Refused("not-now", OVERTAKEN)
    return _created(new, tokens)


@Route(
    "POST", f"{GAME}/tokens", RoleToken, Reissue, token=True, errors=(403,), example={"role": "red_admiral"}
)
def reissue_token(game: str) -> Response:
    """Give a role a new token, as the referee. The old one stops working."""
    seat = _referee(game)
    role = web.body(Reissue).role
    return web.reply(RoleToken(role, seat.games.reissue(seat.game, role)))
