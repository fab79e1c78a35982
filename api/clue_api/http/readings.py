"""Reads the games that phones wait for: the busier the server, the more of them at once."""

import asyncio
from functools import partial
from itertools import islice

from clue_api.http.lanes import Lane
from validator.service.failures import NotFound
from validator.service.games import Games
from validator.service.seat import NO_GAME
from validator.service.store import StoredGame

MOST_AT_ONCE = 100


class Readings:
    """It lives on the event loop, and has one reading of the store under way at a time."""

    def __init__(self, games: Games, lane: Lane) -> None:
        self._games = games
        self._lane = lane
        self._wanted: dict[str, asyncio.Future[StoredGame]] = {}
        self._reader: asyncio.Task[None] | None = None

    def of(self, game_id: str) -> asyncio.Future[StoredGame]:
        """The game as it is at some moment after this call."""
        if game_id not in self._wanted:
            self._wanted[game_id] = asyncio.get_running_loop().create_future()
        if self._reader is None or self._reader.done():
            self._reader = asyncio.create_task(self._read())
        return self._wanted[game_id]

    async def _read(self) -> None:
        while self._wanted:
            taken = {name: self._wanted.pop(name) for name in list(islice(self._wanted, MOST_AT_ONCE))}
            try:
                found = await self._lane.run(partial(self._games.read, taken))
            except Exception as error:
                # Those in the queue have already waited out this failure, and would wait as long again.
                failed, self._wanted = [*taken.values(), *self._wanted.values()], {}
                for reading in failed:
                    reading.set_exception(error)
                return
            for name, reading in taken.items():
                if name in found:
                    reading.set_result(found[name])
                else:
                    reading.set_exception(NotFound(NO_GAME))
