"""How many connections a process can hold."""

import os
import sys
import time
from contextlib import suppress

MOST_FILES = 65536
# For the database, the lexicons and the refusals themselves.
SPARE_FILES = 128
CONNECTIONS_A_SECOND = 100_000  # more than a process can accept, so the count need not be taken each time
MACOS_FILES = 10240  # it reports no limit, and refuses one above this


def raise_files_limit() -> int:
    """Raises the limit on open files as far as allowed, and gives it. Windows has none for sockets."""
    if sys.platform == "win32":
        return MOST_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, MOST_FILES, MACOS_FILES):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return min(wanted, sys.maxsize >> 32)
    return MOST_FILES if soft == resource.RLIM_INFINITY else soft


class Capacity:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._roomy_until = 0.0

    def nearly_full(self) -> bool:
        """A new file gets the lowest free number, so that number says how many are surely taken."""
        if time.monotonic() < self._roomy_until:
            return False
        try:
            os.close(free := os.open(os.devnull, os.O_RDONLY))
        except OSError:
            return True
        room = self.limit - spare_files(self.limit) - free
        self._roomy_until = time.monotonic() + min(room / CONNECTIONS_A_SECOND, 1)
        return room <= 0


def spare_files(limit: int) -> int:
    return min(SPARE_FILES, limit // 4)
