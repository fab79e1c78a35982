"""A PostgreSQL connection that gives up on a server which has stopped answering.

A frozen server's kernel still acknowledges every packet, so no timeout of TCP's, and none of its own, fires.
"""

import time
from collections.abc import Generator
from typing import Any

import psycopg

from clue_api.storage.engines import WAIT_SECONDS


class Impatient(psycopg.Connection[Any]):
    def wait(self, gen: Generator[Any, Any, Any], *given: Any, **named: Any) -> Any:
        return super().wait(self._in_time(gen), *given, **named)

    def _in_time(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """psycopg resumes an operation several times a second, whether or not the server has answered."""
        give_up, ready = time.monotonic() + WAIT_SECONDS, None
        try:
            while time.monotonic() < give_up or ready:
                ready = yield steps.send(ready)
        except StopIteration as done:
            return done.value
        self.pgconn.finish()
        raise psycopg.OperationalError(f"PostgreSQL did not answer in {WAIT_SECONDS} seconds")
