"""`clue-referee prune`."""

from argparse import Namespace

from clue_api.cli.stored import games_in
from clue_api.storage.database import Database


def run(arguments: Namespace) -> int:
    database = Database(arguments.database)
    with games_in(database) as games:
        deleted = games.prune(arguments.idle_days)
    print(f"Games deleted from {database.name}: {deleted}")
    return 0
