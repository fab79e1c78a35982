"""Tells every server process which games have changed."""

import threading
import time
from collections.abc import Callable
from contextlib import closing

from sqlalchemy import Connection

from clue_api.storage.database import Database
from validator.service.store import Unavailable

CHANNEL = "clue_referee_games"
FORGET_OLD = "DELETE FROM changes WHERE id <= (SELECT max(id) FROM changes) - 4096"
# Changes are heard of this often at most, so that a busy server reads several games at once.
GATHER_SECONDS = 0.02
LISTEN_SECONDS = 1
RETRY_SECONDS = 1

# Is given the ids of the games that changed, or None if any of them may have.
Listener = Callable[[list[str] | None], None]


def announce(database: Database, connection: Connection, game_id: str) -> None:
    """Listeners hear of it if the transaction commits."""
    if database.is_sqlite:
        connection.exec_driver_sql("INSERT INTO changes (game_id) VALUES (?)", (game_id,))
        connection.exec_driver_sql(FORGET_OLD)
    else:
        connection.exec_driver_sql(f"SELECT pg_notify('{CHANNEL}', %s)", (game_id,))


def follow(database: Database, listener: Listener, wanted: threading.Event) -> None:
    """Calls the listener for as long as the process lives. It rests while `wanted` is clear."""
    watch = _look if database.is_sqlite else _listen
    while wanted.wait():
        try:
            watch(database, listener, wanted)
        except Unavailable:
            listener(None)
            time.sleep(RETRY_SECONDS)


def _look(database: Database, listener: Listener, wanted: threading.Event) -> None:
    ((last,),) = database.rows("SELECT coalesce(max(id), 0) FROM changes")
    listener(None)
    while wanted.is_set():
        time.sleep(GATHER_SECONDS)
        # The last change seen is read again: without it, some were missed or the file was replaced.
        rows = database.rows("SELECT id, game_id FROM changes WHERE id >= ? ORDER BY id", last)
        if last and (not rows or rows[0][0] != last):
            return
        if new := [game_id for number, game_id in rows if number > last]:
            last = rows[-1][0]
            listener(new)


def _listen(database: Database, listener: Listener, wanted: threading.Event) -> None:
    with database.outages():
        lent = database.engine.raw_connection()
        connection = lent.driver_connection
        assert connection is not None
        lent.detach()
        with closing(connection):
            connection.execute(f"LISTEN {CHANNEL}")
            listener(None)
            while wanted.is_set():
                if notices := list(connection.notifies(timeout=LISTEN_SECONDS, stop_after=1)):
                    listener([notice.payload for notice in notices])
                    time.sleep(GATHER_SECONDS)
                else:
                    # A frozen server is as silent as an idle one.
                    connection.execute("SELECT 1")
