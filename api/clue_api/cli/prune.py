"""`clue-referee prune`."""

from argparse import Namespace

from clue_api.storage.database import Database
from clue_api.storage.store import SqlStore
from validator.service import Service


def run(arguments: Namespace) -> int:
    database = Database(arguments.database)
    database.prepare(create=False)
    deleted = Service(SqlStore(database)).games.prune(arguments.idle_days)
    print(f"Games deleted from {database.name}: {deleted}")
    return 0
