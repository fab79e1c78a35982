"""What the service asks of a store. Each method is atomic, and what it writes is kept once it returns."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from msgspec import Struct

from clue_rules.preset import Preset
from validator.game.moves import Role
from validator.game.state import Event, Setup, State

Clock = Callable[[], float]  # seconds since 1970
Deck = tuple[str, ...]


class Missing(LookupError):
    """The store holds no such thing."""


class Conflict(Exception):
    """What was to be changed is no longer as it was read."""


class Unavailable(Exception):
    """The store is full, locked or out of reach."""


class StoredGame(Struct, frozen=True):
    id: str
    tokens: dict[Role, str]  # hashed
    setup: Setup
    state: State


class Retry(NamedTuple):
    """Hashes of the key that a player sent a move under, and of that move."""

    key: str
    request: str


class StoredMove(Struct, frozen=True):
    event: Event
    state: State  # after the event, for an undo or a retry
    retry: Retry | None = None


class StoredPreset(Struct, frozen=True):
    id: str
    token: str  # hashed
    preset: Preset


class PresetShelf(Protocol):
    """The presets, while one change has them to itself."""

    def get(self, preset_id: str) -> StoredPreset:
        """Raises `Missing`."""

    def children(self, preset_id: str) -> list[StoredPreset]:
        """The presets that extend this one directly."""

    def put(self, stored: StoredPreset) -> None:
        """Adds the preset, or replaces the one with its id."""

    def remove(self, preset_id: str) -> None: ...


class Store(Protocol):
    def game(self, game_id: str) -> StoredGame:
        """Raises `Missing`."""

    def deck(self, game_id: str) -> Deck | None:
        """The table's own words that the game was dealt from."""

    def events(self, game_id: str, after: int, until: int) -> list[Event]:
        """The events that led from the one version to the other."""

    def move(self, game_id: str, version: int) -> StoredMove:
        """The move that led to the version. Raises `Missing`."""

    def move_sent_under(self, game_id: str, key: str) -> StoredMove | None: ...

    def add_game(self, game: StoredGame, deck: Deck | None, now: float) -> None: ...

    def add_move(self, game: StoredGame, move: StoredMove) -> None:
        """Raises `Conflict` if the game has moved on since it was read."""

    def replace_token(self, game: StoredGame, role: Role, hashed: str) -> None: ...

    def delete_idle(self, since: float) -> int:
        """Deletes the games with no move since then, and says how many there were."""

    def preset(self, preset_id: str) -> StoredPreset:
        """Raises `Missing`."""

    def changing_presets(self) -> AbstractContextManager[PresetShelf]:
        """Changes take turns. If the block raises, none of its writes is kept."""
