"""`clue-referee backup`."""

from argparse import Namespace

from clue_api.failures import CannotStart
from clue_api.storage.database import Database
from validator.service.store import Unavailable


def run(arguments: Namespace) -> int:
    database = Database(arguments.database)
    if not database.is_sqlite:
        raise CannotStart("back up PostgreSQL with pg_dump; see docs/operating.md")
    try:
        database.back_up(arguments.file)
    except (OSError, Unavailable) as error:
        why = getattr(error, "strerror", None) or error
        raise CannotStart(f"cannot copy {database.name} to {arguments.file}: {why}") from None
    print(f"Copied {database.name} to {arguments.file}")
    return 0
