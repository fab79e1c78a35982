"""A role's seat at a stored game: what it sees, and how its moves are made exactly once."""

from dataclasses import dataclass

from msgspec import Struct, json
from msgspec.structs import replace

from clue_rules.text import Locale, Text
from validator.errors import InputError
from validator.game.decide import decide, private_check
from validator.game.engine import apply
from validator.game.moves import Identity, Move, Role, Team
from validator.game.permissions import Refused, sees_key
from validator.game.state import Event, State, start
from validator.game.view import GameView, MoveView, move_view, view
from validator.inputs import AimedClue
from validator.service.store import Clock, Conflict, Retry, Store, StoredGame, StoredMove
from validator.service.tokens import digest, new_token
from validator.verdict import Verdict

LONGEST_RETRY_KEY = 200
ADMIRALS_ONLY = Text("Это только для адмиралов и судьи.", "Only admirals and the referee may do this.")
REFEREE_ONLY = Text("Это может только судья.", "Only the referee may do this.")
OVERTAKEN = Text("Другой ход успел раньше.", "Another move got there first.")
REUSED = Text("С этим ключом уже сделан другой ход.", "This key was already used for a different move.")
LONG_KEY = Text("Ключ длиннее предела: {most}.", "The key is over the limit of {most} characters.")


class GameKey(Struct):
    """What each card is, row by row; null with a physical key."""

    key: tuple[Identity, ...] | None
    first: Team


@dataclass(frozen=True)
class Seat:
    """It holds the game as it was when the seat was taken, so it serves one request."""

    store: Store
    clock: Clock
    game: StoredGame
    role: Role
    locale: Locale
    public: bool = False  # the whole table sees this screen, so views hold only what sailors may see

    def _trusted(self, state: State) -> bool:
        return state.phase == "over" if self.public else sees_key(state, self.role)

    @property
    def stamp(self) -> str:
        """Changes whenever the view does, and is much cheaper to make."""
        state = self.game.state
        return f"{state.version}-{self.role}-{self.locale}-{self.public:d}{state.timed_out(self.clock()):d}"

    def view(self, state: State | None = None) -> GameView:
        state = state or self.game.state
        return view(self.game.setup, state, self.role, self._trusted(state), self.locale, self.clock())

    def key(self) -> GameKey:
        if not sees_key(self.game.state, self.role):
            raise Refused("role", ADMIRALS_ONLY)
        return GameKey(self.game.setup.key, self.game.setup.first)

    def history(self, after: int = 0) -> list[MoveView]:
        trusted = self._trusted(self.game.state)
        events = enumerate(self.store.events(self.game.id, after, self.game.state.version), after + 1)
        return [move_view(version, event, trusted, self.locale) for version, event in events]

    def require_admiral(self) -> None:
        if self.role.endswith("sailors"):
            raise Refused("role", ADMIRALS_ONLY)

    def require_referee(self) -> None:
        if self.role != "referee":
            raise Refused("role", REFEREE_ONLY)

    def check(self, asked: AimedClue) -> Verdict:
        self.require_admiral()
        return private_check(self.game.setup, self.game.state, asked, self.locale)

    def reissue(self, role: Role) -> str:
        """A new token for the role."""
        self.require_referee()
        token = new_token()
        self.store.replace_token(self.game, role, digest(token))
        return token

    def play(self, move: Move, retry_key: str | None = None) -> GameView:
        retry = None
        if retry_key:
            if len(retry_key) > LONGEST_RETRY_KEY:
                raise InputError("Idempotency-Key", LONG_KEY.format(most=LONGEST_RETRY_KEY))
            retry = Retry(digest(f"{self.role} {retry_key}"), digest(json.encode(move).decode()))
        if state := self._answered(retry):
            return self.view(state)
        event = decide(self.game.setup, self.game.state, self.role, move, self.clock())
        try:
            return self.view(self.append(event, retry).state)
        except Conflict:
            # The move that got there first may be this one's own twin.
            if state := self._answered(retry):
                return self.view(state)
            raise Refused("not-now", OVERTAKEN) from None

    def append(self, event: Event, retry: Retry | None = None) -> StoredGame:
        """Stores the event, and gives the game after it. Raises `Conflict`."""
        state = apply(self.game.setup, self.game.state, event, self._state_at)
        self.store.add_move(self.game, StoredMove(event, state, retry))
        return replace(self.game, state=state)

    def _state_at(self, version: int) -> State:
        return self.store.move(self.game.id, version).state if version else start(self.game.setup)

    def _answered(self, retry: Retry | None) -> State | None:
        if retry is None or (first := self.store.move_sent_under(self.game.id, retry.key)) is None:
            return None
        if first.retry != retry:
            raise InputError("Idempotency-Key", REUSED)
        return first.state
