"""Stores a move in a single statement.

A thread gives up the interpreter at every statement, and on a busy server waits to have it back. A move of
five statements would do that waiting with the database's lock held, and so keep all other moves waiting too.
"""

from contextlib import closing
from typing import Any, NamedTuple

from clue_api.storage.changes import CHANNEL, FORGET_OLD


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
FIELDS = ", ".join(f"NULL AS {name}" for name in MoveRow._fields)
# These live only in the connection, and are no part of the stored format.
SQLITE_SET_UP = (
    f"CREATE TEMP VIEW IF NOT EXISTS new_move AS SELECT {FIELDS}",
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
    END
    """,
)
SQLITE = f"INSERT INTO new_move VALUES ({', '.join('?' * len(MoveRow._fields))})"


def add_move(lent: Any, is_sqlite: bool, row: MoveRow) -> bool:
    """False if the game is no longer as it was read. `lent` is the driver's connection, from the pool."""
    with closing(lent.cursor()) as cursor:
        if not is_sqlite:
            return cursor.execute(POSTGRES, row._asdict()).fetchone() is not None
        if "takes_moves" not in lent.info:
            for statement in SQLITE_SET_UP:
                cursor.execute(statement)
            # Inside a transaction they could still be rolled back.
            if not lent.in_transaction:
                lent.info["takes_moves"] = True
        before: int = lent.total_changes
        cursor.execute(SQLITE, row)
        return bool(lent.total_changes > before)
