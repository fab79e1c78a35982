"""Holds phones' requests until their game changes. One reading of the game answers all of them."""

import asyncio
import re
import threading
import time
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from werkzeug.datastructures import Authorization
from werkzeug.http import parse_etags

from clue_api.http.call import locale
from clue_api.http.lanes import Lane
from clue_api.http.readings import Readings
from clue_api.routes.call import Reply
from clue_api.routes.games import view_reply
from validator.service.games import Games
from validator.service.store import StoredGame

GAME = re.compile(r"/api/v1/games/(\w+)")
WAIT = re.compile(r'(?:^|,)\s*wait\s*=\s*"?(\d{1,9})\d*"?\s*(?:[,;]|$)', re.IGNORECASE)
LONGEST_WAIT = 60
# A reading is trusted until a change is heard of, but not for ever: nobody announces a deleted game.
TRUSTED_SECONDS = 60
SWEEP_SECONDS = 10


@lru_cache(16)
def wait_asked(prefer: str) -> int:
    """The seconds of a Prefer header (RFC 7240)."""
    found = WAIT.search(prefer)
    return min(int(found[1]), LONGEST_WAIT) if found else 0


class _Watch:
    """A game that someone waits for, or has just now."""

    def __init__(self) -> None:
        self.reading: asyncio.Future[StoredGame] | None = None
        self.read_at = 0.0
        self.wanted_until = 0.0
        self.sleepers: set[asyncio.Future[None]] = set()

    def wake(self) -> None:
        self.reading = None
        for sleeper in self.sleepers:
            _settle(sleeper)

    async def sleep(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self.sleepers.add(sleeper := loop.create_future())
        timer = loop.call_later(seconds, _settle, sleeper)
        try:
            await sleeper
        finally:
            timer.cancel()
            self.sleepers.discard(sleeper)


def _settle(sleeper: asyncio.Future[None]) -> None:
    if not sleeper.done():
        sleeper.set_result(None)


class WaitingRoom:
    """It lives on the event loop, and reads the store on the `lane`."""

    def __init__(self, games: Games, lane: Lane) -> None:
        self._games = games
        self._readings = Readings(games, lane)
        self._watches: dict[str, _Watch] = {}
        self._closed = False
        self.occupied = threading.Event()

    def changed(self, game_ids: list[str] | None) -> None:
        for game_id in self._watches if game_ids is None else game_ids:
            if watch := self._watches.get(game_id):
                watch.wake()

    def close(self) -> None:
        """Ends every wait, for a shutdown."""
        self._closed = True
        for sleeper in (sleeper for watch in self._watches.values() for sleeper in watch.sleepers):
            _settle(sleeper)

    async def wait(self, environ: WSGIEnvironment, game_id: str, seconds: int, public: bool) -> Reply | None:
        """None leaves the request to its route, which ends an overdue turn or asks for a token.

        It raises what that route would.
        """
        given = Authorization.from_header(environ.get("HTTP_AUTHORIZATION"))
        if not given or given.type != "bearer" or not given.token:
            return None
        held, arrived = parse_etags(environ["HTTP_IF_NONE_MATCH"]), time.monotonic()
        watch = self._watch(game_id, arrived + seconds)
        while True:
            if watch.reading is None or watch.read_at < arrived - TRUSTED_SECONDS:
                watch.read_at = time.monotonic()
                watch.reading = self._readings.of(game_id)
            # An earlier reading is good enough to go on waiting by, but never to answer from.
            reading, fresh = watch.reading, watch.read_at >= arrived
            try:
                game = reading.result() if reading.done() else await asyncio.shield(reading)
                seat = self._games.seat_at(game, given.token, locale(environ), public)
            except Exception:
                if watch.reading is reading and (not fresh or reading.exception()):
                    watch.reading = None
                if fresh:
                    raise
                continue
            if seat.overdue():
                return None
            unchanged, left = held.contains_weak(seat.stamp), arrived + seconds - time.monotonic()
            if (unchanged and (left <= 0 or self._closed)) or (fresh and not unchanged):
                return view_reply(seat, unchanged)
            if watch.reading is reading and unchanged:
                await watch.sleep(min(left, seat.seconds_unchanged()))
            elif watch.reading is reading:
                watch.reading = None

    def _watch(self, game_id: str, until: float) -> _Watch:
        if not self._watches:
            self.occupied.set()
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._sweep)
        watch = self._watches.get(game_id) or self._watches.setdefault(game_id, _Watch())
        watch.wanted_until = max(watch.wanted_until, until)
        return watch

    def _sweep(self) -> None:
        stale = time.monotonic() - SWEEP_SECONDS
        self._watches = {name: watch for name, watch in self._watches.items() if watch.wanted_until > stale}
        if self._watches:
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._sweep)
        else:
            self.occupied.clear()
