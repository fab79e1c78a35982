"""Transactions and migrations."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, exc, inspect

from clue_api.failures import CannotStart
from clue_api.storage.engines import WAIT_SECONDS, connect, parse_url
from validator.service.store import Unavailable

MIGRATIONS = Path(__file__).with_name("migrations")
FORMATS = sorted(path.name[1:5] for path in (MIGRATIONS / "versions").glob("v[0-9]*.py"))
ADVISORY_LOCK = 0x636C7565
OUTAGES = (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError, exc.InvalidRequestError, sqlite3.Error)


def _unavailable(error: Exception) -> Unavailable:
    return Unavailable(str(getattr(error, "orig", error)).strip().partition("\n")[0])


class Database:
    def __init__(self, url: str | None) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self.engine = connect(self.url)

    @property
    def name(self) -> str:
        """Where the database is, without credentials."""
        url = self.url
        return str(url.database) if self.is_sqlite else f"{url.database} at {url.host or 'the local socket'}"

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection on which each statement stands alone."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except OUTAGES as error:
            raise _unavailable(error) from None

    def first_row(self, query: str, key: str) -> Sequence[Any] | None:
        """Runs a query with one `?` on the bare driver, at a third of the cost of `reading`."""
        try:
            with closing(self.engine.raw_connection()) as connection, closing(connection.cursor()) as cursor:
                cursor.execute(query if self.is_sqlite else query.replace("?", "%s"), (key,))
                return cursor.fetchone()
        except (*OUTAGES, self.engine.dialect.loaded_dbapi.Error) as error:
            raise _unavailable(error) from None

    @contextmanager
    def writing(self, alone: bool = False) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends. Those that write `alone` take turns."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            if alone and not self.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({ADVISORY_LOCK})")
            yield connection
            connection.commit()

    def prepare(self, create: bool = True) -> None:
        """Creates or migrates the database. One from a newer release is refused untouched."""
        try:
            if self.is_sqlite and create:
                self._create_file()
            elif self.is_sqlite and not Path(self.name).is_file():
                raise CannotStart(f"there is no database at {self.name}")
            with self.writing(alone=True) as connection:
                self._migrate(connection)
            if self.is_sqlite:
                self._use_wal()
        except (Unavailable, OSError) as error:
            raise CannotStart(f"cannot open the database {self.name}: {error}") from None
        finally:
            self.engine.dispose()

    def _use_wal(self) -> None:
        # SQLite does not wait for a lock here, and another server may be starting beside this one.
        give_up = time.monotonic() + WAIT_SECONDS
        while True:
            try:
                with self.reading() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except Unavailable:
                if time.monotonic() > give_up:
                    raise
                time.sleep(0.01)

    def _create_file(self) -> None:
        path = Path(self.url.database or "")
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)

    def _migrate(self, connection: Connection) -> None:
        found = None
        if inspect(connection).has_table("alembic_version"):
            found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if found == FORMATS[-1]:
            return
        if found is not None and found not in FORMATS:
            raise CannotStart(
                f"the database {self.name} has format {found}, from a newer release or another program; "
                f"this release reads up to {FORMATS[-1]} and has left it untouched"
            )
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")

    def ping(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version")

    def back_up(self, target: Path) -> None:
        """Copies a SQLite database, also one in use, to a new file."""
        with self.reading() as connection:
            target.touch(0o600, exist_ok=False)
            connection.exec_driver_sql("VACUUM INTO ?", (str(target),))
