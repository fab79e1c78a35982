"""Opens a server's games for an operator's command."""

from collections.abc import Iterator
from contextlib import contextmanager

from clue_api.failures import CannotStart
from clue_api.storage.database import Database
from clue_api.storage.store import SqlStore
from validator.service import Service
from validator.service.games import Games
from validator.service.store import Unavailable


@contextmanager
def games_in(database: Database) -> Iterator[Games]:
    database.prepare(create=False)
    try:
        yield Service(SqlStore(database)).games
    except Unavailable as error:
        raise CannotStart(f"cannot use the database {database.name}: {error}") from None
