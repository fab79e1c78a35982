"""Starting games, and finding a token's seat at one."""

from contextlib import suppress

from msgspec import Struct

from clue_rules.house import Settings
from clue_rules.text import Locale, Text, locale_of
from validator.game.deal import Key, NewGame, Words, deal
from validator.game.decide import timeout
from validator.game.moves import Role, Team
from validator.game.permissions import Refused
from validator.game.state import ROLES, Event, start
from validator.game.view import GameView
from validator.service.failures import NoAccess, NotFound
from validator.service.presets import Presets
from validator.service.seat import OVERTAKEN, Seat
from validator.service.store import Clock, Conflict, Missing, Store, StoredGame
from validator.service.tokens import ID, digest, new_id, new_token

ID_LENGTH = 12
DAY = 24 * 60 * 60
NO_GAME = Text("Такой партии нет.", "There is no such game.")


class CreatedGame(Struct):
    """The tokens are shown once, and stored only as hashes."""

    id: str
    tokens: dict[Role, str]
    game: GameView


class Rematch(Struct, forbid_unknown_fields=True):
    """A dealt game is dealt anew; real cards stay unless `board` is given.

    With `keep_tokens`, every role keeps its token, and the old game's `rematch` leads the other phones on.
    """

    board: Words | None = None
    key: Key | None = None
    first: Team | None = None
    keep_tokens: bool = False


class Games:
    def __init__(self, store: Store, clock: Clock, presets: Presets) -> None:
        self._store = store
        self._clock = clock
        self._presets = presets

    def create(self, wish: NewGame, locale: Locale | None, settings: Settings | None = None) -> CreatedGame:
        """`settings` stand in for the wish's preset and house rules, for a front that reads preset files."""
        settings = settings or self._presets.settings(wish.preset, wish.house_rules)
        return self._start(wish, settings, None, locale)

    def seat(self, game_id: str, token: str | None, locale: Locale | None, public: bool = False) -> Seat:
        """Finds the token's role, and ends a turn whose time ran out while nobody was looking."""
        if token is None:
            raise NoAccess
        game, hashed = self._load(game_id), digest(token)
        role = next((role for role, known in game.tokens.items() if known == hashed), None)
        if role is None:
            raise NoAccess
        seat = self._seat(game, role, locale, public)
        if event := timeout(game.setup, game.state, self._clock()):
            with suppress(Conflict):
                seat.append(event)
            return self.seat(game_id, token, locale, public)
        return seat

    def rematch(self, seat: Seat, asked: Rematch, locale: Locale | None) -> CreatedGame:
        seat.require_referee()
        old = seat.game
        if asked.keep_tokens and old.state.rematch:
            with suppress(Missing):
                return self._created(self._store.game(old.state.rematch), {}, locale)
        board = asked.board or (None if old.setup.dealt else old.state.words)
        deck = None if board else self._store.deck(old.id)
        key = asked.key or ("random" if old.setup.key else "physical")
        language = None if asked.board else old.setup.language
        wish = NewGame(board, deck, key, asked.first, old.setup.preset, language=language)
        new = self._start(wish, old.setup.settings, old.tokens if asked.keep_tokens else None, locale)
        if asked.keep_tokens:
            try:
                seat.append(Event("rematch", "referee", old.state.turn, self._clock(), rematch=new.id))
            except Conflict:
                raise Refused("not-now", OVERTAKEN) from None
        return new

    def prune(self, idle_days: int) -> int:
        """Deletes the games with no move for that long, and says how many there were."""
        return self._store.delete_idle(self._clock() - idle_days * DAY)

    def _load(self, game_id: str) -> StoredGame:
        with suppress(Missing):
            if ID.fullmatch(game_id):
                return self._store.game(game_id)
        raise NotFound(NO_GAME)

    def _start(
        self, wish: NewGame, settings: Settings, kept: dict[Role, str] | None, locale: Locale | None
    ) -> CreatedGame:
        """With `kept`, another game's hashed tokens, no tokens are made."""
        setup = deal(wish, settings)
        tokens = {} if kept else {role: new_token() for role in ROLES}
        hashed = kept or {role: digest(token) for role, token in tokens.items()}
        game = StoredGame(new_id(ID_LENGTH), hashed, setup, start(setup))
        self._store.add_game(game, wish.deck, self._clock())
        return self._created(game, tokens, locale)

    def _created(self, game: StoredGame, tokens: dict[Role, str], locale: Locale | None) -> CreatedGame:
        return CreatedGame(game.id, tokens, self._seat(game, "referee", locale).view())

    def _seat(self, game: StoredGame, role: Role, locale: Locale | None, public: bool = False) -> Seat:
        return Seat(self._store, self._clock, game, role, locale or locale_of(game.setup.language), public)
