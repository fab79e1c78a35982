"""Stores a move in a single statement, and on SQLite several at once.

A thread gives up the interpreter at every statement, and on a busy server waits to have it back. A move of
five statements would do that waiting with the database's lock held, and so keep all other moves waiting too.
"""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import closing
from typing import Any, NamedTuple

from clue_api.storage.changes import CHANNEL, FORGET_OLD
from clue_api.storage.database import Database
from validator.service.store import Unavailable


class MoveRow(NamedTuple):
    game_id: str
    version: int
    event: str
    state: str
    retry_key: str | None
    request_hash: str | None
    played_at: float
    tokens: str  # as they were read


COLUMNS = "game_id, version, event, state, retry_key, request_hash"
POSTGRES = f"""
WITH moved AS (
    UPDATE games SET version = %(version)s, state = %(state)s, played_at = %(played_at)s
    WHERE id = %(game_id)s AND version = %(version)s - 1 AND tokens = %(tokens)s RETURNING id
), added AS (
    INSERT INTO moves ({COLUMNS})
    SELECT id, %(version)s, %(event)s, %(state)s, %(retry_key)s, %(request_hash)s FROM moved
)
SELECT pg_notify('{CHANNEL}', id) FROM moved
"""
FIELDS = ("place", *MoveRow._fields)
# These live only in the connection, and are no part of the stored format.
SQLITE_SET_UP = (
    "CREATE TEMP TABLE IF NOT EXISTS added (place)",
    f"CREATE TEMP VIEW IF NOT EXISTS new_move AS SELECT {', '.join(f'NULL AS {name}' for name in FIELDS)}",
    f"""
    CREATE TEMP TRIGGER IF NOT EXISTS add_move INSTEAD OF INSERT ON new_move WHEN EXISTS (
        SELECT 1 FROM games WHERE id = new.game_id AND version = new.version - 1 AND tokens = new.tokens
    ) BEGIN
        UPDATE games SET version = new.version, state = new.state, played_at = new.played_at
        WHERE id = new.game_id;
        INSERT INTO moves ({COLUMNS})
        VALUES (new.game_id, new.version, new.event, new.state, new.retry_key, new.request_hash);
        INSERT INTO changes (game_id) VALUES (new.game_id);
        {FORGET_OLD};
        INSERT INTO added VALUES (new.place);
    END
    """,
)
SQLITE_ROW = f"({', '.join('?' * len(FIELDS))})"


class MoveWriter:
    """Each method gives False for a move whose game is no longer as it was read."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: deque[tuple[MoveRow, Future[bool]]] = deque()

    def add_within(self, lent: Any, row: MoveRow) -> bool:
        """`lent` is the driver's connection, from the pool."""
        if self._database.is_sqlite:
            return _add_to_sqlite(lent, [row]) == {0}
        with closing(lent.cursor()) as cursor:
            return cursor.execute(POSTGRES, row._asdict()).fetchone() is not None

    def add(self, row: MoveRow) -> bool:
        if not self._database.is_sqlite:
            with self._database.lending() as lent:
                return self.add_within(lent, row)
        # SQLite syncs the disk for one writer at a time, so each stores all the moves that are waiting.
        added: Future[bool] = Future()
        self._queue.append((row, added))
        try:
            with self._database.turn_to_write():
                if not added.done():
                    self._add_queued()
        finally:
            added.cancel()
        return added.result()

    def _add_queued(self) -> None:
        waiting = (self._queue.popleft() for _ in range(len(self._queue)))
        taken = [(row, added) for row, added in waiting if added.set_running_or_notify_cancel()]
        places: set[int] | None = None
        try:
            with self._database.lending() as lent:
                places = _add_to_sqlite(lent, [row for row, _ in taken])
        finally:
            for place, (_, added) in enumerate(taken):
                if places is None:
                    added.set_exception(Unavailable("the moves could not be stored"))
                else:
                    added.set_result(place in places)


def _add_to_sqlite(lent: Any, rows: Sequence[MoveRow]) -> set[int]:
    """The places of the rows that were added."""
    with closing(lent.cursor()) as cursor:
        if "takes_moves" not in lent.info:
            for statement in SQLITE_SET_UP:
                cursor.execute(statement)
            # Inside a transaction they could still be rolled back.
            if not lent.in_transaction:
                lent.info["takes_moves"] = True
        cursor.execute("DELETE FROM added")
        values = [value for place, row in enumerate(rows) for value in (place, *row)]
        cursor.execute(f"INSERT INTO new_move VALUES {', '.join([SQLITE_ROW] * len(rows))}", values)
        return {place for (place,) in cursor.execute("SELECT place FROM added")}
