"""`clue-referee prune`."""

import time
from argparse import Namespace

from clue_api.storage.database import Database
from clue_api.storage.games import Games

DAY = 24 * 60 * 60


def run(arguments: Namespace) -> int:
    database = Database(arguments.database)
    database.prepare()
    deleted = Games(database).delete_idle(time.time() - arguments.idle_days * DAY)
    print(f"Games deleted from {database.name}: {deleted}")
    return 0
